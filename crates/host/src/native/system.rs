//! The system's builds of a shared library: those that pkg-config knows.

use std::{
    collections::BTreeMap,
    env,
    ffi::OsString,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::Result;
use serde::{Deserialize, Serialize};
use xmlassay_shim_kit::Native;

use super::{
    library::{SharedLibrary, is_link_name},
    memo,
    shared::Shared,
};
use crate::{Unavailable, tool};

/// What pkg-config says of a module.
#[derive(Deserialize, Serialize)]
struct Module {
    /// As the linker names them.
    libraries: Vec<String>,
    folders: Vec<PathBuf>,
    includes: Vec<PathBuf>,
}

pub fn newest(recipe: &Native) -> Result<Shared> {
    Ok(all(recipe)?.swap_remove(0))
}

/// One for each major version that is installed, the newest first. It is never empty.
pub fn all(recipe: &Native) -> Result<Vec<Shared>> {
    let mut builds = Vec::new();
    for name in recipe.modules() {
        if let Some(module) = ask_pkg_config(recipe, name)?
            && let Some(link) = module.link(recipe)
        {
            builds.push(Shared::new(recipe, SharedLibrary::open(&link)?, Some(module.includes))?);
        }
    }
    if builds.is_empty() {
        return Err(Unavailable::package(&format!("lib{}", recipe.library), recipe.package).into());
    }
    Ok(builds)
}

impl Module {
    /// The file that the linker would take.
    fn link(&self, recipe: &Native) -> Option<PathBuf> {
        let mut names = self.libraries.iter().map(|library| format!("lib{library}"));
        let own = names.find(|name| is_link_name(recipe, name));
        let file = own.unwrap_or_else(|| format!("lib{}", recipe.library)) + ".so";
        self.folders.iter().map(|folder| folder.join(&file)).find(|link| link.exists())
    }
}

/// `None` if it knows no such module.
fn ask_pkg_config(recipe: &Native, module: &str) -> Result<Option<Module>> {
    let program = env::var_os("PKG_CONFIG").unwrap_or("pkg-config".into());
    let program = tool::find(program, "pkg-config", &format!("pkg-config {}", recipe.package))?;
    let settings: BTreeMap<_, _> =
        env::vars_os().filter(|(name, _)| name.to_string_lossy().contains("PKG_CONFIG")).collect();

    // The answer stands until a .pc file comes, goes or changes where pkg-config would look.
    let usual =
        memo::about_file("pc_path", &program, || variable(&program, "pkg-config", "pc_path"))?;
    let usual = OsString::from(usual);
    let sources: Vec<_> = (settings.values().chain([&usual]).flat_map(env::split_paths))
        .flat_map(|folder| {
            [".pc", "-uninstalled.pc"].map(|end| folder.join(format!("{module}{end}")))
        })
        .collect();
    let answer = memo::remember((module, &program, &settings), &sources, || {
        let found =
            pkg_config::Config::new().cargo_metadata(false).env_metadata(false).probe(module)?;
        let mut folders = found.link_paths;
        if folders.is_empty() {
            // A module need not tell the linker of a folder that it searches anyway.
            let libdir = variable(&program, module, "libdir")?;
            folders.extend((!libdir.is_empty()).then(|| libdir.into()));
        }
        Ok(Module { libraries: found.libs, folders, includes: found.include_paths })
    });
    Ok(answer.ok())
}

/// The crate's `get_variable` prints instructions for Cargo on standard output.
fn variable(program: &Path, module: &str, name: &str) -> Result<String> {
    let asked = Command::new(program).arg(format!("--variable={name}")).arg(module).output()?;
    Ok(String::from_utf8(asked.stdout)?.trim_end().into())
}
