//! The run file. `docs/run.schema.json` is made from these types.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Context, Result, ensure};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use xmlassay_events::{Identity, Mode, Route};

use crate::{
    Core, Divergence, Expected, FileResult, Invocation, Outcome, Overrides, Suite, Test,
    TestResult, Totals,
    checks::{Records, corpus::FileAnswer, extra::Extra},
    chunks::Chunks,
    suite,
};

/// The version of the run file, and of the JSON that commands print.
pub const FORMAT: u32 = 1;

/// What some processors did on one suite.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(title = "xmlassay run file")]
pub struct Run {
    pub format: u32,
    pub suite: SuiteId,
    /// The path of a suite of the user's own, as it was given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub suite_path: Option<String>,
    #[serde(deserialize_with = "crate::checks::read_processors")]
    pub processors: Vec<ProcessorRun>,
    /// The tests that were run. Each processor has one result for each, in this order.
    pub tests: Vec<Test>,
    /// Our own tests, which `compare` runs beside the W3C's for the ranking.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub extra: Option<Extra>,
    /// How many at the end of `tests` came from `extra`, in [`Run::join_extra`].
    #[serde(skip)]
    pub joined: usize,
    /// The folder of the user's own files, as it was given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub corpus: Option<String>,
    /// What the specifications make of each file of the corpus, by its path. Only `compare` finds out.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub answers: BTreeMap<String, FileAnswer>,
    /// Where processors first read the example of each dispute about content differently, by its path.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub divergences: BTreeMap<String, Vec<Divergence>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct SuiteId {
    pub name: String,
    /// A digest of its tests, documents and outputs, which is the same however they were packed.
    pub sha256: String,
}

/// What one parser did in one mode.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct ProcessorRun {
    #[serde(flatten)]
    pub identity: Identity,
    pub mode: Mode,
    /// How the command line names it, which is also its label in reports.
    pub spec: String,
    #[serde(default, skip_serializing_if = "Overrides::is_empty")]
    pub overrides: Overrides,
    /// The ways in which each document was also fed in pieces.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(with = "Vec<String>")]
    pub chunks: Vec<Chunks>,
    pub totals: Totals,
    /// On the tests of `results`.
    pub core: Core,
    /// On those of `results` and `extra`, fed whole. Its `adjusted` is what ranks.
    #[serde(default)]
    pub overall: Core,
    /// On those of `overall` that have no DOCTYPE.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub without_dtd: Option<Core>,
    #[serde(flatten)]
    pub records: Records,
    /// What `spec` was before a merge made it unique.
    #[serde(skip)]
    pub(crate) unlabelled_spec: Option<String>,
}

impl Run {
    /// A run with no tests, whose suite has an empty name.
    pub fn without_suite(processors: Vec<ProcessorRun>) -> Self {
        let suite = SuiteId { name: String::new(), sha256: String::new() };
        Self {
            format: FORMAT,
            suite,
            suite_path: None,
            processors,
            tests: Vec::new(),
            extra: None,
            joined: 0,
            corpus: None,
            answers: BTreeMap::new(),
            divergences: BTreeMap::new(),
        }
    }

    /// Whether a parser had to be stopped, so that some documents were not run.
    pub fn is_stopped(&self) -> bool {
        let is_stopped =
            |it: &ProcessorRun| it.records.route_runs.iter().any(|it| it.not_run() > 0);
        self.processors.iter().any(|it| it.not_run() > 0 || is_stopped(it))
    }

    pub fn to_json(&self) -> Vec<u8> {
        let mut json = serde_json::to_vec(self).expect("a run is plain data");
        json.push(b'\n');
        json
    }

