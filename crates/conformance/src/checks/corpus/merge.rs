//! Brings the runs of one folder to the same files.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    fs, iter, mem,
    path::{Component, Path},
};

use xmlassay_text::counted;

use crate::{Run, observe::Digest};

/// Gives `merged` the corpus that the runs share. Returns what the reader must know.
pub fn one_corpus(runs: &mut [(String, Run)], merged: &mut Run) -> Option<String> {
    let folders = Vec::from_iter(runs.iter().filter_map(|(_, run)| Folder::of(run)));
    let first = folders.first()?;
    if let Some(other) = folders.iter().find(|it| !it.is_same_as(first)) {
        let note = format!(
            "No corpus is shown, because the runs name different folders: {} and {}.",
            first.name, other.name
        );
        keep_files(runs, |_| false);
        return Some(note);
    }
    // The commands in the report are to work where it is made.
    merged.corpus = Some(folders.iter().find(|it| it.is_here()).unwrap_or(first).name.into());
    for (_, run) in runs.iter_mut() {
        merged.answers.append(&mut run.answers);
        for (path, found) in mem::take(&mut run.divergences) {
            merged.divergences.entry(path).or_default().extend(found);
        }
    }

    // Parsers that were given different bytes have nothing to disagree about.
    let changed = changed_files(runs);
    keep_files(runs, |id| !changed.contains(id));
    let (example, count) = (changed.first()?, counted(changed.len(), "file"));
    Some(format!(
        "The corpus is shown without {count} that changed between the runs, such as {example}."
    ))
}

/// A corpus, as one run knew it.
struct Folder<'a> {
    name: &'a str,
    files: BTreeMap<&'a str, Option<Digest>>,
}

impl<'a> Folder<'a> {
    fn of(run: &'a Run) -> Option<Self> {
        let mut files = BTreeMap::new();
        for file in run.files() {
            // A parser that was stopped has no digest of the files that it never got.
            let digest: &mut Option<_> = files.entry(file.id.as_str()).or_default();
            *digest = digest.or(file.digest);
        }
        Some(Self { name: run.corpus.as_deref()?, files })
    }

    /// The runs may have been made in other places, where only the files tell what a name meant.
    fn is_same_as(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|it| fs::canonicalize(it.name).ok());
        let unchanged =
            iter::zip(&self.files, &other.files).filter(|(a, b)| a == b && a.1.is_some());
        self.components().eq(other.components())
            || own.is_some() && own == others
            || self.files.keys().eq(other.files.keys()) && 2 * unchanged.count() >= self.files.len()
    }

    fn components(&self) -> impl Iterator<Item = Component<'a>> {
        Path::new(self.name).components().filter(|it| *it != Component::CurDir)
    }

    fn is_here(&self) -> bool {
        self.files.keys().any(|path| Path::new(self.name).join(path).exists())
    }
}

fn changed_files(runs: &[(String, Run)]) -> BTreeSet<String> {
    let mut first: HashMap<(&str, &str), Digest> = HashMap::new();
    let mut changed = BTreeSet::new();
    for file in runs.iter().flat_map(|(_, run)| run.files()) {
        let own = file.digest.iter().map(|digest| (&file.id, digest));
        for (path, digest) in own.chain(&file.entities) {
            if first.entry((&file.id, path)).or_insert(*digest) != digest {
                changed.insert(file.id.clone());
            }
        }
    }
    changed
}

fn keep_files(runs: &mut [(String, Run)], is_kept: impl Fn(&str) -> bool) {
    for processor in runs.iter_mut().flat_map(|(_, run)| &mut run.processors) {
        processor.records.corpus.retain(|file| is_kept(&file.id));
    }
}
