//! Makes a document smaller for as long as it keeps some property.

mod edits;

use std::collections::HashSet;

use edits::{PASSES, Pass};
use xxhash_rust::xxh3::xxh3_64;

use crate::{Encoding, Sample, Text};

/// A large document that will not shrink is given up after so many candidates, or bytes of them.
const MOST_CANDIDATES: usize = 20_000;
const MOST_BYTES: usize = 1 << 30;

/// What came of trying a candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trial {
    /// It has the property, and the search goes on from it.
    Kept,
    Lost,
    /// No more are to be tried.
    Stop,
}

impl From<bool> for Trial {
    fn from(has_property: bool) -> Self {
        if has_property { Self::Kept } else { Self::Lost }
    }
}

/// The smallest that was found.
#[derive(Debug, PartialEq, Eq)]
pub struct Shrunk<T> {
    pub smallest: T,
    /// Otherwise the search was stopped, or passed a limit.
    pub is_final: bool,
}

/// Looks for the smallest file with the property that `test` tests and `file` has. It takes out
/// elements, then tokens and then bytes, and begins again until nothing more will go.
pub fn shrink<E>(
    file: &[u8],
    test: impl FnMut(Vec<u8>) -> Result<Trial, E>,
) -> Result<Shrunk<Vec<u8>>, E> {
    let text = Text::decode(file);
    let mut search = Search { text, test, tried: HashSet::new(), bytes: 0, is_over: false };
    let mut before = Vec::new();
    while before != search.text.bytes && !search.is_over {
        before = search.text.bytes.clone();
        search.try_utf8()?;
        PASSES.iter().try_for_each(|&pass| search.run(pass))?;
    }
    Ok(Shrunk {
        smallest: search.text.encoding.encode(search.text.bytes),
        is_final: !search.is_over,
    })
}

/// The same for a document and each of its entities, of which some may go altogether.
pub fn shrink_sample<E>(
    mut sample: Sample,
    mut test: impl FnMut(&Sample) -> Result<Trial, E>,
) -> Result<Shrunk<Sample>, E> {
    loop {
        let before = sample.clone();
        for index in 0..=sample.entities.len() {
            let mut candidate = sample.clone();
            let shrunk = shrink(sample.file_mut(index), |file| {
                *candidate.file_mut(index) = file;
                test(&candidate)
            })?;
            *sample.file_mut(index) = shrunk.smallest;
            if !shrunk.is_final {
                return Ok(Shrunk { smallest: sample, is_final: false });
            }
        }
        for index in (0..sample.entities.len()).rev() {
            let mut fewer = sample.clone();
            fewer.entities.remove(index);
            match test(&fewer)? {
                Trial::Kept => sample = fewer,
                Trial::Lost => {}
                Trial::Stop => return Ok(Shrunk { smallest: sample, is_final: false }),
            }
        }
        if sample == before || before.entities.is_empty() {
            return Ok(Shrunk { smallest: sample, is_final: true });
        }
    }
}

struct Search<F> {
    text: Text,
    test: F,
    /// Digests of the candidates so far.
    tried: HashSet<u64>,
    /// Their size in all.
    bytes: usize,
    is_over: bool,
}

impl<E, F: FnMut(Vec<u8>) -> Result<Trial, E>> Search<F> {
    /// Without its declaration if it has one, since that may name the other encoding.
    fn try_utf8(&mut self) -> Result<(), E> {
        let Text { bytes, encoding } = self.text.clone();
        let end = bytes.iter().position(|&it| it == b'>').filter(|_| bytes.starts_with(b"<?xml"));
        let bytes = bytes[end.map_or(0, |end| end + 1)..].into();
        if encoding != Encoding::AsIs {
            self.keep_if_sound(Text { bytes, encoding: Encoding::AsIs })?;
        }
        Ok(())
    }

    /// Tries each edit of a pass. After one that is kept, it goes on from the same place in the list.
    fn run(&mut self, pass: Pass) -> Result<(), E> {
        let (mut edits, mut next) = (pass(&self.text.bytes), 0);
        while next < edits.len() && !self.is_over {
            let bytes = edits[next].applied_to(&self.text.bytes);
            match self.keep_if_sound(Text { bytes, encoding: self.text.encoding })? {
                true => edits = pass(&self.text.bytes),
                false => next += 1,
            }
        }
        Ok(())
    }

