//! Several run files as one.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashMap, HashSet},
    mem,
    path::{Component, Path},
};

use anyhow::{Result, bail, ensure};
use xmlassay_text::counted;

use crate::{ProcessorRun, Run, Test, TestResult, observe::Digest};

#[derive(Debug)]
pub struct Merged {
    /// The processors that ran tests, on the tests that all of them ran. Each `spec` is unique.
    pub run: Run,
    /// The processors that were only swept or probed.
    pub untested: Vec<ProcessorRun>,
    /// What the reader must know about the merge.
    pub notes: Vec<String>,
    /// The original of each `spec` that had to be made unique.
    renamed: HashMap<String, String>,
}

/// A processor, and the file in which it first appeared.
type Entry = (String, ProcessorRun);

impl Merged {
    /// Merges runs, each with the name of its file.
    ///
    /// The runs of one build become one processor, unless they contradict each other.
    pub fn of(mut runs: Vec<(String, Run)>) -> Result<Self> {
        let (mut run, mut notes) = (Run::without_suite(Vec::new()), Vec::new());
        let mut of_suites = runs.iter().filter(|(_, run)| !run.suite.sha256.is_empty());
        if let Some((first_file, first)) = of_suites.next() {
            for (file, other) in of_suites {
                ensure!(
                    other.suite.sha256 == first.suite.sha256,
                    "the runs are of different suites: {first_file} is of {}, and {file} is of {}",
                    first.suite,
                    other.suite
                );
            }
            run.suite = first.suite.clone();
        }
        check_entities(&runs)?;
        run.tests = all_tests(&runs);
        let folders: Vec<_> = runs.iter().filter_map(|(_, run)| run.corpus.as_deref()).collect();
        if folders.iter().all(|folder| steps(folder).eq(steps(folders[0]))) {
            run.corpus = folders.first().map(|&folder| folder.into());
            notes.extend(leave_out_changed_files(&mut runs));
        } else {
            notes.push("No corpus is shown, because the runs name different folders.".into());
        }

        let mut entries: Vec<Entry> = Vec::new();
        for (file, Run { processors, .. }) in runs {
            for processor in processors {
                match entries.iter_mut().find(|(_, known)| can_absorb(known, &processor)) {
                    Some((_, known)) => absorb(known, processor),
                    None => entries.push((file.clone(), processor)),
                }
            }
        }
        let renamed = make_specs_unique(&mut entries);
        let processors = entries.into_iter().map(|(_, processor)| processor);
        let untested;
        (untested, run.processors) = processors.partition(|it| it.results.is_empty());
        notes.extend(keep_common_tests(&mut run)?);
        Ok(Self { run, untested, notes, renamed })
    }

    /// How the command line names the processor that a report calls `label`.
    pub fn spec<'a>(&'a self, label: &'a str) -> &'a str {
        self.renamed.get(label).map_or(label, String::as_str)
    }

    /// Every processor, with those that ran tests first.
    pub fn processors(&self) -> impl Iterator<Item = &ProcessorRun> + Clone {
        self.run.processors.iter().chain(&self.untested)
    }
}

/// A suite's digest leaves out its entities, since only parsing finds them.
fn check_entities(runs: &[(String, Run)]) -> Result<()> {
    let mut first = HashMap::new();
    for (file, run) in runs {
        let results = run.processors.iter().flat_map(|processor| &processor.results);
        for (path, digest) in results.flat_map(|result| &result.entities) {
            let (first_file, first_digest) = *first.entry(path).or_insert((file, digest));
            if first_digest != digest {
                bail!(
                    "the runs are of different suites: {path} differs in {first_file} and {file}"
                );
            }
        }
    }
    Ok(())
}

/// Parsers that were given different bytes have nothing to disagree about.
fn leave_out_changed_files(runs: &mut [(String, Run)]) -> Option<String> {
    let mut first: HashMap<(&str, &str), Digest> = HashMap::new();
    let mut changed = BTreeSet::new();
    for file in runs.iter().flat_map(|(_, run)| &run.processors).flat_map(|it| &it.corpus) {
        let own = file.digest.iter().map(|digest| (&file.id, digest));
        for (path, digest) in own.chain(&file.entities) {
            if first.entry((&file.id, path)).or_insert(*digest) != digest {
                changed.insert(file.id.clone());
            }
        }
    }
    for processor in runs.iter_mut().flat_map(|(_, run)| &mut run.processors) {
        processor.corpus.retain(|file| !changed.contains(&file.id));
    }
    let (example, count) = (changed.first()?, counted(changed.len(), "file"));
    Some(format!(
        "The corpus is shown without {count} that changed between the runs, such as {example}."
    ))
}

