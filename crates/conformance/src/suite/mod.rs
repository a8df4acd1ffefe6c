//! A suite: the tests of a catalog, and the files that they name.

mod catalog;
mod files;
mod references;
mod resolver;
mod survey;
mod test;
pub mod uri;

use std::{borrow::Cow, fmt, iter};

use anyhow::{Context, Result, bail, ensure};
pub use files::{Files, MAX_FILE, read_file};
use include_dir::{Dir, include_dir};
use rayon::prelude::*;
use references::References;
pub use resolver::{FileResolver, Served, Unserved, changed_entity};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
pub use survey::Survey;
pub use test::{Entities, Test, TestType};
use wildmatch::WildMatch;
use xmlassay_events::Parser;
use xmlassay_generate::Generator;
use xmlassay_text::did_you_mean;

use crate::SuiteId;

/// The digest of the W3C's release 20130923, from either of its archives or from a folder.
const W3C_DIGEST: &str = "1bc06624ff73f9534db548dd70f4260b1a1253749f69a7c9c7bba724065ced78";

/// The size of the largest test that is mutated.
const LARGEST_ORIGINAL: usize = 2048;

static EXTRA: Dir = include_dir!("$CARGO_MANIFEST_DIR/extra");

#[derive(Debug, Serialize, Deserialize)]
pub struct Suite {
    pub id: SuiteId,
    pub tests: Vec<Test>,
    pub files: Files,
    /// The path of its catalog.
    pub catalog: String,
    /// It is the W3C's or ours, and not just anyone's.
    pub is_vetted: bool,
}

impl Suite {
    /// A digest of the code that makes a suite and of our own tests, so that no other build is handed
    /// a suite that was stored.
    pub const CODE_DIGEST: &str = env!("SUITE_CODE_DIGEST");

    /// Reads the catalog at `path` with a conforming parser, and checks that it has all its files.
    pub fn read(files: Files, path: &str, parser: &impl Parser) -> Result<Self> {
        let catalog = catalog::read(&files, path, parser)?;
        let name = catalog.title.unwrap_or_else(|| path.into());
        let id = SuiteId { name, sha256: String::new() };
        let mut suite =
            Self { id, tests: catalog.tests, files, catalog: path.into(), is_vetted: false };
        suite.id.sha256 = suite.digests()?.pop().expect("there is one for no test");
        suite.check_entities(parser)?;
        for index in 0..suite.tests.len() {
            let test = &suite.tests[index];
            let has_doctype = References::of(&suite.file(test, &test.path)?).has_doctype;
            suite.tests[index].doctype = Some(has_doctype);
        }
        if suite.id.is_w3c() {
            // Its catalog still bears the title of October 2000.
            suite.id.name = "W3C XML Conformance Test Suite 20130923".into();
            suite.is_vetted = true;
        }
        Ok(suite)
    }

