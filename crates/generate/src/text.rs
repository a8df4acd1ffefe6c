//! A file in a form in which markup is ASCII, so that it can be edited in any encoding.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// The bytes are the file.
    AsIs,
    Utf16Le,
    Utf16Be,
}

#[derive(Clone, Debug)]
pub struct Text {
    /// UTF-8 if the file is UTF-16, without its byte order mark.
    pub bytes: Vec<u8>,
    pub encoding: Encoding,
}

impl Text {
    /// What is not sound UTF-16 after a byte order mark stays as it is.
    pub fn decode(file: &[u8]) -> Self {
        let utf16 = |encoding, unit: fn([u8; 2]) -> u16| {
            let (pairs, []) = file.as_chunks() else { return None };
            let text = String::from_utf16(&Vec::from_iter(pairs.iter().copied().map(unit))).ok()?;
            Some(Self { bytes: text.strip_prefix('\u{FEFF}')?.into(), encoding })
        };
        let decoded = match file {
            [0xFF, 0xFE, ..] => utf16(Encoding::Utf16Le, u16::from_le_bytes),
            [0xFE, 0xFF, ..] => utf16(Encoding::Utf16Be, u16::from_be_bytes),
            _ => None,
        };
        decoded.unwrap_or_else(|| Self { bytes: file.into(), encoding: Encoding::AsIs })
    }
}

impl Encoding {
    /// In UTF-16, each byte that is not UTF-8 becomes half a surrogate pair, and so stays a fault.
    pub fn encode(self, text: Vec<u8>) -> Vec<u8> {
        let bytes = match self {
            Self::AsIs => return text,
            Self::Utf16Le => u16::to_le_bytes,
            Self::Utf16Be => u16::to_be_bytes,
        };
        let units = text.utf8_chunks().flat_map(|chunk| {
            let halves = chunk.invalid().iter().map(|&byte| 0xDC00 | u16::from(byte));
            chunk.valid().encode_utf16().chain(halves)
        });
        [0xFEFF].into_iter().chain(units).flat_map(bytes).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_file_comes_back_as_it_was() {
        let sound = b"\xFF\xFE<\0\x3C\xD8\x0A\xDF";
        assert_eq!(Text::decode(sound).bytes, "<🌊".as_bytes());
        for file in
            [&sound[..], b"\xFE\xFF\0<", b"\xFF\xFE<\0\x3C\xD8", b"\xFF\xFE<", b"<\xFF", b""]
        {
            let Text { bytes, encoding } = Text::decode(file);
            assert_eq!(encoding.encode(bytes), file);
        }
    }
}
