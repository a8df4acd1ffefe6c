//! The channel's image.

use super::{
    PLAIN, TITLE, URL,
    channel::{MissingLink, MissingTitle},
};
use crate::{
    base::{file_type, messages},
    engine::{Context, rule::*},
    formats::places,
    values::{number, text::is_any_of, url},
};

pub static IMAGE: Rules = &[
    required("url", &[include(URL), text(file_format)]),
    required("title", TITLE).if_missing(&MissingTitle),
    required("link", URL).if_missing(&MissingLink),
    optional("width", &[text(|cx, it| number::between(cx, it, 1, 144, &InvalidWidth))]),
    optional("height", &[text(|cx, it| number::between(cx, it, 1, 400, &InvalidHeight))]),
    optional("description", PLAIN),
    place(places::IMAGE),
];

pub fn matches_channel(cx: &mut Context) {
    let channel = cx.element();
    let Some(image) = channel.child("", "image") else { return };
    for (name, message) in [("title", &ImageTitleDoesntMatch), ("link", &ImageLinkDoesntMatch)] {
        if let (Some(its), Some(ours)) = (image.child("", name), channel.child("", name))
            && its.text().trim_end_matches('/') != ours.text().trim_end_matches('/')
        {
            cx.about(image).about(its).report(message);
        }
    }
}

/// A URL with no extension, or a script's, says nothing of the format.
fn file_format(cx: &mut Context, value: &str) {
    const OTHER_FORMATS: [&str; 9] =
        ["avif", "bmp", "heic", "ico", "jxl", "svg", "tif", "tiff", "webp"];
    if file_type::extension(value).is_some_and(|it| is_any_of(it, &OTHER_FORMATS))
        && url::is_valid(value)
    {
        cx.report(&ImageUrlFormat);
    }
}

messages! {
    /// The channel's image is at most 144 pixels wide.
    Error InvalidWidth {
        text: "the image's width cannot be {value}",
        fix: "use {detail}, or leave `width` out",
        clause: "RSS 2.0, \"<image> sub-element of <channel>\"",
        example: Channel("<image><width>1400</width></image>"),
        fixed: "<image><width>144</width></image>",
    }

    /// The channel's image is at most 400 pixels high.
    Error InvalidHeight {
        text: "the image's height cannot be {value}",
        fix: "use {detail}, or leave `height` out",
        clause: "RSS 2.0, \"<image> sub-element of <channel>\"",
        example: Channel("<image><height>1400</height></image>"),
        fixed: "<image/>",
    }

    /// The channel's image is a GIF, a JPEG or a PNG, and this URL suggests another format.
    Warning ImageUrlFormat {
        text: "the image does not seem to be a GIF, JPEG or PNG: {value}",
        fix: "convert it to one of those",
        clause: "RSS 2.0, \"<image> sub-element of <channel>\"",
        example: Channel("<image><url>https://example.org/logo.svg</url></image>"),
    }

    /// The image's title is its alternative text, and should be the channel's title.
    Info ImageTitleDoesntMatch {
        text: "the image's title is not the channel's",
        fix: "copy the channel's title, unless this one describes the image better",
        clause: "RSS 2.0, \"<image> sub-element of <channel>\"",
        example: Channel("<title>Tides</title><image><title>Logo</title></image>"),
        fixed: "<title>Tides</title><image><title>Tides</title></image>",
    }

    /// The image's link leads to the site, and should be the channel's link.
    Info ImageLinkDoesntMatch {
        text: "the image's link is not the channel's",
        fix: "copy the channel's link, unless the image should lead elsewhere",
        clause: "RSS 2.0, \"<image> sub-element of <channel>\"",
        example: Channel("<link>https://a.example/</link><image><link>https://b.example/</link></image>"),
    }
}
