//! The default parser without the rules, so that it can be judged like any other.

use xmlassay_events::{Category, Diagnostic, Event, Position, Severity, Sink};

use crate::{
    base::{
        Message, Secrets,
        locator::Locator,
        log::{self, Draft},
    },
    decode::{Decoded, decode},
    formats::namespace::UnboundPrefix,
    malformed::markup,
    xml::{self, Declaration},
};

/// Decodes and parses any XML document as [`validate`](crate::validate()) does a feed, up to its
/// first fatal error.
///
/// A diagnostic has the text of the validator's message, and its name as the code.
pub fn parse(bytes: &[u8], sink: &mut impl Sink) -> Result<(), Diagnostic> {
    let Decoded { text, flaws, .. } = decode(bytes.into(), None, |it| Declaration::of(it));
    let flaw = flaws.into_iter().next().or_else(|| {
        let error = xml::parse(&text, &mut PrefixCheck(sink)).err()?;
        Some(markup::diagnose(&error, &text).0)
    });
    let Some(flaw) = flaw else { return Ok(()) };
    let draft = flaw.draft(&mut Locator::new(&text));
    Err(diagnostic(Severity::Fatal, Category::WellFormedness, flaw.message, draft))
}

/// Reports undeclared prefixes. The parser leaves that to its sink, so that validation can go on.
struct PrefixCheck<'a, S>(&'a mut S);

impl<S: Sink> Sink for PrefixCheck<'_, S> {
    fn event(&mut self, event: Event<'_>, position: Option<Position>) {
        if let Event::StartElement { name, attributes } = event {
            let names = [name].into_iter().chain(attributes.iter().map(|it| it.name));
            for prefix in names.filter_map(xml::unbound_prefix) {
                let draft = Draft { position, value: Some(prefix), ..Draft::default() };
                self.diagnostic(diagnostic(
                    Severity::Error,
                    Category::Namespace,
                    &UnboundPrefix,
                    draft,
                ));
            }
        }
        self.0.event(event, position);
    }

    fn diagnostic(&mut self, diagnostic: Diagnostic) {
        self.0.diagnostic(diagnostic);
    }
}

fn diagnostic(
    severity: Severity,
    category: Category,
    message: &'static Message,
    draft: Draft,
) -> Diagnostic {
    let said = log::occurrence(message, draft, &Secrets::default());
    let code = Some(message.name.into());
    Diagnostic { severity, category, message: said.text, code, position: said.position }
}
