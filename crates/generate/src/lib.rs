//! Makes XML documents from a seed, and shrinks them. It knows no parser, and judges nothing.

mod build;
mod mutate;
mod rng;
mod sample;
mod shift;
mod shrink;
mod text;
mod tokens;

use rng::Rng;
pub use sample::Sample;
pub use shrink::{Shrunk, Trial, shrink, shrink_sample};
pub use text::{Encoding, Text};

/// How a document was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Family {
    /// From the grammar, and well-formed by its construction.
    Built,
    /// The same but for one slip, or one token that is missing, doubled or out of place.
    NearMiss,
    /// Padded until a construct lies on a likely boundary between buffers.
    Shifted,
    /// From the tokens of other documents.
    Mutated,
}

/// The families take turns in this order. Without originals, the mutants' turns are left out.
const TURNS: &[Family] = {
    use Family::*;
    &[Built, NearMiss, Shifted, NearMiss, Built, NearMiss, Shifted, Mutated, Mutated, Mutated]
};

/// An endless list of documents, of which any can be had without those before it.
#[derive(Debug)]
pub struct Generator {
    seed: u64,
    originals: Vec<Text>,
    turns: Vec<Family>,
    placements: Vec<shift::Placement>,
}

impl Generator {
    /// `originals` are the documents to mutate. The list depends on nothing else but the seed.
    pub fn new<'a>(seed: u64, originals: impl IntoIterator<Item = &'a [u8]>) -> Self {
        let originals: Vec<_> = originals.into_iter().map(Text::decode).collect();
        let has_turn = |family: &Family| *family != Family::Mutated || !originals.is_empty();
        let turns = TURNS.iter().copied().filter(has_turn).collect();
        let mut placements = shift::placements();
        Rng::new(seed, u64::MAX).shuffle(&mut placements);
        Self { seed, originals, turns, placements }
    }

    pub fn family(&self, index: usize) -> Family {
        self.turns[index % self.turns.len()]
    }

    pub fn sample(&self, index: usize) -> Sample {
        let rng = &mut Rng::new(self.seed, index as u64);
        match self.family(index) {
            Family::Built => build::well_formed(rng),
            Family::NearMiss if rng.one_in(3) => build::with_slip(rng),
            Family::NearMiss => mutate::near_miss(build::well_formed(rng), rng),
            Family::Shifted => shift::sample(&self.placements, self.rank(index), rng),
            Family::Mutated => mutate::mutant(&self.originals, rng).into(),
        }
    }

    /// Among so many, each byte of each shifted construct has lain on each boundary.
    pub fn documents_for_every_placement(&self) -> usize {
        let shifted = self.turns.iter().filter(|it| **it == Family::Shifted).count();
        self.placements.len().div_ceil(shifted) * self.turns.len()
    }

    /// How many of its family come before a document.
    fn rank(&self, index: usize) -> usize {
        let count = |turns: &[Family]| turns.iter().filter(|it| **it == self.family(index)).count();
        let (rounds, turn) = (index / self.turns.len(), index % self.turns.len());
        rounds * count(&self.turns) + count(&self.turns[..turn])
    }
}

#[cfg(test)]
mod tests {
    use xxhash_rust::xxh3::xxh3_64_with_seed;

    use super::*;

    fn digest(seed: u64) -> u64 {
        let generator = Generator::new(seed, [&b"<a b='c'>d<!--e--></a>"[..], b"<?f g?><h/>"]);
        let samples: Vec<_> = (0..2000).map(|index| generator.sample(index)).collect();
        let files = samples.iter().flat_map(Sample::files);
        files.fold(0, |digest, (_, bytes)| xxh3_64_with_seed(bytes, digest))
    }

    /// The digest changes with the generator, and must not with the machine.
    #[test]
    fn a_seed_gives_the_same_documents_everywhere() {
        assert_eq!(digest(0), 4922534701885352682);
        assert_ne!(digest(1), digest(0));
    }

    #[test]
    fn without_originals_there_are_no_mutants() {
        let generator = Generator::new(0, []);
        assert!((0..100).all(|index| generator.family(index) != Family::Mutated));
    }
}
