use std::io::{self, Write};

use anstyle::Style;
use xmlassay_conformance::{Outcome, ProcessorRun, Run, Suite};
use xmlassay_events::Mode;
use xmlassay_text::{Plain, counted, number, percent, shorten};

use super::{Align::*, BAD, BOLD, DIM, GOOD, Table};
use crate::{
    caveats::caveats,
    gate,
    patterns::{Loss, patterns},
};

const BAR: usize = 10;

/// From this percentage up, scores lie so close that the faults say more than the places.
const LEADING: usize = 95;

pub fn ranking(out: &mut impl Write, run: &Run, suite: Option<&Suite>) -> io::Result<()> {
    let tests = counted(run.tests.len(), "test");
    writeln!(out, "{BOLD}{}{BOLD:#}: {tests}\n", Plain(&run.suite.name))?;

    let ranked = run.ranking();
    if !ranked.is_empty() {
        table(out, run, ranked.iter().map(|&(rank, processor)| (rank.to_string(), processor)))?;
        leaders_losses(out, run, ranked.iter().map(|it| it.1), suite)?;
    }
    let unranked: Vec<_> = run.processors.iter().filter(|it| !it.is_ranked()).collect();
    if !unranked.is_empty() {
        writeln!(out, "Not ranked, because their output was not checked:")?;
        table(out, run, unranked.into_iter().map(|processor| ("-".into(), processor)))?;
    }

    for stopped in run.processors.iter().filter_map(gate::stopped) {
        writeln!(out, "{BAD}{}{BAD:#}", Plain(stopped))?;
    }
    legend(out, run)
}

fn table<'a>(
    out: &mut impl Write,
    run: &Run,
    rows: impl Iterator<Item = (String, &'a ProcessorRun)>,
) -> io::Result<()> {
    let mut rows = rows.peekable();
    let has_core = rows.peek().is_some_and(|(_, it)| it.core.of < it.overall.of);
    let mut table = Table::new([
        ("#", Right),
        ("Processor", Left),
        ("Version", Left),
        ("Language", Left),
        ("Score", Right),
        ("", Left),
        ("", Right),
        (if has_core { "Core" } else { "" }, Right),
        ("No DTD", Right),
        ("", Left),
    ]);
    for (rank, processor) in rows {
        let (identity, score, plain) = (&processor.identity, processor.overall, Style::new());
        let filled = (score.adjusted * BAR + score.of / 2).checked_div(score.of).unwrap_or(0);
        let without_dtd = processor.without_dtd.map(|it| percent(it.adjusted, it.of));
        let incidents = incidents(processor);
        let style = if incidents.is_empty() { DIM } else { BAD };
        let remarks = [incidents, caveats(processor, &run.tests)].concat();
        table.row([
            (plain, rank),
            (BOLD, processor.spec.clone()),
            (plain, identity.library.version.clone()),
            (plain, identity.language.clone()),
            (BOLD, number(score.adjusted)),
            (GOOD, "█".repeat(filled) + &"░".repeat(BAR - filled)),
            (plain, percent(score.adjusted, score.of)),
            (plain, if has_core { number(processor.core.adjusted) } else { String::new() }),
            (plain, without_dtd.unwrap_or_else(|| "-".into())),
            (style, remarks.join("; ")),
        ]);
    }
    table.write(out)?;
    writeln!(out)
}

fn leaders_losses<'a>(
    out: &mut impl Write,
    run: &Run,
    ranked: impl Iterator<Item = &'a ProcessorRun>,
    suite: Option<&Suite>,
) -> io::Result<()> {
    let is_leader = |it: &&ProcessorRun| {
        it.mode == Mode::Plain && it.overall.adjusted * 100 >= it.overall.of * LEADING
    };
    let losses = ranked.filter(is_leader).filter_map(|it| {
        Some((it, Loss::greatest(&patterns(it, &run.tests, suite), &run.tests, it.results())?))
    });
    let mut losses = losses.peekable();
    if losses.peek().is_none() {
        return Ok(());
    }
    let mut table = Table::new([
        ("Leader", Left),
        ("Loses most for this", Left),
        ("Points", Right),
        ("As in", Left),
    ]);
    for (processor, Loss { title, points, example }) in losses {
        let plain = Style::new();
        table.row([
            (BOLD, processor.spec.clone()),
            (plain, shorten(&title, 50)),
            (plain, number(points)),
            (DIM, shorten(&run.tests[example].description, 70)),
        ]);
    }
    table.write(out)?;
    writeln!(out)
}

fn legend(out: &mut impl Write, run: &Run) -> io::Result<()> {
    // All have the same tests, so any of them can say how many.
    let Some(any) = run.processors.first() else { return Ok(()) };
    let has_chunks = run.processors.iter().any(|it| !it.chunks.is_empty());
    let chunks = if has_chunks { " It alone counts faults in chunks." } else { "" };
    let all = counted(any.overall.of, "test");
    let lines = [
        Some(format!(
            "Score: passes, for the right reason, among the {all} that bind every XML 1.0 parser."
        )),
        (any.core.of < any.overall.of).then(|| {
            format!("Core: the {} of those that are the W3C's.{chunks}", number(any.core.of))
        }),
        any.without_dtd.map(|it| format!("No DTD: the {} that have no DOCTYPE.", number(it.of))),
    ];
    lines.into_iter().flatten().try_for_each(|line| writeln!(out, "{DIM}{line}{DIM:#}"))
}

/// The outcomes that a reader should hear of even where they cost no point.
fn incidents(processor: &ProcessorRun) -> Vec<String> {
    let each =
        [Outcome::Crash, Outcome::Timeout, Outcome::Limit, Outcome::ShimError].map(|outcome| {
            let count =
                processor.results().iter().filter(|it| it.decisive().outcome == outcome).count();
            (count > 0).then(|| counted(count, outcome.as_str()))
        });
    each.into_iter().flatten().collect()
}
