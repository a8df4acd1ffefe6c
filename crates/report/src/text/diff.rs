use std::io::{self, Write};

use anstyle::Style;
use xmlassay_conformance::diff::Effect;
use xmlassay_text::{Plain, counted, number, shorten};

use super::{Align::*, BAD, BOLD, DIM, GOOD, NOTE, Table, diff_lines, field};
use crate::diff::{Group, View};

/// So many causes fit a screen of 24 lines, with the lines above them.
const LISTED: usize = 14;

/// A summary that fits the first screen, an example of each cause, and then what was compared.
pub fn diff(out: &mut impl Write, diff: &View<'_>) -> io::Result<()> {
    writeln!(out, "{DIM}old{DIM:#} {}", Plain(diff.old.build()))?;
    writeln!(out, "{DIM}new{DIM:#} {}", Plain(diff.new.build()))?;
    writeln!(out, "{BOLD}{}{BOLD:#} {}.", diff.headline, diff.scope)?;
    diff.stops.iter().try_for_each(|stop| writeln!(out, "{BAD}{stop}{BAD:#}"))?;

    let (substantial, slight): (Vec<_>, Vec<_>) =
        diff.groups.iter().partition(|it| it.kind.is_substantial());
    if diff.bisection.is_some() {
        commits(out, &diff.groups)?;
    } else if !substantial.is_empty() {
        writeln!(out)?;
        overview(&substantial).write(out)?;
        if let more @ 1.. = substantial.len().saturating_sub(LISTED) {
            writeln!(out, "and {} below", counted(more, "more cause"))?;
        }
    }
    for (index, group) in substantial.iter().enumerate() {
        let (style, summary) = (style(group.effect), Plain(&group.example.summary));
        writeln!(
            out,
            "\n{}. {style}{}{style:#} in {}: {BOLD}{summary}{BOLD:#}",
            index + 1,
            group.effect,
            group.kind
        )?;
        example(out, group)?;
        field(out, "also", &group.others())?;
        field(out, "symptoms", &group.symptoms.lines().join("\n"))?;
    }
    for group in slight {
        writeln!(out, "\n{}.", group.minor())?;
        example(out, group)?;
    }

    if !diff.skipped.is_empty() {
        writeln!(
            out,
            "\n{NOTE}Could not compare {}:{NOTE:#}",
            counted(diff.skipped.len(), "document")
        )?;
        for (ids, why) in diff.skipped_by_reason() {
            writeln!(out, "  {ids}: {}", Plain(why))?;
        }
    }
    writeln!(out)?;
    diff.notes.iter().try_for_each(|note| writeln!(out, "{NOTE}{}{NOTE:#}", Plain(note)))?;
    diff.coverage
        .iter()
        .try_for_each(|(label, text)| writeln!(out, "{DIM}{label}:{DIM:#} {}.", Plain(text)))
}

/// Each commit that a bisection names, with its causes by their numbers.
fn commits(out: &mut impl Write, groups: &[Group<'_>]) -> io::Result<()> {
    let numbered = Vec::from_iter((1..).zip(groups));
    for alike in numbered.chunk_by(|(_, one), (_, next)| one.blame == next.blame) {
        let blame = alike[0].1.blame.as_ref().map_or("", |it| &it.blame);
        writeln!(out, "\n{BOLD}{}{BOLD:#}", Plain(blame))?;
        for (number, group) in alike {
            let (style, summary) = (style(group.effect), shorten(&group.example.summary, 70));
            writeln!(
                out,
                "{number:>4}. {style}{}{style:#} in {}: {}",
                group.effect,
                group.kind,
                Plain(summary)
            )?;
        }
    }
    Ok(())
}

fn overview(groups: &[&Group<'_>]) -> Table<6> {
    let columns = [
        ("#", Right),
        ("Effect", Left),
        ("Kind", Left),
        ("Docs", Right),
        ("Example", Left),
        ("What", Left),
    ];
    let (mut table, plain) = (Table::new(columns), Style::new());
    // Each kind gets a row, however many causes of another come before it.
    let is_first_of_kind =
        |index: usize| groups[..index].iter().all(|it| it.kind != groups[index].kind);
    let mut listed: Vec<_> = (0..groups.len()).collect();
    listed.sort_by_key(|&index| !is_first_of_kind(index));
    listed.truncate(LISTED);
    listed.sort();
    for index in listed {
        let group = groups[index];
        table.row([
            (plain, (index + 1).to_string()),
            (style(group.effect), group.effect.to_string()),
            (plain, group.kind.to_string()),
            (plain, number(group.count())),
            (plain, shorten(group.example.id, 30)),
            (plain, shorten(&group.example.summary, 60)),
        ]);
    }
    table
}

fn example(out: &mut impl Write, group: &Group<'_>) -> io::Result<()> {
    let modes: Vec<_> = group.modes.iter().map(ToString::to_string).collect();
    field(out, "example", &format!("{} ({})", Plain(group.example.id), modes.join(" and ")))?;
    field(out, "commit", group.blame.as_ref().map_or("", |it| &it.blame))?;
    group.files.iter().try_for_each(|(label, text)| field(out, label, text))?;
    field(out, "routes", &group.other_routes().unwrap_or_default())?;
    field(
        out,
        if group.files.is_empty() { "test" } else { "answer" },
        group.description.as_deref().unwrap_or_default(),
    )?;
    field(out, "old", &group.example.old)?;
    field(out, "new", &group.example.new)?;
    diff_lines(out, &group.events)?;
    field(out, "run", &Plain(&group.command).to_string())
}

fn style(effect: Effect) -> Style {
    match effect {
        Effect::Regression => BAD,
        Effect::Change => NOTE,
        Effect::Fix => GOOD,
    }
}
