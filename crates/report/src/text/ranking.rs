use std::io::{self, Write};

use anstyle::Style;
use xmlassay_conformance::{Outcome, ProcessorRun, Run};
use xmlassay_text::{Plain, counted, number, percent};

use super::{Align::*, BAD, BOLD, DIM, GOOD, Table};
use crate::gate;

const BAR: usize = 10;

pub fn ranking(out: &mut impl Write, run: &Run) -> io::Result<()> {
    let tests = counted(run.tests.len(), "test");
    writeln!(out, "{BOLD}{}{BOLD:#}: {tests}\n", Plain(&run.suite.name))?;

    let ranked = run.ranking();
    if !ranked.is_empty() {
        table(out, ranked.into_iter().map(|(rank, processor)| (rank.to_string(), processor)))?;
    }
    let unranked: Vec<_> = run.processors.iter().filter(|it| !it.is_ranked()).collect();
    if !unranked.is_empty() {
        writeln!(out, "Not ranked, because their output was not checked:")?;
        table(out, unranked.into_iter().map(|processor| ("-".into(), processor)))?;
    }

    for stopped in run.processors.iter().filter_map(gate::stopped) {
        writeln!(out, "{BAD}{}{BAD:#}", Plain(stopped))?;
    }
    let core = counted(run.tests.iter().filter(|test| test.is_core()).count(), "test");
    writeln!(
        out,
        "{DIM}Core: passes among the {core} that every XML 1.0 parser must pass.{DIM:#}"
    )?;
    writeln!(out, "{DIM}Raw also counts rejections that were for the wrong reason.{DIM:#}")
}

fn table<'a>(
    out: &mut impl Write,
    rows: impl Iterator<Item = (String, &'a ProcessorRun)>,
) -> io::Result<()> {
    let mut table = Table::new([
        ("#", Right),
        ("Processor", Left),
        ("Version", Left),
        ("Language", Left),
        ("Core", Right),
        ("", Left),
        ("", Right),
        ("Raw", Right),
        ("All that apply", Right),
        ("", Left),
    ]);
    for (rank, processor) in rows {
        let (core, totals, plain) = (processor.core, processor.totals, Style::new());
        let filled = (core.adjusted * BAR + core.of / 2).checked_div(core.of).unwrap_or(0);
        table.row([
            (plain, rank),
            (BOLD, processor.spec.clone()),
            (plain, processor.identity.library.version.clone()),
            (plain, processor.identity.language.clone()),
            (BOLD, number(core.adjusted)),
            (GOOD, "█".repeat(filled) + &"░".repeat(BAR - filled)),
            (plain, percent(core.adjusted, core.of)),
            (plain, number(core.pass)),
            (plain, format!("{} of {}", number(totals.pass), number(totals.pass + totals.fail))),
            (BAD, incidents(processor)),
        ]);
    }
    table.write(out)?;
    writeln!(out)
}

/// The outcomes that a reader should hear of even where they cost no point.
fn incidents(processor: &ProcessorRun) -> String {
    let each =
        [Outcome::Crash, Outcome::Timeout, Outcome::Limit, Outcome::ShimError].map(|outcome| {
            let count =
                processor.results().iter().filter(|it| it.decisive().outcome == outcome).count();
            (count > 0).then(|| counted(count, outcome.as_str()))
        });
    each.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
