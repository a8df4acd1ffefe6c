//! From a processor's name to a running parser.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use xmlassay_shim_kit::{Foreign, Native, Recipe, Source};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::{
    Host, Limits, Processor, Spec,
    driver::Launch,
    foreign,
    native::{self, Binding, Build, SharedLibrary},
    place::expand_home,
    user_programs,
    worker::Role,
};

/// Starts the parser that `spec` names.
pub fn open(host: &Host, spec: &Spec, limits: Limits) -> Result<Processor> {
    let place = spec.place.as_deref();
    let mut processor = match (spec.name.as_str(), place) {
        ("shim", Some(file)) => open_file(host, &expand_home(file)?, limits),
        ("shim", None) => bail!("`shim` needs a file: shim@FILE.so"),
        ("worker", Some(command)) => user_programs::open_worker(host, command, limits),
        ("worker", None) => bail!("`worker` needs a command: worker@'python3 worker.py'"),
        ("command", Some(command)) => user_programs::open_command(host, command, limits),
        ("command", None) => bail!("`command` needs a command: command@'xmllint --noout {{}}'"),
        (name, _) => match (host.worker_for_users(name), place) {
            (Some((worker, _)), Some(_)) => foreign::open(
                host,
                &Foreign { worker, arguments: &[], package: None },
                spec,
                limits,
            ),
            (Some((_, parser)), None) => bail!("`{name}` needs {}", parser.needs),
            (None, _) => match (&host.shim(name)?.recipe, place) {
                (Recipe::Native(recipe), _) => open_native(host, name, recipe, place, limits),
                (Recipe::Foreign(recipe), _) => foreign::open(host, recipe, spec, limits),
                (Recipe::Linked(_), None) => {
                    Processor::start(Launch::own(host, Role::Linked(name)), limits)
                }
                (Recipe::Linked(_), Some(_)) => bail!("{name} is built in, so it takes no @WHERE"),
            },
        },
    }
    .with_context(|| format!("cannot run {spec}"))?;

    let identity = &mut processor.identity;
    native::describe(&mut identity.library)?;
    let ours = host.shim(&spec.name).ok();
    let routed = ours.filter(|_| !identity.routes.is_empty());
    identity.shim_digest = routed.map(|shim| digest(shim.recipe.sources()));
    if let Some(shim) = ours {
        let engine = (shim.engine != shim.name).then(|| shim.engine.into());
        identity.engine = identity.engine.take().or(engine);
        identity.leaves_out = shim.leaves_out.map(String::from);
    }
    Ok(processor)
}

/// It is stored in run files, so it must be the same from every build of xmlassay.
fn digest(sources: &[Source]) -> String {
    let seed = sources.iter().fold(0, |seed, it| xxh3_64_with_seed(it.text.as_bytes(), seed));
    format!("{seed:016x}")
}

fn open_file(host: &Host, file: &Path, limits: Limits) -> Result<Processor> {
    let file = file.canonicalize().with_context(|| format!("cannot read {}", file.display()))?;
    ensure!(file.is_file(), "{} is not a file", file.display());
    SharedLibrary::open(&file).context("it is not a shim")?;
    let started = Processor::start(Launch::own(host, Role::File(&file)), limits);
    ensure!(
        started.is_ok()
            || native::exported_functions(&file)?.iter().any(|it| it == "xmlassay_shim"),
        "it is not a shim: it does not export xmlassay_shim()\n\
         To test a parser's own library, name the parser, as in expat@libexpat.so.1"
    );
    started
}

fn open_native(
    host: &Host,
    name: &str,
    recipe: &Native,
    place: Option<&str>,
    limits: Limits,
) -> Result<Processor> {
    let build = Build::find(recipe, place)?;
    let shim = native::shim(name, recipe, &build, Binding::Path)?;
    let (wanted, deb) = (build.file().display().to_string(), build.deb.clone());
    let launch = Launch::own(host, Role::File(&shim.path)).keeping((shim, build));
    let mut processor = Processor::start(launch, limits)?;

    let library = &mut processor.identity.library;
    if recipe.is_header_only() {
        // The worker names the shim, into which the header was compiled.
        library.path = Some(wanted.clone());
    }
    let loaded = library.path.as_deref().unwrap_or_default();
    ensure!(
        loaded == wanted,
        "the dynamic linker loaded {loaded} in place of {wanted}: is it in LD_PRELOAD?"
    );
    library.package = deb;
    Ok(processor)
}
