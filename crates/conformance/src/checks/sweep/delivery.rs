use xmlassay_events::{Diagnostic, Event, Options, Position, Sink};

use super::Context;
use crate::observe::OutcomeSink;

/// The sink that gathers what a parser delivers in one context.
pub struct DeliverySink {
    context: Context,
    pub outcome_sink: OutcomeSink,
    /// Names are joined by a space, and anything else directly.
    pub delivered: String,
    /// `delivered` has U+FFFD in place of bytes that were not UTF-8.
    pub is_repaired: bool,
}

impl DeliverySink {
    pub fn new(context: Context, options: Options) -> Self {
        Self {
            context,
            outcome_sink: OutcomeSink::new(options),
            delivered: String::new(),
            is_repaired: false,
        }
    }
}

impl Sink for DeliverySink {
    fn event(&mut self, event: Event<'_>, _: Option<Position>) {
        match (self.context, event) {
            (Context::NameStart | Context::NameChar, Event::StartElement { name, .. }) => {
                let gap = if self.delivered.is_empty() { "" } else { " " };
                self.delivered.extend([gap, name.qname]);
            }
            (Context::AttributeValue, Event::StartElement { attributes, .. }) => {
                let written = attributes.iter().filter(|it| !it.name.is_xmlns());
                self.delivered.extend(written.map(|it| it.value));
            }
            (Context::Text | Context::CharRef, Event::Text { text, .. })
            | (Context::Comment, Event::Comment { text }) => self.delivered.push_str(text),
            _ => {}
        }
    }

    fn diagnostic(&mut self, diagnostic: Diagnostic) {
        self.outcome_sink.diagnostic(diagnostic);
    }

    fn invalid_utf8(&mut self) {
        self.is_repaired = true;
    }
}
