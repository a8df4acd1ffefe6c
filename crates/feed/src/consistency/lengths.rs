//! A recording's length in bytes, against its duration and against the other recordings'.

use std::collections::HashSet;

use xmlassay_text::{counted, number};

use super::recordings;
use crate::{
    base::{
        Message,
        contents::{Attachment, Contents, Item},
        file_type::FileType,
        messages,
    },
    remarks::Remarks,
    values::{play_time, url},
};

/// No recording's headers fit in fewer bytes.
const SMALLEST_FILE: u64 = 100;
/// Bytes a second. Opus goes down to 6 kbit/s, and MP3 to 8.
const LOWEST_RATE: f64 = 6000.0 / 8.0;
/// Twice the 320 kbit/s that MP3 goes up to, since a duration may leave out inserted adverts.
const HIGHEST_MP3_RATE: f64 = 640_000.0 / 8.0;
/// For the pictures in a file's tags.
const ROOM_FOR_TAGS: f64 = 16e6;

struct Recording<'a> {
    enclosure: &'a Attachment,
    length: u64,
    seconds: Option<f64>,
}

pub fn check(remarks: &mut Remarks, contents: &Contents) {
    let mut all: Vec<_> = recordings(contents).filter_map(Recording::new).collect();
    all.sort_by_key(|it| it.length);
    for alike in all.chunk_by(|a, b| a.length == b.length) {
        let is_stand_in = is_stand_in(alike, alike.len() == all.len());
        for recording @ &Recording { length, .. } in alike {
            let fault = match length {
                0 => Some((&ZeroLength, String::new())),
                _ if is_stand_in => Some((&SameLength, number(alike.len()))),
                _ => recording.misfit(),
            };
            if let Some((message, fact)) = fault {
                let site = recording.enclosure.site_of_length();
                remarks.at(&site).about_value(&length.to_string()).noting(&fact).report(message);
            }
        }
    }
}

/// Recordings of one duration, as a radio station's are, may well have one length.
fn is_stand_in(alike: &[Recording], is_only_length: bool) -> bool {
    if alike.len() < 3 {
        return false;
    }
    let files: HashSet<&str> = alike.iter().map(|it| &*it.enclosure.url).collect();
    let durations = || alike.iter().filter_map(|it| it.seconds);
    match durations().reduce(f64::min).zip(durations().reduce(f64::max)) {
        Some((shortest, longest)) => files.len() >= 3 && longest > shortest * 1.05 + 1.0,
        None => files.len() >= 5 && is_only_length,
    }
}

impl<'a> Recording<'a> {
    fn new((item, enclosure): (&Item, &'a Attachment)) -> Option<Self> {
        let seconds = item.duration.as_deref().and_then(play_time::seconds);
        Some(Self { enclosure, length: enclosure.length?, seconds: seconds.filter(|&it| it > 0.0) })
    }

    fn misfit(&self) -> Option<(&'static Message, String)> {
        let Some(seconds) = self.seconds else {
            return (self.length < SMALLEST_FILE)
                .then(|| (&LengthTooSmall, "any recording".into()));
        };
        let address = &self.enclosure.url;
        let is_mp3 = || {
            FileType::at(address).is_some_and(|it| it.extension == "mp3") && url::is_valid(address)
        };
        let bytes = self.length as f64;
        if bytes < seconds * LOWEST_RATE {
            Some((&LengthTooSmall, in_words(seconds)))
        } else if bytes > seconds * HIGHEST_MP3_RATE + ROOM_FOR_TAGS && is_mp3() {
            Some((&LengthTooLarge, in_words(seconds)))
        } else {
            None
        }
    }
}

fn in_words(seconds: f64) -> String {
    match seconds.round() as usize {
        seconds @ ..120 => counted(seconds, "second"),
        seconds => counted(seconds.saturating_add(30) / 60, "minute"),
    }
}

messages! {
    /// RSS lets 0 stand for a size that cannot be known. But apps use the length to show what a
    /// download will cost, and to decide whether to wait for Wi-Fi.
    Warning ZeroLength {
        text: "the enclosure's length is 0",
        fix: "give the size of the file in bytes, or its usual size if adverts make it vary",
        clause: "RSS 2.0, \"<enclosure> sub-element of <item>\"; PSP-1, enclosure; JSON Feed 1.1, \"Attachments\"",
        example: Item(r#"<enclosure url="https://example.org/1.mp3" length="0" type="audio/mpeg"/>"#),
        fixed: r#"<enclosure url="https://example.org/1.mp3" length="960000" type="audio/mpeg"/>"#,
    }

    /// Different recordings don't have the same size to the byte, so the number comes from a
    /// template and not from the files.
    Warning SameLength {
        text: "{fact} different enclosures are all said to be {value} bytes long",
        fix: "give the size of this item's own file in bytes",
        clause: "RSS 2.0, \"<enclosure> sub-element of <item>\"; PSP-1, enclosure; JSON Feed 1.1, \"Attachments\"",
        example: TestedBy("one_length_on_different_recordings_is_a_stand_in"),
    }

    /// Not even the strongest compression of speech gets a recording into so few bytes. The length
    /// may be in seconds or kilobytes, or the duration in milliseconds.
    Warning LengthTooSmall as ImplausibleLength {
        text: "a length of {value} bytes is too small for {fact}",
        fix: "give the size of the file in bytes, and any duration in seconds",
        clause: "RSS 2.0, \"<enclosure> sub-element of <item>\"; PSP-1, enclosure; JSON Feed 1.1, \"Attachments\"",
        example: Item(
            r#"<enclosure url="https://example.org/1.mp3" length="4839" type="audio/mpeg"/>
            <itunes:duration>1:20:00</itunes:duration>"#
        ),
    }

    /// An MP3 file has at most 320 kilobits for each second. The duration may be in minutes, or in
    /// hours and minutes, where apps read minutes and seconds.
    Warning LengthTooLarge as ImplausibleLength {
        text: "a length of {value} bytes is too large for {fact} of MP3",
        fix: "give the size of the file in bytes, and the duration in seconds",
        clause: "RSS 2.0, \"<enclosure> sub-element of <item>\"; PSP-1, enclosure; JSON Feed 1.1, \"Attachments\"",
        example: Item(
            r#"<enclosure url="https://example.org/1.mp3" length="76800000" type="audio/mpeg"/>
            <itunes:duration>1:20</itunes:duration>"#
        ),
    }
}
