use std::io::{self, Write};

use xmlassay_conformance::{Merged, Suite};
use xmlassay_text::Plain;

use super::{NOTE, corpus, patterns, ranking, summary};
use crate::{checks, patterns::patterns as all_patterns};

/// How many likely causes are given for each processor.
const PATTERNS: usize = 10;

/// All that some run files hold.
pub fn report(out: &mut impl Write, merged: &Merged, suite: Option<&Suite>) -> io::Result<()> {
    let run = &merged.run;
    merged.notes.iter().try_for_each(|note| writeln!(out, "{NOTE}{}{NOTE:#}\n", Plain(note)))?;
    if !run.processors.is_empty() {
        ranking(out, run, suite)?;
    }
    for processor in &run.processors {
        writeln!(out)?;
        summary(out, run, processor)?;
        patterns(out, &all_patterns(processor, &run.tests, suite), &run.tests, PATTERNS)?;
    }
    merged.processors().try_for_each(|processor| checks::screens(out, run, processor))?;
    corpus(out, run)
}
