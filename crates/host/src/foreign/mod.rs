//! Workers in other languages, which their recipes' scripts find and build.

pub mod script;

use std::{
    fs::{self, Permissions},
    os::unix::fs::{PermissionsExt, symlink},
};

use anyhow::{Context, Result};
use script::{Replies, Shell};
use xmlassay_shim_kit::{BuildStep, Foreign};

use crate::{
    Cache, Host, Limits, Processor, Scratch, Spec,
    cache::{self, Kept},
    driver::Launch,
    worker::{Role, runtime::Restriction},
};

pub fn open(host: &Host, recipe: &Foreign, spec: &Spec, limits: Limits) -> Result<Processor> {
    let scratch = Scratch::holding(recipe.worker.sources)?;
    let shell = Shell { folder: scratch.path(), recipe, spec };
    let found = shell.run(recipe.worker.find, recipe.arguments)?;
    let built = recipe.worker.build.as_ref().map(|step| build(&shell, step, &found)).transpose()?;

    let restriction = match found.last("sockets").as_deref() {
        Some("local") => Restriction::NoNetwork,
        _ => Restriction::NoSockets,
    };
    let limits = Limits { memory: limits.memory.saturating_add(idle_memory(&found)?), ..limits };
    let launch = Launch::own(host, Role::Runtime(scratch.path()))
        .args([restriction.name()])
        .args(found.all("run"));
    let mut processor = Processor::start(launch.keeping((scratch, built)), limits)?;
    processor.identity.confinement =
        Vec::from_iter(restriction.takes_hold().then(|| restriction.name().into()));
    Ok(processor)
}

/// The bytes that the runtime holds before it parses anything, if they are worth allowing for.
pub fn idle_memory(found: &Replies) -> Result<u64> {
    let mibs = found.last("idle-memory").map_or(Ok(0), |it| it.parse::<u32>());
    Ok(u64::from(mibs.context("idle_memory takes a number of MiB")?) << 20)
}

/// Builds the product unless the cache has it, and links to it from beside the sources.
fn build(shell: &Shell<'_>, step: &BuildStep, found: &Replies) -> Result<Kept> {
    let key = cache::key((shell.recipe.worker.sources, step, found.all("build-depends-on")));
    let product = shell.folder.join(step.product);
    let kept = Cache::of_user().file(&format!("shims/{key}-{}", step.product), || {
        shell.run(step.script, &found.all("build-with"))?;
        let bytes = fs::read(&product).with_context(|| format!("no {} was built", step.product))?;
        fs::remove_file(&product)?;
        Ok(bytes)
    })?;
    if fs::metadata(&kept.path)?.permissions().mode() & 0o100 == 0 {
        fs::set_permissions(&kept.path, Permissions::from_mode(0o755))?;
    }
    symlink(&kept.path, product)?;
    Ok(kept)
}
