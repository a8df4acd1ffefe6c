//! Sweeps lane after lane, on all cores.

use std::{
    io,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
};

use anyhow::Result;
use rayon::prelude::*;
use xmlassay_events::Parser;

use super::{
    CODE_POINTS, Gap, Lane, Scope, Sweep, WrongRange,
    block::{GAVE_UP, Span},
    rules::Rules,
    trial::{Finding, Trial},
};
use crate::Runner;

/// How many code points one thread takes at a time. Each such block is a step of progress.
const BLOCK: u32 = 4096;
pub const STEPS_IN_A_LANE: usize = (CODE_POINTS / BLOCK) as usize;

impl<P: Parser> Runner<'_, P> {
    /// Sweeps each lane in the scope.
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
            (self.progress)(STEPS_IN_A_LANE);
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
            (self.progress)(1);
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
                Finding::Unjudged(cause) => {
                    self.cases -= codes.len();
                    let (why, inherent) = (cause.explanation(), cause.is_inherent());
                    let why = detail.map_or(why.into(), |detail| format!("{why}: {detail}"));
                    self.unjudged.push(Gap { lane, from, to, why, inherent, cause: Some(cause) });
                }
            }
        }
    }
}
