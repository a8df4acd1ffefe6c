use std::io::{self, Write};

use anstyle::Style;
use xmlassay_conformance::{
    ProcessorRun,
    checks::sweep::{CODE_POINTS, Fault, Gap, Lane, Sweep, WrongRange, code_points, origin_of},
};
use xmlassay_events::Edition;
use xmlassay_text::{Plain, counted, number};

use crate::{
    reproduce::{self, Shown},
    results::title,
    text::{Align::*, BAD, BOLD, DIM, GOOD, NOTE, Table, field},
};

/// How many ranges of one fault in one lane are listed.
const LISTED: usize = 6;

/// A table of the lanes, then each lane's faults with a command that shows the first.
pub fn screen(out: &mut impl Write, processor: &ProcessorRun) -> io::Result<()> {
    let Some(sweep) = &processor.records.sweep else { return Ok(()) };
    let profile = processor.identity.profile;
    let edition = if profile.edition == Edition::Fourth { "4th" } else { "5th" };
    let also = if profile.xml11 { ", and XML 1.1" } else { "" };
    writeln!(
        out,
        "{BOLD}{}{BOLD:#} as XML 1.0, {edition} edition{also}\n",
        Plain(title(processor))
    )?;
    overview(sweep).write(out)?;

    let mut is_cut = false;
    for lane in sweep.wrong.chunk_by(|a, b| a.lane == b.lane) {
        for &fault in Fault::ALL {
            let ranges: Vec<_> = lane.iter().filter(|it| it.fault == fault).collect();
            let Some(first) = ranges.first() else { continue };
            is_cut |= ranges.len() > LISTED;
            let count = counted(ranges.iter().map(|it| it.count()).sum(), "code point");
            writeln!(out, "\n{BOLD}{}{BOLD:#}: {count} {BAD}{}{BAD:#}", first.lane, blame(fault))?;
            field(out, "ranges", &list(ranges.iter().map(|it| (it.from, it.to))))?;
            example(out, first, processor)?;
        }
    }
    gaps(out, &sweep.unjudged)?;

    let (wrong, cases) = (sweep.wrong_cases(), counted(sweep.cases, "case"));
    match wrong {
        0 if sweep.cases == 0 => writeln!(out, "\n{NOTE}Nothing could be judged.{NOTE:#}")?,
        0 => writeln!(out, "\n{GOOD}Right in all {cases}.{GOOD:#}")?,
        _ => writeln!(out, "\n{BAD}Wrong in {} of {cases}.{BAD:#}", number(wrong))?,
    }
    if is_cut {
        writeln!(out, "{DIM}The run file (-o) has every range, each with its document.{DIM:#}")?;
    }
    if !profile.events {
        writeln!(out, "{DIM}It reports no events, so what it delivers was not checked.{DIM:#}")?;
    }
    Ok(())
}

fn overview(sweep: &Sweep) -> Table<4> {
    let mut table =
        Table::new([("Context", Left), ("Judged", Right), ("Wrong", Right), ("Ranges", Right)]);
    for &lane in &sweep.lanes {
        let unjudged = sweep.unjudged.iter().filter(|it| it.lane == lane).map(Gap::count);
        let ranges: Vec<_> = sweep.wrong.iter().filter(|it| it.lane == lane).collect();
        let plain = Style::new();
        table.row([
            (plain, lane.to_string()),
            (plain, number((CODE_POINTS as usize).saturating_sub(unjudged.sum()))),
            (
                if ranges.is_empty() { GOOD } else { BAD },
                number(ranges.iter().map(|it| it.count()).sum()),
            ),
            (plain, number(ranges.len())),
        ]);
    }
    table
}

fn blame(fault: Fault) -> &'static str {
    match fault {
        Fault::Accepted => "wrongly accepted",
        Fault::Rejected => "wrongly rejected",
        Fault::Altered => "not delivered intact",
        Fault::Crash => "crashed the parser",
        Fault::Timeout => "hung the parser",
        Fault::Limit => "took the parser past a limit",
    }
}

fn list(ranges: impl ExactSizeIterator<Item = (u32, u32)>) -> String {
    let more = ranges.len().saturating_sub(LISTED);
    let listed: Vec<_> = ranges.take(LISTED).map(|(from, to)| code_points(from, to)).collect();
    match more {
        0 => listed.join(", "),
        _ => format!("{} and {} more", listed.join(", "), number(more)),
    }
}

fn example(out: &mut impl Write, range: &WrongRange, processor: &ProcessorRun) -> io::Result<()> {
    let subject = match range.together {
        true => format!("{} in one document", code_points(range.from, range.to)),
        false => code_points(range.from, range.from),
    };
    let detail = range.detail.as_ref().map_or(String::new(), |detail| format!(": {detail}"));
    field(out, "example", &format!("{subject}{detail}"))?;
    let case = origin_of(&range.document).into();
    field(out, "run", &reproduce::case(&case, &[processor.invocation()], Shown::Events))
}

/// Each reason once, with its ranges, since one usually holds for many lanes.
fn gaps(out: &mut impl Write, gaps: &[Gap]) -> io::Result<()> {
    let mut reasons: Vec<(_, Vec<&Gap>)> = Vec::new();
    for gap in gaps {
        let reason = gap.cause.ok_or(&gap.why);
        match reasons.iter_mut().find(|(known, _)| *known == reason) {
            Some((_, members)) => members.push(gap),
            None => reasons.push((reason, vec![gap])),
        }
    }
    for (_, members) in reasons {
        let count = counted(members.iter().map(|it| it.count()).sum(), "case");
        writeln!(out, "\n{NOTE}{count} not judged{NOTE:#}: {}", Plain(&members[0].why))?;
        let mut ranges: Vec<_> = members.iter().map(|it| (it.from, it.to)).collect();
        ranges.sort_unstable();
        ranges.dedup();
        let mut lanes: Vec<_> = members.iter().map(|it| it.lane).collect();
        lanes.dedup();
        field(out, "ranges", &list(ranges.into_iter()))?;
        field(out, "in", &lanes.iter().map(Lane::to_string).collect::<Vec<_>>().join("; "))?;
    }
    Ok(())
}
