//! What templates see, ours and the user's alike. `docs/templates.md` describes each field.

pub(crate) mod corpus;
pub(crate) mod listing;
mod pages;
mod processor;
mod result;
mod test;
mod titles;

use std::collections::{BTreeMap, BTreeSet};

pub use self::result::Status;
use rayon::prelude::*;
use serde::Serialize;
use xmlassay_conformance::{
    Merged, Section, Suite, SuiteId, Test,
    checks::{self, Check, Label, corpus::CorpusCheck},
};

use crate::{SavedHunt, checks::probe, gate};

#[derive(Debug, Serialize)]
pub struct Data<'a> {
    pub suite: &'a SuiteId,
    pub notes: Vec<String>,
    /// Best first, then the unranked, then those that ran no test.
    pub processors: Vec<processor::View<'a>>,
    pub tests: Vec<test::View<'a>>,
    pub sections: Vec<SectionView>,
    pub collections: BTreeSet<&'a str>,
    /// The checks besides the suite that have something to show, each in its own templates.
    pub checks: Vec<Label>,
    /// The probes that any processor ran.
    pub probes: Vec<probe::data::Column>,
    pub corpus: Option<corpus::View>,
}

#[derive(Debug, Serialize)]
pub struct SectionView {
    pub key: &'static str,
    pub title: String,
    pub tests: Vec<usize>,
}

impl<'a> Data<'a> {
    /// `suite` is the one that the runs were made with, if it is at hand.
    pub fn of_runs(merged: &'a Merged, suite: Option<&Suite>, hunts: &[SavedHunt]) -> Self {
        let run = &merged.run;
        let ranked = run.ranking().into_iter().map(|(rank, processor)| (Some(rank), processor));
        let unranked = run.processors.iter().filter(|it| !it.is_ranked()).chain(&merged.untested);
        let order: Vec<_> = ranked.chain(unranked.map(|processor| (None, processor))).collect();

        let sections = sections(&run.tests);
        let pages = pages::paths("processors", order.iter().map(|(_, it)| it.spec.as_str()));
        let setting = processor::Setting { merged, suite, hunts, sections: &sections };
        let processors: Vec<_> = (order.par_iter().zip(pages).enumerate())
            .map(|(index, (&(rank, processor), page))| setting.view(processor, index, rank, page))
            .collect();
        let probes = merged.processors().flat_map(|it| &it.records.probes).map(|probe| probe.name);
        let was_run =
            |check: &Label| processors.iter().any(|it| it.records.contains_key(check.name));
        let optional = checks::ALL.iter().copied().filter(was_run);
        let stops = run.processors.iter().filter_map(gate::stopped);
        Self {
            notes: merged.notes.iter().cloned().chain(stops).collect(),
            checks: optional.chain(run.corpus.as_ref().map(|_| CorpusCheck::LABEL)).collect(),
            probes: BTreeSet::from_iter(probes).into_iter().map(probe::data::Column::new).collect(),
            corpus: corpus::View::of(run),
            ..Self::new(&run.suite, &run.tests, run.joined, sections, processors, suite)
        }
    }

    /// A suite's tests, with no results.
    pub fn of_suite(suite: &'a Suite) -> Self {
        Self::new(&suite.id, &suite.tests, 0, sections(&suite.tests), Vec::new(), Some(suite))
    }

    fn new(
        id: &'a SuiteId,
        tests: &'a [Test],
        joined: usize,
        sections: Vec<SectionView>,
        processors: Vec<processor::View<'a>>,
        suite: Option<&Suite>,
    ) -> Self {
        let pages = pages::paths("tests", tests.iter().map(|test| test.id.as_str()));
        let views = (tests.par_iter().zip(pages).enumerate()).map(|(index, (test, page))| {
            let is_extra = index >= tests.len() - joined;
            test::View::new(test, index, is_extra, page, &processors, suite)
        });
        Self {
            suite: id,
            notes: Vec::new(),
            tests: views.collect(),
            processors,
            sections,
            collections: tests.iter().map(|test| test.collection.as_str()).collect(),
            checks: Vec::new(),
            probes: Vec::new(),
            corpus: None,
        }
    }
}

fn sections(tests: &[Test]) -> Vec<SectionView> {
    let mut sections: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (index, test) in tests.iter().enumerate() {
        sections.entry(Section::of(test)).or_default().push(index);
    }
    let view = |(section, tests): (Section, _)| SectionView {
        key: section.key(),
        title: section.to_string(),
        tests,
    };
    sections.into_iter().map(view).collect()
}
