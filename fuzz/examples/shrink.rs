//! Any document, shrunk for one of several properties. Two bytes choose the property, and a
//! separator sets the document's entities apart.
#![no_main]

use std::{
    convert::Infallible,
    hash::{DefaultHasher, Hash, Hasher},
};

use xmlassay_fuzz::seeds;
use xmlassay_generate::{Encoding, Sample, Shrunk, Text, Trial, shrink_sample};

const SEPARATOR: u8 = 0x1C;
/// A search tries thousands of candidates. This is enough for its ways with long documents.
const LONGEST: usize = 256;

libfuzzer_sys::fuzz_target!(init: seeds::plant(inputs()), |input: &[u8]| run(input));

fn run(input: &[u8]) {
    let Some((&[kind, number], files @ [_, ..])) = input.split_first_chunk() else { return };
    if files.len() > LONGEST {
        return;
    }
    let original = sample(files);
    let needle = files[usize::from(number) % files.len()..].chunks(3).next().unwrap();
    let has_needle = |it: &Sample| {
        it.files().any(|(_, bytes)| bytes.windows(needle.len()).any(|it| it == needle))
    };
    let holds = |it: &Sample| match kind % 4 {
        _ if *it == original => true,
        0 => has_needle(it),
        1 => has_needle(it) && is_well_formed(&it.document),
        2 => has_needle(&decoded(it)),
        _ => digest((it, number)).is_multiple_of(16),
    };
    let patience = if kind < 128 { usize::MAX } else { number.into() };

    let (mut kept, mut trials) = (original.clone(), 0);
    let Ok(Shrunk { smallest, is_final }) = shrink_sample(original.clone(), |candidate| {
        assert!(trials <= patience, "the search goes on after it was stopped");
        assert!(is_no_larger(candidate, &kept), "{candidate:?} is larger than {kept:?}");
        trials += 1;
        let trial = if trials > patience { Trial::Stop } else { holds(candidate).into() };
        if trial == Trial::Kept {
            kept = candidate.clone();
        }
        Ok::<_, Infallible>(trial)
    });
    assert_eq!(smallest, kept, "the result is not the last that had the property");
    assert!(trials <= patience || !is_final, "a search that was stopped is called final");
    if is_final && let Some(smaller) = without_a_character(&smallest).find(holds) {
        panic!("{smallest:?} is called final, and {smaller:?} has the property");
    }
}

fn sample(files: &[u8]) -> Sample {
    let mut files = files.splitn(4, |&byte| byte == SEPARATOR).map(Vec::from);
    let document = files.next().unwrap();
    Sample { document, entities: files.enumerate().map(|(at, it)| (at.to_string(), it)).collect() }
}

/// UTF-8 is preferred to UTF-16 as being plainer, even for the scripts in which it is longer.
fn is_no_larger(candidate: &Sample, kept: &Sample) -> bool {
    candidate.size() <= kept.size().max(decoded(kept).size()) || {
        let marks = |it: &Sample| it.files().filter(|it| is_utf16(it.1)).count();
        marks(candidate) < marks(kept) && decoded(candidate).size() <= decoded(kept).size()
    }
}

fn is_utf16(file: &[u8]) -> bool {
    Text::decode(file).encoding != Encoding::AsIs
}

fn decoded(sample: &Sample) -> Sample {
    let entities = sample.entities.iter().map(|(path, it)| (path.clone(), Text::decode(it).bytes));
    Sample { document: Text::decode(&sample.document).bytes, entities: entities.collect() }
}

fn without_a_character(sample: &Sample) -> impl Iterator<Item = Sample> {
    let text = str::from_utf8(&sample.document).unwrap_or_default();
    text.char_indices().map(move |(at, c)| Sample {
        document: [&text[..at], &text[at + c.len_utf8()..]].concat().into(),
        entities: sample.entities.clone(),
    })
}

fn is_well_formed(document: &[u8]) -> bool {
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    str::from_utf8(document)
        .is_ok_and(|it| roxmltree::Document::parse_with_options(it, options).is_ok())
}

fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

fn inputs() -> impl Iterator<Item = Vec<u8>> {
    let family = format!("<r>{}</r>\x1C<b/>\x1Cc", "<a/>".repeat(20)).into_bytes();
    let documents = seeds::documents(LONGEST).step_by(4).chain([family]);
    documents.zip(0..=u8::MAX).map(|(it, index)| [vec![index.wrapping_mul(37), index], it].concat())
}
