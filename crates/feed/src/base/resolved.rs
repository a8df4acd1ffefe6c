//! Absolute IRIs in normal form, and references that are resolved against them.

use iri_string::{
    format::ToDedicatedString,
    types::{IriReferenceStr, IriStr},
};

use super::ascii::before;

/// An IRI with a scheme, normalized so that equal addresses compare equal.
#[derive(Debug, PartialEq)]
pub struct Resolved(String);

impl Resolved {
    pub fn new(iri: &str) -> Option<Self> {
        Some(Self(IriStr::new(iri).ok()?.normalize().to_dedicated_string().into()))
    }

    /// Resolves a reference, if it is absolute already or has a base.
    pub fn against(base: Option<&Self>, reference: &str) -> Option<Self> {
        let parsed = IriReferenceStr::new(reference).ok()?;
        if parsed.scheme_str().is_some() {
            return Self::new(reference);
        }
        let base = base?;
        let (scheme, _) = base.0.split_once(':')?;
        if parsed.authority_str().is_some() {
            let normal = Self::new(&format!("x:{reference}"))?;
            return Some(Self(format!("{scheme}{}", &normal.0[1..])));
        }
        // As a query it has its percent-encoding normalized, and keeps its dot segments.
        let normal = Self::new(&format!("x:?{reference}"))?;
        Some(Self(base.join(scheme.len() + 1, &normal.0["x:?".len()..])))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether both lead to one place, whoever logs in there, and with or without a final slash.
    pub fn is_same_place(&self, other: &Self) -> bool {
        self.around_credentials() == other.around_credentials()
    }

    fn around_credentials(&self) -> (&str, &str) {
        let (scheme, rest) = self.0.split_once("://").unwrap_or(("", &self.0));
        let authority = rest.split(['/', '?', '#']).next().filter(|_| !scheme.is_empty());
        let host = authority.and_then(|it| it.rfind('@')).map_or(0, |at| at + 1);
        (scheme, rest[host..].trim_end_matches('/'))
    }

    /// RFC 3986, section 5.2, for a reference without a scheme or an authority. iri-string would
    /// parse and normalize the whole base anew for each one.
    fn join(&self, after_scheme: usize, reference: &str) -> String {
        let (path, tail) =
            reference.split_at(reference.find(['?', '#']).unwrap_or(reference.len()));
        let document = before(&self.0, b'#');
        let resource = before(document, b'?');
        if path.is_empty() {
            return [if tail.starts_with('?') { resource } else { document }, tail].concat();
        }
        let authority = resource[after_scheme..].strip_prefix("//").map(|it| before(it, b'/'));
        let (origin, own) =
            resource.split_at(after_scheme + authority.map_or(0, |it| it.len() + 2));
        let mut joined = String::from(match own.rfind('/') {
            _ if path.starts_with('/') => "/",
            Some(last) => &own[..=last],
            None if authority.is_some() => "/",
            None => "",
        });
        for segment in path.strip_prefix('/').unwrap_or(path).split_inclusive('/') {
            match segment {
                "." | "./" => {}
                ".." | "../" => {
                    if joined.pop().is_some() {
                        joined.truncate(joined.rfind('/').unwrap_or(0));
                        joined.push('/');
                    }
                }
                _ => joined += segment,
            }
        }
        [origin, &joined, tail].concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn references_resolve_as_iri_string_resolves_them() {
        let pieces = ["", "g", "/", "./", "../", ".", "..", "%2e%2E/", "%7eé%2f", "?y/..", "#s?"];
        let mut references = vec!["//Host/a/../b".to_owned(), "HTTP://Host/./b".to_owned()];
        for a in pieces {
            for b in pieces {
                references.extend(pieces.map(|c| [a, b, c].concat()));
            }
        }
        for base in ["http://a/b/c/d;p?q/r#f", "HTTP://A", "http://a?q/", "http://a/b//c/../"] {
            let base = Resolved::new(base).unwrap();
            let absolute = IriStr::new(base.as_str()).unwrap().to_absolute();
            for reference in &references {
                let expected = IriReferenceStr::new(reference)
                    .map(|it| it.resolve_against(absolute).and_normalize().to_string());
                let got = Resolved::against(Some(&base), reference).map(|it| it.0);
                assert_eq!(got, expected.ok(), "{base:?} and {reference}");
            }
        }
    }

    #[test]
    fn a_base_needs_no_authority() {
        for (base, reference, expected) in [
            ("urn:a:b", "../c", "urn:c"),
            ("tag:a/b", "c", "tag:a/c"),
            ("file:/a/b", "..", "file:/"),
        ] {
            let got = Resolved::against(Resolved::new(base).as_ref(), reference).unwrap();
            assert_eq!(got.as_str(), expected);
        }
    }
}
