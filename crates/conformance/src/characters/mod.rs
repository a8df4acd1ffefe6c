//! The characters that names may have, in each edition of XML 1.0.

mod appendix_b;

use appendix_b::*;
use xmlassay_events::Edition;

/// Productions 4 and 4a of the fifth edition, which XML 1.1 shares.
#[rustfmt::skip]
const NAME_START_CHAR: &[(u32, u32)] = &[
    (0x3A, 0x3A), (0x41, 0x5A), (0x5F, 0x5F), (0x61, 0x7A), (0xC0, 0xD6), (0xD8, 0xF6),
    (0xF8, 0x2FF), (0x370, 0x37D), (0x37F, 0x1FFF), (0x200C, 0x200D), (0x2070, 0x218F),
    (0x2C00, 0x2FEF), (0x3001, 0xD7FF), (0xF900, 0xFDCF), (0xFDF0, 0xFFFD), (0x10000, 0xEFFFF),
];
const ALSO_NAME_CHAR: &[(u32, u32)] =
    &[(0x2D, 0x2E), (0x30, 0x39), (0xB7, 0xB7), (0x300, 0x36F), (0x203F, 0x2040)];

pub fn is_name_start(c: char, edition: Edition) -> bool {
    match edition {
        _ if c.is_ascii() => c.is_ascii_alphabetic() || matches!(c, '_' | ':'),
        Edition::Fourth => is_in(c, &[BASE_CHAR, IDEOGRAPHIC]),
        Edition::Fifth => is_in(c, &[NAME_START_CHAR]),
    }
}

pub fn is_name_char(c: char, edition: Edition) -> bool {
    is_name_start(c, edition)
        || match edition {
            Edition::Fourth => {
                matches!(c, '.' | '-') || is_in(c, &[DIGIT, COMBINING_CHAR, EXTENDER])
            }
            Edition::Fifth => is_in(c, &[ALSO_NAME_CHAR]),
        }
}

fn is_in(c: char, classes: &[&[(u32, u32)]]) -> bool {
    let code = u32::from(c);
    classes.iter().any(|ranges| {
        let candidate = ranges.get(ranges.partition_point(|&(_, last)| last < code));
        candidate.is_some_and(|&(first, _)| first <= code)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tables_are_in_order() {
        let all = [BASE_CHAR, IDEOGRAPHIC, COMBINING_CHAR, DIGIT, EXTENDER];
        for ranges in all.into_iter().chain([NAME_START_CHAR, ALSO_NAME_CHAR]) {
            assert!(ranges.iter().flat_map(|&(first, last)| [first, last]).is_sorted());
        }
    }
}
