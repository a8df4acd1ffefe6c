//! Pads a small document until a construct lies across the end of a likely buffer.

use std::collections::BTreeSet;

use crate::{Encoding, Sample, Text, build, rng::Rng};

/// Sizes of buffers in libxml2, expat, Woodstox, Xerces and the standard libraries.
const BOUNDARIES: &[usize] = &[250, 256, 300, 512, 1000, 1024, 2048, 4000, 4096, 8000, 8192, 16384];

/// A parser that has looked ahead for an XML declaration fills its buffers this much later.
const LATE: usize = 2;

/// printf(1) can write a run of these, so that the command for a padded document stays short.
const PADDING: u8 = b'0';

/// What stands before and after the padding, and the constructs that go in the midst of it.
type Setting = (&'static str, &'static str, &'static [&'static [u8]]);

const WAVE: &[u8] = "🌊".as_bytes();
const EURO: &[u8] = "€".as_bytes();

#[rustfmt::skip]
const SETTINGS: &[Setting] = &[
    ("<doc>", "</doc>", &[
        WAVE, EURO, b"\r\n", b"\r", b"]]>", b"]]]>", b"]]", b"&amp;", b"&#x1F30A;", b"&e", b"<a/>",
        b"<a></a>", b"<a></b>", b"<![CDATA[]]>", b"<!---->", b"<?a b?>", b"<a b='c'/>", b"<a b=''b=''/>",
        "<é€/>".as_bytes(), b"\x01", b"\xE2\x82", "\u{FFFE}".as_bytes(),
    ]),
    ("<doc a='", "'/>", &[WAVE, EURO, b"\r\n", b"\t", b"<", b"]]>", b"&#10;", b"&lt;", b"' b='", b"'b='"]),
    ("<doc><![CDATA[", "]]></doc>", &[WAVE, b"\r\n", b"]]>", b"]]]>", b"]]", b"]>", b"\x01"]),
    ("<doc><!--", "--></doc>", &[WAVE, b"-->", b"--", b"-", b"--->", b"\x01"]),
    ("<doc><?a ", "?></doc>", &[WAVE, b"\r\n", b"?>", b"??>", b"?"]),
    ("<!DOCTYPE doc [<!ENTITY e 'f'>]><doc>", "</doc>", &[b"&e;"]),
    ("<!DOCTYPE doc [<!--", "-->]><doc/>", &[b"]>", b"--><!--", b"--"]),
    ("<!DOCTYPE doc [<!ATTLIST doc a CDATA '", "'>]><doc/>", &[WAVE, b"\r\n", b"&#9;", b"]>"]),
];

/// One construct at one offset.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    setting: &'static Setting,
    construct: &'static [u8],
    /// Where the construct begins.
    offset: usize,
    boundary: usize,
}

/// Each byte of each construct on each boundary, which is counted from the start of the file and from
/// that of the token.
pub fn placements() -> Vec<Placement> {
    let mut all = Vec::new();
    for setting @ (before, _, constructs) in SETTINGS {
        for &construct in *constructs {
            for &boundary in BOUNDARIES {
                let around = |end: usize| end - construct.len()..=end + LATE;
                let offsets = around(boundary).chain(around(boundary + before.len()));
                let place = |offset| Placement { setting, construct, offset, boundary };
                all.extend(BTreeSet::from_iter(offsets).into_iter().map(place));
            }
        }
    }
    all
}

/// The first are the placements in UTF-8. Later ones are those in UTF-16, and built documents.
pub fn sample(placements: &[Placement], rank: usize, rng: &mut Rng) -> Sample {
    match placements.get(rank) {
        Some(placement) => placement.text().into(),
        None if rng.one_in(2) => behind_comment(build::well_formed(rng), rng),
        None => {
            let encoding = rng.pick(&[Encoding::Utf16Le, Encoding::Utf16Be]);
            encoding.encode(rng.pick(placements).text()).into()
        }
    }
}

impl Placement {
    /// Some faults need the next buffer to be full too.
    fn text(self) -> Vec<u8> {
        let (before, after, _) = self.setting;
        let [head, tail] = [self.offset - before.len(), self.boundary].map(|it| vec![PADDING; it]);
        [before.as_bytes(), &head, self.construct, &tail, after.as_bytes()].concat()
    }
}

/// Moves some byte of the document onto a boundary.
fn behind_comment(mut sample: Sample, rng: &mut Rng) -> Sample {
    let Text { bytes, encoding } = Text::decode(&sample.document);
    let start = bytes.iter().position(|&byte| byte == b'<').unwrap_or_default();
    let declaration = bytes[start..]
        .starts_with(b"<?xml")
        .then(|| bytes.windows(2).position(|it| it == b"?>").map_or(start, |end| end + "?>".len()));
    let (head, rest) = bytes.split_at(declaration.unwrap_or(start));
    let ahead = head.len() + "<!---->".len() + rng.below(rest.len());
    let padding = vec![PADDING; rng.pick(BOUNDARIES).saturating_sub(ahead)];
    sample.document = encoding.encode([head, b"<!--", &padding, b"-->", rest].concat());
    sample
}
