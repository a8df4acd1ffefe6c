//! The protocol between the driver and its workers, which `docs/protocol.md` specifies.
//!
//! A frame is a little-endian `u32` length, then that many bytes: a tag and its fields.

mod gist;
mod hello;
mod read;
mod write;

pub use gist::Gist;
pub use hello::Hello;
pub use read::{Decoder, FromDriver, FromWorker, Malformed};
pub use write::Encoder;

/// The version that a worker states in its first frame.
pub const VERSION: u32 = 1;

/// The extension for routes and notes.
pub const ROUTES: &str = "xmlassay.routes";

/// The extension for a parser that takes only text, for which the driver decodes all input.
pub const TEXT: &str = "xmlassay.text";

/// The extension for a parser that reads the declaration and asks its caller for a decoder.
pub const DECODE: &str = "xmlassay.decode";

/// The extension by which a worker gets a document once for many feedings.
pub const FEEDINGS: &str = "xmlassay.feedings";

/// The extensions of the protocol that this driver takes up when a worker offers them.
pub const EXTENSIONS: &[&str] = &[ROUTES, TEXT, DECODE, FEEDINGS];

/// The length that marks a string as absent.
const ABSENT: u32 = u32::MAX;

mod tag {
    pub const EXTENSIONS: u8 = b'X';
    pub const PARSE: u8 = b'P';
    pub const FEED: u8 = b'M';
    pub const ENTITY: u8 = b'F';

    pub const HELLO: u8 = b'H';
    pub const BAD_TABLE: u8 = b'B';
    pub const START_ELEMENT: u8 = b'<';
    pub const END_ELEMENT: u8 = b'>';
    pub const TEXT: u8 = b'T';
    pub const PI: u8 = b'?';
    pub const COMMENT: u8 = b'C';
    pub const START_DOCTYPE: u8 = b'D';
    pub const END_DOCTYPE: u8 = b'd';
    pub const NOTATION: u8 = b'N';
    pub const UNPARSED_ENTITY: u8 = b'U';
    pub const SKIPPED_ENTITY: u8 = b'S';
    pub const START_ENTITY: u8 = b'E';
    pub const END_ENTITY: u8 = b'e';
    pub const DIAGNOSTIC: u8 = b'!';
    pub const NOTE: u8 = b'n';
    pub const RESOLVE: u8 = b'R';
    pub const LOCATE: u8 = b'L';
    pub const DECODE: u8 = b'Y';
    pub const DONE: u8 = b'.';
    pub const AS_BEFORE: u8 = b'=';
}

mod flag {
    pub const NAMESPACES: u32 = 1;
    pub const VALIDATE: u32 = 2;
    pub const DEFAULTS: u32 = 4;
    pub const MUTE: u32 = 8;
    pub const DIGEST_NOTES: u32 = 16;
    /// The route is in the bits from this one up.
    pub const ROUTE_SHIFT: u32 = 16;
}

/// The size of the frame that `bytes` begins with, prefix included, once its prefix is there.
pub fn frame_size(bytes: &[u8]) -> Option<usize> {
    bytes.first_chunk().map(|&prefix| PREFIX + u32::from_le_bytes(prefix) as usize)
}

/// The size of a frame's length prefix.
pub const PREFIX: usize = 4;
