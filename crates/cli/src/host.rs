//! This binary as the host of every parser that it knows.

use std::{env, error::Error};

use anyhow::{Context, Result};
use xmlassay_host::{Host, NoHello, UnknownProcessor};
use xmlassay_shims::SHIMS;

pub fn host() -> Result<Host> {
    Ok(Host::new(env::current_exe().context("cannot find the xmlassay binary")?, SHIMS))
}

/// One cause of an error, with what the command line can do about it.
pub fn with_hint(cause: &(dyn Error + 'static)) -> String {
    let mut message = cause.to_string();
    if cause.is::<UnknownProcessor>() {
        message.push_str("\n`xmlassay list` shows them all");
    } else if cause.is::<NoHello>() {
        // The lines after the first are what the worker printed.
        let end = message.find('\n').unwrap_or(message.len());
        message.insert_str(end, "; --timeout gives it longer");
    }
    message
}
