//! What a score alone does not say.

use serde::Serialize;
use xmlassay_conformance::{Outcome, ProcessorRun, Test};
use xmlassay_text::number;

/// The ranked tests that earn a processor no point, though it did nothing wrong with them.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Untried {
    /// They could not be put to it, as a fault in the encoding cannot to one that takes only text.
    pub withheld: usize,
    /// It was stopped before them.
    pub not_run: usize,
}

impl Untried {
    pub fn of(run: &ProcessorRun, tests: &[Test]) -> Self {
        let count = |outcome| {
            let ranked = tests.iter().zip(run.results()).filter(|(test, _)| test.is_core());
            ranked.filter(|(_, result)| result.observation.outcome == outcome).count()
        };
        Self { withheld: count(Outcome::Unsupported), not_run: count(Outcome::NotRun) }
    }
}

/// What a reader must know beside a processor's score, in short phrases.
pub fn caveats(run: &ProcessorRun, tests: &[Test]) -> Vec<String> {
    let (identity, Untried { withheld, not_run }) = (&run.identity, Untried::of(run, tests));
    let each = [
        (not_run > 0).then(|| format!("stopped with {} to go", number(not_run))),
        identity.engine.as_ref().map(|it| format!("built on {it}")),
        identity.leaves_out.as_ref().map(|it| format!("leaves out {it}")),
        (withheld > 0).then(|| format!("{} could not be put to it", number(withheld))),
    ];
    each.into_iter().flatten().collect()
}
