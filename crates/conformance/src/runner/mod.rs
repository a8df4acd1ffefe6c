//! Puts documents to a parser, on all cores, and turns what it does into results.

mod batches;
mod examine;
mod feeding;
mod input;
mod patience;
pub(crate) mod streak;

use anyhow::Result;
pub use examine::{DetailedParse, Examination};
pub use input::Input;
pub(crate) use patience::HANGS_IN_SHRINKING;
pub use patience::{Breakdowns, Patience};
pub use streak::BREAKDOWNS_IN_A_ROW;
use streak::Streak;
use xmlassay_events::{Mode, Namespaces, Options, Parser, Route};
use xmlassay_generate::Sample;

use crate::{Observation, chunks::Chunks, suite::FileResolver};

/// One parser in one mode, on one route.
pub struct Runner<'a, P> {
    pub parser: &'a P,
    pub mode: Mode,
    /// `None` is `main`. Another has the number by which a document asks for it.
    pub route: Option<(u16, &'a Route)>,
    /// How to feed each document besides whole.
    pub chunks: &'a [Chunks],
    /// Told how many more steps are done.
    pub progress: &'a (dyn Fn(usize) + Sync),
    pub patience: Option<&'a Patience>,
}

/// An input, with its document's place in the run.
type Numbered<'a> = (usize, Input<'a>);

/// An observation, and the canonical output if that was asked for.
pub(crate) type Parse = (Observation, Option<String>);

impl<'a, P: Parser> Runner<'a, P> {
    /// On `main`, with documents fed whole.
    pub fn new(parser: &'a P, mode: Mode) -> Self {
        Self { parser, mode, route: None, chunks: &[], progress: &|_| {}, patience: None }
    }

    /// The same on the route of this name, if the parser has it in this mode. Any but `main` feeds
    /// documents in its own way.
    pub fn on_route(&self, name: &str) -> Option<Self> {
        if name == Route::MAIN {
            return Some(Self { route: None, ..*self });
        }
        let route = self.parser.identity().route(name).filter(|(_, it)| it.runs_in(self.mode))?;
        Some(Self { route: Some(route), chunks: &[], ..*self })
    }

    pub fn route_name(&self) -> &'a str {
        self.route.map_or(Route::MAIN, |(_, route)| &route.name)
    }

    /// A sample, as it would be read from a folder of its own.
    pub fn sample_input<'s>(&self, sample: &'s Sample) -> Input<'s> {
        let resolver = FileResolver::of_sample(sample).leniently();
        Input::new(Sample::PATH, (&sample.document).into(), resolver, self.file_options())
    }

    /// What the parser does with each sample.
    pub fn samples(&self, samples: &[&Sample]) -> Result<Vec<Observation>> {
        let batch = |samples: &[&Sample], first: usize, streak: &Streak<'_>| {
            let inputs =
                Vec::from_iter((first..).zip(samples.iter().map(|it| self.sample_input(it))));
            Ok(self.observe(&inputs, streak)?.into_iter().map(|(seen, _)| seen).collect())
        };
        self.in_batches(samples, |it| it.document.len(), batch, |_| streak::not_run())
    }

    /// Whether a suite says what is right on this route.
    pub(crate) fn is_judged(&self) -> bool {
        self.route.is_none_or(|(_, route)| route.same_events)
    }

    pub(crate) fn routed(&self, options: Options) -> Options {
        let route = self.route.map_or(0, |(number, _)| number);
        Options { route, digest_notes: self.route.is_some(), ..options }
    }

    /// The options for a document that is no test.
    pub(crate) fn file_options(&self) -> Options {
        self.routed(Options {
            namespaces: self.parser.identity().profile.namespaces != Namespaces::Never,
            validate: self.mode == Mode::Validating,
            ..Options::default()
        })
    }

    /// Parses each input whole, for as long as the streak allows.
    pub(crate) fn observe(
        &self,
        inputs: &[Numbered<'_>],
        streak: &Streak<'_>,
    ) -> Result<Vec<Parse>> {
        let jobs: Vec<_> = inputs.iter().map(|(_, input)| input.job(&[])).collect();
        let mut parses = Vec::with_capacity(inputs.len());
        while let waiting @ [(next, _), ..] = &inputs[parses.len()..]
            && streak.allows(*next)
        {
            let new_sink = |index: usize| waiting[index].1.observer();
            let parsed = self.parser.parse_some(&jobs[parses.len()..], new_sink)?;
            for (&(place, _), parsed) in waiting.iter().zip(parsed) {
                let (observation, canonical) = parsed.sink.finish(&parsed.ending);
                streak.note(place, observation.outcome);
                parses.push((observation, canonical));
            }
        }
        Ok(parses)
    }
}
