//! What an address says of the file behind it.

use super::ascii::{self, Set};

pub const PDF: &str = "application/pdf";

pub struct FileType {
    pub extension: &'static str,
    /// Those in use for it, with the right one first.
    pub media_types: &'static [&'static str],
    /// Apple's media type for it, if PSP-1 or Apple takes it as an episode.
    pub in_podcasts: Option<&'static str>,
}

const MP3: &[&str] = &["audio/mpeg", "audio/mp3", "audio/mpeg3", "audio/x-mp3", "audio/x-mpeg"];
const M4A: &[&str] = &["audio/x-m4a", "audio/mp4", "audio/m4a", "audio/x-m4b", "audio/aac"];
const MP4: &[&str] = &["video/mp4", "video/x-m4v", "video/m4v", "audio/mp4", "audio/x-m4a"];
const OGG: &[&str] = &["audio/ogg", "audio/opus", "video/ogg", "application/ogg"];
// Image services convert as they serve, and whatever shows a picture goes by its bytes.
const JPEG: &[&str] = &["image/jpeg", "image/*"];

pub static ALL: &[FileType] = &[
    FileType::new("mp3", MP3).in_podcasts_as("audio/mpeg"),
    FileType::new("m4a", M4A).in_podcasts_as("audio/x-m4a"),
    FileType::new("m4b", M4A),
    FileType::new("mp4", MP4).in_podcasts_as("video/mp4"),
    FileType::new("m4v", MP4).in_podcasts_as("video/x-m4v"),
    FileType::new("mov", &["video/quicktime", "video/mp4"]).in_podcasts_as("video/quicktime"),
    FileType::new("ogg", OGG),
    FileType::new("oga", OGG),
    FileType::new("opus", OGG),
    FileType::new("wav", &["audio/wav", "audio/x-wav"]),
    FileType::new("flac", &["audio/flac", "audio/x-flac"]),
    FileType::new("pdf", &[PDF]).in_podcasts_as(PDF),
    FileType::new("jpg", JPEG),
    FileType::new("jpeg", JPEG),
    FileType::new("png", &["image/png", "image/*"]),
];

impl FileType {
    const fn new(extension: &'static str, media_types: &'static [&'static str]) -> Self {
        Self { extension, media_types, in_podcasts: None }
    }

    const fn in_podcasts_as(self, media_type: &'static str) -> Self {
        Self { in_podcasts: Some(media_type), ..self }
    }

    pub fn with_extension(extension: &str) -> Option<&'static Self> {
        ALL.iter().find(|it| it.extension.eq_ignore_ascii_case(extension))
    }

    pub fn at(address: &str) -> Option<&'static Self> {
        Self::with_extension(extension(address)?)
    }
}

/// The last segment of the path. The address need not be valid, since apps take many that are not.
pub fn file_name(address: &str) -> &str {
    static END_OF_SCHEME: Set = Set::of(":/");
    let end = memchr::memchr2(b'?', b'#', address.as_bytes()).unwrap_or(address.len());
    let location = address[..end].trim_end();
    let after_scheme = END_OF_SCHEME.split_before(location).1.strip_prefix(':').unwrap_or(location);
    let (path, without_slash) = match after_scheme.strip_prefix("//") {
        Some(from_host) => (from_host, ""),
        None => (after_scheme, after_scheme),
    };
    ascii::rsplit_once(path, b'/').map_or(without_slash, |(_, name)| name)
}

/// What follows the last dot of the file's name, which may be nothing.
pub fn extension(address: &str) -> Option<&str> {
    Some(ascii::rsplit_once(file_name(address), b'.')?.1)
}

#[test]
fn only_the_last_segment_of_the_path_has_an_extension() {
    for (address, expected) in [
        ("https://example.org/a.b/c d.MP3?e.f#g.h", Some("MP3")),
        ("https://example.org/a.b/c", None),
        ("https://example.mov", None),
        ("//example.mov?a/b.c", None),
        ("a/b:c.png", Some("png")),
        ("a.", Some("")),
        ("a.b:c", None),
    ] {
        assert_eq!(extension(address), expected, "{address}");
    }
}
