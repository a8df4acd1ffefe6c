//! The system's build of a library: the one that pkg-config knows.

use std::{collections::BTreeMap, env, ffi::OsString, path::PathBuf, process::Command};

use anyhow::Result;
use xmlassay_shim_kit::Native;

use super::{Build, library::SharedLibrary, memo};
use crate::{Unavailable, tool};

pub fn build(recipe: &Native) -> Result<Build> {
    let (folders, includes) = ask_pkg_config(recipe)?;
    let mut links = folders.iter().map(|folder| folder.join(format!("lib{}.so", recipe.library)));
    let link = links.find(|link| link.exists()).ok_or_else(|| absent(recipe))?;
    Build::new(recipe, SharedLibrary::open(&link)?, Some(includes))
}

fn absent(recipe: &Native) -> Unavailable {
    Unavailable::package(&format!("lib{}", recipe.library), recipe.package)
}

/// The folders of the library, and those of its headers.
fn ask_pkg_config(recipe: &Native) -> Result<(Vec<PathBuf>, Vec<PathBuf>)> {
    let program = env::var_os("PKG_CONFIG").unwrap_or("pkg-config".into());
    let program = tool::find(program, "pkg-config", &format!("pkg-config {}", recipe.package))?;
    let settings: BTreeMap<_, _> =
        env::vars_os().filter(|(name, _)| name.to_string_lossy().contains("PKG_CONFIG")).collect();

    // The answer stands until a .pc file comes, goes or changes where pkg-config would look.
    let usual: String = memo::about_file("pc_path", &program, || {
        // The crate's `get_variable` prints instructions for Cargo on standard output.
        let asked = Command::new(&program).args(["--variable=pc_path", "pkg-config"]).output()?;
        Ok(String::from_utf8(asked.stdout)?.trim_end().into())
    })?;
    let usual = OsString::from(usual);
    let sources: Vec<_> = (settings.values().chain([&usual]).flat_map(env::split_paths))
        .flat_map(|folder| {
            [".pc", "-uninstalled.pc"].map(|end| folder.join(format!("{}{end}", recipe.module)))
        })
        .collect();
    memo::remember((recipe.module, &program, &settings), &sources, || {
        let found = pkg_config::Config::new()
            .cargo_metadata(false)
            .env_metadata(false)
            .probe(recipe.module)
            .map_err(|_| absent(recipe))?;
        Ok((found.link_paths, found.include_paths))
    })
}
