//! Keeps the W3C's suite in the cache.

use std::path::{Path, PathBuf};

use anyhow::Context;
use xmlassay_conformance::{
    Suite,
    suite::{Files, read_file},
};
use xmlassay_host::Cache;

use super::{Archive, CATALOGS, fetch::fetch, ready::kept_or};
use crate::{Driver, Error, Result};

const ARCHIVE_ENTRY: &str = "suite/archive";

impl Driver {
    /// Puts the W3C's archive in the cache, from a file or else from the network. Returns it, its
    /// suite, and the folder that holds it.
    pub fn cache_w3c(&self, from: Option<&Path>) -> Result<(Archive, Suite, PathBuf)> {
        self.spare(from)?;
        let archive = match from {
            Some(path) => (read_file(path).map_err(Into::into).and_then(Archive::verify))
                .with_context(|| format!("cannot read the suite {}", path.display()))
                .map_err(Error::Suite)?,
            None => fetched_archive()?,
        };
        let kept = Cache::of_user().write(ARCHIVE_ENTRY, archive.bytes()).map_err(Error::Write)?;
        let suite = self.w3c(|| Ok(archive.clone()))?;
        Ok((archive, suite, kept.parent().unwrap_or(&kept).into()))
    }

    /// Both pinned archives hold the same suite, so one entry of the cache serves for either.
    pub(super) fn w3c(&self, archive: impl FnOnce() -> Result<Archive>) -> Result<Suite> {
        let read = || {
            let files = Files::memory(archive()?.files().map_err(Error::Suite)?);
            self.read_suite(|parser| Suite::read(files, CATALOGS[0], parser))
        };
        kept_or("ready", |suite| suite.id.is_w3c(), read)
    }
}

pub fn cached_archive() -> Option<Archive> {
    Archive::verify(Cache::of_user().read(ARCHIVE_ENTRY)?).ok()
}

/// The archive from the cache, or else from the network.
pub fn fetched_archive() -> Result<Archive> {
    if let Some(archive) = cached_archive() {
        return Ok(archive);
    }
    let archive = fetch()?;
    // A run can do without the cache.
    let _ = Cache::of_user().write(ARCHIVE_ENTRY, archive.bytes());
    Ok(archive)
}
