//! Keeps a password out of a report when the feed itself repeats it, as private feeds do in their
//! links.

use std::{borrow::Cow, fmt, ops::Range};

use base64::{Engine, engine::general_purpose::STANDARD};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, percent_encode};

/// A password of fewer bytes may well be part of other words, which masking would make unreadable.
const DISTINCTIVE: usize = 8;
const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');
/// One of each length in UTF-8, so that masking moves no offset and no column.
const MASKS: [&str; 4] = ["*", "·", "•", "🞄"];

/// The spellings of the passwords that must not be shown.
#[derive(Clone, Default)]
pub struct Secrets(Vec<String>);

impl Secrets {
    /// The user and the password are as a URL has them, and so may be percent-encoded.
    pub fn add(&mut self, user: &str, password: &str) {
        if password.is_empty() {
            return;
        }
        let [user, bytes] = [user, password].map(|it| Vec::from_iter(percent_decode_str(it)));
        let plain = String::from_utf8_lossy(&bytes);
        let in_xml = plain.replace('&', "&amp;").replace('<', "&lt;");
        self.0.extend([
            password.into(),
            password.replace('&', "&amp;"),
            in_xml.replace('>', "&gt;").replace('"', "&quot;"),
            in_xml,
            plain.to_string(),
            percent_encode(&bytes, RESERVED).to_string(),
            STANDARD.encode([&user[..], b":", &bytes].concat()),
        ]);
        self.0.sort();
        self.0.dedup();
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn extend(&mut self, other: &Self) {
        self.0.extend_from_slice(&other.0);
    }

    /// Masks each character of a password.
    pub fn hide<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if self.is_empty() {
            return text.into();
        }
        let spellings = self.0.iter().filter(|it| it.len() <= text.len());
        let spelled = spellings
            .flat_map(|it| text.match_indices(it.as_str()))
            .map(|(start, found)| start..start + found.len())
            .filter(|it| it.len() >= DISTINCTIVE || stands_as_a_value(text, it));
        let mut hidden = Cow::Borrowed(text);
        for range in spelled.chain(passwords_in_urls(text)) {
            let masks = text[range.clone()].chars().map(|c| match c {
                '\n' => "\n",
                '\r' => "\r",
                _ => MASKS[c.len_utf8() - 1],
            });
            hidden.to_mut().replace_range(range, &String::from_iter(masks));
        }
        hidden
    }
}

impl fmt::Debug for Secrets {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Secrets").finish_non_exhaustive()
    }
}

/// Whether it is a whole word after `:` or `=`, which may be percent-encoded.
fn stands_as_a_value(text: &str, range: &Range<usize>) -> bool {
    [":", "=", "%3A", "%3a", "%3D", "%3d"].iter().any(|it| text[..range.start].ends_with(it))
        && !text[range.end..].starts_with(char::is_alphanumeric)
}

/// No list has every way to escape a password, but its place in a URL gives it away.
fn passwords_in_urls(text: &str) -> impl Iterator<Item = Range<usize>> {
    text.match_indices("//").filter_map(|(slashes, _)| {
        let start = slashes + "//".len();
        let is_end = |c: char| c.is_whitespace() || "/?\"<>".contains(c);
        let (credentials, _) = text[start..].split(is_end).next()?.rsplit_once('@')?;
        Some(start + credentials.find(':')? + 1..start + credentials.len())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hide(password: &str, text: &str) -> String {
        let mut secrets = Secrets::default();
        secrets.add("me", password);
        secrets.hide(text).into()
    }

    #[test]
    fn a_password_is_masked_in_each_spelling() {
        for (text, shown) in [
            ("aébb&tide/s", "a·*********"),
            ("<a>ébb&amp;tide/s</a>", "<a>·*************</a>"),
            ("?%C3%A9bb%26tide%2Fs", "?*******************"),
            ("Basic bWU6w6liYiZ0aWRlL3M=", "Basic ********************"),
            ("http://me:&#233;bb%26tide%2fs@h/@a", "http://me:*******************@h/@a"),
            ("http://h:80/@a", "http://h:80/@a"),
        ] {
            assert_eq!(hide("ébb&tide%2Fs", text), shown);
        }
    }

    #[test]
    fn a_short_password_is_masked_only_where_it_is_a_value() {
        let shown = hide("rss", "<rss> me:rss@h ?key=rss&b=rss2");
        assert_eq!(shown, "<rss> me:***@h ?key=***&b=rss2");
    }
}