    fn keep_if_sound(&mut self, candidate: Text) -> Result<bool, E> {
        let file = candidate.encoding.encode(candidate.bytes.clone());
        self.bytes += file.len();
        let is_new = self.tried.insert(xxh3_64(&file));
        let trial = if is_new { (self.test)(file)? } else { Trial::Lost };
        self.is_over =
            trial == Trial::Stop || self.tried.len() > MOST_CANDIDATES || self.bytes > MOST_BYTES;
        if trial == Trial::Kept {
            self.text = candidate;
        }
        Ok(trial == Trial::Kept)
    }
}

#[cfg(test)]
mod tests {
    use std::convert::Infallible;

    use super::*;

    fn shrunk(file: &[u8], holds: impl Fn(&[u8]) -> bool) -> Vec<u8> {
        shrink(file, |file| Ok::<_, Infallible>(holds(&file).into())).unwrap().smallest
    }

    fn holds(file: &[u8], part: &[u8]) -> bool {
        file.windows(part.len()).any(|it| it == part)
    }

    #[test]
    fn nothing_is_left_but_what_the_property_needs() {
        let large = format!("<r>{0}<b c='needle'/>{0}</r>", "<a x='1'>text</a>\n".repeat(50_000));
        assert_eq!(shrunk(large.as_bytes(), |it| holds(it, b"eed")), b"eed");
        assert_eq!(shrunk(b"\xFF\xFEa\0b\0", |it| it.contains(&b'b')), b"b");
        assert_eq!(shrunk(b"\xFF\xFEa\0b\0", |it| holds(it, b"b\0")), b"\xFF\xFEb\0");
    }

    #[test]
    fn a_large_document_that_must_stay_balanced_takes_few_trials() {
        let items = "<item><title>a</title><link href='b'/></item>".repeat(5000);
        let large = format!("<rss><channel>{items}<item><t/></item>{items}</channel></rss>");
        let trials = std::cell::Cell::new(0);
        let kept = shrunk(large.as_bytes(), |file| {
            trials.set(trials.get() + 1);
            let count = |part: &[u8]| file.windows(part.len()).filter(|it| *it == part).count();
            holds(file, b"<t/>")
                && count(b"<") == count(b">")
                && count(b"<") == 2 * count(b"</") + count(b"/>")
        });
        assert!(kept == b"<t/>" && trials.get() < 100, "{trials:?}");
    }

    #[test]
    fn a_search_that_is_stopped_says_so() {
        let stopped = shrink(b"<a/>", |_| Ok::<_, Infallible>(Trial::Stop));
        assert_eq!(stopped, Ok(Shrunk { smallest: b"<a/>".into(), is_final: false }));
    }

    #[test]
    fn so_does_one_that_is_stopped_as_it_takes_an_entity_away() {
        let sample = Sample { document: Vec::new(), entities: vec![("1".into(), Vec::new())] };
        let stopped = shrink_sample(sample.clone(), |_| Ok::<_, Infallible>(Trial::Stop));
        assert_eq!(stopped, Ok(Shrunk { smallest: sample, is_final: false }));
    }

    #[test]
    fn padding_that_is_needed_stays_and_costs_few_trials() {
        let (file, trials) =
            ([&[b'0'; 4000][..], b"]]>", &[b'0'; 4000]].concat(), std::cell::Cell::new(0));
        let kept = shrunk(&file, |it| {
            trials.set(trials.get() + 1);
            it.get(4000..4003) == Some(b"]]>")
        });
        assert!(kept == file[..4003], "{} bytes", kept.len());
        assert!(trials.get() < 200, "{trials:?}");
    }

    #[test]
    fn an_entity_that_is_not_needed_goes() {
        let entities = vec![("1".into(), b"xay".into()), ("2".into(), b"z".into())];
        let has_a = |it: &Sample| it.entities.iter().any(|(_, bytes)| bytes.contains(&b'a'));
        let shrunk = shrink_sample(Sample { document: b"<r/>".into(), entities }, |sample| {
            Ok::<_, Infallible>(has_a(sample).into())
        });
        let wanted = Sample { document: Vec::new(), entities: vec![("1".into(), b"a".into())] };
        assert_eq!(shrunk, Ok(Shrunk { smallest: wanted, is_final: true }));
    }
}
