//! Text for people, and choices from a list.

use base64::{Engine, engine::general_purpose::STANDARD};

use crate::{
    base::{Message, messages},
    engine::Context,
    values::html,
    xml::is_space,
};

pub fn not_blank(cx: &mut Context, value: &str) {
    if value.trim_start_matches(is_space).is_empty() {
        cx.report(if cx.is_attribute() { &AttrNotBlank } else { &NotBlank });
    }
}

/// Text that is shown as it is, so that markup in it is a mistake.
pub fn plain(cx: &mut Context, value: &str) {
    characters(cx, value);
    if html::looks_like_html(value) {
        cx.report(&ContainsHTML);
    }
}

/// Looks for the traces of text that was decoded in the wrong encoding.
pub fn characters(cx: &mut Context, value: &str) {
    // In UTF-8, 0xC2 leads U+0080 to U+00BF, and 0xEF leads U+FFFD.
    for at in memchr::memchr2_iter(0xC2, 0xEF, value.as_bytes()) {
        let (before, rest) = value.split_at(at);
        let is_bad = match rest.chars().next() {
            Some('\u{80}'..='\u{9F}' | char::REPLACEMENT_CHARACTER) => true,
            // What the two bytes of a Latin letter in UTF-8 look like when read as Latin-1.
            Some('\u{A1}'..='\u{BA}') => before.ends_with(['Â', 'Ã']),
            _ => false,
        };
        if is_bad {
            return cx.report(&BadCharacters);
        }
    }
}

/// The element's text has no space around it.
pub fn unpadded(cx: &mut Context, value: &str) {
    if !value.is_empty() && cx.element().raw_text.len() != value.len() {
        cx.report(&UnexpectedWhitespace);
    }
}

/// The detail is the list of choices, in words.
pub fn one_of(cx: &mut Context, value: &str, choices: &[&str], message: &'static Message) {
    if !choices.contains(&value) {
        let mut quoted: Vec<_> = choices.iter().map(|it| format!("`{it}`")).collect();
        let last = quoted.pop().unwrap_or_default();
        let or = if quoted.is_empty() { "" } else { " or " };
        cx.report_with(message, format_args!("{}{or}{last}", quoted.join(", ")));
    }
}

pub fn yes_or_no(cx: &mut Context, value: &str) {
    one_of(cx, value, &["yes", "no"], &InvalidYesNo);
}

pub fn base64(cx: &mut Context, value: &str) {
    let packed: Vec<_> = value.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    if STANDARD.decode(packed).is_err() {
        cx.report(&NotBase64);
    }
}

pub fn is_any_of(value: &str, choices: &[&str]) -> bool {
    choices.iter().any(|it| it.eq_ignore_ascii_case(value))
}

pub fn true_or_false(cx: &mut Context, value: &str) {
    one_of(cx, value, &["true", "false"], &InvalidTrueFalse);
}

pub fn at_most(cx: &mut Context, value: &str, characters: usize) {
    if is_longer(value, characters) {
        cx.report_with(&TooLong, format_args!("{characters} characters"));
    }
}

pub fn is_longer(value: &str, characters: usize) -> bool {
    value.len() > characters && value.chars().count() > characters
}

messages! {
    /// The element is there and says nothing, so readers show a gap.
    Warning NotBlank {
        text: "{subject} is blank",
        fix: "give it a value, or leave it out if it is optional",
        clause: "the definition of the element",
        example: Item("<category/>"),
    }

    /// The attribute is there and says nothing.
    Warning AttrNotBlank {
        text: "{subject} is blank",
        fix: "give it a value, or leave it out if it is optional",
        clause: "the definition of the element",
        example: Entry(r#"<link href="https://example.org/1" title=""/>"#),
    }

    /// The value is plain text. Some readers show its tags and entities as they stand, and others
    /// obey or strip them. An entity here is often the result of escaping twice.
    Warning ContainsHTML {
        text: "{subject} is plain text, but seems to hold HTML",
        fix: "remove the tags, and write characters in place of HTML's entities",
        clause: "RSS Best Practices Profile, section 3.1; RFC 4287, section 3.1",
        example: Item("<title>Caf&amp;eacute; hours</title>"),
    }

    /// The text holds a control character from U+0080 to U+009F, U+FFFD, or a pair such as `Ã©`.
    /// These arise when text in one encoding is read as another, somewhere on its way to the feed.
    Warning BadCharacters {
        text: "{subject} seems to have been decoded in the wrong encoding",
        fix: "find where the text is read or converted, and name its real encoding there",
        clause: "XML 1.0, sections 2.2 and 4.3.3",
        example: Item("<title>CafÃ© hours</title>"),
    }

    /// In Atom, space around a date or an IRI is part of the value, and makes it invalid.
    Error UnexpectedWhitespace {
        text: "{subject} has space around its value",
        fix: "put the value directly between the tags",
        clause: "RFC 4287, section 3",
        example: Entry("<id> https://example.org/1 </id>"),
    }

    /// The value is `yes` or `no`, in lower case.
    Error InvalidYesNo {
        text: "{subject} cannot be {value}",
        fix: "use {detail}",
        clause: "the definition of the element",
        example: Entry("<app:control><app:draft>true</app:draft></app:control>"),
    }

    /// Content whose media type is neither text nor XML is given in Base64.
    Error NotBase64 {
        text: "{subject} is not valid Base64",
        fix: "encode the content, or correct its `type`",
        clause: "RFC 4287, section 4.1.3.3",
        example: Entry(r#"<content type="image/png">a chart</content>"#),
    }

    /// The value is `true` or `false`, in lower case and with nothing around it.
    Error InvalidTrueFalse {
        text: "{subject} cannot be {value}",
        fix: "use {detail}, with no space around it",
        clause: "the definition of the element",
        example: Item("<itunes:explicit>mildly</itunes:explicit>"),
    }

    /// The element's specification limits its length. Where readers only cut a longer value short,
    /// as podcast apps do, this is a warning.
    Error TooLong {
        text: "{subject} is longer than {detail}",
        fix: "shorten it",
        clause: "the definition of the element",
        example: Document(
            r#"<OpenSearchDescription xmlns="http://a9.com/-/spec/opensearch/1.1/"><ShortName>Tides of the North Sea</ShortName></OpenSearchDescription>"#
        ),
    }
}
