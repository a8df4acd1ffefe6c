//! A route's notes on their way to the driver.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use xmlassay_events::{Aspect, Note, Options, wire::Encoder};
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// How many keys one parse may use.
const KEYS: usize = 1024;

#[derive(Clone, Copy)]
pub enum Value<'a> {
    Bytes(Option<&'a [u8]>),
    Number(i64),
}

pub enum Notes {
    Dropped,
    Sent,
    /// A route may note a hundred times the size of its document, so digests are taken here. They
    /// keep an order, because keys that are not UTF-8 may share a name and so a digest.
    Digested(BTreeMap<u64, Digested>),
}

pub struct Digested {
    aspect: Aspect,
    key: String,
    digest: u64,
}

impl Notes {
    pub fn new(options: Options) -> Self {
        match options {
            Options { mute: true, .. } => Self::Dropped,
            Options { digest_notes: true, .. } => Self::Digested(BTreeMap::new()),
            _ => Self::Sent,
        }
    }

    pub fn add(
        &mut self,
        aspect: Aspect,
        key: &[u8],
        value: Value<'_>,
        out: &mut Encoder,
    ) -> Result<()> {
        let name = || String::from_utf8_lossy(key);
        match (self, value) {
            (Self::Dropped, _) => {}
            (Self::Sent, Value::Bytes(value)) => out.note(Note { aspect, key: &name(), value }),
            (Self::Sent, Value::Number(number)) => {
                out.note(Note { aspect, key: &name(), value: Some(number.to_string().as_bytes()) });
            }
            (Self::Digested(keys), _) => {
                let Digested { digest, .. } = keys
                    .entry(xxh3_64_with_seed(key, aspect as u64))
                    .or_insert_with(|| Digested { aspect, key: name().into(), digest: 0 });
                *digest = match value {
                    Value::Bytes(Some(bytes)) => xxh3_64_with_seed(bytes, *digest),
                    Value::Bytes(None) => xxh3_64_with_seed(&[], !*digest),
                    Value::Number(number) => xxh3_64_with_seed(&number.to_le_bytes(), !*digest),
                };
                ensure!(keys.len() <= KEYS, "the route's notes have over {KEYS} keys");
            }
        }
        Ok(())
    }

    /// Sends what was held back.
    pub fn finish(self, out: &mut Encoder) {
        let Self::Digested(keys) = self else { return };
        for Digested { aspect, key, digest } in keys.into_values() {
            out.note(Note { aspect, key: &key, value: Some(&digest.to_le_bytes()) });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digests_are_sent_in_the_same_order_each_time() {
        let sent = || {
            let options = Options { digest_notes: true, ..Options::default() };
            let (mut notes, mut out) = (Notes::new(options), Encoder::default());
            for key in 0xE0..=0xFF {
                notes.add(Aspect::Content, &[key], Value::Number(key.into()), &mut out).unwrap();
            }
            notes.finish(&mut out);
            out.bytes().to_vec()
        };
        assert_eq!(sent(), sent());
    }
}