    pub fn from_json(json: &[u8]) -> Result<Self> {
        #[derive(Deserialize)]
        struct Versioned {
            format: u32,
        }
        const DAMAGED: &str = "it is damaged, or not a run file";
        let json = xmlassay_text::utf8(json)?;
        let run = serde_json::from_str::<Self>(json);
        let format = match &run {
            Ok(run) => run.format,
            Err(_) => serde_json::from_str::<Versioned>(json).context(DAMAGED)?.format,
        };
        ensure!(format <= FORMAT, "it has the newer format {format}: upgrade xmlassay to read it");
        let mut run = run.context(DAMAGED)?;
        for processor in &run.processors {
            Route::check(&processor.identity.routes).context(DAMAGED)?;
            let extra = run.extra.as_ref().map_or(&[][..], |it| &it.tests);
            ensure!(
                in_step(processor.results(), &run.tests)
                    && in_step(&processor.records.extra, extra),
                "it is damaged: the results of {} don't match its tests",
                processor.spec
            );
        }
        run.score_for_ranking();
        Ok(run)
    }

    /// Keeps only the tests that match one of the globs, if there are any, and scores them anew.
    pub fn select(&mut self, globs: &[String]) -> Result<()> {
        suite::select(&mut self.tests, globs)?;
        self.drop_other_results();
        Ok(())
    }

    /// Makes it a run of `earlier`, which is its own suite without the tests that came later.
    pub fn narrow_to(&mut self, earlier: &Suite) {
        let known: HashSet<_> = earlier.tests.iter().map(|test| &test.id).collect();
        self.tests.retain(|test| known.contains(&test.id));
        self.suite = earlier.id.clone();
        self.drop_other_results();
    }

    fn drop_other_results(&mut self) {
        let kept: HashSet<_> = self.tests.iter().map(|test| &test.id).collect();
        for processor in &mut self.processors {
            processor.records.results.retain(|result| kept.contains(&result.id));
            for route in &mut processor.records.route_runs {
                route.results.retain(|result| kept.contains(&result.id));
            }
        }
        self.score();
    }

    /// What each processor did with each file of the corpus.
    pub fn files(&self) -> impl Iterator<Item = &FileResult> {
        self.processors.iter().flat_map(|processor| &processor.records.corpus)
    }

    /// How many files of the corpus name entities that it doesn't hold, and one of those.
    pub fn unserved(&self) -> Option<(usize, &str)> {
        let files: BTreeMap<_, _> =
            self.files().filter_map(|it| Some((&it.id, it.unserved.first()?))).collect();
        Some((files.len(), files.first_key_value()?.1.as_str()))
    }
}

impl ProcessorRun {
    /// A run with no results yet.
    pub fn new(identity: Identity, mode: Mode, spec: String) -> Self {
        Self {
            identity,
            mode,
            spec,
            overrides: Overrides::default(),
            chunks: Vec::new(),
            totals: Totals::default(),
            core: Core::default(),
            overall: Core::default(),
            without_dtd: None,
            records: Records::default(),
            unlabelled_spec: None,
        }
    }

    /// One for each of the run's tests, or none.
    pub fn results(&self) -> &[TestResult] {
        &self.records.results
    }

    pub fn invocation(&self) -> Invocation {
        let spec = self.unlabelled_spec.as_ref().unwrap_or(&self.spec);
        Invocation { spec: spec.clone(), overrides: self.overrides.clone() }
    }

    pub fn is_ranked(&self) -> bool {
        self.identity.profile.events
    }

    /// How many tests and files were not run, because the parser broke down too often in a row.
    pub fn not_run(&self) -> usize {
        let tests = self.results().iter().chain(&self.records.extra).map(|it| &it.observation);
        let all = tests.chain(self.records.corpus.iter().map(|it| &it.observation));
        all.filter(|it| it.outcome == Outcome::NotRun).count()
    }

    pub fn expected<'a>(&self, test: &'a Test) -> Expected<'a> {
        Expected { test, profile: self.identity.profile, mode: self.mode }
    }
}

pub(crate) fn in_step(results: &[TestResult], tests: &[Test]) -> bool {
    results.iter().map(|result| &result.id).eq(tests.iter().map(|test| &test.id))
}
