//! The hash of the text between two tags, in however many pieces it comes.

use xxhash_rust::xxh3::{Xxh3Default, xxh3_64};

/// A run of up to this many bytes is gathered and hashed at once, which gives the same hash and
/// costs less than setting up a hasher.
const SHORT: usize = 4096;

#[derive(Default)]
pub struct TextRun {
    short: Vec<u8>,
    long: Option<Box<Xxh3Default>>,
    bytes: u64,
    has_data: bool,
}

impl TextRun {
    pub fn push(&mut self, text: &str, ignorable: bool) {
        self.bytes += text.len() as u64;
        self.has_data |= !ignorable;
        if self.bytes <= SHORT as u64 {
            return self.short.extend_from_slice(text.as_bytes());
        }
        let hasher = self.long.get_or_insert_default();
        hasher.update(&self.short);
        hasher.update(text.as_bytes());
        self.short.clear();
    }

    pub fn bytes(&self) -> u64 {
        self.bytes
    }

    pub fn is_ignorable(&self) -> bool {
        !self.has_data
    }

    /// Ends the run, unless it is empty.
    pub fn take_digest(&mut self) -> Option<u64> {
        if self.bytes == 0 {
            return None;
        }
        let digest = self.long.take().map_or_else(|| xxh3_64(&self.short), |it| it.digest());
        self.short.clear();
        (self.bytes, self.has_data) = (0, false);
        Some(digest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hash_is_that_of_the_whole_text_at_any_length() {
        let (mut run, mut text) = (TextRun::default(), String::new());
        for length in [1, 240, 241, SHORT, SHORT + 1, 3 * SHORT, 2] {
            text.clear();
            for piece in (0..length).map(|index| (index % 7).to_string()) {
                run.push(&piece, false);
                text += &piece;
            }
            assert_eq!(run.take_digest(), Some(xxh3_64(text.as_bytes())));
            assert_eq!(run.take_digest(), None);
        }
    }
}
