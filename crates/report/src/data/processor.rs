use std::collections::BTreeMap;

use serde::Serialize;
use xmlassay_conformance::{
    Case, Core, Exemption, Merged, Origin, ProcessorRun, Reason, Suite, TestResult, TestType,
    Totals, suite::Entities,
};
use xmlassay_events::{Identity, Mode};

use super::{SectionView, Status, listing::Listing, result, titles::title};
use crate::{
    caveats::{Untried, caveats},
    checks::{probe, sweep},
    patterns::{Loss, Pattern, patterns},
    reproduce::{self, Shown},
    synopsis::{SavedHunt, Sentence, synopsis},
};

/// How many lines of a pattern's example are shown.
const EXAMPLE_HEIGHT: usize = 8;

#[derive(Debug, Serialize)]
pub struct View<'a> {
    pub index: usize,
    pub label: &'a str,
    /// The label, without most of a long path.
    pub title: String,
    pub page: String,
    pub rank: Option<usize>,
    #[serde(flatten)]
    pub identity: &'a Identity,
    pub mode: Mode,
    pub chunks: Vec<String>,
    pub core: Core,
    pub overall: Core,
    pub without_dtd: Option<Core>,
    pub untried: Untried,
    pub caveats: Vec<String>,
    pub greatest_loss: Option<Loss>,
    pub synopsis: Vec<Sentence>,
    pub totals: Totals,
    pub score: Score,
    pub by_type: Vec<(TestType, Score)>,
    /// One for each of the report's sections.
    pub by_section: Vec<Score>,
    pub patterns: Vec<PatternView>,
    pub doubts: Vec<Doubt>,
    /// One for each of the report's tests, or none.
    pub results: Vec<result::View>,
    pub sweep: Option<sweep::data::View>,
    pub probes: Vec<probe::data::View<'a>>,
    /// The record of each optional check that it ran, by the check's name.
    pub records: BTreeMap<&'static str, serde_json::Value>,
    #[serde(skip)]
    pub run: &'a ProcessorRun,
    #[serde(skip)]
    pub suite_path: Option<&'a String>,
}

/// How a processor did on some tests.
#[derive(Debug, Default, Serialize)]
pub struct Score {
    /// Without the passes for a wrong reason.
    pub pass: usize,
    pub wrong_reason: usize,
    pub fail: usize,
    /// The sum of those three.
    pub of: usize,
    pub unscored: usize,
}

#[derive(Debug, Serialize)]
pub struct PatternView {
    pub title: String,
    pub message: Option<String>,
    pub tests: Vec<usize>,
    pub example: usize,
    pub source: Option<Listing>,
    /// A command that shows the example.
    pub command: String,
}

/// Results that cost no point, and that only a person can judge.
#[derive(Debug, Serialize)]
pub struct Doubt {
    pub title: &'static str,
    pub tests: Vec<usize>,
}

/// What the views of all processors share.
pub struct Setting<'a, 's> {
    pub merged: &'a Merged,
    pub suite: Option<&'s Suite>,
    pub hunts: &'s [SavedHunt],
    pub sections: &'s [SectionView],
}

impl<'a> Setting<'a, '_> {
    pub fn view(
        &self,
        run: &'a ProcessorRun,
        index: usize,
        rank: Option<usize>,
        page: String,
    ) -> View<'a> {
        let (tests, results) = (&self.merged.run.tests, run.results());
        let of_type = |&kind| (kind, Score::of(results.iter().filter(|it| it.kind == kind)));
        let of_section = |section: &SectionView| {
            Score::of(section.tests.iter().filter_map(|&at| results.get(at)))
        };
        let by_type = TestType::ALL.iter().map(of_type);
        let patterns = patterns(run, tests, self.suite);
        View {
            index,
            label: &run.spec,
            title: title(&run.spec, self.merged.processors().map(|it| it.spec.as_str())),
            page,
            rank,
            identity: &run.identity,
            mode: run.mode,
            chunks: run.chunks.iter().map(ToString::to_string).collect(),
            core: run.core,
            overall: run.overall,
            without_dtd: run.without_dtd,
            untried: Untried::of(run, tests),
            caveats: caveats(run, tests),
            greatest_loss: Loss::greatest(&patterns, tests, results),
            synopsis: synopsis(run, tests, &patterns, self.hunts),
            totals: run.totals,
            score: Score::of(results.iter()),
            by_type: by_type.filter(|(_, score)| score.of + score.unscored > 0).collect(),
            by_section: self.sections.iter().map(of_section).collect(),
            patterns: patterns.into_iter().map(|pattern| self.pattern(run, pattern)).collect(),
            doubts: doubts(results),
            results: (tests.iter().zip(results))
                .map(|(test, result)| result::View::new(run, test, result))
                .collect(),
            sweep: run.records.sweep.as_ref().map(sweep::data::View::new),
            probes: run.records.probes.iter().map(probe::data::View::new).collect(),
            records: crate::checks::with_screens(run)
                .map(|check| (check.name, crate::checks::data(check, &self.merged.run, run)))
                .collect(),
            run,
            suite_path: self.merged.run.suite_path.as_ref(),
        }
    }

    fn pattern(&self, run: &ProcessorRun, pattern: Pattern) -> PatternView {
        let Pattern { title, message, tests, example } = pattern;
        let (test, result) = (&self.merged.run.tests[example], &run.results()[example]);
        let position = result.decisive().deciding().and_then(|it| it.position);
        // With external entities, the position may be in a file that is not shown here.
        let position = position.filter(|_| test.entities == Entities::None);
        let marks = position.map(|at| (at, String::new())).into_iter().collect();
        let bytes = self.suite.and_then(|suite| suite.files.read(&test.path).ok());

        let origin =
            Origin::Test { id: test.id.clone(), suite: self.merged.run.suite_path.clone() };
        let chunks = Vec::from_iter(result.decisive_chunks().map(|fault| fault.chunks));
        PatternView {
            title,
            message,
            tests,
            example,
            source: bytes.map(|bytes| Listing::new(&test.path, &bytes, &marks, EXAMPLE_HEIGHT)),
            command: reproduce::case(
                &Case { chunks, ..origin.into() },
                &[run.invocation()],
                Shown::Nothing,
            ),
        }
    }
}

impl Score {
    fn of<'a>(results: impl Iterator<Item = &'a TestResult>) -> Self {
        let mut score = Self::default();
        for status in results.map(Status::of) {
            *match status {
                Status::Pass => &mut score.pass,
                Status::WrongReason => &mut score.wrong_reason,
                Status::Fail => &mut score.fail,
                Status::Informative | Status::NotApplicable => &mut score.unscored,
            } += 1;
            score.of += usize::from(status.is_scored());
        }
        score
    }
}

fn doubts(results: &[TestResult]) -> Vec<Doubt> {
    let mut doubts: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (index, result) in results.iter().enumerate() {
        let doubt = match (result.reason, result.exemption) {
            (_, Some(_)) if result.observation.outcome.is_breakdown() => {
                (0, "It broke down on a test that is not scored")
            }
            (Some(Reason::Inconclusive), _) => {
                (1, "It passed, but finds another error in the twin")
            }
            (_, Some(Exemption::NotTried)) => (2, "The test could not be put to it"),
            (_, Some(Exemption::Optional)) => (3, "It may report the error or not"),
            (Some(Reason::Unchecked), _) => (4, "It passed, and no twin checks its reason"),
            _ => continue,
        };
        doubts.entry(doubt).or_default().push(index);
    }
    doubts.into_iter().map(|((_, title), tests)| Doubt { title, tests }).collect()
}
