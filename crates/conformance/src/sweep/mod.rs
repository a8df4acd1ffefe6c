//! Tries every code point in every context.

mod appendix_b;
mod block;
mod delivery;
mod document;
mod record;
mod rules;
mod treatment;
mod trial;

use std::{
    io,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
};

use anyhow::Result;
use block::{GAVE_UP, Span};
use rayon::prelude::*;
pub use record::{
    CODE_POINTS, Context, Encoding, Fault, Gap, Lane, Sweep, Version, WrongRange, code_points,
};
use rules::Rules;
pub(crate) use treatment::Treatment;
use trial::{Finding, Trial};
use xmlassay_events::{Parser, Profile};

use crate::Runner;

/// How many code points one thread takes at a time.
const BLOCK: u32 = 4096;

/// Which lanes to sweep, of those that a parser's profile allows.
#[derive(Clone, Debug)]
pub struct Scope {
    pub encodings: Vec<Encoding>,
    pub contexts: Vec<Context>,
}

impl Default for Scope {
    fn default() -> Self {
        Self { encodings: vec![Encoding::Utf8], contexts: Context::ALL.into() }
    }
}

impl Scope {
    /// The scope of an earlier sweep.
    pub fn of(sweep: &Sweep) -> Self {
        let (encodings, contexts) = sweep.lanes.iter().map(|it| (it.encoding, it.context)).unzip();
        Self { encodings, contexts }
    }

    pub fn lanes(&self, profile: &Profile) -> Vec<Lane> {
        let mut lanes = Vec::new();
        for &version in if profile.xml11 { Version::ALL } else { &[Version::Xml10] } {
            for &encoding in Encoding::ALL.iter().filter(|it| self.encodings.contains(it)) {
                let contexts = Context::ALL.iter().filter(|it| self.contexts.contains(it));
                lanes.extend(contexts.map(|&context| Lane { version, encoding, context }));
            }
        }
        lanes
    }
}

impl<P: Parser> Runner<'_, P> {
    /// Sweeps each lane in the scope. Progress counts code points.
    pub fn sweep(&self, scope: &Scope) -> Result<Sweep> {
        let (profile, options) = (self.parser.identity().profile, self.file_options());
        let mut sweep = Sweep::default();
        for lane in scope.lanes(&profile) {
            let rules = Rules { lane, edition: profile.edition, namespaces: options.namespaces };
            let trial = Trial { parser: self.parser, rules, options, delivers: profile.events };
            sweep.add(lane, self.lane(trial)?);
        }
        Ok(sweep)
    }

    /// The spans that are not right, in order.
    fn lane(&self, mut trial: Trial<'_, P>) -> io::Result<Vec<Span>> {
        if let Some(failed) = trial.control()? {
            (self.progress)(CODE_POINTS as usize);
            return Ok(vec![Span { codes: 0..CODE_POINTS, ..trial.span(failed) }]);
        }
        // The lane ends with the first block that is given up, however the threads interleave.
        let end = AtomicU32::new(CODE_POINTS);
        let blocks = (0..CODE_POINTS).step_by(BLOCK as usize).par_bridge().map(|start| {
            let is_wanted = start < end.load(Relaxed);
            let spans = if is_wanted { trial.block(start..start + BLOCK)? } else { Vec::new() };
            if spans.iter().any(|span| span.finding == GAVE_UP) {
                end.fetch_min(start + BLOCK, Relaxed);
            }
            (self.progress)(BLOCK as usize);
            Ok(spans)
        });
        let blocks = blocks.collect::<io::Result<Vec<_>>>()?;

        let end = end.into_inner();
        let mut spans: Vec<_> =
            blocks.into_iter().flatten().filter(|it| it.codes.start < end).collect();
        spans.extend((end < CODE_POINTS).then(|| Span::untried(end..CODE_POINTS)));
        spans.sort_by_key(|span| span.codes.start);
        spans.dedup_by(|next, last| !next.together && last.absorb(&next.codes, &next.finding));
        Ok(spans)
    }
}

impl Sweep {
    fn add(&mut self, lane: Lane, spans: Vec<Span>) {
        self.lanes.push(lane);
        self.cases += CODE_POINTS as usize;
        for Span { codes, finding, detail, together } in spans {
            let (from, to) = (codes.start, codes.end - 1);
            match finding {
                Finding::Right => {}
                Finding::Wrong(fault) => {
                    let document = lane.printable(if together { codes } else { from..from + 1 });
                    self.wrong.push(WrongRange {
                        lane,
                        from,
                        to,
                        fault,
                        document,
                        detail,
                        together,
                    });
                }
                Finding::Unknowable(why) | Finding::Spoiled(why) => {
                    self.cases -= codes.len();
                    let why = detail.map_or(why.into(), |detail| format!("{why}: {detail}"));
                    let inherent = matches!(finding, Finding::Unknowable(_));
                    self.unjudged.push(Gap { lane, from, to, why, inherent });
                }
            }
        }
    }
}
