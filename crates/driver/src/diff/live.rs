//! A side of a diff that is a running parser.

use std::collections::HashMap;

use anyhow::Context;
use xmlassay_conformance::{
    Input, Origin, Patience, Runner, Test,
    checks::{Plan, corpus::Corpus},
    diff::Change,
    suite::{FileResolver, Survey},
};
use xmlassay_events::{Mode, Options};
use xmlassay_generate::Sample;
use xmlassay_host::Processor;

use crate::{Error, Selected};

pub struct Live {
    pub selected: Selected,
    pub patience: Patience,
}

/// The old and the new, each unless it is a saved run.
pub type LiveSides<'a> = [Option<&'a Live>; 2];

impl Live {
    pub fn failed(&self, source: anyhow::Error) -> Error {
        Error::Run { label: self.selected.spec.to_string(), source }
    }

    pub fn runner(&self, mode: Mode, route: &str) -> anyhow::Result<Runner<'_, Processor>> {
        Runner::new(&self.selected.processor, mode).on_route(route).context("it has lost a route")
    }
}

/// The documents of a plan, to be parsed again.
pub struct Documents<'a> {
    plan: &'a Plan,
    tests: HashMap<&'a str, &'a Test>,
}

impl<'a> Documents<'a> {
    pub fn of(plan: &'a Plan) -> Self {
        let tests = plan.suite.iter().flat_map(|suite| &suite.tests);
        Self { plan, tests: tests.map(|test| (test.id.as_str(), test)).collect() }
    }

    /// A test's files and its expected output, unless it needs a file outside its own folder.
    pub fn copy_of(&self, test: &Test) -> anyhow::Result<Option<(Sample, Option<Vec<u8>>)>> {
        let Some(suite) = &self.plan.suite else { return Ok(None) };
        let (bytes, resolver) = (suite.file(test, &test.path)?, FileResolver::strict(&suite.files));
        let named = Survey::by_text(&resolver, &test.path, &bytes).files.len();
        let sample = Input::new(&test.path, bytes, resolver, Options::default()).sample();
        let output = test.output.as_ref().map(|path| suite.file(test, path)).transpose()?;
        Ok((sample.entities.len() == named).then(|| (sample, output.map(Into::into))))
    }

    /// The input and the cuts that show a change, unless it is about no document.
    pub fn case<'s>(
        &'s self,
        runner: &Runner<'_, Processor>,
        change: &'s Change,
    ) -> anyhow::Result<Option<(Input<'s>, Vec<u32>)>> {
        let Some(case) = &change.case else { return Ok(None) };
        let input = match (&case.origin, &self.plan.suite, self.plan.corpus.as_deref()) {
            (Origin::Test { id, .. }, Some(suite), _) => {
                let Some(test) = self.tests.get(id.as_str()) else { return Ok(None) };
                runner.input(suite, test)?
            }
            (Origin::File { path, .. }, _, Some(Corpus { files, .. })) => {
                runner.file_input(files, path, files.read(path)?)
            }
            (Origin::Sample(sample), ..) => runner.sample_input(sample),
            _ => return Ok(None),
        };
        let cuts = case.chunks.first().map(|it| it.cuts(input.bytes.len())).unwrap_or_default();
        Ok(Some((input, cuts)))
    }
}
