//! The rule `weak-spots`, which cuts a document where parsers break.
//!
//! A saved run holds only the rule's name, and is compared feeding by feeding with a live side. So
//! the feedings of a document never change, and a better choice needs another name.

mod spot;
mod tokens;
mod units;

use std::{collections::BTreeMap, num::NonZeroU32};

use spot::{Kind, Offsets, Rank};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::Chunks;

/// A document up to this size is split at every offset, which costs hardly more than a choice.
const TINY: usize = 64;

/// A parser guesses the encoding from so many bytes, which are all cut unless they are plain ASCII.
const SIGNATURE: usize = 4;

/// How many of the commonplace kinds one document tries.
const COMMONPLACE: usize = 4;

/// The splits of one document parse no more bytes than this together, unless they are so few.
const BUDGET: usize = 2 << 20;
const FEWEST: usize = 4;

/// Between them these cut everywhere, and find what goes wrong only with a third piece.
const SIZES: [usize; 2] = [1, 13];

/// Many parsers scan an unfinished token again for each piece. Pieces grow with the document so that
/// they scan no more bytes than this, which is far within the limit on time.
const RESCANNED: usize = 1 << 26;

pub fn feedings(document: &[u8]) -> Vec<Chunks> {
    let size = document.len();
    let scale = size.saturating_mul(size).div_ceil(RESCANNED);
    let inside = |bytes: usize| NonZeroU32::new(bytes as u32).filter(|_| bytes < size);
    let splits = if size <= TINY { Vec::from_iter(1..size) } else { splits(document) };
    let splits = splits.into_iter().filter_map(inside).map(Chunks::At);
    splits.chain(SIZES.iter().filter_map(|it| inside(it * scale)).map(Chunks::Size)).collect()
}

/// One offset for each kind. Lots decide which, so that many documents try many.
fn splits(document: &[u8]) -> Vec<usize> {
    let seed = xxh3_64(document);
    let mut drawn = BTreeMap::<Kind, (u64, usize)>::new();
    spot::survey(document, |kind, Offsets { first, count, step }| {
        let lot = xxh3_64_with_seed(&(first as u64).to_le_bytes(), seed);
        let spot = (lot, first + step * (lot % count as u64) as usize);
        drawn.entry(kind).and_modify(|it| *it = spot.min(*it)).or_insert(spot);
    });
    let mut spots = Vec::from_iter(drawn.into_iter().map(|(kind, (lot, offset))| {
        // The least of many lots would favour the kinds that have many spots.
        (kind.rank(), lot.swap_bytes(), offset)
    }));
    spots.sort_unstable();
    let rare = spots.partition_point(|(rank, ..)| *rank < Rank::Commonplace);
    let most = (rare + COMMONPLACE).min((BUDGET / document.len()).max(FEWEST));
    let mut offsets = Vec::from_iter(spots.iter().take(most).map(|&(.., offset)| offset));
    if !document.iter().take(SIGNATURE).all(u8::is_ascii_graphic) {
        offsets.extend(1..=SIGNATURE);
    }
    offsets.sort_unstable();
    offsets.dedup();
    offsets
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_bytes_get_feedings_that_cut_inside_them() {
        let mut rng = fastrand::Rng::with_seed(1);
        let pieces =
            b"< > <!DOCTYPE [ ] <! ' & # % \r \0 \xFF \xFE \x80 <? ?> a".split(|&it| it == b' ');
        let pieces = Vec::from_iter(pieces);
        for _ in 0..2000 {
            let chosen = (0..rng.usize(..100)).map(|_| pieces[rng.usize(..pieces.len())]);
            let document = Vec::from_iter(chosen).concat();
            for feeding in feedings(&document) {
                let cuts = feeding.cuts(document.len());
                assert!(cuts.last().is_some_and(|&last| (last as usize) < document.len()));
            }
        }
    }

    #[test]
    fn the_feedings_that_saved_runs_rely_on_stay_as_they_are() {
        let document = "<?xml version=\"1.0\"?>\r\n<!DOCTYPE a [<!ENTITY e \"é\">]>\
            <a b=\"c &e;\"><![CDATA[d]]> some <i>more</i> text</a>";
        let names = Vec::from_iter(feedings(document.as_bytes()).iter().map(Chunks::to_string));
        assert_eq!(
            names.join(" "),
            "at-4 at-21 at-22 at-23 at-24 at-25 at-26 at-31 at-32 at-34 at-35 at-36 at-37 at-38 \
             at-39 at-43 at-44 at-46 at-48 at-49 at-50 at-51 at-52 at-53 at-54 at-58 at-63 at-64 \
             at-65 at-66 at-68 at-69 at-70 at-75 at-76 at-77 at-78 at-79 at-80 at-103 1 13"
        );
    }

    #[test]
    fn the_work_is_bounded_however_large_the_document() {
        let count = |copies| feedings("<doc b='&c;'>é\r\n</doc>".repeat(copies).as_bytes()).len();
        assert_eq!(count(10), count(1000));
        assert_eq!(count(50_000), FEWEST + SIZES.len());
    }
}
