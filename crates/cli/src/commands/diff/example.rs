//! Gives each group of changes the command that reproduces it, and its events.

use std::{ops::Range, path::Path};

use anyhow::Result;
use xmlassay_conformance::{
    Runner,
    diff::{self, Change, Kind, Source},
};
use xmlassay_report::{
    line_diff::{DiffLine, diff_lines},
    shell::command,
    text::{Trace, reproduction},
};

use super::{Diff, Side};
use crate::{seen::Seen, work::Work};

/// How many lines of events an example shows.
const LINES: usize = 10;

/// How many lines are compared, from shortly before the first that differs. Comparing them all
/// takes quadratic time.
const BEFORE: usize = 2;
const COMPARED: usize = 200;

const ONE_NAME: &str = "Both builds ran under one name, so the commands show only the one that has \
    it now. Name the other with @WHERE.";

pub struct Examples<'a> {
    pub arguments: &'a Diff,
    pub sides: &'a [Side; 2],
    pub work: Option<Work<'a>>,
    /// The corpus folder.
    pub folder: Option<&'a str>,
}

impl Examples<'_> {
    pub fn complete(&self, diff: &mut diff::Diff) -> Result<()> {
        for group in &mut diff.groups {
            let specs = [&diff.old, &diff.new].map(|side| side.specs[&group.example.mode].as_str());
            group.command = self.command(&group.example, specs);
            group.events = self.events(&group.example)?;
        }
        let (old, new) = (&diff.old, &diff.new);
        let is_one_name = diff.modes.iter().all(|mode| old.specs[mode] == new.specs[mode]);
        if is_one_name && old.library != new.library && !diff.groups.is_empty() {
            diff.notes.push(ONE_NAME.into());
        }
        Ok(())
    }

    fn command(&self, change: &Change, specs: [&str; 2]) -> String {
        if let Some(document) = &change.document {
            return reproduction(document, &specs);
        }
        if change.source == Source::Probe {
            return command(["xmlassay", "probe", specs[0], specs[1]]);
        }
        if change.source == Source::Profile {
            return command(["xmlassay", "list", specs[0], specs[1], "--format", "json"]);
        }
        let folder = self.folder.filter(|_| change.source == Source::Corpus);
        let document = Path::new(folder.unwrap_or("")).join(&change.id).display().to_string();
        let suite = self.arguments.suite.suite.as_ref().filter(|_| folder.is_none());
        let options = [
            ("--root", folder.map(String::from)),
            ("--suite", suite.map(|path| path.display().to_string())),
            ("--chunks", change.chunks.map(|chunks| chunks.to_string())),
        ];
        let options: Vec<_> =
            options.into_iter().chain(self.arguments.options.repeated()).collect();
        let mut words = vec!["xmlassay", "try", &document, specs[0], specs[1]];
        words.extend(
            options.iter().filter_map(|(name, value)| Some([*name, value.as_deref()?])).flatten(),
        );
        if matches!(change.kind, Kind::Content | Kind::Chunking | Kind::Position) {
            words.push("--events");
        }
        command(words)
    }

    fn events(&self, change: &Change) -> Result<Vec<DiffLine>> {
        if !matches!(change.kind, Kind::Content | Kind::Chunking) {
            return Ok(Vec::new());
        }
        let traces = |window: Range<usize>| -> Result<_> {
            let [old, new] = self.sides.each_ref().map(|it| self.trace(it, change, window.clone()));
            Ok(old?.zip(new?))
        };
        let Some((old, new)) = traces(0..0)? else { return Ok(Vec::new()) };
        let start = old.lines_shared_with(&new).saturating_sub(BEFORE);
        let Some((old, new)) = traces(start..start + COMPARED)? else { return Ok(Vec::new()) };
        let [old, new] = [&old, &new]
            .map(|trace| trace.lines().iter().map(|(_, line)| line.as_str()).collect::<Vec<_>>());
        Ok(diff_lines(&old, &new).into_iter().take(LINES).collect())
    }

    /// The events of the example, if this side can be run and accepts it.
    fn trace(&self, side: &Side, change: &Change, window: Range<usize>) -> Result<Option<Trace>> {
        let (Side::Live(selected), Some(work)) = (side, self.work) else { return Ok(None) };
        let runner = Runner {
            parser: &selected.processor,
            mode: change.mode,
            chunks: &[],
            progress: &|_| {},
        };
        let input = match (change.source, work.suite.test(&change.id), work.corpus) {
            (Source::Suite, Some(test), _) => runner.input(work.suite, test)?,
            (Source::Corpus, _, Some(corpus)) => {
                let bytes = corpus.files.read(&change.id)?;
                runner.file_input(&corpus.files, &change.id, bytes)
            }
            _ => return Ok(None),
        };
        let cuts = change.chunks.map(|chunks| chunks.cuts(input.bytes.len())).unwrap_or_default();
        let seen = Seen::of(runner.parser, &input, &cuts, Some(Trace::keeping(window)))?;
        Ok(seen.trace.filter(|_| seen.observation.outcome.is_well_formed()))
    }
}
