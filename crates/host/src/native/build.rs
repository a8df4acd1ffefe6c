//! From the WHERE of `NAME@WHERE` to a build of a library.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use xmlassay_shim_kit::Native;

use super::{deb, headers, library::SharedLibrary, search, system};
use crate::{Scratch, place::expand_home};

/// One build of a parser's library, and the headers that go with it.
#[derive(Debug)]
pub struct Build {
    pub library: SharedLibrary,
    pub includes: Vec<PathBuf>,
    /// False if the headers are the system's, and so may be of another release.
    pub has_own_headers: bool,
    /// The name and version of the .deb that it was unpacked from.
    pub deb: Option<String>,
    /// Where it was unpacked, if the cache is read-only.
    pub(super) _scratch: Vec<Scratch>,
}

impl Build {
    /// The build at `place`, or else the system's.
    pub fn find(recipe: &Native, place: Option<&str>) -> Result<Self> {
        let Some(place) = place else { return system::build(recipe) };
        let place = expand_home(place)?;
        let real =
            place.canonicalize().with_context(|| format!("cannot read {}", place.display()))?;
        if real.is_dir() {
            let library = search::library_in(recipe, &real)?;
            let own = headers::around(recipe, &library).or_else(|| headers::below(recipe, &real));
            return Self::new(recipe, library, own);
        }
        ensure!(real.is_file(), "{} is neither a file nor a folder", place.display());
        if deb::is_deb(&real)? {
            return deb::build(recipe, &real);
        }
        let library = SharedLibrary::open(&real)?.ensure_is(recipe)?;
        let own = headers::around(recipe, &library);
        Self::new(recipe, library, own)
    }

    /// A build with its own headers or, if it has none, with the system's.
    pub(super) fn new(
        recipe: &Native,
        library: SharedLibrary,
        own_headers: Option<Vec<PathBuf>>,
    ) -> Result<Self> {
        let has_own_headers = own_headers.is_some();
        let includes = own_headers.map_or_else(|| borrow_headers(recipe, &library), Ok)?;
        Ok(Self { library, includes, has_own_headers, deb: None, _scratch: Vec::new() })
    }
}

/// The same soname promises the same ABI. Any other headers may describe other structures.
fn borrow_headers(recipe: &Native, library: &SharedLibrary) -> Result<Vec<PathBuf>> {
    let lack = || format!("{} comes without its header {}", library.path.display(), recipe.header);
    let system = system::build(recipe).with_context(lack)?;
    ensure!(
        library.soname.is_some() && library.soname == system.library.soname,
        "{}, and the system's headers are for {}, not {}\n\
         Name a prefix or a build tree that has the headers, or put the -dev package beside a .deb.",
        lack(),
        system.library.name(),
        library.name()
    );
    Ok(system.includes)
}
