//! Finds the suite that is asked for.

mod archive;
mod fetch;
mod ready;
mod w3c;

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use anyhow::{Context, bail};
pub use archive::Archive;
pub use fetch::W3C_URL;
use xmlassay_conformance::{Run, Suite, SuiteId, suite::Files};
use xmlassay_host::Processor;

use crate::{Driver, Error, Result};

/// Where a suite's folder keeps its catalog.
const CATALOGS: &[&str] = &["xmlconf.xml", "xmlconf/xmlconf.xml", "catalog.xml"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum SuiteChoice {
    /// The W3C's, which is fetched on first use.
    #[default]
    W3c,
    /// Our own, which is built in.
    Extra,
    /// The W3C's and ours together.
    All,
    /// A folder, a catalog file or one of the W3C's archives.
    Path(PathBuf),
}

impl SuiteChoice {
    pub(crate) fn path(&self) -> Option<String> {
        let Self::Path(path) = self else { return None };
        Some(path.display().to_string())
    }

    /// What a run keeps for the commands in its reports. Those on the W3C's suite need no path, and
    /// without one they work for whoever they are quoted to.
    pub(crate) fn path_to_keep(&self, suite: &SuiteId) -> Option<String> {
        self.path().filter(|_| !suite.is_w3c())
    }
}

/// What is at a suite's path.
enum Found {
    Catalog(Files, String),
    Archive(Archive),
}

impl Driver {
    pub fn suite(&self, choice: &SuiteChoice) -> Result<Suite> {
        let path = match choice {
            SuiteChoice::W3c => return self.w3c(w3c::fetched_archive),
            SuiteChoice::Extra => {
                return ready::kept_or("extra", |_| true, || self.read_suite(Suite::extra));
            }
            SuiteChoice::All => return self.with_extra(self.suite(&SuiteChoice::W3c)?),
            SuiteChoice::Path(path) => path,
        };
        self.spare([path])?;
        let suite = match find(path).map_err(Error::Suite)? {
            Found::Archive(archive) => self.w3c(|| Ok(archive))?,
            Found::Catalog(files, name) => self.read_suite(|it| Suite::read(files, &name, it))?,
        };
        self.spare_suite(&suite)?;
        Ok(suite)
    }

    /// The suite that a run was made with, for its documents: the chosen one, or else one that is
    /// built in or cached. It downloads nothing unless told to.
    pub fn sources(&self, run: &Run, choice: Option<&SuiteChoice>) -> Result<Option<Suite>> {
        let suite = match choice {
            Some(choice) => Some(self.suite_of(&run.suite, choice)?),
            None => self.at_hand(&run.suite),
        };
        // A run file may be anyone's, and its paths are about to be read and published.
        let own = suite.iter().flat_map(|it| &it.tests).map(|it| (&it.path, &it.output));
        let own: HashSet<_> = own.collect();
        match run.tests.iter().find(|it| !own.contains(&(&it.path, &it.output))) {
            Some(test) if suite.is_some() => Err(Error::ForeignTest(test.id.clone())),
            _ => Ok(suite),
        }
    }

    /// Adds our own suite to the W3C's, which it is there to complete. Any other stays as it is.
    pub(crate) fn with_extra(&self, suite: Suite) -> Result<Suite> {
        Ok(if suite.id.is_w3c() { suite.join(self.suite(&SuiteChoice::Extra)?) } else { suite })
    }

    /// The suite of this ID: the chosen one, or one of those that we know.
    pub(crate) fn suite_of(&self, id: &SuiteId, choice: &SuiteChoice) -> Result<Suite> {
        let may_be_ours = *choice == SuiteChoice::W3c;
        let found = self.search(id, may_be_ours, || self.suite(choice))?;
        found.ok_or_else(|| Error::OtherSuite(id.clone()))
    }

    /// Brings runs of our suite, from before and after it grew, to the tests that it had first.
    pub(crate) fn align_suites<'a>(&self, runs: impl IntoIterator<Item = &'a mut Run>) {
        let runs: Vec<_> = runs.into_iter().filter(|it| !it.tests.is_empty()).collect();
        let ids = || runs.iter().map(|it| &it.suite);
        let Some(first) = ids().next() else { return };
        if ids().all(|it| it == first) || ids().any(|it| it.name != first.name) {
            return;
        }
        let suites: Option<Vec<_>> = ids().map(|id| self.at_hand(id)).collect();
        if let Some(earliest) = suites.into_iter().flatten().min_by_key(|it| it.tests.len()) {
            runs.into_iter().for_each(|run| run.narrow_to(&earliest));
        }
    }

    fn at_hand(&self, id: &SuiteId) -> Option<Suite> {
        let absent = || Error::Fetch("it is not in the cache".into());
        self.search(id, true, || self.w3c(|| w3c::cached_archive().ok_or_else(absent))).ok()?
    }

    /// Tries our own suite, then the one that `load` gives, then the two together.
    fn search(
        &self,
        id: &SuiteId,
        may_be_ours: bool,
        load: impl FnOnce() -> Result<Suite>,
    ) -> Result<Option<Suite>> {
        let ours = |is_it: &dyn Fn(&SuiteId) -> bool| {
            self.suite(&SuiteChoice::Extra)?.earlier(is_it).map_err(Error::Suite)
        };
        if may_be_ours
            && !id.is_w3c()
            && let Some(ours) = ours(&|it| it.sha256 == id.sha256)?
        {
            return Ok(Some(ours));
        }
        let suite = load()?;
        if suite.id.sha256 == id.sha256 {
            return Ok(Some(suite));
        }
        let ours = ours(&|it| suite.id.join(it).sha256 == id.sha256)?;
        Ok(ours.map(|ours| suite.join(ours)))
    }

    /// A catalog may be anyone's file, so it too is parsed in a worker.
    fn read_suite(
        &self,
        read: impl FnOnce(&Processor) -> anyhow::Result<Suite> + Send,
    ) -> Result<Suite> {
        let parser = self.host.open_built_in().map_err(Error::Open)?;
        self.threads.install(|| read(&parser)).map_err(Error::Suite)
    }
}

fn find(path: &Path) -> anyhow::Result<Found> {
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
        return Ok(Found::Archive(archive));
    }
    let name = catalog.file_name().and_then(|name| name.to_str());
    let name = name.context("its name is not UTF-8").with_context(unreadable)?;
    Ok(Found::Catalog(
        Files::folder(catalog.parent().expect("a file is in a folder"))?,
        name.into(),
    ))
}
