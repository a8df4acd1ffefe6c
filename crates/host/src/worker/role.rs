//! The arguments by which the driver tells the worker program what to be.

use std::{
    ffi::{OsStr, OsString},
    path::Path,
};

/// The first argument of a worker.
pub const MARK: &str = "__worker";

/// The arguments after a shim's role are folders that its parser may read.
#[derive(Clone, Copy, Debug)]
pub enum Role<'a> {
    /// The parser that reads catalogs.
    BuiltIn,
    /// The linked shim of this name.
    Linked(&'a str),
    /// The shim in this file.
    File(&'a Path),
    /// This line for the shell, run on each document.
    Command(&'a str),
    /// The program that the remaining arguments name, run in this folder.
    Runtime(&'a Path),
}

impl<'a> Role<'a> {
    pub fn arguments(self) -> [&'a OsStr; 3] {
        let (kind, subject): (_, &OsStr) = match self {
            Self::BuiltIn => ("built-in", "".as_ref()),
            Self::Linked(name) => ("linked", name.as_ref()),
            Self::File(file) => ("file", file.as_ref()),
            Self::Command(line) => ("command", line.as_ref()),
            Self::Runtime(folder) => ("runtime", folder.as_ref()),
        };
        [MARK.as_ref(), kind.as_ref(), subject]
    }

    /// Reads the arguments after [`MARK`], and returns those that remain.
    pub fn read(arguments: &'a [OsString]) -> Option<(Self, &'a [OsString])> {
        let ([kind, subject], rest) = arguments.split_first_chunk()?;
        let role = match kind.to_str()? {
            "built-in" => Self::BuiltIn,
            "linked" => Self::Linked(subject.to_str()?),
            "file" => Self::File(subject.as_ref()),
            "command" => Self::Command(subject.to_str()?),
            "runtime" => Self::Runtime(subject.as_ref()),
            _ => return None,
        };
        Some((role, rest))
    }
}
