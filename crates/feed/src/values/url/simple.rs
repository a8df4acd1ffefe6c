//! Recognises a web address that is written in the usual way, as nearly all are, far faster than
//! the grammar of IRIs does.

use crate::base::ascii::Set;

pub static HOST: Set = Set::alphanumeric_and("-.");
static PATH_OR_QUERY: Set = Set::alphanumeric_and("-._~!$&'()*+,;=:@/?");

/// If so, it is a valid `http` or `https` URL in ASCII, with a host. If not, it may still be one.
pub fn is_simple(value: &str) -> bool {
    let Some(rest) = value.strip_prefix("https://").or_else(|| value.strip_prefix("http://"))
    else {
        return false;
    };
    let (host, mut rest) = HOST.split_after(rest);
    if host.is_empty() || !matches!(rest.as_bytes(), [] | [b'/' | b'?' | b'#', ..]) {
        return false;
    }
    let mut has_fragment = false;
    loop {
        rest = PATH_OR_QUERY.skip(rest);
        match rest.as_bytes() {
            [] => return true,
            [b'%', high, low, ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => {}
            [b'#', ..] if !has_fragment => has_fragment = true,
            _ => return false,
        }
        rest = &rest[1..];
    }
}

#[test]
fn the_grammar_takes_whatever_is_simple() {
    let mut rng = fastrand::Rng::with_seed(1);
    let pieces = ["a.b", "/", "//", "?", "#", "%", "%2f", ":", ":80", "@", "é", "1", "."];
    let mut simple = 0;
    for _ in 0..50_000 {
        let mut value = String::from(["https://", "http://", "http:"][rng.usize(..3)]);
        for _ in 0..rng.usize(..7) {
            match pieces.get(rng.usize(..pieces.len() + 2)) {
                Some(piece) => value += piece,
                None => value.push(rng.char('\0'..='\x7F')),
            }
        }
        if is_simple(&value) {
            simple += 1;
            let uri = iri_string::types::UriStr::new(&value).expect(&value);
            assert!(uri.authority_components().is_some_and(|it| !it.host().is_empty()), "{value}");
        }
    }
    assert!(simple > 1000, "{simple}");
}
