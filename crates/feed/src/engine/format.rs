use std::fmt;

/// A kind of document, which its root element decides.
#[derive(Debug, PartialEq, Eq)]
pub struct Format {
    pub name: &'static str,
    /// The media type that is made for the format.
    pub media_type: &'static str,
    /// Those that suit it too, besides XML's own.
    pub other_media_types: &'static [&'static str],
}

impl Format {
    pub(crate) const fn new(name: &'static str, media_type: &'static str) -> Self {
        Self { name, media_type, other_media_types: &[] }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}
