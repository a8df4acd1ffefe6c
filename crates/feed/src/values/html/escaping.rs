//! Markup that was escaped once too often, so that readers show it as text.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::markup::{first_reference, reference_length, tags_in};
use crate::{base::messages, engine::Context};

const CDATA: &str = "<![CDATA[";

/// How a text must be written where the value stands. CDATA sections and JSON take it as it is.
pub fn spell(cx: &Context, text: &str) -> String {
    let is_json = cx.format().is_some_and(|it| it.media_type.ends_with("json"));
    if is_json || (cx.element().has_cdata && !cx.is_attribute()) {
        return text.into();
    }
    let escaped = escape(text);
    if cx.is_attribute() { escaped.replace('"', "&quot;").replace('\'', "&apos;") } else { escaped }
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

/// How to write a `<` that HTML is to show as text.
pub fn less_than(cx: &Context) -> String {
    spell(cx, "&lt;")
}

/// Reports a value that is wrapped in the markers of a CDATA section.
pub fn wrapped(cx: &mut Context, value: &str) {
    if is_wrapped(value) {
        cx.about_value(CDATA).report(&EscapedCdata);
    }
}

/// A summary that was cut short has lost the second marker.
fn is_wrapped(text: &str) -> bool {
    text.starts_with(CDATA) && (text.ends_with("]]>") || !text.contains("]]>"))
}

/// Judges a value that is HTML.
pub fn check(cx: &mut Context, html: &str) {
    if is_wrapped(html) || !may_show_markup(html) {
        return;
    }
    let shown = Shown::of(html);
    let text = shown.text.trim();
    let is_all_markup = text.starts_with('<') && text.ends_with('>');
    let is_about_markup =
        || !is_all_markup && ["HTML", "XML", "entit", "escap"].iter().any(|it| text.contains(it));
    if shown.has_code || is_about_markup() {
        return;
    }
    if shown.has_cdata_marker || is_wrapped(text) {
        cx.about_value(CDATA).report(&EscapedCdata);
    } else if let Some(tag) = tags_in(text).find(|it| is_all_markup || is_layout(it)) {
        let (wrong, right) = (spell(cx, "&lt;"), spell(cx, "<"));
        let fact = format!("`{right}` in place of `{wrong}`");
        cx.about_value(tag).noting(&fact).report(&TagEscapedTwice);
    } else if let Some((reference, _)) = first_reference(text) {
        let fact =
            format!("`{}` in place of `{}`", spell(cx, reference), spell(cx, &escape(reference)));
        cx.about_value(reference).noting(&fact).report(&ReferenceEscapedTwice);
    }
}

/// The tags that editors put into any post. Others amid prose are more likely its subject.
fn is_layout(tag: &str) -> bool {
    ["</p>", "<br", "<a href=\"http", "<img "].iter().any(|it| tag.starts_with(it))
}

/// A quick test that spares most values a second reading.
fn may_show_markup(html: &str) -> bool {
    let is_suspect = |after: &str| {
        let Some((name, rest)) = reference_length(after).map(|it| after.split_at(it)) else {
            return false;
        };
        match name {
            "lt;" | "#60;" | "#060;" | "#x3C;" | "#x3c;" => true,
            "amp;" | "#38;" | "#038;" | "#x26;" => reference_length(rest).is_some(),
            _ => false,
        }
    };
    memchr::memchr2_iter(b'&', b'!', html.as_bytes()).any(|at| match html.as_bytes()[at] {
        b'&' => is_suspect(&html[at + 1..]),
        _ => html.as_bytes()[at.saturating_sub(1)..].starts_with(CDATA.as_bytes()),
    })
}

/// What a reader makes of a piece of HTML.
#[derive(Default)]
struct Shown {
    text: String,
    has_code: bool,
    has_cdata_marker: bool,
}

impl Shown {
    fn of(html: &str) -> Self {
        let mut emitter = DefaultEmitter::default();
        emitter.naively_switch_states(true);
        let (mut shown, mut is_hidden) = (Self::default(), false);
        for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
            match token {
                Token::StartTag(tag) if sets_code(&tag) => return Self { has_code: true, ..shown },
                Token::StartTag(tag) => is_hidden = html5gum::naive_next_state(&tag.name).is_some(),
                Token::EndTag(_) => is_hidden = false,
                Token::String(text) if !is_hidden => shown.text += &String::from_utf8_lossy(&text),
                // HTML has no CDATA sections, and reads the start of one as a comment.
                Token::Comment(text) => shown.has_cdata_marker |= text.starts_with(b"[CDATA["),
                _ => {}
            }
        }
        shown
    }
}

/// Whether the tag is one with which posts show code, or opens content that is not HTML.
fn sets_code(tag: &StartTag<()>) -> bool {
    const NAMES: [&str; 9] = ["code", "kbd", "math", "pre", "samp", "svg", "textarea", "tt", "xmp"];
    const LOOKS: [&str; 5] = ["code", "courier", "highlight", "monospace", "syntax"];
    let looks =
        ["class", "style", "face"].iter().filter_map(|it| tag.attributes.get(it.as_bytes()));
    let mut looks = looks.map(|it| String::from_utf8_lossy(it).to_ascii_lowercase());
    NAMES.iter().any(|it| it.as_bytes() == &tag.name[..])
        || looks.any(|look| LOOKS.iter().any(|it| look.contains(it)))
}

messages! {
    /// A template wrapped the text in a CDATA section, and the generator then escaped it or wrapped
    /// it again. The markers are now part of the text, so readers show them or lose what follows.
    Warning EscapedCdata as EscapedTwice {
        text: "{subject} holds the marker {value} as part of its text",
        fix: "remove the markers at the start and the end of the text, and keep what is between them",
        clause: "XML 1.0, section 2.7; HTML, section 13.2.2, cdata-in-html-content",
        example: Item("<description>&lt;![CDATA[&lt;p>Low tide&lt;/p>]]&gt;</description>"),
        fixed: "<description>&lt;p>Low tide&lt;/p></description>",
    }

    /// HTML is either escaped once or put in a CDATA section. After both, or after two rounds of
    /// escaping, readers show the tags. A post that shows code draws no warning.
    Warning TagEscapedTwice as EscapedTwice {
        text: "{subject} is escaped once too often, so readers will show {value} as text",
        fix: "escape the HTML once less, so that its tags have {fact}",
        clause: "RSS Best Practices Profile, item description; RFC 4287, section 3.1.1.2; JSON Feed 1.1, \"Items\"",
        example: Item("<description><![CDATA[&lt;p>Low tide&lt;/p>]]></description>"),
        fixed: "<description><![CDATA[<p>Low tide</p>]]></description>",
    }

    /// The `&` of a character reference was escaped again, so readers show the reference in place
    /// of the character. A post that shows code draws no warning.
    Warning ReferenceEscapedTwice as EscapedTwice {
        text: "{subject} is escaped once too often, so readers will show {value} as text",
        fix: "write {fact}",
        clause: "RSS Best Practices Profile, item description; RFC 4287, section 3.1.1.2; JSON Feed 1.1, \"Items\"",
        example: Item("<description><![CDATA[It floods when height&amp;lt;wall]]></description>"),
        fixed: "<description><![CDATA[It floods when height&lt;wall]]></description>",
    }
}
