//! The three exit codes.

use std::{
    env,
    io::{self, Write},
    process::ExitCode,
};

use anyhow::bail;
use xmlassay_conformance::checks::Standing;
use xmlassay_text::Plain;
use xmlassay_web::Address;

use crate::hints::explain;

/// How a job that could be done came out. One that could not is an error, and exits with 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Success = 0,
    /// The command found what it is a gate against: a failure, a change, an error in a feed.
    Found = 1,
    /// Part of the job could not be done, and the command has already said why.
    Incomplete = 2,
}

impl Exit {
    pub fn found_if(found: bool) -> Self {
        if found { Self::Found } else { Self::Success }
    }

    /// How a gate ends. `obstacle` says why it neither passed nor failed.
    pub fn of(standing: Standing, obstacle: impl FnOnce() -> String) -> anyhow::Result<Self> {
        match standing {
            Standing::Failed => Ok(Self::Found),
            _ if standing.is_pass() => Ok(Self::Success),
            _ => bail!(obstacle()),
        }
    }
}

pub fn code(result: anyhow::Result<Exit>) -> ExitCode {
    let exit = result.unwrap_or_else(|error| {
        complain(&error);
        Exit::Incomplete
    });
    ExitCode::from(exit as u8)
}

/// Writes an error and its causes to standard error.
pub fn complain(error: &anyhow::Error) {
    let message = explain(error);
    // An argument that should have been a file may be a URL with a password.
    let arguments = env::args_os().map(|it| it.to_string_lossy().into_owned());
    let urls = arguments.filter(|it| it.contains("://")).map(|it| Address::new(value_of(&it)));
    let message = urls.fold(message, |it, url| url.secrets().hide(&it).into());
    let lines: Vec<_> = message.lines().map(|line| Plain(line).to_string()).collect();
    // With standard error gone, the exit code is all that is left to tell.
    let _ = writeln!(io::stderr(), "xmlassay: {}", lines.join("\n"));
}

/// What follows `--option=`, or else the whole argument.
pub fn value_of(argument: &str) -> &str {
    argument.split_once('=').filter(|_| argument.starts_with('-')).map_or(argument, |it| it.1)
}
