//! Email addresses.

use email_address::{EmailAddress, Options};
use percent_encoding::percent_decode_str;

use crate::{base::messages, engine::Context, values::date::without_comments};

pub fn is_address(text: &str) -> bool {
    EmailAddress::parse_with_options(text, Options::default().without_display_text()).is_ok()
}

/// An address and nothing else.
pub fn address(cx: &mut Context, value: &str) {
    if !is_address(value) {
        cx.report(&InvalidAddrSpec);
    }
}

/// Whether an address stands among other words.
pub fn holds_address(text: &str) -> bool {
    let mut words = text.split(|c: char| c.is_whitespace() || "<>(),;".contains(c));
    words.any(|word| word.rsplit_once('@').is_some_and(|it| it.1.contains('.')) && is_address(word))
}

/// An address as RSS has it, with a name in parentheses after it.
pub fn contact(cx: &mut Context, value: &str) {
    let decoded = value.strip_prefix("mailto:").map(|uri| {
        percent_decode_str(uri.split_once('?').map_or(uri, |it| it.0)).decode_utf8_lossy()
    });
    let value = decoded.as_deref().unwrap_or(value);
    let is_named =
        |(address, name): (&str, &str)| is_address(address.trim()) && name.ends_with(')');
    if is_address(value) {
        cx.report(&MissingRealName);
    } else if !value.split_once('(').is_some_and(is_named) {
        let has_address = without_comments(value).is_some_and(|it| holds_address(&it));
        cx.report(if has_address { &EmailFormat } else { &InvalidContact });
    }
}

messages! {
    /// In RSS this element is an email address. A name without one belongs in `dc:creator`.
    Error InvalidContact {
        text: "{subject} must give an email address, not {value}",
        fix: "write it like `ann@example.org (Ann Lee)`, or use `dc:creator` for a name alone",
        clause: "RSS 2.0, \"<author> sub-element of <item>\"",
        example: Item("<author>Ann Lee</author>"),
    }

    /// The value is an address alone, with no name, no angle brackets and no `mailto:`.
    Error InvalidAddrSpec {
        text: "{subject} must be an email address alone, not {value}",
        fix: "write it like `ann@example.org`",
        clause: "RFC 4287, section 3.2.3; RFC 2822, section 3.4.1",
        example: Entry("<author><name>Ann</name><email>ann at example.org</email></author>"),
    }

    /// Readers best understand an address that is followed by a name in parentheses.
    Warning EmailFormat {
        text: "{subject} is not in the recommended form",
        fix: "write it like `ann@example.org (Ann Lee)`",
        clause: "RSS Best Practices Profile, section 3.3",
        example: Item("<author>Ann Lee &lt;ann@example.org></author>"),
    }

    /// Readers show the name that follows the address, and without one they show the address.
    Warning MissingRealName {
        text: "{subject} gives an address and no name",
        fix: "write it like `ann@example.org (Ann Lee)`",
        clause: "RSS Best Practices Profile, section 3.3",
        example: Item("<author>ann@example.org</author>"),
    }
}
