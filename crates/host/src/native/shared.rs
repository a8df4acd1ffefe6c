//! A shared library, and the headers that go with it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use xmlassay_shim_kit::Native;

use super::{headers, library::SharedLibrary, search, system};

#[derive(Debug, Hash)]
pub struct Shared {
    pub library: SharedLibrary,
    pub includes: Vec<PathBuf>,
    /// False if the headers are the system's, and so may be of another release.
    pub has_own_headers: bool,
}

impl Shared {
    /// `place` is the library or a folder that holds it, with no symbolic link in its path.
    pub(super) fn at(recipe: &Native, place: &Path) -> Result<Self> {
        if place.is_file() {
            let library = SharedLibrary::open(place)?.ensure_is(recipe)?;
            let own = headers::around(recipe, &library);
            return Self::new(recipe, library, own);
        }
        let library = search::library_in(recipe, place)?;
        let own =
            headers::around(recipe, &library).or_else(|| headers::below(recipe, &library, place));
        Self::new(recipe, library, own)
    }

    /// A library with its own headers or, if it has none, with the system's.
    pub(super) fn new(
        recipe: &Native,
        library: SharedLibrary,
        own_headers: Option<Vec<PathBuf>>,
    ) -> Result<Self> {
        let has_own_headers = own_headers.is_some();
        let includes = own_headers.map_or_else(|| borrow_headers(recipe, &library), Ok)?;
        Ok(Self { library, includes, has_own_headers })
    }
}

/// The same soname promises the same ABI. Any other headers may describe other structures.
fn borrow_headers(recipe: &Native, library: &SharedLibrary) -> Result<Vec<PathBuf>> {
    let lack = || format!("{} comes without its header {}", library.path.display(), recipe.header);
    let installed = system::all(recipe).with_context(lack)?;
    let has_soname = |it: &&Shared| library.soname.is_some() && library.soname == it.library.soname;
    let Some(same) = installed.iter().find(has_soname) else {
        bail!(
            "{}, and the system's headers are for {}, not {}\n\
             Name a prefix or a build tree that has the headers, or put the -dev package beside a .deb.",
            lack(),
            Vec::from_iter(installed.iter().map(|it| it.library.name())).join(" and "),
            library.name()
        );
    };
    Ok(same.includes.clone())
}
