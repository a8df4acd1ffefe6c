//! Runs the default parser, and reads on past each fault whose extent is beyond doubt.

use xmlassay_events::{Diagnostic, Event, Name, Position, Sink};

use super::{
    Flaw,
    markup::{diagnose, forbidden_character},
    messages::TooManyFlaws,
    preamble::Preamble,
};
use crate::{
    base::limits,
    engine::Dispatcher,
    xml::{self, Error, Listener, Patch, Source},
};

/// Validates the dispatcher's source, in which decoding found these flaws.
pub fn read(dispatcher: &mut Dispatcher, preamble: Preamble, mut flaws: Vec<Flaw>) {
    let text = dispatcher.source();
    let mut cuts = preamble.strays;
    flaws.extend(preamble.flaws);
    let mut breaks = Vec::new();
    for (run, c) in xml::forbidden_runs(text).take(limits::OCCURRENCES) {
        flaws.push(forbidden_character(c).at(run.start));
        // A word processor's line and page breaks part two words, or two attributes.
        if !c.is_whitespace() {
            cuts.push(run);
        } else if !breaks.contains(&c) {
            breaks.push(c);
        }
    }
    let source = Source::without(text, cuts).spacing(&breaks);
    let mut recovery = Recovery { dispatcher, source: &source, flaws };
    let result = if recovery.is_full() { Ok(()) } else { xml::read(&source, &mut recovery) };
    let stop = match result {
        _ if recovery.is_full() => {
            Some(Flaw::new(&TooManyFlaws).with(limits::OCCURRENCES.to_string()))
        }
        Err(error) => Some(recovery.diagnose(&error).0),
        Ok(()) => None,
    };
    super::report(recovery.dispatcher, recovery.flaws);
    if let Some(flaw) = stop {
        flaw.stop(dispatcher);
    }
}

struct Recovery<'r, 'a> {
    dispatcher: &'r mut Dispatcher<'a>,
    source: &'r Source<'a>,
    flaws: Vec<Flaw>,
}

impl Recovery<'_, '_> {
    fn is_full(&self) -> bool {
        self.flaws.len() >= limits::OCCURRENCES
    }

    fn diagnose(&self, error: &Error) -> (Flaw, Patch) {
        let (flaw, patch) = diagnose(error, self.source.text());
        (flaw.at(self.source.offset_in_whole(error.offset)), patch)
    }
}

impl Listener for Recovery<'_, '_> {
    #[inline]
    fn text(&mut self, text: &str, position: impl FnOnce() -> Position) {
        self.dispatcher.text(text, || Some(position()));
    }

    fn end_tag(&mut self, _: Name<&str>, position: impl FnOnce() -> Position) {
        self.dispatcher.end(|| Some(position()));
    }

    fn cdata(&mut self) {
        self.dispatcher.cdata();
    }

    fn mend(&mut self, error: &Error) -> Option<Patch> {
        if self.is_full() {
            return None;
        }
        let (flaw, patch) = self.diagnose(error);
        self.flaws.push(flaw);
        if patch.text.contains(char::REPLACEMENT_CHARACTER) {
            self.dispatcher.note_lost_text();
        }
        Some(patch)
    }
}

impl Sink for Recovery<'_, '_> {
    fn event(&mut self, event: Event<'_>, at: Option<Position>) {
        self.dispatcher.event(event, at);
    }

    fn diagnostic(&mut self, diagnostic: Diagnostic) {
        self.dispatcher.diagnostic(diagnostic);
    }
}
