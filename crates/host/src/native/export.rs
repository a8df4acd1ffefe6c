//! A shim as a file of the user's own, for a machine that has no compiler.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result, bail, ensure};
use xmlassay_shim_kit::{Recipe, Shim};

use super::{Binding, Build, Code};
use crate::Spec;

#[derive(Debug)]
pub struct Exported {
    pub bytes: Vec<u8>,
    /// What it asks the dynamic linker for: a path, a soname, or "no library".
    pub needs: String,
    /// The library that it was built against.
    pub library: PathBuf,
}

pub fn export(shim: &Shim, spec: &Spec, portable: bool) -> Result<Exported> {
    let Recipe::Native(recipe) = &shim.recipe else {
        bail!("{} is no C or C++ library, so it has no shim to build", spec.name);
    };
    ensure!(spec.mode.is_none(), "one shim serves every mode, so leave the mode out of `{spec}`");
    let build = Build::find(recipe, spec.place.as_deref())?;
    let (binding, needs) = match &build.code {
        Code::Header(_) => (Binding::Path, "no library".into()),
        Code::Shared(shared) if portable || spec.place.is_none() || build.deb.is_some() => {
            let soname = shared.library.soname.clone();
            let lack = "a library with no soname can only be loaded by its path";
            (Binding::Soname, soname.context(lack)?)
        }
        Code::Shared(_) => (Binding::Path, build.file().display().to_string()),
    };
    let shim = super::shim(&spec.name, recipe, &build, binding)?;
    Ok(Exported { bytes: fs::read(&shim.path)?, needs, library: build.file().into() })
}
