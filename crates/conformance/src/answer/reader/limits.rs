//! Sizes beyond which some well-kept parser refuses a document, and those beyond which we stop reading.

use super::{Freedom, Reader, Result, ensure};

/// The JDK allows 1,000 characters in a name, and our feed parser 512 bytes in a namespace's.
pub const NAME: usize = 500;

/// libxml2 allows ten million bytes in a run of text.
pub const TEXT: usize = 9_000_000;

/// sax-js buffers 64 KiB of any other token.
pub const TOKEN: usize = 60_000;

/// Of elements, and of groups in a content model. libxml2 allows 256 and 128, and TinyXML-2 100.
pub const DEPTH: usize = 64;

/// Woodstox allows 1,000 attributes in a tag, and newer JDKs 200.
pub const ATTRIBUTES: usize = 150;

/// Of entities in entities. roxmltree allows 10.
const NESTING: usize = 8;

/// Qt allows an entity to add 4,096 characters, and roxmltree 255 references in one.
const EXPANSION: usize = 3000;
const REFERENCES: usize = 200;

/// A document of this size has constructs that may lie across two buffers.
pub const LONG: usize = 200;

/// We stop at this depth of entities or groups, since we read those by recursion.
pub const MOST_NESTING: usize = 200;

/// What entities and defaults have added to the document.
pub struct Budget {
    bytes: usize,
    references: usize,
    most_bytes: usize,
}

impl Budget {
    pub fn for_size(size: usize) -> Self {
        Self { bytes: 0, references: 0, most_bytes: (1 << 20) + 4 * size }
    }

    /// Each use counts for a byte more, so that empty text cannot be used without end.
    pub fn spend(&mut self, text: &str) -> Result {
        self.bytes += text.len() + 1;
        ensure(self.bytes <= self.most_bytes, Freedom::Limit)
    }
}

impl Reader<'_> {
    /// Accounts for one more entity being read.
    pub(super) fn expand(&mut self, text: &str) -> Result {
        self.budget.spend(text)?;
        self.budget.references += 1;
        let Budget { bytes, references, .. } = self.budget;
        let depth = self.open_entities.len();
        self.free_if(
            bytes > EXPANSION || references > REFERENCES || depth > NESTING,
            Freedom::Limit,
        );
        ensure(depth <= MOST_NESTING, Freedom::Limit)
    }

    pub(super) fn limit(&mut self, size: usize, most: usize) {
        self.free_if(size > most, Freedom::Limit);
    }
}
