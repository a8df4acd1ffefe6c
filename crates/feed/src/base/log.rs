//! The one log that every handler reports to. It folds repeats as they come, so it stays small.

use std::ptr;

use xmlassay_events::Position;

use super::{Finding, Level, Message, Secrets};

/// How many findings one message may have. Later ones count as repeats of the last.
const MOST_FINDINGS: usize = 100;
/// How many repeats of a finding keep their position.
const MOST_REPEATS: usize = 100;
/// How many characters of a value, a detail or an element's name are kept.
const MOST_QUOTED: usize = 200;

/// Where a message arose, and what about.
#[derive(Clone, Copy, Debug, Default)]
pub struct Occurrence<'a> {
    pub position: Option<Position>,
    /// Replaces the level of the message.
    pub level: Option<Level>,
    pub element: Option<&'a str>,
    pub parent: Option<&'a str>,
    pub attribute: Option<&'a str>,
    pub value: Option<&'a str>,
    pub detail: &'a str,
}

#[derive(Debug, Default)]
pub struct Log {
    groups: Vec<(&'static Message, Vec<Finding>)>,
}

impl Log {
    pub fn add(&mut self, message: &'static Message, occurrence: Occurrence, secrets: &Secrets) {
        // Before it is clipped, which could leave half a password.
        let detail = secrets.hide(occurrence.detail);
        // Each is compared with up to a hundred earlier ones.
        let occurrence = Occurrence {
            element: occurrence.element.map(clip),
            parent: occurrence.parent.map(clip),
            detail: clip(&detail),
            ..occurrence
        };
        let known = self.groups.iter().position(|&(it, _)| ptr::eq(it, message));
        let index = known.unwrap_or_else(|| {
            self.groups.push((message, Vec::new()));
            self.groups.len() - 1
        });
        let findings = &mut self.groups[index].1;
        let level = occurrence.level.unwrap_or(message.level);
        let is_full = findings.len() >= MOST_FINDINGS;
        let mut alike = findings.iter_mut().rev().filter(|it| it.level == level);
        let earlier =
            if is_full { alike.next() } else { alike.find(|it| repeats(it, &occurrence)) };
        match earlier {
            Some(finding) => {
                finding.count += 1;
                if finding.repeats.len() < MOST_REPEATS {
                    finding.repeats.extend(occurrence.position);
                }
            }
            None => findings.push(finding(message, occurrence, secrets)),
        }
    }

    pub fn into_findings(self) -> Vec<Finding> {
        self.groups.into_iter().flat_map(|(_, findings)| findings).collect()
    }
}

fn repeats(finding: &Finding, occurrence: &Occurrence) -> bool {
    finding.element.as_deref() == occurrence.element
        && finding.parent.as_deref() == occurrence.parent
        && finding.attribute.as_deref() == occurrence.attribute
        && finding.detail == occurrence.detail
}

pub fn finding(message: &'static Message, occurrence: Occurrence, secrets: &Secrets) -> Finding {
    let value = occurrence.value.map(|it| secrets.hide(it));
    let occurrence = Occurrence { value: value.as_deref(), ..occurrence };
    Finding {
        message,
        level: occurrence.level.unwrap_or(message.level),
        position: occurrence.position,
        text: fill(message.text, &occurrence),
        fix: fill(message.fix, &occurrence),
        element: occurrence.element.map(Into::into),
        parent: occurrence.parent.map(Into::into),
        attribute: occurrence.attribute.map(Into::into),
        value: occurrence.value.map(|value| clip(value).into()),
        detail: occurrence.detail.into(),
        count: 1,
        repeats: Vec::new(),
        span: None,
    }
}

fn clip(text: &str) -> &str {
    if text.len() <= MOST_QUOTED {
        return text;
    }
    text.char_indices().nth(MOST_QUOTED).map_or(text, |(end, _)| &text[..end])
}

fn fill(template: &str, occurrence: &Occurrence) -> String {
    let quote = |text: Option<&str>| match text.unwrap_or_default() {
        "" => "an empty value".into(),
        text if clip(text).len() < text.len() => format!("`{}…`", clip(text)),
        text => format!("`{text}`"),
    };
    let (element, attribute) = (quote(occurrence.element), quote(occurrence.attribute));
    let mut pieces = template.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (name, rest) = piece.split_once('}').unwrap_or_default();
        filled += &match name {
            "subject" if occurrence.attribute.is_some() => format!("the {attribute} of {element}"),
            "subject" | "element" => element.clone(),
            "attribute" => attribute.clone(),
            "parent" => occurrence.parent.map_or("the document".into(), |it| quote(Some(it))),
            "value" => quote(occurrence.value),
            "detail" => occurrence.detail.into(),
            _ => {
                filled.extend(["{", piece]);
                continue;
            }
        };
        filled += rest;
    }
    filled
}
