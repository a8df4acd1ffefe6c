//! The one place that makes the command which shows a result.

use std::path::Path;

use xmlassay_conformance::{
    Case, Invocation, Origin, Overrides,
    checks::growth::{Piece, Shape},
};
use xmlassay_generate::Sample;

use crate::{sample, shell::command};

/// Where a generated document is written.
const FILE: &str = Sample::PATH;

/// What a command is to show, besides the outcome.
#[derive(Clone, Copy, Debug)]
pub enum Shown<'a> {
    Nothing,
    Events,
    /// The notes of this key.
    Note(&'a str),
    Time,
}

/// A line of shell that puts `case` to the processors as they ran.
pub fn case(case: &Case, processors: &[Invocation], shown: Shown<'_>) -> String {
    let option = |name: &str, value: &str| vec![name.to_owned(), value.to_owned()];
    let (subject, mut options) = match &case.origin {
        Origin::Probes => return commands(&["probe"], processors, &[], &[]),
        Origin::Test { id, suite } => {
            (id.clone(), suite.as_ref().map(|it| option("--suite", it)).unwrap_or_default())
        }
        Origin::File { folder, path } => {
            (Path::new(folder).join(path).display().to_string(), option("--root", folder))
        }
        Origin::Sample(_) | Origin::Shape { .. } => (FILE.into(), Vec::new()),
    };
    options.extend(case.route.iter().flat_map(|it| option("--route", it)));
    if !case.chunks.is_empty() {
        let chunks: Vec<_> = case.chunks.iter().map(ToString::to_string).collect();
        options.extend(option("--chunks", &chunks.join(",")));
    }
    let last: &[&str] = match shown {
        Shown::Nothing => &[],
        Shown::Events => &["--events"],
        Shown::Note(key) => &["--note", key],
        Shown::Time => &["--time"],
    };
    let tries = commands(&["try", &subject], processors, &options, last);
    match &case.origin {
        Origin::Sample(it) => format!("{}; {tries}", sample::write_command(it)),
        Origin::Shape { shape, n } => format!("{{ {}; }} >{FILE}; {tries}", write_shape(shape, *n)),
        _ => tries,
    }
}

fn write_shape(shape: &Shape, n: usize) -> String {
    let each = shape.pieces.iter().map(|piece| match piece {
        Piece::Once(text) => command(["printf", "%s", text]),
        Piece::Each(line) => {
            let replacement = line.replace('&', r"\&").replace(Piece::NUMBER, "&");
            format!("seq -f %05g {n} | {}", command(["sed", &format!("s|.*|{replacement}|")]))
        }
    });
    each.collect::<Vec<_>>().join("; ")
}

/// A line of shell that shows what two libraries have of `name`, without xmlassay.
pub fn interface(libraries: [&str; 2], name: &str) -> String {
    let read = ["readelf", "--wide", "--dynamic", "--dyn-syms"].into_iter().chain(libraries);
    format!("{} | {}", command(read), command(["grep", "-iwF", "-e", "File:", "-e", name]))
}

/// A line of shell that lists what the processors claim.
pub fn claims(processors: &[Invocation]) -> String {
    commands(&["list"], processors, &[], &["--format", "json"])
}

/// A line of shell that hunts in one processor.
pub fn hunt(processor: Invocation) -> String {
    commands(&["hunt"], &[processor], &[], &[])
}

/// One command for all the processors, or several if they ran with different options.
fn commands(
    first: &[&str],
    processors: &[Invocation],
    options: &[String],
    last: &[&str],
) -> String {
    let mut runs: Vec<(Vec<&str>, Overrides)> = Vec::new();
    for Invocation { spec, overrides } in processors {
        match runs.last_mut().and_then(|run| Some((run.1.shared_with(overrides)?, run))) {
            Some((shared, run)) => {
                run.0.push(spec);
                run.1 = shared;
            }
            None => runs.push((vec![spec], overrides.clone())),
        }
    }
    let lines = runs.iter().map(|(specs, overrides)| {
        let overrides = as_options(overrides);
        let options = options.iter().chain(&overrides).map(String::as_str);
        let words = ["xmlassay"].iter().chain(first).chain(specs).copied();
        command(words.chain(options).chain(last.iter().copied()))
    });
    lines.collect::<Vec<_>>().join("; ")
}

fn as_options(Overrides { edition, profile, timeout, memory }: &Overrides) -> Vec<String> {
    let each = [
        ("--edition", edition.map(|it| u32::from(it).to_string())),
        ("--profile", profile.as_ref().filter(|it| !it.is_empty()).map(|it| it.join(","))),
        ("--timeout", timeout.map(|it| it.to_string())),
        ("--memory", memory.map(|it| it.to_string())),
    ];
    each.into_iter().filter_map(|(name, value)| Some([name.into(), value?])).flatten().collect()
}
