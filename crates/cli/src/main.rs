//! The `xmlassay` binary: arguments and wiring.

mod commands;
mod exit;
mod output;
mod processors;
mod profile;
mod progress;
mod publish;
mod seen;
mod stdout;
mod suites;
mod work;

use std::{env, process::ExitCode};

use xmlassay_host::worker;

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().collect();
    exit::code(match &arguments[..] {
        [_, first, rest @ ..] if first == worker::COMMAND => {
            worker::main(rest).map(|()| exit::Exit::Success)
        }
        _ => commands::Cli::read(&arguments).run(),
    })
}
