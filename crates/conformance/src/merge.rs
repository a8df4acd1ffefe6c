//! Several run files as one.

use std::{collections::HashSet, mem, path::Path};

use anyhow::Result;

use crate::{ProcessorRun, Run, checks};

#[derive(Debug)]
pub struct Merged {
    /// The processors that ran tests, on the tests that all of them ran. Each `spec` is unique.
    pub run: Run,
    /// The processors that ran only other checks.
    pub untested: Vec<ProcessorRun>,
    /// What the reader must know about the merge.
    pub notes: Vec<String>,
}

/// A processor, and the files that it comes from.
type Entry = (Vec<String>, ProcessorRun);

impl Merged {
    /// Merges runs, each with the name of its file.
    ///
    /// The runs of one build become one processor, unless they contradict each other.
    pub fn of(mut runs: Vec<(String, Run)>) -> Result<Self> {
        let mut run = Run::without_suite(Vec::new());
        let mut notes = checks::reconcile(&mut runs, &mut run)?;

        let mut entries: Vec<Entry> = Vec::new();
        for (file, Run { processors, .. }) in runs {
            for processor in processors {
                let Some(place) = place_for(&processor, &file, &entries) else {
                    entries.push((vec![file.clone()], processor));
                    continue;
                };
                let (files, known) = &mut entries[place];
                files.extend((!files.contains(&file)).then(|| file.clone()));
                absorb(known, processor);
            }
        }
        make_specs_unique(&mut entries);
        let processors = entries.into_iter().map(|(_, processor)| processor);
        let untested;
        (untested, run.processors) = processors.partition(|it| it.results().is_empty());
        notes.extend(checks::suite::keep_common_tests(&mut run)?);
        Ok(Self { run, untested, notes })
    }

    /// Every processor, with those that ran tests first.
    pub fn processors(&self) -> impl Iterator<Item = &ProcessorRun> + Clone {
        self.run.processors.iter().chain(&self.untested)
    }
}

/// The entry that a processor of `file` belongs to, if there is one.
fn place_for(new: &ProcessorRun, file: &String, entries: &[Entry]) -> Option<usize> {
    let candidates = || entries.iter().enumerate().filter(|(_, (_, known))| can_absorb(known, new));
    // Whoever gave one run two names for a build wants to see both.
    let respelled = || {
        candidates().find(|(_, (files, known))| !files.contains(file) && is_respelled(known, new))
    };
    let found = candidates().find(|(_, (_, known))| known.spec == new.spec).or_else(respelled);
    found.map(|(place, _)| place)
}

/// Whether two specs name one folder, as `expat@build` and `expat@/src/build` may. The place of a
/// user's own program is more than a folder, and its library doesn't tell one from another.
fn is_respelled(known: &ProcessorRun, new: &ProcessorRun) -> bool {
    let [one, other] = [known, new].map(|it| {
        let (head, place) = it.spec.split_once('@')?;
        let is_ours = head.split(':').next() == Some(&it.identity.name);
        let is_known = is_ours && it.identity.library.path.is_some();
        Path::new(place).file_name().filter(|_| is_known)
    });
    one.is_some() && one == other && known.identity == new.identity
}

/// Whether two runs are of one build, judged alike, and agree wherever they overlap.
fn can_absorb(known: &ProcessorRun, new: &ProcessorRun) -> bool {
    let [one, other] = [known, new].map(|it| {
        let library = &it.identity.library;
        (it.mode, it.identity.profile, &library.version, &library.sha256)
    });
    let fed_alike =
        known.chunks == new.chunks || known.results().is_empty() || new.results().is_empty();
    one == other && fed_alike && known.records.agree(&new.records)
}

fn absorb(known: &mut ProcessorRun, new: ProcessorRun) {
    if known.results().is_empty() {
        (known.identity, known.chunks, known.overrides) = (new.identity, new.chunks, new.overrides);
    }
    known.records.absorb(new.records);
}

/// Adds the names of its files to each spec that several processors share.
fn make_specs_unique(entries: &mut [Entry]) {
    let specs: Vec<_> = entries.iter().map(|(_, processor)| processor.spec.clone()).collect();
    let mut labels = HashSet::new();
    for (files, processor) in entries {
        if specs.iter().filter(|&spec| *spec == processor.spec).count() > 1 {
            let mut label = format!("{} ({})", processor.spec, files.join(", "));
            while !labels.insert(label.clone()) {
                label.push('′');
            }
            processor.unlabelled_spec = Some(mem::replace(&mut processor.spec, label));
        }
    }
}