/// Each test once. The run with the most sets the order.
fn all_tests(runs: &[(String, Run)]) -> Vec<Test> {
    let mut lists: Vec<_> = runs.iter().map(|(_, run)| &run.tests).collect();
    lists.sort_by_key(|tests| Reverse(tests.len()));
    let mut seen = HashSet::new();
    lists.into_iter().flatten().filter(|test| seen.insert(&test.id)).cloned().collect()
}

fn steps(folder: &str) -> impl Iterator<Item = Component<'_>> {
    Path::new(folder).components().filter(|step| *step != Component::CurDir)
}

/// Whether two runs are of one build, judged alike, and agree wherever they overlap.
fn can_absorb(known: &ProcessorRun, new: &ProcessorRun) -> bool {
    fn agree<T: PartialEq>(one: &[T], other: &[T]) -> bool {
        one.is_empty() || other.is_empty() || one == other
    }
    let [one, other] = [known, new].map(|it| {
        let library = &it.identity.library;
        (&it.spec, it.mode, it.identity.profile, &library.version, &library.sha256)
    });
    let results_agree = || {
        let results: HashMap<_, _> = known.results.iter().map(|it| (&it.id, it)).collect();
        let fed_alike = known.chunks == new.chunks || results.is_empty() || new.results.is_empty();
        fed_alike && new.results.iter().all(|it| results.get(&it.id).is_none_or(|&own| own == it))
    };
    one == other
        && agree(&known.corpus, &new.corpus)
        && agree(known.sweep.as_slice(), new.sweep.as_slice())
        && agree(&known.probes, &new.probes)
        && results_agree()
}

/// Leaves results in no order and perhaps twice, for [`keep_common_tests`] to put right.
fn absorb(known: &mut ProcessorRun, new: ProcessorRun) {
    if known.results.is_empty() {
        (known.identity, known.chunks) = (new.identity, new.chunks);
    }
    known.results.extend(new.results);
    known.sweep = known.sweep.take().or(new.sweep);
    if known.corpus.is_empty() {
        known.corpus = new.corpus;
    }
    if known.probes.is_empty() {
        known.probes = new.probes;
    }
}

/// Adds the file's name to each spec that several processors share, and returns the originals.
fn make_specs_unique(entries: &mut [Entry]) -> HashMap<String, String> {
    let specs: Vec<_> = entries.iter().map(|(_, processor)| processor.spec.clone()).collect();
    let mut renamed = HashMap::new();
    for (file, processor) in entries {
        if specs.iter().filter(|&spec| *spec == processor.spec).count() > 1 {
            let mut label = format!("{} ({file})", processor.spec);
            while renamed.contains_key(&label) {
                label.push('′');
            }
            renamed.insert(label.clone(), mem::replace(&mut processor.spec, label));
        }
    }
    renamed
}

/// Scores every processor on the same tests, since no other scores can be compared.
fn keep_common_tests(run: &mut Run) -> Result<Option<String>> {
    let by_id = |processor: &mut ProcessorRun| -> HashMap<String, TestResult> {
        mem::take(&mut processor.results).into_iter().map(|it| (it.id.clone(), it)).collect()
    };
    let results: Vec<_> = run.processors.iter_mut().map(by_id).collect();
    let all = run.tests.len();
    let partial = run.processors.iter().zip(&results).filter(|(_, results)| results.len() < all);
    let partial: Vec<_> = partial.map(|(processor, _)| processor.spec.as_str()).collect();
    let partial = partial.join(", ");

    run.tests.retain(|test| results.iter().all(|results| results.contains_key(&test.id)));
    let common = run.tests.len();
    ensure!(
        common > 0 || all == 0,
        "the processors have no test in common: {partial} ran only some, as with --only"
    );
    for (processor, mut results) in run.processors.iter_mut().zip(results) {
        let results = run.tests.iter().filter_map(|test| results.remove(&test.id)).collect();
        (processor.totals, processor.core) = Default::default();
        processor.record(&run.tests, results);
    }
    Ok((common < all).then(|| {
        format!(
            "Only the tests that every processor ran are shown: {common} of {all}. \
             The others were not run on {partial}."
        )
    }))
}
