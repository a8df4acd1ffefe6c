use std::{
    ffi::{OsStr, OsString},
    fmt::Debug,
    path::Path,
    process::Command,
};

use crate::{Host, worker::Role};

/// How to start a worker.
#[derive(Debug)]
pub struct Launch {
    pub(super) host: Host,
    program: OsString,
    arguments: Vec<OsString>,
    /// It is the host's worker program, which reads only the folders that its last arguments name.
    is_own: bool,
    /// Temporary files that every worker needs.
    kept: Vec<Box<dyn Debug + Send + Sync>>,
}

impl Launch {
    /// The host's worker program.
    pub fn own(host: &Host, role: Role<'_>) -> Self {
        Self { is_own: true, ..Self::new(host, host.program()) }.args(role.arguments())
    }

    /// A line for the shell.
    pub fn shell(host: &Host, line: &str) -> Self {
        Self::new(host, "/bin/sh").args(["-c", line])
    }

    fn new(host: &Host, program: impl Into<OsString>) -> Self {
        let (host, program) = (host.clone(), program.into());
        Self { host, program, arguments: Vec::new(), is_own: false, kept: Vec::new() }
    }

    pub fn args(mut self, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(|it| it.as_ref().to_owned()));
        self
    }

    pub fn keeping(mut self, files: impl Debug + Send + Sync + 'static) -> Self {
        self.kept.push(Box::new(files));
        self
    }

    /// The command for a worker, which may also read the folder `readable`.
    pub(super) fn command(&self, readable: Option<&Path>) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).args(readable.filter(|_| self.is_own));
        // Messages must not change with the user's language.
        command.env("LC_ALL", "C.UTF-8").env_remove("RUST_BACKTRACE");
        command
    }
}
