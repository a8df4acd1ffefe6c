//! The `xmlassay` binary: arguments and wiring.

mod commands;
mod diff_options;
mod exit;
mod export;
mod format;
mod hints;
mod interrupt;
mod options;
mod output;
mod progress;
mod stdout;

use std::{env, process::ExitCode};

use xmlassay_host::worker;
use xmlassay_shims::SHIMS;

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().collect();
    exit::code(match worker::main(SHIMS, &arguments) {
        Some(served) => served.map(|()| exit::Exit::Success),
        None => commands::Cli::read(&arguments).run(),
    })
}
