//! The log that every handler reports to. It sorts occurrences into problems as they come.

use std::{
    collections::HashMap,
    hash::{BuildHasher, RandomState},
    ptr,
};

use xmlassay_events::Position;

use super::{Finding, Level, Message, Occurrence, Secrets, limits};

/// How many characters of a value, a detail or an element's name are kept.
const MOST_QUOTED: usize = 200;

/// Where a message arose, and what about.
#[derive(Clone, Copy, Debug, Default)]
pub struct Draft<'a> {
    pub position: Option<Position>,
    /// Replaces the level of the message.
    pub level: Option<Level>,
    pub is_fatal: bool,
    pub element: Option<&'a str>,
    pub parent: Option<&'a str>,
    pub attribute: Option<&'a str>,
    pub value: Option<&'a str>,
    /// Tells one problem from another, as the name of a missing element does.
    pub detail: &'a str,
    /// Is true of this occurrence alone, as the place of a duplicate's original is.
    pub fact: &'a str,
    /// The value is an address for a script or a link to follow, so it is not cut.
    pub is_address: bool,
    /// One cause has put many different elements in this parent, so they are one problem.
    pub is_any_element: bool,
}

#[derive(Debug, Default)]
pub struct Log {
    findings: Vec<Finding>,
    /// The index of each finding, by a keyed hash of what makes it one problem.
    problems: HashMap<u64, usize>,
    hasher: RandomState,
    /// The index of the latest finding of each message and level.
    latest: HashMap<(usize, Level), usize>,
    /// How many occurrences of each level are kept.
    kept: [usize; 3],
}

impl Log {
    pub fn add(&mut self, message: &'static Message, draft: Draft, secrets: &Secrets) {
        let level = draft.level.unwrap_or(message.level);
        let kind = (ptr::from_ref(message).addr(), level);
        let names = [draft.element, draft.parent, draft.attribute].map(|it| it.map(clip));
        let telling = &names[usize::from(draft.is_any_element)..];
        let key = self.hasher.hash_one((kind, telling, clip(draft.detail)));
        let kept = &mut self.kept[level as usize];
        let is_full = *kept >= limits::OCCURRENCES;
        // A full log still takes the first of each message, so that no kind of fault goes unsaid.
        let earlier = self.problems.get(&key).or(self.latest.get(&kind).filter(|_| is_full));
        *kept += 1;
        if let Some(&index) = earlier {
            let finding = &mut self.findings[index];
            finding.count += 1;
            finding.occurrences.extend((!is_full).then(|| occurrence(message, draft, secrets)));
            return;
        }
        self.problems.insert(key, self.findings.len());
        self.latest.insert(kind, self.findings.len());
        let [element, parent, attribute] = names.map(|it| it.map(Into::into));
        let occurrences = vec![occurrence(message, draft, secrets)];
        self.findings.push(Finding {
            message,
            level,
            is_fatal: draft.is_fatal,
            element,
            parent,
            attribute,
            occurrences,
            count: 1,
        });
    }

    pub fn into_findings(self) -> Vec<Finding> {
        self.findings
    }
}

pub fn occurrence(message: &'static Message, draft: Draft, secrets: &Secrets) -> Occurrence {
    // Before they are clipped, which could leave half a password.
    let [detail, fact] = [draft.detail, draft.fact].map(|it| secrets.hide(it));
    let quoted = [draft.value, draft.element, draft.parent, draft.attribute];
    let quoted = quoted.map(|it| it.map(|it| secrets.hide(it)));
    let [value, element, parent, attribute] = quoted.each_ref().map(Option::as_deref);
    let draft = Draft { value, element, parent, attribute, detail: &detail, fact: &fact, ..draft };
    Occurrence {
        position: draft.position,
        span: None,
        text: fill(message.text, &draft),
        fix: fill(message.fix, &draft),
        value: draft.value.map(|value| if draft.is_address { value } else { clip(value) }.into()),
        item: None,
    }
}

/// As much of a text as a message quotes, without passwords, and with `…` where it is cut.
pub fn excerpt(text: &str, secrets: &Secrets) -> String {
    abridge(&secrets.hide(text))
}

fn abridge(text: &str) -> String {
    let kept = clip(text);
    if kept.len() < text.len() { format!("{kept}…") } else { text.into() }
}

fn clip(text: &str) -> &str {
    if text.len() <= MOST_QUOTED {
        return text;
    }
    text.char_indices().nth(MOST_QUOTED).map_or(text, |(end, _)| &text[..end])
}

/// A date with a no-break space in it would look faultless, so such a character is spelt out.
/// Among other letters than ASCII's it is likelier to belong there.
fn reveal(quoted: String) -> String {
    let is_hidden = |c: char| {
        !c.is_ascii() && c.is_whitespace()
            || matches!(c, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{FEFF}')
    };
    if quoted.is_ascii() || !quoted.chars().all(|c| c.is_ascii() || c == '…' || is_hidden(c)) {
        return quoted;
    }
    let spell = |c: char| if is_hidden(c) { c.escape_unicode().to_string() } else { c.into() };
    quoted.chars().map(spell).collect()
}

fn fill(template: &str, draft: &Draft) -> String {
    let quote = |text: Option<&str>| match text.unwrap_or_default() {
        "" => "an empty value".into(),
        text => format!("`{}`", abridge(text)),
    };
    let mut pieces = template.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (name, rest) = piece.split_once('}').unwrap_or_default();
        filled += &match name {
            "subject" if draft.attribute.is_some() => {
                format!("the {} of {}", quote(draft.attribute), quote(draft.element))
            }
            "subject" | "element" => quote(draft.element),
            "attribute" => quote(draft.attribute),
            "parent" => draft.parent.map_or("the document".into(), |it| quote(Some(it))),
            "value" => reveal(quote(draft.value)),
            "detail" => abridge(draft.detail),
            "fact" => abridge(draft.fact),
            _ => {
                filled.extend(["{", piece]);
                continue;
            }
        };
        filled += rest;
    }
    filled
}
