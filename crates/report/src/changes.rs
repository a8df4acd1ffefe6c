//! Phrases about a diff, and the diff as Markdown for a merge request.

use std::{
    collections::BTreeMap,
    io::{self, Write},
};

use xmlassay_conformance::diff::{Diff, Effect, Gap, Group, Side};
use xmlassay_text::{Plain, counted, number};

/// How many of a group's other documents are named.
const NAMED: usize = 5;

/// The build on one side, by all that tells it from another.
pub fn build(side: &Side) -> String {
    let library = &side.library;
    let digest = library.sha256.as_ref().map(|sha256| format!("SHA-256 {sha256:.12}"));
    let facts: Vec<_> =
        [library.package.clone(), library.path.clone(), digest].into_iter().flatten().collect();
    let name = format!("{} {}", side.name, library.version);
    if facts.is_empty() { name } else { format!("{name} ({})", facts.join(", ")) }
}

/// The causes of substantial changes, counted by effect: "2 regressions, 1 fix".
pub fn headline(diff: &Diff) -> String {
    let counts = Effect::ALL.iter().filter_map(|&effect| {
        let count =
            diff.groups.iter().filter(|it| it.kind.is_substantial() && it.effect == effect).count();
        (count > 0).then(|| counted(count, effect.as_str()))
    });
    match counts.collect::<Vec<_>>().join(", ") {
        counts if counts.is_empty() && !diff.gaps.is_empty() => "Incomplete: no change".into(),
        _ if diff.groups.is_empty() => "No change".into(),
        counts if counts.is_empty() => "No change but for messages or positions".into(),
        counts => counts,
    }
}

/// What was compared and what was not, to follow the headline.
pub fn scope(diff: &Diff) -> String {
    let modes: Vec<_> = diff.modes.iter().map(ToString::to_string).collect();
    let fed = if diff.chunked { ", whole and in chunks" } else { "" };
    let parts = [(diff.compared, "document"), (diff.swept, "sweep case"), (diff.probed, "probe")];
    let parts: Vec<_> = parts.iter().filter(|it| it.0 > 0).map(|it| counted(it.0, it.1)).collect();
    let parts = if parts.is_empty() { "no document".into() } else { parts.join(" and ") };
    let missed = missed(diff).map(|missed| format!("; could not compare {missed}"));
    format!("in {parts}, {}{fed}{}", modes.join(" and "), missed.unwrap_or_default())
}

/// What was not compared, as a phrase.
pub fn missed(diff: &Diff) -> Option<String> {
    let documents = (!diff.skipped.is_empty()).then(|| counted(diff.skipped.len(), "document"));
    let others = diff.gaps.iter().filter_map(|gap| match gap {
        Gap::Documents => None,
        Gap::Modes => Some("both modes"),
        Gap::Chunking => Some("chunking"),
        Gap::Content => Some("content"),
        Gap::Sweep => Some("all of the sweep"),
        Gap::Probes => Some("all of the probes"),
    });
    let all: Vec<_> = documents.into_iter().chain(others.map(String::from)).collect();
    (!all.is_empty()).then(|| all.join(", or "))
}

/// The documents that were not compared, by reason, with the first few of each named.
pub fn skipped(diff: &Diff) -> Vec<(String, &str)> {
    let mut by_reason: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    for (id, why) in &diff.skipped {
        by_reason.entry(why).or_default().push(id.clone());
    }
    by_reason.into_iter().map(|(why, ids)| (some_of(&ids), why)).collect()
}

/// The sum of a group of changes to messages or positions.
pub fn minor(group: &Group) -> String {
    format!("{} with {}", counted(group.ids.len(), "document"), group.example.summary)
}

/// The group's documents besides its example.
pub fn others(group: &Group) -> String {
    some_of(&group.ids[1..])
}

/// The first few IDs, and how many more there are.
pub fn some_of(ids: &[impl AsRef<str>]) -> String {
    let named: Vec<_> = ids.iter().take(NAMED).map(|id| Plain(id.as_ref()).to_string()).collect();
    match ids.len() - named.len() {
        0 => named.join(", "),
        more => format!("{} and {} more", named.join(", "), number(more)),
    }
}

pub fn markdown(out: &mut impl Write, diff: &Diff) -> io::Result<()> {
    writeln!(out, "## xmlassay diff\n\n**{}** {}.\n", headline(diff), scope(diff))?;
    writeln!(out, "- Old: {}\n- New: {}", code(&build(&diff.old)), code(&build(&diff.new)))?;
    diff.notes.iter().try_for_each(|note| writeln!(out, "- {note}"))?;
    for (ids, why) in skipped(diff) {
        writeln!(out, "- Could not compare {}: {}", code(&ids), code(why))?;
    }
    for group in &diff.groups {
        let example = &group.example;
        if group.kind.is_substantial() {
            let documents = counted(group.ids.len(), "document");
            writeln!(
                out,
                "\n### {} in {}, {documents}: {}\n",
                group.effect,
                group.kind,
                code(&example.summary)
            )?;
        } else {
            writeln!(out, "\n### {}\n", minor(group))?;
        }
        writeln!(out, "- Example: {} ({})", code(&example.id), example.mode)?;
        group.description.iter().try_for_each(|text| writeln!(out, "- Test: {}", code(text)))?;
        writeln!(out, "- Old: {}\n- New: {}", code(&example.old), code(&example.new))?;
        if group.ids.len() > 1 {
            writeln!(out, "- Also: {}", code(&others(group)))?;
        }
        // Each line is one line and begins with a sign or a word, so none can close its fence.
        if !group.events.is_empty() {
            writeln!(out, "\n```diff")?;
            group
                .events
                .iter()
                .try_for_each(|(sign, text)| writeln!(out, "{sign}   {}", Plain(text)))?;
            writeln!(out, "```")?;
        }
        writeln!(out, "\n```sh\n{}\n```", Plain(&group.command))?;
    }
    Ok(())
}

/// A code span, in which nothing is markup, a link or a mention.
pub(crate) fn code(text: &str) -> String {
    let text = Plain(text).to_string();
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run + 1);
    format!("{fence} {text} {fence}")
}
