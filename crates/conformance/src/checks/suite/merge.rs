//! Brings the runs of one suite to the same tests.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    mem,
};

use anyhow::{Result, bail, ensure};

use crate::{ProcessorRun, Run, Test, TestResult, checks::extra};

/// Gives `merged` the suite that all the runs share, with every test that any of them ran.
pub fn one_suite(runs: &[(String, Run)], merged: &mut Run) -> Result<()> {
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
        merged.suite = first.suite.clone();
    }
    merged.suite_path = runs.iter().find_map(|(_, run)| run.suite_path.clone());
    merged.tests = all_tests(runs);
    check_entities(runs)
}

/// A suite's digest leaves out its entities, since only parsing finds them.
fn check_entities(runs: &[(String, Run)]) -> Result<()> {
    let mut first = HashMap::new();
    for (file, run) in runs {
        let results = run.processors.iter().flat_map(ProcessorRun::results);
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

/// Each test once. The run with the most sets the order.
fn all_tests(runs: &[(String, Run)]) -> Vec<Test> {
    let mut lists: Vec<_> = runs.iter().map(|(_, run)| &run.tests).collect();
    lists.sort_by_key(|tests| Reverse(tests.len()));
    let all = || lists.iter().copied().flatten();
    // A run file of 0.1.0 doesn't say which tests have a DOCTYPE.
    let doctypes: HashMap<_, _> = all().filter_map(|it| Some((&it.id, it.doctype?))).collect();
    let mut seen = HashSet::new();
    let first = all().filter(|test| seen.insert(&test.id));
    first.map(|it| Test { doctype: doctypes.get(&it.id).copied(), ..it.clone() }).collect()
}

/// Scores every processor on the same tests, since no other scores can be compared.
pub fn keep_common_tests(run: &mut Run) -> Result<Option<String>> {
    let by_id = |processor: &mut ProcessorRun| -> HashMap<String, TestResult> {
        mem::take(&mut processor.records.results)
            .into_iter()
            .map(|it| (it.id.clone(), it))
            .collect()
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
        "the processors have no test in common: {partial} ran only some of the suite"
    );
    for (processor, mut results) in run.processors.iter_mut().zip(results) {
        let results = run.tests.iter().filter_map(|test| results.remove(&test.id));
        processor.records.results = results.collect();
    }
    let without_extra = extra::keep_if_common(run);
    run.score();
    let partly = (common < all).then(|| {
        format!(
            "Only the tests that every processor ran are shown: {common} of {all}. \
             The others were not run on {partial}."
        )
    });
    Ok(partly.or(without_extra))
}
