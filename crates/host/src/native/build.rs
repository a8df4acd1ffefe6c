//! From the WHERE of `NAME@WHERE` to a build of a library.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xmlassay_shim_kit::Native;

use super::{deb, header_only, shared::Shared, system};
use crate::{Scratch, place::expand_home};

/// One build of a parser's library.
#[derive(Debug)]
pub struct Build {
    pub code: Code,
    /// The name and version of the .deb that it was unpacked from.
    pub deb: Option<String>,
    /// Where it was unpacked, if the cache is read-only.
    pub(super) _scratch: Vec<Scratch>,
}

/// Where the parser's code is.
#[derive(Debug, Hash)]
pub enum Code {
    Shared(Shared),
    /// The header that is the whole library, with no symbolic link in its path.
    Header(PathBuf),
}

impl Build {
    /// The build at `place`, or else the system's.
    pub fn find(recipe: &Native, place: Option<&str>) -> Result<Self> {
        let place = place.map(real_path).transpose()?;
        let code = match (place, recipe.is_header_only()) {
            (Some(file), _) if file.is_file() && deb::is_deb(&file)? => {
                return deb::build(recipe, &file);
            }
            (Some(place), true) => Code::Header(header_only::at(recipe, &place)?),
            (Some(place), false) => Code::Shared(Shared::at(recipe, &place)?),
            (None, true) => Code::Header(header_only::of_system(recipe)?),
            (None, false) => Code::Shared(system::newest(recipe)?),
        };
        Ok(Self { code, deb: None, _scratch: Vec::new() })
    }

    /// The file that holds the parser's code.
    pub fn file(&self) -> &Path {
        match &self.code {
            Code::Shared(shared) => &shared.library.path,
            Code::Header(path) => path,
        }
    }

    /// The folders in which the compiler is to look for headers.
    pub fn includes(&self) -> &[PathBuf] {
        match &self.code {
            Code::Shared(shared) => &shared.includes,
            Code::Header(_) => &[],
        }
    }
}

fn real_path(place: &str) -> Result<PathBuf> {
    let place = expand_home(place)?;
    let real = place.canonicalize().with_context(|| format!("cannot read {}", place.display()))?;
    ensure!(real.is_file() || real.is_dir(), "{} is neither a file nor a folder", place.display());
    Ok(real)
}
