//! One commit, checked out and built in a temporary folder.

use std::{
    fs::{self, File},
    os::unix::process::CommandExt,
    path::PathBuf,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use xmlassay_host::{Guard, Scratch, Spec};

use super::git::{LOCATING_VARIABLES, Repository};

/// How many lines of a failed build's output explain it.
const LINES: usize = 15;

/// It goes when this value does, or when this process is killed.
pub struct Checkout(Scratch);

impl Checkout {
    pub fn of(repository: &Repository, hash: &str) -> Result<Self> {
        let checkout = Self(Scratch::new()?);
        repository.check_out(hash, &checkout.folder())?;
        Ok(checkout)
    }

    /// Runs a line of shell at its top, with nothing left running afterwards.
    pub fn build(&self, command: &str) -> Result<()> {
        let (guard, path) = (Guard::of_group()?, self.0.path().join("build.log"));
        let (log, mut shell) = (File::create(&path)?, Command::new("/bin/sh"));
        LOCATING_VARIABLES.iter().for_each(|name| _ = shell.env_remove(name));
        shell.args(["-c", command]).current_dir(self.folder()).process_group(guard.group());
        let status = shell.stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log).status();
        let status = status.context("cannot run the shell")?;
        let printed = fs::read(&path)?;
        let printed = String::from_utf8_lossy(&printed);
        let last =
            Vec::from_iter(printed.lines().skip(printed.lines().count().saturating_sub(LINES)));
        ensure!(status.success(), "the command ended with {status}\n{}", last.join("\n"));
        Ok(())
    }

    /// The parser as it is built here. Its WHERE, if it has one, is a path from the top.
    pub fn spec(&self, parser: &Spec) -> Spec {
        let place = parser.place.iter().fold(self.folder(), |top, below| top.join(below));
        Spec { place: Some(place.display().to_string()), ..parser.clone() }
    }

    /// `text`, with `name` wherever it has the path of this checkout.
    pub fn renamed_in(&self, text: &str, name: &str) -> String {
        let real = self.folder().canonicalize().unwrap_or(self.folder());
        [real, self.folder()]
            .iter()
            .fold(text.into(), |text: String, it| text.replace(&*it.to_string_lossy(), name))
    }

    fn folder(&self) -> PathBuf {
        self.0.path().join("checkout")
    }
}
