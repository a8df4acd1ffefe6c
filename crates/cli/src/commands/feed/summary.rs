//! The lines that end the text about a feed: what the feed is, and the verdict.

use std::{
    collections::BTreeSet,
    io::{self, Write},
};

use xmlassay_feed::{
    Level, Report,
    directories::{self, Outcome, Verdict},
    summary::Summary,
};
use xmlassay_report::text::{BAD, GOOD};
use xmlassay_text::{Plain, counted};

use super::selection::noun_for_items;

pub fn write(out: &mut impl Write, source: Plain<&str>, report: &Report) -> io::Result<()> {
    let (style, verdict) = if report.is_valid() { (GOOD, "valid") } else { (BAD, "not valid") };
    let standard = match (report.format, report.profile()) {
        // What a directory refuses may well be valid RSS.
        (Some(_), Some(profile)) if !report.is_valid() => format!(" under the {profile} profile"),
        // So may a feed with a broken link.
        (Some(_), None) if !report.is_valid() && report.online.is_some() => {
            " under the online checks".into()
        }
        (Some(format), _) => format!(" {format}"),
        (None, _) => String::new(),
    };
    write!(out, "{source}: {style}{verdict}{standard}{style:#}")?;
    for (level, noun) in [(Level::Error, "error"), (Level::Warning, "warning")] {
        if report.count(level) > 0 {
            write!(out, ", {}", counted(report.count(level), noun))?;
        }
    }
    writeln!(out)?;
    for (label, text) in facts(report) {
        writeln!(out, "  {label:<10}  {}", Plain(text))?;
    }
    for verdict in directories::verdicts(report) {
        writeln!(out, "  {:<10}  {}", verdict.directory.to_string(), in_words(&verdict, report))?;
    }
    Ok(())
}

fn in_words(verdict: &Verdict, report: &Report) -> String {
    match verdict.outcome {
        Outcome::Refused => {
            let names: BTreeSet<_> =
                verdict.reasons.iter().map(|&it| report.findings[it].message.name).collect();
            format!("would refuse the show or an episode: {}", Vec::from_iter(names).join(", "))
        }
        Outcome::Unknown if verdict.is_in_doubt => {
            "no known rule is broken, but the feed has faults that might count there too".into()
        }
        Outcome::Unknown if report.online.is_none() => {
            "no known rule is broken in the feed; --online checks its links".into()
        }
        Outcome::Unknown => "no known rule is broken, but not all could be checked".into(),
        Outcome::Passed => {
            "no known rule is broken, in the feed or behind the links checked".into()
        }
    }
}

fn facts(report: &Report) -> impl Iterator<Item = (&'static str, String)> {
    let Summary { title, items, newest, show, .. } = report.summary.clone();
    let newest = newest.map(|it| format!(", the newest of {}", it.strftime("%Y-%m-%d")));
    let items = counted(items, noun_for_items(report)) + &newest.unwrap_or_default();
    let mut facts =
        vec![("title", title.clone()), ("has", title.and(Some(items)).filter(|_| report.is_whole))];
    if let Some(show) = show {
        let categories = Some(show.categories.join(", ")).filter(|it| !it.is_empty());
        facts.extend([
            ("owner", show.owner),
            ("categories", categories),
            ("artwork", show.artwork),
        ]);
    }
    facts.push(("online", report.online.as_ref().map(ToString::to_string)));
    facts.into_iter().filter_map(|(label, text)| Some((label, text?)))
}
