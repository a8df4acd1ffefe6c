//! Holds a page to the markup of its templates, so that all else in it is text.

use std::{collections::HashSet, sync::LazyLock};

use html5gum::{DefaultEmitter, Token, Tokenizer};

use crate::seeds;

const VOID: [&str; 5] = ["hr", "img", "input", "link", "meta"];
/// How the targets of our own links begin.
const TARGETS: [&str; 8] =
    ["#", "./", "../", "check.cgi?", "style.css", "icon.svg", "data:text/plain;", "https://"];

/// Each word of the templates, and the tags that the code writes.
static WORDS: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let templates = seeds::files("crates/web/templates", ".html").concat();
    let words = templates.split(|it| !it.is_ascii_lowercase() && !b"-123".contains(it));
    words.map(text).chain(["bdi", "mark"].map(String::from)).collect()
});

/// Returns the targets of the links.
pub fn check(page: &str) -> Vec<String> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let (mut open, mut links) = (Vec::new(), Vec::new());
    for Ok(token) in Tokenizer::new_with_emitter(page, emitter) {
        match token {
            Token::StartTag(tag) => {
                for name in tag.attributes.keys().chain([&tag.name]).map(|it| text(it)) {
                    assert!(WORDS.contains(&name), "`{name}` is not our markup:\n{page}");
                }
                links.extend(tag.attributes.get(&b"href"[..]).map(|it| text(it)));
                open.extend(Some(text(&tag.name)).filter(|it| !VOID.contains(&&**it)));
            }
            Token::EndTag(tag) => assert_eq!(open.pop(), Some(text(&tag.name)), "{page}"),
            Token::Comment(_) | Token::ProcessingInstruction(_) => {
                panic!("{token:?} is not our markup:\n{page}")
            }
            // A text area gets every character back, even those that HTML frowns on.
            Token::Error(_) if open.last().is_some_and(|it| it == "textarea") => {}
            Token::Error(error) => panic!("{error:?}:\n{page}"),
            Token::Doctype(_) | Token::String(_) => {}
        }
    }
    assert!(open.is_empty(), "{open:?} are left open:\n{page}");
    for link in &links {
        assert!(TARGETS.iter().any(|it| link.starts_with(it)), "{link} is not our link");
    }
    links
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into()
}
