//! What is behind `itunes:image`.

use std::ops::RangeInclusive;

use super::{Colour, Content, File, Image, Judged, Outcome, Transparency, file, unless_broken};
use crate::{
    base::{Level, Profile, file_type, messages},
    remarks::Remarks,
};

const SIDE: RangeInclusive<u32> = 1400..=3000;
const MOST_BYTES: u64 = 1_000_000;

messages! {
    /// Directories download a show's artwork, and don't list a show that has none.
    Warning ArtworkUnreachable {
        text: "the artwork at {value} cannot be downloaded: {fact}",
        fix: "put the image back at that address, or correct the address",
        clause: "PSP-1, itunes:image",
        example: TestedBy("each_fault_of_artwork_is_named"),
    }

    /// Artwork is a JPEG or a PNG. The file's first bytes show what it is, whatever its name says.
    Warning ArtworkFormat {
        text: "the artwork at {value} is {fact}, not a JPEG or a PNG",
        fix: "link to an image that was exported as JPEG or PNG; renaming a file does not convert it",
        clause: "PSP-1, itunes:image",
        example: TestedBy("each_fault_of_artwork_is_named"),
    }

    /// The file begins as an image does, but its headers are cut short or malformed.
    Warning ArtworkDamaged {
        text: "the artwork at {value} cannot be read: {fact}",
        fix: "export the image again, and upload it",
        clause: "PSP-1, itunes:image",
        example: TestedBy("each_fault_of_artwork_is_named"),
    }

    /// The extension in the artwork's address must be that of its real format.
    Warning ArtworkExtension {
        text: "the artwork at {value} is {fact}",
        fix: "give the file the extension of its format, and change the address in the feed to match",
        clause: "PSP-1, itunes:image",
        example: TestedBy("each_fault_of_artwork_is_named"),
    }

    /// Each side of the artwork has from 1400 to 3000 pixels.
    Warning ArtworkSize {
        text: "the artwork at {value} has {fact}",
        fix: "export it as a square of 1400 to 3000 pixels a side",
        clause: "PSP-1, itunes:image",
        example: TestedBy("each_fault_of_artwork_is_named"),
    }

    /// Apps show artwork as a square, and directories refuse any other shape.
    Warning ArtworkNotSquare {
        text: "the artwork at {value} is not square: it has {fact}",
        fix: "crop or pad it to a square of 1400 to 3000 pixels a side",
        clause: "PSP-1, itunes:image",
        example: TestedBy("each_fault_of_artwork_is_named"),
    }

    /// Artwork is in the RGB colour space. An image that was made for print is often in CMYK.
    Warning ArtworkNotRgb {
        text: "the artwork at {value} is in {fact}, not in RGB",
        fix: "convert it to RGB, and export it again",
        clause: "PSP-1, itunes:image",
        example: TestedBy("each_fault_of_artwork_is_named"),
    }

    /// Apple refuses artwork that can be transparent, even where every pixel is opaque.
    Warning ArtworkTransparency {
        text: "the artwork at {value} has {fact}",
        fix: "export it without transparency, or as a JPEG",
        clause: "Apple Podcasts, artwork requirements",
        example: TestedBy("each_fault_of_artwork_is_named"),
    }

    /// Every listener's app downloads the artwork. Podcast hosts advise about 500 kB, and under
    /// 1 MB.
    Warning ArtworkHeavy {
        text: "the artwork at {value} has {fact}, which is over 1 MB",
        fix: "export it as a JPEG of about 500 kB",
        clause: "the advice of Castos, Podigee and PRX",
        example: TestedBy("each_fault_of_artwork_is_named"),
    }
}

pub(super) fn judge<'a>(
    remarks: &mut Remarks,
    address: &str,
    outcome: &'a Outcome<File>,
) -> Judged<'a> {
    let Some(file) = unless_broken(&mut by_psp(remarks), outcome, &ArtworkUnreachable)? else {
        return Ok(());
    };
    format(&mut by_psp(remarks), address, file.content);
    let Some(image) = &file.image else { return Ok(()) };
    file::served_type(remarks, None, file);
    file::ranges(remarks, file);
    if let Some(size) = file.size.filter(|&it| it > MOST_BYTES) {
        remarks.noting(&file::bytes(size)).report(&ArtworkHeavy);
    }
    let head = file::head(&mut by_psp(remarks), file);
    if let Some(image) = unless_broken(&mut by_psp(remarks), image, &ArtworkDamaged)? {
        pixels(&mut by_psp(remarks), image);
        transparency(remarks, image);
    }
    head
}

/// Remarks about what PSP-1 requires, which its profile makes errors.
fn by_psp<'a>(remarks: &'a mut Remarks) -> Remarks<'a> {
    let is_required = remarks.options().profile == Some(Profile::Podcast);
    remarks.at_level(if is_required { Level::Error } else { Level::Warning })
}

fn format(remarks: &mut Remarks, address: &str, content: Content) {
    let others = match content {
        Content::Jpeg => ["png", "gif", "webp"].as_slice(),
        Content::Png => &["jpg", "jpeg", "gif", "webp"],
        _ => return remarks.noting(&content.to_string()).report(&ArtworkFormat),
    };
    let extension = file_type::extension(address).unwrap_or_default().to_ascii_lowercase();
    if others.contains(&&*extension) {
        remarks
            .noting(&format!("{content}, but is named `.{extension}`"))
            .report(&ArtworkExtension);
    }
}

fn pixels(remarks: &mut Remarks, &Image { width, height, colour, .. }: &Image) {
    let size = format!("{width} × {height} pixels");
    if width != height {
        remarks.noting(&size).report(&ArtworkNotSquare);
    }
    if !SIDE.contains(&width) || !SIDE.contains(&height) {
        let fault = if width.min(height) < *SIDE.start() { "few" } else { "many" };
        remarks.noting(&format!("{size}, which is too {fault}")).report(&ArtworkSize);
    }
    match colour {
        Some(Colour::Grey) => remarks.noting("greyscale").report(&ArtworkNotRgb),
        Some(Colour::Cmyk) => remarks.noting("CMYK").report(&ArtworkNotRgb),
        Some(Colour::Rgb | Colour::Palette) | None => {}
    }
}

fn transparency(remarks: &mut Remarks, image: &Image) {
    let fact = match image.transparency {
        Some(Transparency::AlphaChannel) => "an alpha channel",
        Some(Transparency::Colours) => "transparent colours",
        None => return,
    };
    remarks.noting(fact).report(&ArtworkTransparency);
}
