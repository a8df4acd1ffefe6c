//! The paths in the WHERE of `NAME@WHERE`.

use std::{
    env,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use walkdir::{DirEntry, WalkDir};

use crate::Spec;

/// The extensions of the files that we may read in the folder of a native build.
const NATIVE_CODE: &[&str] = &["deb", "h", "hpp", "so"];

/// Shells leave a `~` alone in the middle of a word such as `expat@~/build`.
pub fn expand_home(place: &str) -> Result<PathBuf> {
    let Ok(rest) = Path::new(place).strip_prefix("~") else { return Ok(place.into()) };
    Ok(env::home_dir().context("there is no home folder for `~` to stand for")?.join(rest))
}

/// What any part of WHERE names and, in a folder, native code and files with these `extensions`.
pub fn files(spec: &Spec, extensions: &[&str]) -> Vec<PathBuf> {
    let place = spec.place.as_deref().unwrap_or_default();
    let words = shlex::split(place).unwrap_or_default();
    let names = place.split([':', '#']).chain([place]).map(String::from).chain(words);
    let is_command = ["worker", "command"].contains(&spec.name.as_str());
    let depth = if is_command { 0 } else { usize::MAX };
    let paths = names.filter_map(|name| expand_home(&name).ok());
    let found = paths.flat_map(|path| WalkDir::new(path).max_depth(depth)).flatten();
    let is_code = |entry: &DirEntry| {
        let extension = entry.path().extension().unwrap_or_default();
        NATIVE_CODE.iter().chain(extensions).any(|code| extension == *code)
    };
    found.filter(|it| it.depth() == 0 || is_code(it)).map(DirEntry::into_path).collect()
}
