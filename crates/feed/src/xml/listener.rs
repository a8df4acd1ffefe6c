//! What the parser tells beyond the events that every parser has.

use std::collections::BTreeSet;

use xmlassay_events::{Diagnostic, Event, Name, Position, Sink};

use super::{Error, Source};

/// What to read in place of a fault.
#[derive(Default)]
pub struct Patch {
    /// How many bytes it replaces, from the offset of the error.
    pub length: usize,
    pub text: String,
}

pub trait Listener: Sink {
    /// Takes the place of the event, for a listener that seldom needs to know the position.
    fn text(&mut self, text: &str, position: impl FnOnce() -> Position) {
        self.event(Event::Text { text, ignorable: false }, Some(position()));
    }

    /// Likewise.
    fn end_tag(&mut self, name: Name<&str>, position: impl FnOnce() -> Position) {
        self.event(Event::EndElement { name }, Some(position()));
    }

    /// The text that comes next is a CDATA section.
    fn cdata(&mut self) {}

    /// Hears of a faulty reference, a bare `<`, or text after the root. Without a patch it is fatal.
    fn mend(&mut self, _: &Error) -> Option<Patch> {
        None
    }
}

/// Hears only the common events.
pub(super) struct Plain<'a, S>(pub &'a mut S);

impl<S: Sink> Listener for Plain<'_, S> {}

impl<S: Sink> Sink for Plain<'_, S> {
    fn event(&mut self, event: Event<'_>, at: Option<Position>) {
        self.0.event(event, at);
    }

    fn diagnostic(&mut self, diagnostic: Diagnostic) {
        self.0.diagnostic(diagnostic);
    }
}

/// The elements that hold a CDATA section, numbered from 0 in the order of their start tags.
pub fn elements_with_cdata(text: &str) -> BTreeSet<usize> {
    let mut census = Census::default();
    // Another parser judges the text. Those found before a fault are all that can be known.
    _ = super::read(&Source::new(text), &mut census);
    census.with_cdata
}

#[derive(Default)]
struct Census {
    started: usize,
    open: Vec<usize>,
    with_cdata: BTreeSet<usize>,
}

impl Listener for Census {
    fn cdata(&mut self) {
        self.with_cdata.extend(self.open.last());
    }
}

impl Sink for Census {
    fn event(&mut self, event: Event<'_>, _: Option<Position>) {
        match event {
            Event::StartElement { .. } => {
                self.open.push(self.started);
                self.started += 1;
            }
            Event::EndElement { .. } => _ = self.open.pop(),
            _ => {}
        }
    }

    fn diagnostic(&mut self, _: Diagnostic) {}
}

#[test]
fn cdata_belongs_to_the_element_that_holds_it_directly() {
    let text = "<a><b><![CDATA[x]]></b><c><!-- <![CDATA[x]]> --></c><d><e/><![CDATA[]]></d></a>";
    assert_eq!(Vec::from_iter(elements_with_cdata(text)), [1, 3]);
}
