//! Finds the headers that belong to a build, as a list of folders to include.

use std::{
    fs,
    path::{Path, PathBuf},
};

use walkdir::DirEntry;
use xmlassay_shim_kit::Native;

use super::{
    library::{SharedLibrary, is_link_name},
    search::{DEPTH, ENTRIES, prefix_folders, walk},
};

/// The files by which CMake, autotools and Meson mark the top of a build tree.
const BUILD_MARKS: [&str; 3] = ["CMakeCache.txt", "config.status", "meson-info"];

/// The headers of the prefix or the build tree that the library lies in, or those beside it.
pub fn around(recipe: &Native, library: &SharedLibrary) -> Option<Vec<PathBuf>> {
    let folder = library.folder();
    // Installed headers go with the library that the linker would take.
    let names = [library.link_name(recipe), format!("lib{}", recipe.library)];
    let mut links = names.iter().map(|name| folder.join(format!("{name}.so")));
    let linked = links.find_map(|link| SharedLibrary::open(&link).ok());
    if linked.is_some_and(|linked| linked.soname != library.soname) {
        return None;
    }
    for top in folder.ancestors().take(DEPTH) {
        if is_build_tree(top) {
            return of_build_tree(recipe, library, top);
        }
        if prefix_folders(top).any(|it| it == folder)
            && let Some(includes) = of_prefix(recipe, library, top)
        {
            return Some(includes);
        }
    }
    folder.join(recipe.header).is_file().then(|| vec![folder.into()])
}

/// The headers in a folder of no known layout.
pub fn below(recipe: &Native, library: &SharedLibrary, folder: &Path) -> Option<Vec<PathBuf>> {
    // Without its sources, a build tree has only the headers that were generated.
    if is_build_tree(folder) {
        return None;
    }
    Some(vec![folder.join(holder(recipe, library, folder)?)])
}

/// The headers of an install prefix, or of a root with `usr` in it.
pub fn of_prefix(recipe: &Native, library: &SharedLibrary, prefix: &Path) -> Option<Vec<PathBuf>> {
    ["include", "usr/include"].into_iter().find_map(|name| {
        let include = prefix.join(name);
        let holder = holder(recipe, library, &include)?;
        // The folders above hold what the headers include in turn, such as the prefix's iconv.h.
        let above = holder.ancestors().map(|folder| include.join(folder));
        // GLib keeps the header that describes its build in lib/glib-2.0/include.
        let configured = prefix_folders(prefix).map(|lib| lib.join(&holder).join("include"));
        Some(above.chain(configured).filter(|folder| folder.is_dir()).collect())
    })
}

/// Generated headers lie in the build folder, at its top or where the sources have theirs.
fn of_build_tree(recipe: &Native, library: &SharedLibrary, build: &Path) -> Option<Vec<PathBuf>> {
    let source = source_folder(build).map_or(build.into(), |source| build.join(source));
    let source = source.canonicalize().ok()?;
    let holder = holder(recipe, library, &source).or_else(|| holder(recipe, library, build))?;
    let folders = [build.join(&holder), build.into(), source.join(&holder), source];
    Some(folders.into_iter().filter(|folder| folder.is_dir()).collect())
}

fn is_build_tree(folder: &Path) -> bool {
    BUILD_MARKS.iter().any(|mark| folder.join(mark).exists())
}

/// Where a build tree says that its sources are.
fn source_folder(build: &Path) -> Option<PathBuf> {
    let setting = |file: &str, lead: &str| {
        let text = fs::read(build.join(file)).ok()?;
        let text = String::from_utf8_lossy(&text);
        text.lines().find_map(|line| Some(line.strip_prefix(lead)?.trim().into()))
    };
    let meson = || {
        let info = fs::read(build.join("meson-info/meson-info.json")).ok()?;
        let info: serde_json::Value = serde_json::from_slice(&info).ok()?;
        Some(info["directories"]["source"].as_str()?.into())
    };
    setting("CMakeCache.txt", "CMAKE_HOME_DIRECTORY:INTERNAL=")
        .or_else(|| setting("Makefile", "srcdir ="))
        .or_else(meson)
}

/// The shallowest folder from which the header can be included, relative to `top`. Other builds'
/// trees are left out.
///
/// Where two major versions are installed side by side, a folder with the library's name says whose
/// it is: `include/libmxml4` is for libmxml4, and never for libmxml.
fn holder(recipe: &Native, library: &SharedLibrary, top: &Path) -> Option<PathBuf> {
    let own = library.link_name(recipe);
    let is_own = |folder: &DirEntry| folder.depth() == 1 && folder.file_name() == own.as_str();
    let is_another_versions = |folder: &DirEntry| {
        let name = folder.file_name().to_string_lossy();
        folder.depth() == 1 && is_link_name(recipe, &name) && name != own
    };
    let folders = walk(top, |entry| {
        entry.file_type().is_dir() && !is_build_tree(entry.path()) && !is_another_versions(entry)
    });
    let holders = folders.take(ENTRIES).filter(|it| it.path().join(recipe.header).is_file());
    let best = holders.min_by_key(|it| (!is_own(it), it.depth()))?;
    Some(best.path().strip_prefix(top).ok()?.into())
}
