//! Clean-up that happens however this process ends, SIGKILL included.

use std::{
    fs, io,
    os::unix::process::CommandExt,
    path::Path,
    process::{Child, Command, Stdio},
};

use anyhow::{Context, Result};
use tempfile::TempDir;
use xmlassay_shim_kit::Source;

/// A shell that waits for its pipe from this process to close, and then runs one command. It leads
/// a process group of its own, which Ctrl-C doesn't reach.
#[derive(Debug)]
pub struct Guard(Child);

impl Guard {
    /// Kills every process that joins [`Guard::group`], and their children.
    pub fn of_group() -> io::Result<Self> {
        Self::spawn(Command::new("/bin/sh").args(["-c", "read -r _; kill -KILL 0"]))
    }

    fn of_folder(folder: &Path) -> io::Result<Self> {
        let script = r#"read -r _; command -p rm -rf -- "$1""#;
        Self::spawn(Command::new("/bin/sh").args(["-c", script, "sh"]).arg(folder))
    }

    fn spawn(shell: &mut Command) -> io::Result<Self> {
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        shell.process_group(0).spawn().map(Self)
    }

    pub fn group(&self) -> i32 {
        self.0.id() as i32
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        // Waiting closes the pipe first. It fails only if the shell is already gone.
        let _ = self.0.wait();
    }
}

/// A temporary folder that is removed even if this process is killed.
#[derive(Debug)]
pub struct Scratch {
    folder: TempDir,
    _guard: Guard,
}

impl Scratch {
    pub fn new() -> Result<Self> {
        let folder = TempDir::with_prefix("xmlassay-").context("cannot make a temporary folder")?;
        Ok(Self { _guard: Guard::of_folder(folder.path())?, folder })
    }

    pub(crate) fn holding(sources: &[Source]) -> Result<Self> {
        let scratch = Self::new()?;
        sources.iter().try_for_each(|it| fs::write(scratch.path().join(it.name), it.text))?;
        Ok(scratch)
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

impl AsRef<Path> for Scratch {
    fn as_ref(&self) -> &Path {
        self.path()
    }
}
