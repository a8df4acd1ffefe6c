//! The result of a validation, which is all that a formatter reads.

use std::{borrow::Cow, ops::Range};

use crate::{
    base::{
        Finding, Level, Message, Options,
        locator::Locator,
        log::{self, Occurrence},
    },
    engine::Format,
    xml::is_space,
};

#[derive(Debug)]
pub struct Report<'a> {
    /// In the order of the source, after those that have no place in it.
    pub findings: Vec<Finding>,
    /// The decoded feed, without its byte order mark, and with the options' secrets masked.
    pub text: Cow<'a, str>,
    pub format: Option<&'static Format>,
    /// The encoding that the XML declaration names.
    pub declared_encoding: Option<String>,
    /// The whole feed was read, and it is namespace-well-formed XML.
    pub is_well_formed: bool,
}

impl Report<'_> {
    pub fn is_valid(&self) -> bool {
        self.count(Level::Error) == 0
    }

    /// The occurrences at a level, repeats included.
    pub fn count(&self, level: Level) -> usize {
        self.findings.iter().filter(|it| it.level == level).map(|it| it.count).sum()
    }

    /// Adds a finding about the feed as a whole, such as what HTTP showed, unless it is allowed.
    pub fn add(&mut self, message: &'static Message, detail: &str, options: &Options) {
        if !options.allows(message) {
            let index = self.findings.partition_point(|it| it.position.is_none());
            let occurrence =
                Occurrence { detail: &options.secrets.hide(detail), ..Occurrence::default() };
            self.findings.insert(index, log::finding(message, occurrence, &options.secrets));
        }
    }
}

/// Gives each finding its span, and moves one that is about an attribute to that attribute.
pub(crate) fn locate(findings: &mut [Finding], text: &str) {
    findings.sort_by_key(|it| it.position);
    let mut locator = Locator::new(text);
    for finding in findings.iter_mut() {
        let Some(position) = finding.position else { continue };
        let Some(start) = locator.offset(position) else { continue };
        let rest = &text[start..];
        let attribute = finding.attribute.as_deref().and_then(|name| attribute_span(rest, name));
        let span = attribute.unwrap_or_else(|| 0..construct_length(rest));
        finding.position = Some(Locator::starting(rest, position).position(span.start));
        finding.span = Some(start + span.start..start + span.end);
    }
    findings.sort_by_key(|it| (it.position, it.level));
}

/// Finds `name="…"` in the start tag that opens `text`.
fn attribute_span(text: &str, name: &str) -> Option<Range<usize>> {
    let mut at = text.strip_prefix('<')?.find(|c| is_space(c) || c == '>')? + 1;
    loop {
        let start = text.len() - text[at..].trim_start_matches(is_space).len();
        let open = start + text[start..].find(['"', '\'', '>'])?;
        let quote = text[open..].chars().next().filter(|&c| c != '>')?;
        at = open + 1 + text[open + 1..].find(quote)? + 1;
        if text[start..open].trim_end_matches(|c| is_space(c) || c == '=') == name {
            return Some(start..at);
        }
    }
}

/// The length of the tag, reference or word that opens `text`, as far as is worth marking.
fn construct_length(text: &str) -> usize {
    const MOST: usize = 80;
    let mut chars = text.char_indices().take(MOST);
    let Some((_, first)) = chars.next() else { return 0 };
    let mut length = first.len_utf8();
    for (at, c) in chars {
        if is_space(c) || c == '<' || (first == '&' && !c.is_alphanumeric() && !"#;".contains(c)) {
            break;
        }
        length = at + c.len_utf8();
        if matches!((first, c), ('<', '>') | ('&', ';')) {
            break;
        }
    }
    length
}
