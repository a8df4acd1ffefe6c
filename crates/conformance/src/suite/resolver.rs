use std::{
    borrow::Cow,
    cell::RefCell,
    collections::{BTreeMap, BTreeSet, HashSet},
    io,
    path::Path,
};

use xmlassay_events::{Document, Entity, ExternalId, Job, NamedFiles, Options, Resolver, Scout};

use super::{Files, references::references, uri};
use crate::observe::Digest;

/// How many unserved entities are remembered for one document.
const REMEMBERED: usize = 16;

/// What one document can reach: the files of one tree, and never anything else.
#[derive(Debug)]
pub struct FileResolver<'a> {
    files: &'a Files,
    /// Files that stand in for those of the tree, by path.
    patched: &'a [(&'a str, Vec<u8>)],
    empty_if_unserved: bool,
    served: RefCell<Served>,
    unserved: RefCell<Unserved>,
}

/// The digest of each entity that a parser got, by path.
pub type Served = BTreeMap<String, Digest>;

/// An entity that two parses both got, with other bytes.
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
    /// The first of those that is no address on the network.
    local: Option<String>,
}

impl<'a> FileResolver<'a> {
    /// For a test, where an entity that cannot be served is an error.
    pub fn strict(files: &'a Files) -> Self {
        let (served, unserved) = Default::default();
        Self { files, patched: &[], empty_if_unserved: false, served, unserved }
    }

    /// For a user's document, where an entity that cannot be served reads as empty. Otherwise
    /// every document that names a DTD on the web would be rejected, through no parser's fault.
    pub fn lenient(files: &'a Files) -> Self {
        Self { empty_if_unserved: true, ..Self::strict(files) }
    }

    pub fn with(self, patched: &'a [(&'a str, Vec<u8>)]) -> Self {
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

    /// Has `scout` ask for the document's entities.
    pub(super) fn scout(&self, document: Document<'_>, scout: Scout<'_>) -> io::Result<()> {
        // Only a validating parser must read them all.
        let options = Options { validate: true, mute: true, ..Options::default() };
        scout(Job { document: Document { options, cuts: &[], ..document }, resolver: self })
    }

    /// What the document at `path` names or has been served, and what those files name in turn.
    pub fn named_by(&self, path: &str, document: &[u8]) -> NamedFiles<'a> {
        let mut outside = self.unserved.borrow().local.clone();
        let mut references_of = |path: &str, bytes: &[u8]| {
            let (base, mut paths) = (uri::of(path), Vec::new());
            for reference in references(bytes).into_iter().filter(|it| !uri::is_remote(&it.uri)) {
                // Some programs take a reference for a plain path, with no escapes or fragment.
                let as_path = uri::escape(Path::new(&reference.uri));
                let readings = [&reference.uri, &as_path].map(|it| self.path_of(&base, it));
                if reference.is_content && readings.contains(&None) {
                    outside.get_or_insert(reference.uri);
                }
                paths.extend(readings.into_iter().flatten());
            }
            paths
        };
        let mut waiting = references_of(path, document);
        waiting.extend(self.served().into_keys());
        let (mut files, mut seen, mut next) = (Vec::new(), HashSet::from([path.to_owned()]), 0);
        while let Some(path) = waiting.get(next).cloned() {
            next += 1;
            if seen.insert(path.clone())
                && let Ok(bytes) = self.read(&path)
            {
                waiting.extend(references_of(&path, &bytes));
                files.push((path, bytes));
            }
        }
        NamedFiles { path: path.into(), files, outside }
    }

    /// The path that a reference leads to, if that is inside the tree.
    fn path_of(&self, base: &str, reference: &str) -> Option<String> {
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
                Err(_) => (&mut unserved.missing, path),
            },
            None => {
                if !uri::is_remote(system) {
                    unserved.local.get_or_insert_with(|| system.into());
                }
                (&mut unserved.refused, system.into())
            }
        };
        if list.len() < REMEMBERED {
            list.insert(name);
        }
        self.empty_if_unserved.then(|| Entity { uri: base.into(), bytes: Cow::Borrowed(&[]) })
    }

    fn named_files(&self, document: Document<'_>, scout: Scout<'_>) -> io::Result<NamedFiles<'_>> {
        // Parameter entities can put a name together, which no search of the text would find.
        self.scout(document, scout)?;
        let path = uri::resolve(document.base, "").ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.named_by(&path, document.bytes))
    }
}
