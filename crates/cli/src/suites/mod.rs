//! Finds the suite that `--suite` names, or the W3C's.

mod archive;
mod fetch;

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
pub use archive::Archive;
use xmlassay_conformance::{Suite, SuiteId, suite::Files};
use xmlassay_host::{Cache, Processor};

use crate::host::host;

/// What `--suite` calls our own suite. A folder of that name is `./extra`.
pub const EXTRA: &str = "extra";

/// What `--suite` calls the W3C's suite and ours together.
const ALL: &str = "all";

/// Where a suite's folder keeps its catalog.
const CATALOGS: &[&str] = &["xmlconf.xml", "xmlconf/xmlconf.xml", "catalog.xml"];

const ARCHIVE_ENTRY: &str = "suite/archive";

/// The W3C's suite, ready to run. Unpacking it and reading its catalog take longer than a run.
/// The number is that of the layout of [`Suite`].
const READY_ENTRY: &str = concat!("suite/ready-", env!("CARGO_PKG_VERSION"), "-2");

pub fn load(choice: Option<&Path>) -> Result<Suite> {
    let Some(path) = choice else { return w3c(fetched_archive) };
    if path.as_os_str() == EXTRA {
        return Suite::extra(&catalog_parser()?);
    }
    if path.as_os_str() == ALL {
        return with_extra(load(None)?);
    }
    let unreadable = || format!("cannot read the suite {}", path.display());
    let mut catalog = path.canonicalize().with_context(unreadable)?;
    if catalog.is_dir() {
        let Some(found) = CATALOGS.iter().map(|name| catalog.join(name)).find(|it| it.exists())
        else {
            bail!(
                "{} holds no xmlconf.xml or catalog.xml: name the catalog file itself",
                path.display()
            );
        };
        catalog = found;
    } else if let Some(archive) = Archive::read(&catalog).with_context(unreadable)? {
        return w3c(|| Ok(archive));
    }
    let name = catalog.file_name().and_then(|name| name.to_str());
    let name = name.context("its name is not UTF-8").with_context(unreadable)?;
    let files = Files::folder(catalog.parent().expect("a file is in a folder"))?;
    Suite::read(files, name, &catalog_parser()?)
}

/// Adds our own suite to the W3C's, which it is there to complete. Any other stays as it is.
pub fn with_extra(suite: Suite) -> Result<Suite> {
    Ok(if suite.id.is_w3c() { suite.join(Suite::extra(&catalog_parser()?)?) } else { suite })
}

/// The suite that a saved run was made with: the chosen one, or one of those that we know.
pub fn of_run(id: &SuiteId, choice: Option<&Path>) -> Result<Suite> {
    let own =
        if choice.is_none() && !id.is_w3c() { Some(load(Some(Path::new(EXTRA)))?) } else { None };
    let mut suite =
        own.filter(|own| own.id.sha256 == id.sha256).map_or_else(|| load(choice), Ok)?;
    if suite.id.sha256 != id.sha256 {
        suite = with_extra(suite)?;
    }
    ensure!(suite.id.sha256 == id.sha256, "the run is of {id}: name that suite with --suite");
    Ok(suite)
}

/// The suite of a saved run, if it is ours or is in the cache. Downloads nothing.
pub fn at_hand(id: &SuiteId) -> Option<Suite> {
    let is_it = |suite: &Suite| suite.id.sha256 == id.sha256;
    let cached = || w3c(|| cached_archive().context("it is not in the cache")).ok();
    if id.is_w3c() {
        return cached();
    }
    let own = load(Some(Path::new(EXTRA))).ok().filter(is_it);
    own.or_else(|| with_extra(cached()?).ok().filter(is_it))
}

fn cached_archive() -> Option<Archive> {
    Archive::verify(Cache::of_user().read(ARCHIVE_ENTRY)?).ok()
}

/// The W3C's archive, from the cache or else from the network.
pub fn fetched_archive() -> Result<Archive> {
    if let Some(archive) = cached_archive() {
        return Ok(archive);
    }
    let archive = fetch::fetch()?;
    // A run can do without the cache. `suite fetch`, which cannot, writes it again.
    let _ = keep(&archive);
    Ok(archive)
}

/// Puts the archive in the cache, and says where.
pub fn keep(archive: &Archive) -> Result<std::path::PathBuf> {
    Cache::of_user().write(ARCHIVE_ENTRY, archive.bytes())
}

/// Both pinned archives hold the same suite, so one entry in the cache serves for either.
pub fn w3c(archive: impl FnOnce() -> Result<Archive>) -> Result<Suite> {
    let cache = Cache::of_user();
    let ready =
        cache.read(READY_ENTRY).and_then(|bytes| postcard::from_bytes::<Suite>(&bytes).ok());
    if let Some(suite) = ready.filter(|suite| suite.id.is_w3c()) {
        return Ok(suite);
    }
    let suite = Suite::read(Files::memory(archive()?.files()?), CATALOGS[0], &catalog_parser()?)?;
    // As above, the next run is only slower for it.
    let _ = cache.write(READY_ENTRY, &postcard::to_stdvec(&suite)?);
    Ok(suite)
}

/// A catalog may be anyone's file, so it too is parsed in a worker.
fn catalog_parser() -> Result<Processor> {
    host()?.open_built_in()
}
