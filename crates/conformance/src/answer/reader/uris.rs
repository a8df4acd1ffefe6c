//! The URIs that no reading of any RFC would refuse. Parsers need not check any, and may refuse the rest.

/// An absolute one.
pub fn is_plain(text: &str) -> bool {
    let (scheme, rest) = text.split_once(':').unwrap_or_default();
    let (host, path) = match rest.strip_prefix("//") {
        Some(rest) => rest.split_once('/').unwrap_or((rest, "")),
        None => ("a", rest),
    };
    is_label(scheme) && !rest.is_empty() && host.split('.').all(is_label) && has_only(path, "-._/:")
}

pub fn is_plain_with_fragment(text: &str) -> bool {
    let (uri, fragment) = text.split_once('#').unwrap_or((text, ""));
    is_plain(uri) && has_only(fragment, "-._")
}

/// A relative one.
pub fn is_plain_path(text: &str) -> bool {
    !text.is_empty() && !text.starts_with('/') && has_only(text, "-._/")
}

fn is_label(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphabetic())
        && !text.ends_with('-')
        && has_only(text, "-")
}

fn has_only(text: &str, besides_letters: &str) -> bool {
    text.chars().all(|c| c.is_ascii_alphanumeric() || besides_letters.contains(c))
}
