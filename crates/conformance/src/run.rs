//! The run file. `docs/run.schema.json` is made from these types.

use std::{collections::HashSet, mem};

use anyhow::{Context, Result, ensure};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use xmlassay_events::{Identity, Mode};

use crate::{
    Expected, FileResult, Outcome, Reason, Test, TestResult, Verdict, chunks::Chunks, probe::Probe,
    suite, sweep::Sweep,
};

/// The version of the run file, and of the JSON that commands print.
pub const FORMAT: u32 = 1;

/// What some processors did on one suite.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(title = "xmlassay run file")]
pub struct Run {
    pub format: u32,
    pub suite: SuiteId,
    pub processors: Vec<ProcessorRun>,
    /// The tests that were run. Each processor has one result for each, in this order.
    pub tests: Vec<Test>,
    /// The folder of the user's own files, as it was given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub corpus: Option<String>,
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
    /// The ways in which each document was also fed in pieces.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(with = "Vec<String>")]
    pub chunks: Vec<Chunks>,
    pub totals: Totals,
    pub core: Core,
    pub results: Vec<TestResult>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub corpus: Vec<FileResult>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sweep: Option<Sweep>,
    /// The probes that apply. Those that feed chunks need a profile with `chunks`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub probes: Vec<Probe>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Totals {
    pub pass: usize,
    pub fail: usize,
    pub informative: usize,
    pub not_applicable: usize,
}

/// The score on the tests that bind every XML 1.0 processor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Core {
    pub pass: usize,
    pub of: usize,
    /// The passes that remain without those for a wrong reason. This is what ranks.
    pub adjusted: usize,
}

impl Run {
    /// A run of sweeps or probes alone. It has no tests, and its suite has an empty name.
    pub fn without_suite(processors: Vec<ProcessorRun>) -> Self {
        let suite = SuiteId { name: String::new(), sha256: String::new() };
        Self { format: FORMAT, suite, processors, tests: Vec::new(), corpus: None }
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
        let json = json.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(json);
        let Versioned { format } = serde_json::from_slice(json).context(DAMAGED)?;
        ensure!(format <= FORMAT, "it has the newer format {format}: upgrade xmlassay to read it");
        let run: Self = serde_json::from_slice(json).context(DAMAGED)?;
        for processor in &run.processors {
            let ids = processor.results.iter().map(|result| &result.id);
            let in_step = ids.eq(run.tests.iter().map(|test| &test.id));
            ensure!(
                in_step,
                "it is damaged: the results of {} don't match its tests",
                processor.spec
            );
        }
        Ok(run)
    }

    /// Keeps only the tests that match one of the globs, if there are any, and scores them anew.
    pub fn select(&mut self, globs: &[String]) -> Result<()> {
        suite::select(&mut self.tests, globs)?;
        let kept: HashSet<_> = self.tests.iter().map(|test| &test.id).collect();
        for processor in &mut self.processors {
            let mut results = mem::take(&mut processor.results);
            results.retain(|result| kept.contains(&result.id));
            (processor.totals, processor.core) = Default::default();
            processor.record(&self.tests, results);
        }
        Ok(())
    }

    /// The processors whose output can be checked, best first, each with its rank. Ties share one.
    pub fn ranking(&self) -> Vec<(usize, &ProcessorRun)> {
        let mut ranked: Vec<_> = self.processors.iter().filter(|it| it.is_ranked()).collect();
        ranked.sort_by_key(|it| std::cmp::Reverse(it.core.adjusted));
        let rank = |own: &ProcessorRun| {
            1 + ranked.iter().filter(|it| it.core.adjusted > own.core.adjusted).count()
        };
        ranked.iter().map(|&processor| (rank(processor), processor)).collect()
    }
}

impl ProcessorRun {
    /// A run with no results yet.
    pub fn new(identity: Identity, mode: Mode, spec: String) -> Self {
        Self {
            identity,
            mode,
            spec,
            chunks: Vec::new(),
            totals: Totals::default(),
            core: Core::default(),
            results: Vec::new(),
            corpus: Vec::new(),
            sweep: None,
            probes: Vec::new(),
        }
    }

    pub fn is_ranked(&self) -> bool {
        self.identity.profile.events
    }

    /// How many tests and files were not run, because the parser broke down too often in a row.
    pub fn not_run(&self) -> usize {
        let tests = self.results.iter().map(|it| &it.observation);
        let all = tests.chain(self.corpus.iter().map(|it| &it.observation));
        all.filter(|it| it.outcome == Outcome::NotRun).count()
    }

    pub fn expected<'a>(&self, test: &'a Test) -> Expected<'a> {
        Expected { test, profile: self.identity.profile, mode: self.mode }
    }

    /// Takes one result for each of `tests`, and scores them.
    pub fn record(&mut self, tests: &[Test], results: Vec<TestResult>) {
        for (test, result) in tests.iter().zip(&results) {
            *match result.verdict {
                Verdict::Pass => &mut self.totals.pass,
                Verdict::Fail => &mut self.totals.fail,
                Verdict::Informative => &mut self.totals.informative,
                Verdict::NotApplicable => &mut self.totals.not_applicable,
            } += 1;
            if test.is_core() {
                let passed = result.verdict == Verdict::Pass;
                self.core.of += 1;
                self.core.pass += usize::from(passed);
                self.core.adjusted += usize::from(passed && result.reason != Some(Reason::Wrong));
            }
        }
        self.results.extend(results);
    }
}