    /// Our own suite, of what the W3C's lacks.
    pub fn extra(parser: &impl Parser) -> Result<Self> {
        let (mut folders, mut files) = (vec![&EXTRA], Vec::new());
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            files.extend(
                folder.files().map(|it| (it.path().display().to_string(), it.contents().into())),
            );
        }
        Ok(Self { is_vetted: true, ..Self::read(Files::memory(files), "catalog.xml", parser)? })
    }

    /// Our own suite as it was when `is_it` held of its ID. Its tests never change and new ones go
    /// last, so that a saved run stays of use.
    pub fn earlier(mut self, is_it: impl Fn(&SuiteId) -> bool) -> Result<Option<Self>> {
        let id = |sha256| SuiteId { name: self.id.name.clone(), sha256 };
        let ids = self.digests()?.into_iter().map(id).enumerate();
        let Some((count, id)) = ids.rev().find(|(_, id)| is_it(id)) else { return Ok(None) };
        self.tests.truncate(count);
        Ok(Some(Self { id, ..self }))
    }

    /// Two suites that share no ID and no path, as one.
    pub fn join(self, other: Self) -> Self {
        Self {
            id: self.id.join(&other.id),
            tests: self.tests.into_iter().chain(other.tests).collect(),
            files: Files::Joined([self.files, other.files].into()),
            catalog: self.catalog,
            is_vetted: self.is_vetted && other.is_vetted,
        }
    }

    pub fn test(&self, id: &str) -> Option<&Test> {
        self.tests.iter().find(|test| test.id == id)
    }

    /// Generates documents, among them mutants of its small tests that need no other file.
    pub fn generator(&self, seed: u64) -> Result<Generator> {
        let mut originals = Vec::new();
        for test in self.tests.iter().filter(|it| it.entities == Entities::None) {
            let bytes =
                Some(self.file(test, &test.path)?).filter(|it| it.len() <= LARGEST_ORIGINAL);
            // Most mutants of a malformed document have the fault that it had.
            let turns = if test.kind == TestType::NotWf { 1 } else { 5 };
            originals.extend(bytes.into_iter().flat_map(|it| iter::repeat_n(it, turns)));
        }
        Ok(Generator::new(seed, originals.iter().map(|it| &**it)))
    }

    /// The paths of its catalog, its documents and their outputs.
    pub fn paths(&self) -> impl Iterator<Item = &String> {
        [&self.catalog].into_iter().chain(self.tests.iter().flat_map(Test::paths))
    }

    /// A file that a test names.
    pub fn file(&self, test: &Test, path: &str) -> Result<Cow<'_, [u8]>> {
        (self.files.read(path)).with_context(|| {
            format!("cannot read {}, of test {}", self.files.locate(path), test.id)
        })
    }

    /// One for its first 0, 1, 2 and so on to all of its tests. Each covers their entries, their
    /// documents and their outputs, and not how they were packed.
    fn digests(&self) -> Result<Vec<String>> {
        let mut hasher = Sha256::new();
        let hex = |hasher: &Sha256| format!("{:x}", hasher.clone().finalize());
        let mut digests = vec![hex(&hasher)];
        for test in &self.tests {
            let facts = (
                (&test.id, test.kind, &test.path, &test.output, &test.output3, test.entities),
                (&test.versions, &test.editions, &test.recommendation, test.namespaces),
            );
            serde_json::to_writer(&mut hasher, &facts)?;
            for path in test.paths() {
                hasher.update(Sha256::digest(self.file(test, path)?));
            }
            digests.push(hex(&hasher));
        }
        Ok(digests)
    }

    /// A catalog doesn't list a test's external entities, so only parsing shows that one cannot be
    /// served. A parser would then fail the test through no fault of its own.
    fn check_entities(&self, parser: &impl Parser) -> Result<()> {
        // Such an entity may be the very point of a test that binds nobody.
        let binding: Vec<_> = self.tests.iter().filter(|it| it.kind != TestType::Error).collect();
        let checked = binding.par_iter().map(|test| self.check_entities_of(test, parser));
        checked.find_first(Result::is_err).unwrap_or(Ok(()))
    }

    fn check_entities_of(&self, test: &Test, parser: &impl Parser) -> Result<()> {
        let (bytes, resolver) = (self.file(test, &test.path)?, FileResolver::strict(&self.files));
        if test.entities == Entities::None && References::of(&bytes).entities.is_empty() {
            return Ok(());
        }
        let survey = Survey::by_scout(&resolver, &test.path, &bytes, parser)?;
        // The fault of a malformed document may garble the name of an entity that it doesn't need.
        let is_needed = test.kind != TestType::NotWf || test.entities != Entities::None;
        if let Some(path) = survey.missing.first().filter(|_| is_needed) {
            bail!("cannot read {}, an entity of test {}", self.files.locate(path), test.id);
        }
        if let Some(reference) = survey.outside.iter().find(|it| it.is_entity) {
            let reference = &reference.uri;
            bail!("test {} needs {reference}, which is outside the catalog's folder", test.id);
        }
        Ok(())
    }
}

impl SuiteId {
    /// That of the two suites as one.
    pub fn join(&self, other: &Self) -> Self {
        let digest =
            Sha256::new().chain_update(&self.sha256).chain_update(&other.sha256).finalize();
        Self { name: format!("{} and {}", self.name, other.name), sha256: format!("{digest:x}") }
    }

    pub fn is_w3c(&self) -> bool {
        self.sha256 == W3C_DIGEST
    }
}

impl fmt::Display for SuiteId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({:.12})", self.name, self.sha256)
    }
}

/// Keeps the tests whose ID matches one of the globs, or all if there are none.
pub fn select(tests: &mut Vec<Test>, globs: &[String]) -> Result<()> {
    let patterns: Vec<_> = globs.iter().map(|glob| WildMatch::new_case_insensitive(glob)).collect();
    let ids = || tests.iter().map(|test| test.id.as_str());
    for (glob, pattern) in globs.iter().zip(&patterns) {
        let matched = ids().any(|id| pattern.matches(id));
        ensure!(matched, "no test's ID matches `{glob}`{}", did_you_mean(glob, ids()));
    }
    tests.retain(|test| {
        globs.is_empty() || patterns.iter().any(|pattern| pattern.matches(&test.id))
    });
    Ok(())
}
