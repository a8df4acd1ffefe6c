//! Workers that are not behind the C ABI: ours in other languages, and the user's own programs.

mod go;
mod java;
mod node;
mod python;
mod user_programs;

use std::{
    env,
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
pub use user_programs::{open_command, open_worker};
use xmlassay_shim_kit::{Foreign, Runtime, Source};

use crate::{
    Host, Limits, Processor, Scratch,
    cache::Kept,
    driver::Launch,
    native::expand_home,
    worker::{self, Role},
};

/// How one of our workers is run, in a folder that holds its sources.
struct Program {
    command: Vec<OsString>,
    compiled: Option<Kept>,
}

pub fn open(
    host: &Host,
    recipe: &Foreign,
    place: Option<&str>,
    limits: Limits,
) -> Result<Processor> {
    let sources = recipe.sources;
    start(host, sources, limits, |folder| match &recipe.runtime {
        Runtime::Java(None) => java::of_jdk(sources, folder, place),
        Runtime::Java(Some(jars)) => java::of_known(sources, folder, jars, place),
        Runtime::Python { module, package } => {
            python::find(sources, folder, module, package, place)
        }
        Runtime::Node { package } => node::find(sources, package, place),
        Runtime::Go => go::build(sources, folder, place),
    })
}

/// The SAX2 parser in the user's jars.
pub fn open_jars(host: &Host, place: &str, limits: Limits) -> Result<Processor> {
    let sources = xmlassay_shim_java::SOURCES;
    start(host, sources, limits, |folder| java::of_jars(sources, folder, place))
}

fn start(
    host: &Host,
    sources: &[Source],
    limits: Limits,
    prepare: impl FnOnce(&Path) -> Result<Program>,
) -> Result<Processor> {
    let scratch = Scratch::new()?;
    for source in sources {
        fs::write(scratch.path().join(source.name), source.text)?;
    }
    let Program { command, compiled } = prepare(scratch.path())?;
    let launch = Launch::own(host, Role::Runtime(scratch.path())).args(command);
    let mut processor = Processor::start(launch.keeping((scratch, compiled)), limits)?;
    processor.identity.confinement = worker::runtime::confinement();
    Ok(processor)
}

/// The folders that a variable lists, without those that depend on the current folder.
fn listed_in(variable: &str) -> Vec<PathBuf> {
    env::split_paths(&env::var_os(variable).unwrap_or_default())
        .filter(|folder| folder.is_absolute())
        .collect()
}

/// Each program of this name on `PATH`, in order.
fn on_path(name: &str) -> impl Iterator<Item = PathBuf> {
    listed_in("PATH").into_iter().filter_map(move |folder| which::which(folder.join(name)).ok())
}

/// The absolute path of a place that must exist. A symbolic link stays one, as a venv needs.
fn existing(place: &str) -> Result<PathBuf> {
    let path = std::path::absolute(expand_home(place)?)?;
    fs::metadata(&path).with_context(|| format!("cannot read {place}"))?;
    Ok(path)
}

/// The program that a place names: itself, or the one in its `bin` folder.
fn program_at(place: &str, name: &str) -> Result<PathBuf> {
    let path = existing(place)?;
    let program = if path.is_dir() { path.join("bin").join(name) } else { path };
    ensure!(program.is_file(), "{place} has no bin/{name}");
    Ok(program)
}

/// Runs a tool in `folder`, and returns its standard output.
fn output(command: &mut Command, folder: &Path) -> Result<String> {
    let name = command.get_program().display().to_string();
    let ran = (command.current_dir(folder).stdin(Stdio::null()).output())
        .with_context(|| format!("cannot run {name}"))?;
    ensure!(
        ran.status.success(),
        "{name} ended with {}:\n{}",
        ran.status,
        String::from_utf8_lossy(&ran.stderr).trim_end()
    );
    Ok(String::from_utf8_lossy(&ran.stdout).trim_end().into())
}
