//! Ways to feed a document in pieces.

mod fault;
mod weak_spots;

use std::{fmt, num::NonZeroU32, str::FromStr};

use anyhow::{Context, Error, Result};
pub use fault::{ChunkFault, Departure, Symptom};
use serde::{Deserialize, Serialize};

/// Documents up to this size are split at every offset.
const SMALL: u32 = 1024;

/// A larger one is split at this many offsets, or at fewer where that would parse over `BUDGET` bytes.
const SPLITS: u32 = 32;
const BUDGET: u32 = 1 << 20;

/// A rule for feeding, as `--chunks` gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Chunks {
    /// Two pieces, cut at this offset.
    At(NonZeroU32),
    /// Pieces of this size.
    Size(NonZeroU32),
    /// Two pieces, once for each place to cut.
    EverySplit,
    /// Two pieces, once for each kind of place at which parsers break, and then small pieces.
    WeakSpots,
}

impl Chunks {
    /// The single feedings that this rule stands for.
    pub fn feedings(self, document: &[u8]) -> Vec<Self> {
        let size = document.len() as u32;
        match self {
            Self::At(bytes) | Self::Size(bytes) if bytes.get() >= size => Vec::new(),
            Self::At(_) | Self::Size(_) => vec![self],
            Self::WeakSpots => weak_spots::feedings(document),
            Self::EverySplit => {
                let count = if size <= SMALL {
                    size.saturating_sub(1)
                } else {
                    (BUDGET / size).clamp(1, SPLITS)
                };
                let offset =
                    |index| (u64::from(size) * u64::from(index) / u64::from(count + 1)) as u32;
                (1..=count)
                    .filter_map(|index| NonZeroU32::new(offset(index)))
                    .map(Self::At)
                    .collect()
            }
        }
    }

    /// The offsets at which a single feeding cuts.
    pub fn cuts(self, size: usize) -> Vec<u32> {
        match self {
            Self::At(offset) => vec![offset.get()],
            Self::Size(step) => (step.get()..size as u32).step_by(step.get() as usize).collect(),
            Self::EverySplit | Self::WeakSpots => Vec::new(),
        }
    }
}

impl fmt::Display for Chunks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::At(offset) => write!(f, "at-{offset}"),
            Self::Size(size) => write!(f, "{size}"),
            Self::EverySplit => f.write_str("every-split"),
            Self::WeakSpots => f.write_str("weak-spots"),
        }
    }
}

impl FromStr for Chunks {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let word = text.trim().to_lowercase();
        match word.strip_prefix("at-") {
            _ if word == "every-split" => Some(Self::EverySplit),
            _ if word == "weak-spots" => Some(Self::WeakSpots),
            Some(offset) => offset.parse().ok().map(Self::At),
            None => word.parse().ok().map(Self::Size),
        }
        .with_context(|| {
            format!("`{text}` is not a size in bytes, at-OFFSET, weak-spots or every-split")
        })
    }
}

impl From<Chunks> for String {
    fn from(chunks: Chunks) -> Self {
        chunks.to_string()
    }
}

impl TryFrom<String> for Chunks {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all_cuts(rule: &str, size: usize) -> Vec<Vec<u32>> {
        let rule: Chunks = rule.parse().unwrap();
        rule.feedings(&vec![0; size]).into_iter().map(|feeding| feeding.cuts(size)).collect()
    }

    #[test]
    fn cuts_fall_strictly_inside_the_document() {
        assert_eq!(all_cuts("every-split", 4), [[1], [2], [3]]);
        assert_eq!(all_cuts("2", 6), [[2, 4]]);
        assert_eq!(all_cuts("at-5", 6), [[5]]);
        for (rule, size) in [("every-split", 0), ("every-split", 1), ("6", 6), ("at-6", 6)] {
            assert!(all_cuts(rule, size).is_empty());
        }
    }

    #[test]
    fn large_documents_get_a_bounded_number_of_splits() {
        assert_eq!(all_cuts("every-split", 1024).len(), 1023);
        assert_eq!(all_cuts("every-split", 1025).len(), 32);
        assert_eq!(all_cuts("every-split", 64 << 20), [[32 << 20]]);
    }
}
