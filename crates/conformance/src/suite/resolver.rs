use std::{
    borrow::Cow,
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    io,
    sync::LazyLock,
};

use xmlassay_events::{Document, Entity, ExternalId, Hazard, NamedFiles, Resolver, Scout};
use xmlassay_generate::Sample;

use super::{Files, Suite, Survey, uri};
use crate::observe::Digest;

/// How many unserved entities are remembered for one document.
const REMEMBERED: usize = 16;

/// What one document can reach: the files of one tree, and never anything else.
#[derive(Debug)]
pub struct FileResolver<'a> {
    files: &'a Files,
    /// Files that stand in for those of the tree, by path.
    patched: &'a [(String, Vec<u8>)],
    empty_if_unserved: bool,
    /// Its documents are known to lead nowhere else, however malformed they are.
    is_vetted: bool,
    served: RefCell<Served>,
    unserved: RefCell<Unserved>,
}

/// The digest of each entity that a parser asked for, by path. That of a missing one is zero.
pub type Served = BTreeMap<String, Digest>;

/// An entity that two parses both asked for, and did not get alike.
pub fn changed_entity<'a>(one: &'a Served, other: &Served) -> Option<&'a str> {
    let has_changed =
        |(path, own): &(&String, &Digest)| other.get(*path).is_some_and(|it| it != *own);
    one.iter().find(has_changed).map(|(path, _)| path.as_str())
}

/// The entities that a parser asked for in vain.
#[derive(Clone, Debug, Default)]
pub struct Unserved {
    /// Paths in the tree that cannot be read.
    pub missing: BTreeSet<String>,
    /// System identifiers that lead out of the tree.
    pub refused: BTreeSet<String>,
}

impl Unserved {
    pub fn is_empty(&self) -> bool {
        self.missing.is_empty() && self.refused.is_empty()
    }
}

impl<'a> FileResolver<'a> {
    /// For a test, where an entity that cannot be served is an error.
    pub fn strict(files: &'a Files) -> Self {
        let (served, unserved) = Default::default();
        Self { files, patched: &[], empty_if_unserved: false, is_vetted: false, served, unserved }
    }

    /// A strict one for a suite's tests.
    pub fn of_suite(suite: &'a Suite) -> Self {
        Self { is_vetted: suite.is_vetted, ..Self::strict(&suite.files) }
    }

    /// For a user's document, where an entity that cannot be served reads as empty. Otherwise
    /// every document that names a DTD on the web would be rejected, through no parser's fault.
    pub fn lenient(files: &'a Files) -> Self {
        Self::strict(files).leniently()
    }

    /// A strict one for the entities of a sample.
    pub fn of_sample(sample: &'a Sample) -> Self {
        static NONE: LazyLock<Files> = LazyLock::new(|| Files::memory([]));
        Self::strict(&NONE).with(&sample.entities)
    }

    pub fn leniently(self) -> Self {
        Self { empty_if_unserved: true, ..self }
    }

    pub fn with(self, patched: &'a [(String, Vec<u8>)]) -> Self {
        Self { patched, ..self }
    }

    pub fn read(&self, path: &str) -> io::Result<Cow<'a, [u8]>> {
        match self.patched.iter().find(|(patched, _)| *patched == path) {
            Some((_, bytes)) => Ok(bytes.into()),
            None => self.files.read(path),
        }
    }

    pub fn served(&self) -> Served {
        self.served.borrow().clone()
    }

    pub fn unserved(&self) -> Unserved {
        self.unserved.borrow().clone()
    }

    /// The path that a reference leads to, if that is inside the tree.
    pub(super) fn path_of(&self, base: &str, reference: &str) -> Option<String> {
        uri::resolve(base, reference).filter(|path| !self.files.leads_outside(path))
    }
}

impl Resolver for FileResolver<'_> {
    fn resolve(&self, base: &str, id: ExternalId<&str>) -> Option<Entity<'_>> {
        let system = id.system?;
        let mut unserved = self.unserved.borrow_mut();
        let (list, name) = match self.path_of(base, system) {
            Some(path) => match self.read(&path) {
                Ok(bytes) => {
                    let uri = uri::of(&path);
                    self.served.borrow_mut().entry(path).or_insert_with(|| Digest::of(&bytes));
                    return Some(Entity { uri, bytes });
                }
                Err(_) => {
                    self.served.borrow_mut().insert(path.clone(), Digest::default());
                    (&mut unserved.missing, path)
                }
            },
            None => (&mut unserved.refused, system.into()),
        };
        if list.len() < REMEMBERED {
            list.insert(name);
        }
        self.empty_if_unserved.then(|| Entity { uri: base.into(), bytes: Cow::Borrowed(&[]) })
    }

    fn named_files(&self, document: Document<'_>, scout: &dyn Scout) -> io::Result<NamedFiles<'_>> {
        let path = uri::resolve(document.base, "").ok_or(io::ErrorKind::InvalidInput)?;
        let survey = Survey::by_scout(self, &path, document.bytes, scout)?;
        let local = survey.outside.into_iter().map(|it| it.uri).find(|it| !uri::is_remote(it));
        let unclear = (survey.is_unclear && !self.is_vetted).then_some(Hazard::Unclear);
        Ok(NamedFiles {
            path,
            files: survey.files,
            hazard: local.map(Hazard::NamesOutside).or(unclear),
        })
    }
}
