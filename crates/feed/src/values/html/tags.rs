//! Reads the tags of a piece of HTML, and has each one judged.

use super::{
    attribute,
    escaping::less_than,
    is_suspect,
    simple_tag::{self, SimpleTag},
    tag,
    tokenizer::tokenize,
};
use crate::engine::Context;

pub fn check(cx: &mut Context, mut html: &str) {
    let mut attributes = Vec::new();
    while let Some(from_tag) = next_tag(html) {
        html = match simple_tag::read(&from_tag[1..], &mut attributes) {
            Some((SimpleTag::Start(name), rest)) => {
                attributes.iter().for_each(|(name, value)| attribute(cx, name, value));
                if is_suspect(name) {
                    let written = &from_tag[..from_tag.len() - rest.len()];
                    tag(&mut cx.about_value(written), name, less_than);
                }
                rest
            }
            Some((SimpleTag::End, rest)) => rest,
            None => tokenize(cx, from_tag).next().map_or("", |end| &from_tag[end..]),
        };
    }
}

/// The text from its first `<` on.
fn next_tag(html: &str) -> Option<&str> {
    // Many a tag follows another directly.
    let start = if html.starts_with('<') { 0 } else { memchr::memchr(b'<', html.as_bytes())? };
    Some(&html[start..])
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::{
        base::Options,
        engine::{Dispatcher, Input, rule::Check},
        rulebook::RULEBOOK,
    };

    const NAMES: &[&str] = &[
        "a", "p", "A", "o:p", "x-", "h1", "tide", "svg", "math", "script", "style", "title", "é",
        "1", "", "!--", "?", "![CDATA[", "!doctype",
    ];
    const ATTRIBUTES: &[&str] = &["href", "src", "SRC", "style", "onclick", "srcdoc", "alt", ""];
    const VALUES: &[&str] = &[
        "/a",
        "http://localhost/?",
        "javascript:",
        "expression(",
        "&",
        "&amp;",
        "amp;",
        "&#038;",
        "&copy",
        "&lt;",
        "=",
        "x",
        ">",
        "<b>",
        "é",
    ];
    const NOISE: &[&str] =
        &[" ", "\n", "\t", "\r", "\r\n", "\x0C", "\0", "\"", "'", "=", "/", "<", ">", "-->", "&a"];

    fn html(rng: &mut Rng) -> String {
        let pick = |rng: &mut Rng, pieces: &[&'static str]| pieces[rng.usize(..pieces.len())];
        let mut pieces = Vec::new();
        for _ in 0..rng.usize(1..6) {
            pieces.extend([pick(rng, &["<", "<", "</"]), pick(rng, NAMES)]);
            for _ in 0..rng.usize(..3) {
                let quote = pick(rng, &["\"", "\"", "'", ""]);
                pieces.extend([
                    " ",
                    pick(rng, ATTRIBUTES),
                    pick(rng, &["=", "=", "= ", ""]),
                    quote,
                ]);
                pieces.extend((0..rng.usize(..4)).map(|_| pick(rng, VALUES)));
                pieces.push(quote);
            }
            pieces.push(pick(rng, &[">", ">", "/>", ">tide "]));
        }
        for _ in 0..rng.usize(..3) {
            pieces.insert(rng.usize(..=pieces.len()), pick(rng, NOISE));
        }
        pieces.concat()
    }

    fn findings(check: Check, html: &str) -> String {
        let options = &Options::default();
        let input = Input { rulebook: &RULEBOOK, options, text: "", declared_encoding: None };
        let mut dispatcher = Dispatcher::new(input);
        check(&mut dispatcher.context(), html);
        format!("{:?}", dispatcher.finish().log.into_findings())
    }

    #[test]
    fn tags_are_judged_as_by_one_tokenizer() {
        let mut rng = Rng::with_seed(1);
        for _ in 0..10_000 {
            let html = html(&mut rng);
            let expected = findings(|cx, html| tokenize(cx, html).for_each(drop), &html);
            assert_eq!(findings(check, &html), expected, "{html:?}");
        }
    }
}
