//! The URIs by which parsers know a tree of files.
//!
//! The tree always appears at one place that doesn't exist, so messages are the same wherever it
//! really is, and a parser that goes around the resolver finds nothing.

use std::path::Path;

use percent_encoding::{
    AsciiSet, NON_ALPHANUMERIC, percent_decode_str, percent_encode, utf8_percent_encode,
};

const ROOT: &str = "/xmlassay/";

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

pub fn of(path: &str) -> String {
    format!("file://{ROOT}{}", utf8_percent_encode(path, ESCAPED))
}

/// A real path, as it stands in a URI.
pub fn escape(path: &Path) -> String {
    percent_encode(path.as_os_str().as_encoded_bytes(), ESCAPED).to_string()
}

/// The path that `reference` names when it stands at the URI `base`, if that is inside the tree.
///
/// System identifiers may hold spaces and other characters that a URI parser would refuse.
pub fn resolve(base: &str, reference: &str) -> Option<String> {
    let (base, reference) = (file_path(base)?, file_path(reference)?);
    let joined = match reference {
        "" => base.into(),
        _ if reference.starts_with('/') => reference.into(),
        _ => format!("{}/{reference}", base.rsplit_once('/')?.0),
    };
    let joined = percent_decode_str(&joined).decode_utf8().ok()?;
    let mut path = String::new();
    for segment in joined.split('/') {
        match segment {
            "" | "." => {}
            ".." => path.truncate(path.rfind('/')?),
            _ => path.extend(["/", segment]),
        }
    }
    if joined.ends_with(['/']) || joined.ends_with("/.") || joined.ends_with("/..") {
        path.push('/');
    }
    path.strip_prefix(ROOT).map(String::from)
}

/// Whether a reference surely names no local file. Runtimes have many schemes that do, such as `jar:`.
pub fn is_remote(reference: &str) -> bool {
    let scheme = reference.split_once(':').unwrap_or_default().0;
    ["http", "https", "ftp", "urn", "about"].iter().any(|it| scheme.eq_ignore_ascii_case(it))
}

/// The path of a file: URI or a relative reference. Parsers write one, or three, slashes.
fn file_path(uri: &str) -> Option<&str> {
    let uri = uri.split('#').next()?;
    let path = match uri.split_once(':') {
        Some((scheme, path)) if scheme.eq_ignore_ascii_case("file") => path,
        Some((scheme, _)) if !scheme.contains('/') => return None,
        _ => uri,
    };
    let names_a_host = path.starts_with("//") && !path.starts_with("///");
    (!names_a_host).then_some(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn references_inside_the_tree_resolve() {
        let base = of("a é/doc.xml");
        for (reference, path) in [
            ("e.ent", "a é/e.ent"),
            ("../b/./my file.ent#part", "b/my file.ent"),
            ("my%20file.ent", "a é/my file.ent"),
            ("file:/xmlassay/x.dtd", "x.dtd"),
            ("sub/", "a é/sub/"),
            ("", "a é/doc.xml"),
        ] {
            assert_eq!(resolve(&base, reference).as_deref(), Some(path), "{reference}");
        }
    }

    #[test]
    fn nothing_outside_it_does() {
        for reference in [
            "../../x",
            "%2e%2e/%2e%2e/x",
            "..%2f..%2fx",
            "/x",
            "file:///xmlassay/../x",
            "file://xmlassay/x",
            "//xmlassay/x",
            "http://example.invalid/xmlassay/x",
        ] {
            assert_eq!(resolve(&of("a/doc.xml"), reference), None, "{reference}");
        }
    }
}
