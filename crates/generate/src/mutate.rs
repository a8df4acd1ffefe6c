//! Spoils documents, a token at a time.

use crate::{Sample, Text, rng::Rng, tokens};

/// What may turn up where it doesn't belong.
#[rustfmt::skip]
const STRAYS: &[&str] = &[
    "<", ">", "&", ";", "%", "#", "=", "'", "\"", "/", "!", "?", "[", "]", "(", ")", "|", ",", "*", ":",
    "-", "--", "]]>", "<!--", "-->", "<?", "?>", "<![CDATA[", " ", "\t", "\r", "\r\n", "a", "1", "xml",
    "xmlns", "&amp;", "&#9;", "&#13;", "&#38;", "&#60;", "&e;", "%e;", "<a/>", "</a>", "<!---->", "<?a?>",
    "é", "🌊", "\u{A0}", "\u{85}", "\u{2028}", "\u{FEFF}", "\u{C}", "\0",
];

/// The sizes to which a token is stretched, around which parsers' buffers grow.
const STRETCHES: &[usize] = &[16, 32, 64, 100, 128, 256, 300, 512, 1024, 4096];

/// One of the sample's files, with one token missing, doubled or out of place.
pub fn near_miss(mut sample: Sample, rng: &mut Rng) -> Sample {
    let file = sample.file_mut(rng.below(1 + sample.entities.len()));
    let text = Text::decode(file);
    let mut tokens = tokens::split(&text.bytes);
    if !tokens.is_empty() {
        let at = rng.below(tokens.len());
        match rng.below(12) {
            0..=3 => _ = tokens.remove(at),
            4 | 5 => tokens.insert(at, tokens[at]),
            6 => tokens.swap(at.saturating_sub(1), at),
            7 => tokens[at] = rng.pick(&tokens),
            8 => tokens[at] = rng.pick(STRAYS).as_bytes(),
            9 => tokens.insert(at, b" "),
            10 => tokens.insert(at + rng.below(2), rng.pick(STRAYS).as_bytes()),
            _ => tokens.truncate(at),
        }
    }
    *file = text.encoding.encode(tokens.concat());
    sample
}

/// One of the originals, after up to three edits.
pub fn mutant(originals: &[Text], rng: &mut Rng) -> Vec<u8> {
    let original = &originals[rng.below(originals.len())];
    let mut bytes = original.bytes.clone();
    for _ in 0..rng.pick(&[1, 1, 1, 2, 2, 3]) {
        let donor = &originals[rng.below(originals.len())];
        bytes = edited(&bytes, &donor.bytes, rng);
    }
    original.encoding.encode(bytes)
}

fn edited(text: &[u8], donor: &[u8], rng: &mut Rng) -> Vec<u8> {
    let (start, end) = passage(text, rng);
    let (before, chosen, after) = (&text[..start], &text[start..end], &text[end..]);
    let (from, to) = passage(donor, rng);
    let replacement = match rng.below(10) {
        0 | 1 => Vec::new(),
        2 | 3 => chosen.repeat(2),
        4 => chosen.repeat(rng.pick(STRETCHES) / chosen.len().max(1) + rng.below(3)),
        5 => donor[from..to].into(),
        6 | 7 => [&donor[from..to], chosen].concat(),
        _ => [rng.pick(STRAYS).as_bytes(), chosen].concat(),
    };
    [before, &replacement, after].concat()
}

/// The start and the end of one token, of a few, or of a piece of markup.
fn passage(text: &[u8], rng: &mut Rng) -> (usize, usize) {
    let spans = tokens::spans(text);
    if spans.is_empty() {
        return (0, 0);
    }
    let rest = &spans[rng.below(spans.len())..];
    let markup = || {
        let start = rest.iter().find(|span| text[span.start] == b'<')?.start;
        Some((start, start + text[start..].iter().position(|&byte| byte == b'>')? + 1))
    };
    let count = rng.pick(&[1, 1, 1, 2, 3, 6]).min(rest.len());
    rng.one_in(3).then(markup).flatten().unwrap_or((rest[0].start, rest[count - 1].end))
}
