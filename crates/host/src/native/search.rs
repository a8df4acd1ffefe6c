//! Finds the one shared library in an install prefix or a build tree.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow, bail, ensure};
use walkdir::{DirEntry, WalkDir};
use xmlassay_shim_kit::Native;

use super::library::{SharedLibrary, after_stem};

/// How far down a library or a header is looked for.
pub const DEPTH: usize = 6;

/// How many files and folders are looked at before the search is given up.
pub const ENTRIES: usize = 200_000;

/// `folder` has no symbolic link in its path.
pub fn library_in(recipe: &Native, folder: &Path) -> Result<SharedLibrary> {
    let stem = format!("lib{}", recipe.library);
    let is_ours = |path: &PathBuf| {
        let name = path.file_name().and_then(|name| after_stem(recipe, name.to_str()?));
        name.is_some_and(|rest| rest == ".a" || ends_a_shared_name(rest))
    };
    // A prefix may hold much else, such as the private copies of applications.
    let mut files: Vec<_> = prefix_folders(folder).flat_map(entries).filter(is_ours).collect();
    if files.is_empty() {
        files = files_below(folder, &stem, is_ours)?;
    }

    let (mut found, mut obstacle) = (BTreeMap::new(), None);
    for file in &files {
        match open_inside(file, folder).and_then(|library| library.ensure_is(recipe)) {
            Ok(library) => drop(found.insert(library.path.clone(), library)),
            // A static library beside a shared one that is of no use is the lesser news.
            Err(_) if obstacle.is_some() && file.extension() == Some("a".as_ref()) => {}
            Err(error) => obstacle = Some(error),
        }
    }
    let Some(first) = found.values().next() else {
        let lack = format!("{} holds no {stem}.so", folder.display());
        return Err(match obstacle {
            Some(cause) => cause.context(lack),
            None => anyhow!(lack),
        });
    };
    if found.len() > 1 {
        let list: String = found.keys().map(|path| format!("\n  {}", path.display())).collect();
        bail!("{} holds several builds of {stem}, so name one:{list}", folder.display());
    }
    Ok(first.clone())
}

/// The files anywhere in `folder` that are `wanted`. Users know them as `name`.
pub fn files_below(
    folder: &Path,
    name: &str,
    wanted: impl Fn(&PathBuf) -> bool,
) -> Result<Vec<PathBuf>> {
    let mut paths = walk(folder, |_| true).map(DirEntry::into_path);
    let files = paths.by_ref().take(ENTRIES).filter(wanted).collect();
    ensure!(
        paths.next().is_none(),
        "{} holds over {ENTRIES} files: name a folder nearer to {name}",
        folder.display()
    );
    Ok(files)
}

/// An unpacked -dev package links to the system's library, which is not the build that is meant.
fn open_inside(file: &Path, folder: &Path) -> Result<SharedLibrary> {
    let library = SharedLibrary::open(file)?;
    ensure!(
        library.path.starts_with(folder),
        "{} is only a link to {}",
        file.display(),
        library.path.display()
    );
    Ok(library)
}

/// Whether `libNAME` and then `rest` names a shared library: `.so`, `.so.2.9.14` or `-3.2.so`.
fn ends_a_shared_name(rest: &str) -> bool {
    let is_version = |text: &str, lead: char| {
        let is_number = |it: &str| it.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
        text.is_empty() || text.strip_prefix(lead).is_some_and(is_number)
    };
    rest.split_once(".so")
        .is_some_and(|(release, version)| is_version(release, '-') && is_version(version, '.'))
}

/// Where an install prefix, or a root with `usr` in it, keeps libraries.
pub fn prefix_folders(prefix: &Path) -> impl Iterator<Item = PathBuf> {
    ["lib", "lib64", "usr/lib", "usr/lib64"].into_iter().flat_map(|name| {
        let folder = prefix.join(name);
        let multiarch = entries(folder.clone()).filter(|path| {
            path.file_name().is_some_and(|name| name.to_string_lossy().contains("-linux-"))
        });
        multiarch.chain([folder])
    })
}

/// What a folder holds, or nothing if it is absent.
pub fn entries(folder: PathBuf) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// What can be read below `folder`, in order of name. Of hidden folders, only libtool's is entered.
pub fn walk(folder: &Path, wanted: impl Fn(&DirEntry) -> bool) -> impl Iterator<Item = DirEntry> {
    let is_shown = |entry: &DirEntry| {
        entry.file_name() == ".libs" || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    (WalkDir::new(folder).max_depth(DEPTH).sort_by_file_name().into_iter())
        .filter_entry(move |entry| entry.depth() == 0 || (is_shown(entry) && wanted(entry)))
        .flatten()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_versions_may_follow_the_name() {
        for rest in [".so", ".so.2", ".so.2.9.14", "-3.2.so"] {
            assert!(ends_a_shared_name(rest), "{rest}");
        }
        for rest in ["w.so.1", "mod.so", ".so.2.9.14T", ".so.2.debug", ".so.2.p", ".la"] {
            assert!(!ends_a_shared_name(rest), "{rest}");
        }
    }
}
