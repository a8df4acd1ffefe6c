//! The bytes of a feed, which need not stay in memory beside its text.

use std::{borrow::Cow, ops::Deref};

use encoding_rs::UTF_8;

use super::Decoded;

#[derive(Debug)]
pub enum FeedBytes<'a> {
    Kept(&'a [u8]),
    /// The vector is emptied as soon as its bytes are no longer needed.
    Spendable(&'a mut Vec<u8>),
}

impl<'a> FeedBytes<'a> {
    /// For a reader that needs them to the end.
    pub fn keep(self) -> &'a [u8] {
        match self {
            Self::Kept(bytes) => bytes,
            Self::Spendable(bytes) => bytes,
        }
    }

    /// What `decode` borrows must be the end of the bytes.
    pub(crate) fn decode_with(self, decode: impl FnOnce(&[u8]) -> Decoded<'_>) -> Decoded<'a> {
        let bytes = match self {
            Self::Kept(bytes) => return decode(bytes),
            Self::Spendable(bytes) => bytes,
        };
        let Decoded { text, flaws, is_lossy } = decode(bytes);
        let text = match text {
            Cow::Owned(text) => {
                *bytes = Vec::new();
                text.into()
            }
            // The borrow checker cannot let the first borrow last in this case alone.
            Cow::Borrowed(text) => {
                let start = bytes.len() - text.len();
                UTF_8.decode_without_bom_handling(&bytes[start..]).0
            }
        };
        Decoded { text, flaws, is_lossy }
    }
}

impl<'a, T: AsRef<[u8]> + ?Sized> From<&'a T> for FeedBytes<'a> {
    fn from(bytes: &'a T) -> Self {
        Self::Kept(bytes.as_ref())
    }
}

impl Deref for FeedBytes<'_> {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match self {
            Self::Kept(bytes) => bytes,
            Self::Spendable(bytes) => bytes,
        }
    }
}
