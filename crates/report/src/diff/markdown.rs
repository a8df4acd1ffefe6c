//! A diff as Markdown, for a merge request.

use std::io::{self, Write};

use xmlassay_text::Plain;

use super::View;
use crate::{
    markdown::{code, diff_block},
    sample,
};

pub fn markdown(out: &mut impl Write, diff: &View<'_>) -> io::Result<()> {
    writeln!(out, "## xmlassay diff\n\n**{}** {}.\n", diff.headline, diff.scope)?;
    diff.stops.iter().try_for_each(|stop| writeln!(out, "**{stop}**\n"))?;
    writeln!(out, "- Old: {}\n- New: {}", code(&diff.old.build()), code(&diff.new.build()))?;
    diff.notes.iter().try_for_each(|note| writeln!(out, "- {note}"))?;
    for (ids, why) in diff.skipped_by_reason() {
        writeln!(out, "- Could not compare {}: {}", code(&ids), code(why))?;
    }
    for group in &diff.groups {
        let example = &group.example;
        if group.kind.is_substantial() {
            let documents = group.size();
            writeln!(
                out,
                "\n### {} in {}, {documents}: {}\n",
                group.effect,
                group.kind,
                code(&example.summary)
            )?;
        } else {
            writeln!(out, "\n### {}\n", group.minor())?;
        }
        writeln!(out, "- Example: {} ({})", code(example.id), example.mode)?;
        group.blame.iter().try_for_each(|it| writeln!(out, "- Commit: {}", code(&it.blame)))?;
        for (label, text) in &group.files {
            writeln!(out, "- {}: {}", sample::markdown_label(label), code(text))?;
        }
        group.other_routes().iter().try_for_each(|it| writeln!(out, "- Routes: {}", code(it)))?;
        let label = if group.files.is_empty() { "Test" } else { "Answer" };
        group.description.iter().try_for_each(|text| writeln!(out, "- {label}: {}", code(text)))?;
        writeln!(out, "- Old: {}\n- New: {}", code(&example.old), code(&example.new))?;
        if group.count() > 1 {
            writeln!(out, "- Also: {}", code(&group.others()))?;
        }
        if let lines @ [_, ..] = &group.symptoms.lines()[..] {
            writeln!(out, "- Other symptoms: {}", code(&lines.join(" ")))?;
        }
        write!(out, "{}", diff_block(&group.events))?;
        // The line begins with a word, so it cannot close its fence.
        writeln!(out, "\n```sh\n{}\n```", Plain(&group.command))?;
    }
    writeln!(out, "\n### What was compared\n")?;
    diff.coverage.iter().try_for_each(|(label, text)| writeln!(out, "- {label}: {}", code(text)))
}
