//! A document in a form in which markup is ASCII and each byte stands for one code unit.

use std::borrow::Cow;

/// What stands for a unit that is not ASCII. They mean what they would in UTF-8.
const LEADING: u8 = 0xC2;
const TRAILING: u8 = 0x80;
const ALONE: u8 = 0xFF;

pub struct Units<'a> {
    pub text: Cow<'a, [u8]>,
    /// How many bytes of the document make a unit.
    pub width: usize,
}

impl<'a> Units<'a> {
    /// Goes by the first bytes, as appendix F of the specification does. Any document will do.
    pub fn of(document: &'a [u8]) -> Self {
        match document {
            [0, 0, ..] => Self::wide(document, u32::from_be_bytes),
            [_, _, 0, 0, ..] => Self::wide(document, u32::from_le_bytes),
            [0xFE, 0xFF, ..] | [0, ..] => Self::wide(document, |it| u16::from_be_bytes(it).into()),
            [0xFF, 0xFE, ..] | [_, 0, ..] => {
                Self::wide(document, |it| u16::from_le_bytes(it).into())
            }
            _ => Self { text: document.into(), width: 1 },
        }
    }

    fn wide<const WIDTH: usize>(document: &[u8], read: fn([u8; WIDTH]) -> u32) -> Self {
        let narrowed = document.as_chunks().0.iter().map(|&unit| match read(unit) {
            ascii @ 0..0x80 => ascii as u8,
            0xD800..0xDC00 => LEADING,
            0xDC00..0xE000 => TRAILING,
            _ => ALONE,
        });
        Self { text: narrowed.collect(), width: WIDTH }
    }
}
