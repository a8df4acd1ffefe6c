//! Whether a library's defaults read an external entity.

use std::fs;

use anyhow::{Context, Result};
use xmlassay_events::{Diagnostic, Event, Meter, Position, Sink};

use super::{Probe, ProbeName, ProbeResult, run::Prober};
use crate::{observe::OutcomeSink, suite::uri};

const MARKER: &str = "this-came-from-the-file";

/// A parser may read a file and deliver none of it, but it then rejects one that is not well-formed.
const SOUND: (&str, &str) = ("sound.ent", MARKER);
const BROKEN: (&str, &str) = ("broken.ent", "<");

impl<P: Meter> Prober<'_, P> {
    pub(super) fn external_entity(&self) -> Result<Probe> {
        for (name, text) in [SOUND, BROKEN] {
            let path = self.folder.join(name);
            fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
        }
        let probe =
            |result, detail| Probe { detail, ..Probe::new(ProbeName::ExternalEntity, result) };

        // Some parsers know no base, and some take only paths or only URIs.
        let path = format!("{}/", self.folder.display());
        let uri = format!("file://{}/", uri::escape(self.folder));
        let mut refusal = None;
        for (folder, form) in [("", "relative path"), (&path, "absolute path"), (&uri, "file: URI")]
        {
            let (result, detail) = self.refer_to(folder, SOUND.0)?;
            let is_read = match result {
                ProbeResult::Read => true,
                ProbeResult::Survived => self.refer_to(folder, BROKEN.0)?.0 == ProbeResult::Refused,
                ProbeResult::Refused => false,
                _ => return Ok(probe(result, detail)),
            };
            if is_read {
                return Ok(probe(
                    ProbeResult::Read,
                    Some(format!("it opened the file by its {form}")),
                ));
            }
            refusal = refusal.or(detail);
        }
        // The folder's name differs from run to run, and says nothing.
        Ok(probe(ProbeResult::NotRead, refusal.map(|it| it.replace(&uri, "").replace(&path, ""))))
    }

    fn refer_to(&self, folder: &str, file: &str) -> Result<(ProbeResult, Option<String>)> {
        let xml = format!("<!DOCTYPE r [<!ENTITY e SYSTEM \"{folder}{file}\">]>\n<r>&e;</r>");
        let sink = (OutcomeSink::new(self.options(false)), Text::default());
        let (parsed, _) = self.parse(&xml, &[], self.options(false), self.cpu, sink)?;
        let (outcome_sink, Text(text)) = parsed.sink;
        let result = match outcome_sink.outcome(&parsed.ending) {
            _ if text.contains(MARKER) => ProbeResult::Read,
            outcome => outcome.into(),
        };
        Ok((result, outcome_sink.explanation(&parsed.ending)))
    }
}

/// Keeps the start of the text.
#[derive(Default)]
struct Text(String);

impl Sink for Text {
    fn event(&mut self, event: Event<'_>, _: Option<Position>) {
        if let Event::Text { text, .. } = event
            && self.0.len() < 4096
        {
            self.0.push_str(text);
        }
    }

    fn diagnostic(&mut self, _: Diagnostic) {}
}
