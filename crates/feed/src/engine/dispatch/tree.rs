//! For a format that is not XML, and that walks its own tree. Its checks get the same context.

use xmlassay_events::{Name, Position};

use super::{Dispatcher, frame};
use crate::engine::{Format, context::Notes, rule::Check};

impl Dispatcher<'_> {
    pub(crate) fn set_format(&mut self, format: &'static Format) {
        self.state.format = Some(format);
    }

    /// Opens an element that holds `text`.
    pub(crate) fn descend(&mut self, name: &str, text: String, position: Position) {
        let name = Name { qname: name, uri: None };
        let mut element =
            self.spares.element(name, &[], Some(position), &self.input.rulebook.vocabularies);
        element.inherit_base(&self.stack[self.stack.len() - 1]);
        element.has_text = !text.is_empty();
        element.raw_text = text;
        self.stack.push(element);
        self.state.notes.push(Notes::default());
    }

    /// Holds the text of the open element to a check.
    pub(crate) fn check_text(&mut self, check: Check) {
        let losses = self.losses;
        let mut cx = self.context();
        let text = &cx.element().raw_text;
        frame::apply(check, &mut cx.about_value(text), text, losses);
    }

    pub(crate) fn has_stopped(&self) -> bool {
        self.state.has_stopped
    }

    /// Closes the open element, and has its parent keep it.
    pub(crate) fn ascend(&mut self) {
        self.leave(true);
    }
}
