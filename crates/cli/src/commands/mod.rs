//! The command line. Each command is a module with its arguments and its `run`.

mod bisect;
mod compare;
mod diff;
mod feed;
mod generate;
mod hunt;
mod list;
mod probe;
mod report;
mod serve;
mod shim;
mod shrink;
mod suite;
mod sweep;
mod test;
mod try_one;

use std::ffi::OsString;

use clap::{Parser, Subcommand};
use xmlassay_web::Address;

use crate::exit::{Exit, value_of};

/// Judges XML parsers against the W3C conformance suite, and validates RSS and Atom feeds.
#[derive(Debug, Parser)]
#[command(
    name = "xmlassay",
    version,
    after_help = "Examples:
  xmlassay compare
  xmlassay diff libxml2 libxml2@build
  xmlassay hunt qt
  xmlassay feed podcast.xml

Exit codes: 0 for success, 1 when a gate finds something, 2 when the job could not be done."
)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
    Compare(compare::Compare),
    Test(test::Test),
    Diff(diff::Diff),
    Hunt(hunt::Hunt),
    Shrink(shrink::Shrink),
    Bisect(bisect::Bisect),
    Try(try_one::Try),
    Report(report::Report),
    Sweep(sweep::Sweep),
    Probe(probe::Probe),
    List(list::List),
    Suite(suite::Suite),
    Shim(shim::Shim),
    Feed(feed::Feed),
    Serve(serve::Serve),
    Generate(generate::Generate),
}

impl Cli {
    /// Reads the arguments, or exits with what is wrong with them.
    pub fn read(arguments: &[OsString]) -> Self {
        Self::try_parse_from(arguments).unwrap_or_else(|error| {
            // clap quotes a faulty argument, which may be a URL with a password.
            let shown = arguments.iter().map(|it| match it.to_string_lossy() {
                text if text.contains("://") => without_password(&text).into(),
                _ => it.clone(),
            });
            Self::try_parse_from(shown).err().unwrap_or(error).exit()
        })
    }

    pub fn has_command(name: &str) -> bool {
        Command::has_subcommand(name)
    }

    pub fn run(self) -> anyhow::Result<Exit> {
        match self.command {
            Command::Compare(command) => command.run(),
            Command::Test(command) => command.run(),
            Command::Diff(command) => command.run(),
            Command::Hunt(command) => command.run(),
            Command::Shrink(command) => command.run(),
            Command::Bisect(command) => command.run(),
            Command::Try(command) => command.run(),
            Command::Report(command) => command.run(),
            Command::Sweep(command) => command.run(),
            Command::Probe(command) => command.run(),
            Command::List(command) => command.run(),
            Command::Suite(command) => command.run(),
            Command::Shim(command) => command.run(),
            Command::Generate(command) => command.run(),
            Command::Feed(command) => command.run(),
            Command::Serve(command) => command.run(),
        }
    }
}

fn without_password(argument: &str) -> String {
    let address = value_of(argument);
    argument.replace(address, Address::new(address).name())
}
