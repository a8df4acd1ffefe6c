//! An enclosure's address, against its type and against the other items'.

use super::{recordings, report_shared};
use crate::{
    base::{
        contents::{Attachment, Contents},
        file_type::{self, FileType},
        messages,
    },
    remarks::Remarks,
    values::{media_type, url},
};

pub fn check(remarks: &mut Remarks, contents: &Contents) {
    for enclosure in contents.items.iter().filter_map(|it| it.enclosure.as_ref()) {
        type_suits_extension(remarks, enclosure, contents);
    }
    report_shared(
        remarks,
        recordings(contents).map(|(item, it)| (item, &it.url)),
        &SharedEnclosure,
    );
}

fn type_suits_extension(remarks: &mut Remarks, enclosure: &Attachment, contents: &Contents) {
    let Some(written) = enclosure.media_type.as_deref() else { return };
    let Some(&FileType { extension, media_types: suitable, .. }) = FileType::at(&enclosure.url)
    else {
        return;
    };
    if suitable.contains(&written) || !url::is_valid(&enclosure.url) {
        return;
    }
    let Some(declared) = media_type::parse(written) else { return };
    let names = |it: &&str| match it.strip_suffix("/*") {
        Some(family) => declared.type_() == family,
        None => declared.essence_str() == *it,
    };
    // A type that is not in the table may be one more name for the same kind of file.
    let is_other_kind = declared.type_() == mime::TEXT
        || file_type::ALL.iter().flat_map(|it| it.media_types).any(names);
    // A podcast's own rules speak of a type that no app plays.
    let is_said = contents.is_podcast() && !matches!(declared.type_().as_str(), "audio" | "video");
    if is_other_kind && !suitable.iter().any(names) && !is_said {
        let site = enclosure.site_of_type();
        let mut remarks = remarks.at(&site);
        let detail = format!("`.{extension}`, whose type is `{}`", suitable[0]);
        remarks.about_value(written).report_with(&TypeContradictsExtension, detail);
    }
}

messages! {
    /// Apps tell episodes apart by their files too, and Apple Podcasts ignores an episode whose
    /// file another one has. The usual cause is an item that was copied and not wholly edited.
    Warning SharedEnclosure {
        text: "the enclosure is the same file as that of {fact}: {value}",
        fix: "point it at this item's own file or, for a repeat, at a copy under another name",
        clause: "Apple's podcast requirements",
        example: Channel(
            r#"<item><enclosure url="https://example.org/1.mp3" length="960000" type="audio/mpeg"/></item>
            <item><enclosure url="https://example.org/1.mp3" length="960000" type="audio/mpeg"/></item>"#
        ),
    }

    /// Some apps choose how to play a file by its declared type, and others by its extension. When
    /// the two disagree, one group gets it wrong.
    Warning TypeContradictsExtension {
        text: "the enclosure is declared as {value}, but its address ends in {detail}",
        fix: "declare the type that the file really has",
        clause: "RSS 2.0, \"<enclosure> sub-element of <item>\"; JSON Feed 1.1, \"Attachments\"",
        example: Item(r#"<enclosure url="https://example.org/1.m4a" length="960000" type="audio/mpeg"/>"#),
        fixed: r#"<enclosure url="https://example.org/1.m4a" length="960000" type="audio/x-m4a"/>"#,
    }
}
