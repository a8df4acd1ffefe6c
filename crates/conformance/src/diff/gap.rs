//! What a diff was to compare, and could not.

use crate::keywords;

keywords! {
    /// Something that a diff did not compare.
    Gap {
        /// Some or all of those in `skipped`.
        Documents = "documents",
        /// One side ran in a mode that the other did not.
        Modes = "modes",
        Chunking = "chunking",
        Content = "content",
        Sweep = "sweep",
        Probes = "probes",
    }
}

/// How much it matters that an aspect is compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Waived,
    /// It must be compared unless neither side has it.
    Usual,
    Demanded,
}

impl Need {
    /// Whether it is a gap that the aspect was not compared, given which sides have it.
    pub(super) fn misses(self, sides: [bool; 2]) -> bool {
        self == Self::Demanded || self == Self::Usual && sides.contains(&true)
    }
}

/// What the caller wants compared.
#[derive(Clone, Copy, Debug)]
pub struct Needs {
    pub modes: Need,
    pub chunking: Need,
    pub content: Need,
}
