//! Whether apps and directories take an episode's file, by its name and its declared type.

use percent_encoding::percent_decode_str;

use super::{is_strict, psp::UnlistedEnclosureType, requirement};
use crate::{
    base::{
        ascii,
        file_type::{self, FileType, PDF, file_name},
        messages,
    },
    engine::{Context, Element},
    values::{media_type, text::is_any_of, url},
};

/// PSP-1's spellings of the types that Apple takes, and IANA's.
const OTHER_TYPES: &[&str] = &["audio/m4a", "video/m4v", "audio/mp4"];

/// An address or a type that is missing or malformed breaks RSS, whose rules report it.
pub fn check(cx: &mut Context, enclosure: &Element) {
    let Some(address) = enclosure.attribute("url").filter(|it| url::is_http(it)) else { return };
    if !percent_decode_str(file_name(address)).all(|byte| byte.is_ascii()) {
        cx.about_pair("url", address).report(&NonAsciiFileName);
    }
    if let Some(kind) = enclosure.attribute("type").filter(|it| it.contains('/')) {
        format(cx, address, kind);
    }
}

fn format(cx: &mut Context, address: &str, written: &str) {
    let kind = media_type::essence(written);
    let is_recording = is_any_of(ascii::before(kind, b'/'), &["audio", "video"]);
    let is_listed = file_type::ALL
        .iter()
        .filter_map(|it| it.in_podcasts)
        .any(|it| it.eq_ignore_ascii_case(kind))
        || is_any_of(kind, OTHER_TYPES);
    let extension = extension(address);
    match extension.and_then(|it| FileType::with_extension(it)?.in_podcasts) {
        Some(PDF) => cx.about_pair("url", address).report(&DocumentEnclosure),
        Some(right) if !is_recording => {
            let cx = &mut cx.about_pair("type", written);
            requirement(cx).noting(right).report(&MistypedEnclosure);
        }
        None if !is_recording => {
            requirement(&mut cx.about_pair("type", written)).report(&UnplayableEnclosure);
        }
        Some(right) if !is_listed && is_strict(cx) => {
            cx.about_pair("type", written).noting(right).report(&UnlistedEnclosureType);
        }
        Some(_) => {}
        None => {
            let cx = &mut cx.about_pair("url", address);
            match (extension, is_listed) {
                (Some(own), false) => requirement(cx).noting(own).report(&UnsupportedItunesFormat),
                (None, false) => requirement(cx).report(&MissingMediaExtension),
                (_, true) => cx.report(&MissingMediaExtension),
            }
        }
    }
}

pub fn extension(address: &str) -> Option<&str> {
    file_type::extension(address).filter(|it| !it.is_empty())
}

messages! {
    /// Podcast apps play MP3 and MPEG-4, and Apple's also takes QuickTime and PDF.
    Warning UnsupportedItunesFormat {
        text: "Apple Podcasts and some other apps don't play a `.{fact}` file",
        fix: "convert it to an `.mp3` file of the type `audio/mpeg`, or to `.m4a` or `.mp4`, and keep the episode's guid",
        clause: "PSP-1, enclosure",
        example: Podcast(&Item(
            r#"<enclosure url="https://example.org/1.ogg" length="960000" type="audio/ogg"/>"#
        )),
        fixed: r#"<enclosure url="https://example.org/1.mp3" length="960000" type="audio/mpeg"/>"#,
    }

    /// Apple goes by the extension in the URL's path, whatever the declared type. What follows a
    /// `?` is no part of the path.
    Warning MissingMediaExtension as UnsupportedItunesFormat {
        text: "the enclosure's path does not end in a media extension, which Apple goes by: {value}",
        fix: "serve the file under a path that ends in its extension, such as `.mp3`, and keep the episode's guid",
        clause: "Apple, \"A Podcaster's Guide to RSS\", enclosure",
        example: Podcast(&Item(
            r#"<enclosure url="https://example.org/1/play" length="960000" type="audio/mpeg"/>"#
        )),
        fixed: r#"<enclosure url="https://example.org/1/play.mp3" length="960000" type="audio/mpeg"/>"#,
    }

    /// The file's name is that of a recording. Some apps, and Spotify, go by the declared type, and
    /// pass over an episode that is neither audio nor video.
    Warning MistypedEnclosure as UnsupportedItunesFormat {
        text: "the episode's file is declared as {value}, which is neither audio nor video",
        fix: "write `type=\"{fact}\"`",
        clause: "PSP-1, enclosure",
        example: Podcast(&Item(
            r#"<enclosure url="https://example.org/1.mp3" length="960000" type="image/jpeg"/>"#
        )),
        fixed: r#"<enclosure url="https://example.org/1.mp3" length="960000" type="audio/mpeg"/>"#,
    }

    /// Neither the type nor the name of the file is that of a recording that apps play. Often a
    /// post's picture has taken the place of its audio.
    Warning UnplayableEnclosure as UnsupportedItunesFormat {
        text: "the episode's file is {value}, which podcast apps don't play",
        fix: "enclose the recording, such as an `.mp3` file of the type `audio/mpeg`, or keep the item out of the podcast's feed if it is no episode",
        clause: "PSP-1, enclosure",
        example: Podcast(&Item(
            r#"<enclosure url="https://example.org/1.jpg" length="960000" type="image/jpeg"/>"#
        )),
        fixed: r#"<enclosure url="https://example.org/1.mp3" length="960000" type="audio/mpeg"/>"#,
    }

    /// Apple takes a PDF as an episode. Spotify and most apps take only audio and video.
    Warning DocumentEnclosure as UnsupportedItunesFormat {
        text: "the episode is a PDF, which Apple takes and most other apps pass over",
        fix: "to reach them too, link to the document from the description of a recording",
        clause: "PSP-1, enclosure",
        example: Podcast(&Item(
            r#"<enclosure url="https://example.org/1.pdf" length="960000" type="application/pdf"/>"#
        )),
    }

    /// Apple asks for file names in ASCII. Percent-encoding makes the URL valid, but the file's
    /// name stays what it was.
    Warning NonAsciiFileName {
        text: "the name of the episode's file is not in ASCII: {value}",
        fix: "name new files with a to z and digits; rename this one only if Apple lacks the episode, and keep its guid",
        clause: "Apple's podcast requirements",
        example: Podcast(&Item(
            r#"<enclosure url="https://example.org/mar%C3%A9e.mp3" length="960000" type="audio/mpeg"/>"#
        )),
    }
}
