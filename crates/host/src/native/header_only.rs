//! A library that is all in one header, and so is compiled into its shim.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use xmlassay_shim_kit::Native;

use super::search;
use crate::Unavailable;

/// In the compiler's order.
const SYSTEM_FOLDERS: [&str; 2] = ["/usr/local/include", "/usr/include"];

/// Only the usual places count, since other libraries bundle altered copies under the same name.
pub fn of_system(recipe: &Native) -> Result<PathBuf> {
    let mut copies = SYSTEM_FOLDERS.iter().flat_map(|folder| usual(recipe, Path::new(folder)));
    let header =
        copies.next().ok_or_else(|| Unavailable::package(recipe.header, recipe.package))?;
    Ok(header.canonicalize()?)
}

/// `place` is the header, under any name, or a folder that holds one copy of it.
pub fn at(recipe: &Native, place: &Path) -> Result<PathBuf> {
    if place.is_file() {
        return Ok(place.into());
    }
    let folders = [place.into(), place.join("include"), place.join("usr/include")];
    let mut files: Vec<_> = folders.iter().flat_map(|folder| usual(recipe, folder)).collect();
    if files.is_empty() {
        let is_ours = |path: &PathBuf| path.ends_with(recipe.header) && path.is_file();
        files = search::files_below(place, recipe.header, is_ours)?;
    }
    let copies = files.iter().map(fs::canonicalize).collect::<Result<BTreeSet<_>, _>>()?;
    let (folder, header) = (place.display(), recipe.header);
    if copies.len() > 1 {
        let list: String = copies.iter().map(|path| format!("\n  {}", path.display())).collect();
        bail!("{folder} holds several copies of {header}, so name one:{list}");
    }
    copies.into_iter().next().with_context(|| format!("{folder} holds no {header}"))
}

/// A distribution puts the header in a folder of headers, or in one below that has its name.
fn usual(recipe: &Native, include: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let places = [include.join(recipe.header), include.join(recipe.library).join(recipe.header)];
    places.into_iter().filter(|file| file.is_file())
}

pub fn read(header: &Path) -> Result<Vec<u8>> {
    let text = fs::read(header).with_context(|| format!("cannot read {}", header.display()))?;
    ensure!(!text.contains(&0), "{} is not a header: it is not text", header.display());
    Ok(text)
}

/// What follows `lead` on the first line that begins with it. It is safe inside a C string.
pub fn version(header: &[u8], lead: &str) -> Option<String> {
    let mut lines = header.split(|&byte| byte == b'\n');
    let rest = lines.find_map(|line| line.strip_prefix(lead.as_bytes()))?;
    let word = rest.iter().take_while(|it| it.is_ascii_alphanumeric() || b".-+".contains(it));
    Some(word.copied().map(char::from).collect())
}
