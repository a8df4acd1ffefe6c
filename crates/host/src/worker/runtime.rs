//! The step between the driver and a worker in another language, which confines it.

use std::{
    ffi::{OsStr, OsString},
    io::ErrorKind,
    os::unix::process::CommandExt,
    path::Path,
    process::Command,
    thread,
    time::Duration,
};

use anyhow::{Context, Result};

use super::confine;

/// Which sockets a worker is denied.
#[derive(Clone, Copy, Debug)]
pub enum Restriction {
    NoSockets,
    /// For a runtime that cannot start without local sockets.
    NoNetwork,
}

impl Restriction {
    /// As in the run file, and in the first argument of [`exec`].
    pub fn name(self) -> &'static str {
        match self {
            Self::NoSockets => "no-sockets",
            Self::NoNetwork => "no-network",
        }
    }

    /// Whether it takes hold in [`exec`], as a thread finds by trying it on itself.
    pub fn takes_hold(self) -> bool {
        thread::spawn(move || self.apply()).join().is_ok_and(|it| it.is_ok())
    }

    fn named(name: &OsStr) -> Option<Self> {
        [Self::NoSockets, Self::NoNetwork].into_iter().find(|it| it.name() == name)
    }

    fn apply(self) -> Result<()> {
        match self {
            Self::NoSockets => confine::deny_sockets(),
            Self::NoNetwork => confine::deny_network(),
        }
    }
}

/// Takes on the restriction that `arguments` begin with, and becomes the command that follows it, in
/// `folder`: Python and the JVM can load code from the current folder, so it must not be the user's.
pub fn exec(folder: &Path, arguments: &[OsString]) -> Result<()> {
    let ([restriction, program], arguments) =
        arguments.split_first_chunk().context("there is no program to run")?;
    confine::make_expendable();
    // `takes_hold` tells the driver whether this works.
    let _ = Restriction::named(restriction).context("there is no such restriction")?.apply();

    let mut command = Command::new(program);
    command.args(arguments).current_dir(folder);
    // A program that was just written is busy for as long as some other fork holds it open.
    let mut error = command.exec();
    for _ in 0..100 {
        if error.kind() == ErrorKind::ExecutableFileBusy {
            thread::sleep(Duration::from_millis(20));
            error = command.exec();
        }
    }
    Err(error).with_context(|| format!("cannot run {}", program.display()))
}
