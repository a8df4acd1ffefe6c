//! The default format, which follows rustc's.

use std::{
    io::{self, Write},
    ops::Range,
};

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;
use xmlassay_feed::{Finding, Level, Report};
use xmlassay_report::text::{BAD, BOLD, GOOD, NOTE};
use xmlassay_text::{Plain, counted, number};

const GUTTER: Style = AnsiColor::Blue.on_default().bold();
/// How many characters of a long line are shown, and how many of them come before the mark.
const WINDOW: usize = 100;
const LEAD: usize = 30;

pub fn style(level: Level) -> Style {
    match level {
        Level::Error => BAD.bold(),
        Level::Warning => NOTE.bold(),
        Level::Info => GUTTER,
    }
}

pub fn write(out: &mut impl Write, source: &str, report: &Report) -> io::Result<()> {
    let source = Plain(if source == "-" { "<stdin>" } else { source });
    for finding in &report.findings {
        let (style, name) = (style(finding.level), finding.message.name);
        let text = Plain(&finding.text);
        writeln!(out, "{style}{}[{name}]{style:#}{BOLD}: {text}{BOLD:#}", finding.level)?;
        let line = finding.position.map(|it| it.line.to_string()).unwrap_or_default();
        let pad = " ".repeat(line.len().max(1));
        let place = finding.position.map(|it| format!(":{it}")).unwrap_or_default();
        writeln!(out, "{pad}{GUTTER}-->{GUTTER:#} {source}{place}")?;
        if let Some(span) = finding.span.clone() {
            let [before, marked, after] = excerpt(&report.text, span);
            let (indent, marks) = (" ".repeat(before.width()), "^".repeat(marked.width().max(1)));
            writeln!(out, "{pad} {GUTTER}|{GUTTER:#}")?;
            writeln!(out, "{GUTTER}{line} |{GUTTER:#} {before}{marked}{after}")?;
            writeln!(out, "{pad} {GUTTER}|{GUTTER:#} {indent}{style}{marks}{style:#}")?;
        }
        writeln!(out, "{pad} {GUTTER}={GUTTER:#} {BOLD}help{BOLD:#}: {}", Plain(&finding.fix))?;
        if let Some(repeats) = repeats(finding) {
            writeln!(out, "{pad} {GUTTER}={GUTTER:#} {BOLD}note{BOLD:#}: {repeats}")?;
        }
        writeln!(out)?;
    }
    write_verdict(out, source, report)
}

fn write_verdict(out: &mut impl Write, source: Plain<&str>, report: &Report) -> io::Result<()> {
    let (style, verdict) = if report.is_valid() { (GOOD, "valid") } else { (BAD, "not valid") };
    let format = report.format.map(|it| format!(" {it}")).unwrap_or_default();
    write!(out, "{source}: {style}{verdict}{format}{style:#}")?;
    for (level, noun) in [(Level::Error, "error"), (Level::Warning, "warning")] {
        if report.count(level) > 0 {
            write!(out, ", {}", counted(report.count(level), noun))?;
        }
    }
    writeln!(out)?;
    if let Some(worst) = report.findings.iter().min_by_key(|it| it.level) {
        writeln!(
            out,
            "For the rule behind a message: xmlassay feed --explain {}",
            worst.message.name
        )?;
    }
    Ok(())
}

pub fn repeats(finding: &Finding) -> Option<String> {
    const SHOWN: usize = 3;
    let mut note =
        (finding.count > 1).then(|| format!("{} times in all", number(finding.count)))?;
    let places: Vec<_> = finding.repeats.iter().take(SHOWN).map(ToString::to_string).collect();
    if !places.is_empty() {
        let more = if finding.count - 1 > places.len() { ", …" } else { "" };
        note += &format!(", next at {}{more}", places.join(", "));
    }
    Some(note)
}

/// The span's line, or a window of it, in three parts that are safe to print.
fn excerpt(text: &str, span: Range<usize>) -> [String; 3] {
    let on_line = |c: &char| !matches!(c, '\n' | '\r');
    let mut before: Vec<_> =
        text[..span.start].chars().rev().take_while(on_line).take(WINDOW + 1).collect();
    let mut rest: Vec<_> =
        text[span.start..].chars().take_while(on_line).take(WINDOW + 1).collect();
    let lead = LEAD.max(WINDOW.saturating_sub(rest.len()));
    shorten(&mut before, lead);
    shorten(&mut rest, WINDOW - before.len().min(lead));
    before.reverse();
    let (marked, after) = rest.split_at(text[span].chars().take(rest.len()).count());
    [&before, marked, after]
        .map(|part| Plain(String::from_iter(part).replace('\t', "    ")).to_string())
}

fn shorten(chars: &mut Vec<char>, most: usize) {
    if chars.len() > most {
        chars.truncate(most);
        chars.push('…');
    }
}
