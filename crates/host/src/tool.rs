//! The programs that the host runs to find and build a parser.

use std::{
    ffi::OsStr,
    path::PathBuf,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, bail};

use crate::Unavailable;

/// Where `program` is. If it is nowhere, the error calls it `title` and names `package`.
pub fn find(
    program: impl AsRef<OsStr>,
    title: &str,
    package: &str,
) -> Result<PathBuf, Unavailable> {
    which::which(program).map_err(|_| Unavailable::package(title, package))
}

/// Runs a tool, and returns its standard output. If it fails, its standard error is the error.
pub fn output(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let ran =
        command.stdin(Stdio::null()).output().with_context(|| format!("cannot run {name}"))?;
    if ran.status.success() {
        return Ok(String::from_utf8_lossy(&ran.stdout).into());
    }
    match String::from_utf8_lossy(&ran.stderr).trim_end() {
        "" => bail!("{name} ended with {}", ran.status),
        said => bail!("{said}"),
    }
}
