//! What a broken generator leaves in an address that is valid by the grammar, and leads nowhere.

use std::net::IpAddr;

use memchr::{memchr, memchr_iter};

use crate::{
    base::{
        ascii::{self, Set},
        messages,
    },
    engine::Context,
    values::{
        text::is_any_of,
        url::{after_scheme, simple::HOST},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leftover {
    /// It can be reached only from the machine or the network that made the feed.
    Private,
    /// A second address begins inside it.
    Doubled,
    Placeholder,
    /// Its host has nothing before a dot.
    Gap,
    /// What follows an `&` that was escaped twice.
    Escaped(&'static str),
}

impl Leftover {
    pub fn report(self, cx: &mut Context) {
        match self {
            Self::Private if cx.location().is_some_and(|it| is_private(it.as_str())) => {}
            Self::Private => cx.report(&DevelopmentAddress),
            Self::Doubled => cx.report(&DoubledAddress),
            Self::Placeholder => cx.report(&PlaceholderInAddress),
            Self::Gap => cx.report(&GapInHost),
            Self::Escaped(extra) => cx.noting(extra).report(&AddressEscapedTwice),
        }
    }
}

pub fn find(address: &str) -> Option<Leftover> {
    let (resource, query) =
        address.split_at(memchr(b'?', address.as_bytes()).unwrap_or(address.len()));
    let parts = Parts::of(resource);
    if parts.is_some_and(Parts::is_doubled) {
        Some(Leftover::Doubled)
    } else if has_unset_start(resource, parts) || has_encoded_placeholder(resource) {
        Some(Leftover::Placeholder)
    } else if parts.is_some_and(Parts::has_gap) {
        Some(Leftover::Gap)
    } else if let Some(extra) = escaped_twice(query) {
        Some(Leftover::Escaped(extra))
    } else {
        parts.map_or_else(|| is_file(resource), Parts::is_private).then_some(Leftover::Private)
    }
}

/// Whether it holds the marks of a template language.
pub fn has_placeholder(address: &str) -> bool {
    let path = address.split('?').next().unwrap_or_default();
    ["{{", "${", "{%", "<%", "<?"].iter().any(|it| address.contains(it))
        || path.split_once('{').is_some_and(|(_, rest)| rest.contains('}'))
}

/// A query is left out, since servers of advertisements fill in the placeholders there.
fn has_encoded_placeholder(resource: &str) -> bool {
    memchr_iter(b'%', resource.as_bytes()).any(|at| {
        let rest = &resource[at..];
        let opens =
            |mark: &str| rest.get(..mark.len()).is_some_and(|it| it.eq_ignore_ascii_case(mark));
        ["%7B%7B", "%7B%25", "%3C%25", "%5Bobject%20Object"].into_iter().any(opens)
            || (opens("%7B") && resource[..at].ends_with('$'))
    })
}

/// Whether it begins with what a program prints for a variable that has no value. Further on, such
/// a word may well be the name of a page.
fn has_unset_start(resource: &str, parts: Option<Parts>) -> bool {
    match parts {
        Some(Parts { host, .. }) => {
            host.ends_with("undefined") || is_any_of(host, &["null", "none", "nil", "false"])
        }
        None => resource.starts_with("undefined/"),
    }
}

fn escaped_twice(query: &str) -> Option<&'static str> {
    let extra = |rest: &str| ["amp;", "#038;", "#38;"].into_iter().find(|it| rest.starts_with(it));
    memchr_iter(b'&', query.as_bytes()).find_map(|at| extra(&query[at + 1..]))
}

fn is_private(address: &str) -> bool {
    Parts::of(address).map_or_else(|| is_file(address), Parts::is_private)
}

fn is_file(address: &str) -> bool {
    after_scheme(address, "file").is_some()
}

/// A web address, which may be written without its scheme.
#[derive(Clone, Copy)]
struct Parts<'a> {
    /// All that follows the two slashes.
    whole: &'a str,
    host: &'a str,
    path: &'a str,
}

impl<'a> Parts<'a> {
    fn of(address: &'a str) -> Option<Self> {
        static END_OF_AUTHORITY: Set = Set::of("/?#");
        let rest = after_scheme(address, "https").or_else(|| after_scheme(address, "http"));
        let whole = rest.unwrap_or(address).strip_prefix("//")?;
        let (host, path) = match HOST.split_after(whole) {
            (host, path) if path.bytes().next().is_none_or(|it| END_OF_AUTHORITY.has(it)) => {
                (host, path)
            }
            _ => {
                let (authority, path) = END_OF_AUTHORITY.split_before(whole);
                (host_in(authority), path)
            }
        };
        (!host.is_empty()).then_some(Self { whole, host, path })
    }

    fn has_gap(self) -> bool {
        self.host.starts_with('.') || self.host.as_bytes().windows(2).any(|it| matches!(it, b".."))
    }

    fn is_private(self) -> bool {
        const DOMAINS: &[&str] =
            &["internal", "invalid", "lan", "local", "localdomain", "localhost", "test"];
        let may_be_ip =
            self.host.bytes().all(|it| it.is_ascii_hexdigit() || matches!(it, b'.' | b':'));
        let ip = may_be_ip.then(|| self.host.parse::<IpAddr>().ok()).flatten();
        match ip.map(|it| it.to_canonical()) {
            Some(IpAddr::V4(ip)) => {
                ip.is_loopback() || ip.is_private() || ip.is_link_local() || ip.is_unspecified()
            }
            Some(IpAddr::V6(ip)) => {
                ip.is_loopback()
                    || ip.is_unique_local()
                    || ip.is_unicast_link_local()
                    || ip.is_unspecified()
            }
            // A name of one label is a machine's own, or a container's.
            None => ascii::rsplit_once(self.host.trim_end_matches('.'), b'.')
                .is_none_or(|(_, last)| is_any_of(last, DOMAINS)),
        }
    }

    /// Trackers, archives and resizers hold a second address on purpose, so one in the path counts
    /// only if it repeats all that comes before it.
    fn is_doubled(self) -> bool {
        let runs_into_scheme = self.host.ends_with("http") || self.host.ends_with("https");
        let repeats = |(before, after): (&str, &str)| {
            let first = before.strip_suffix("https").or_else(|| before.strip_suffix("http"));
            let rest = first.and_then(|it| {
                after.trim_start_matches('/').strip_prefix(it.trim_end_matches('/'))
            });
            rest.is_some_and(|it| it.is_empty() || it.starts_with('/'))
        };
        (runs_into_scheme && self.path.starts_with('/'))
            || (memchr(b':', self.path.as_bytes()).is_some()
                && self.whole.split_once(":/").is_some_and(repeats))
    }
}

fn host_in(authority: &str) -> &str {
    let server = ascii::rsplit_once(authority, b'@').map_or(authority, |(_, server)| server);
    match server.strip_prefix('[') {
        Some(literal) => ascii::before(literal, b']'),
        None => ascii::before(server, b':'),
    }
}

messages! {
    /// The host is `localhost`, a private address, or a name that only one network knows, so
    /// subscribers cannot reach it. This happens when a site is built with the settings of a
    /// development server. A feed that is itself served from such a host draws no warning.
    Warning DevelopmentAddress {
        text: "{subject} points at a private machine, which subscribers cannot reach: {value}",
        fix: "give the public address. If the site's address is also in published guids or ids, \
            keep those as they are",
        clause: "RFC 6761, section 6; RFC 6762, section 3; RFC 1918, section 3",
        example: Item("<link>http://localhost:4000/1</link>"),
        fixed: "<link>https://example.org/1</link>",
    }

    /// A scheme or the site's address was put before an address that was already full.
    Warning DoubledAddress as MalformedAddress {
        text: "{subject} holds an address that begins twice: {value}",
        fix: "keep only the second beginning and what follows it",
        clause: "RFC 3986, section 3",
        example: Item("<link>http://https://example.org/1</link>"),
        fixed: "<link>https://example.org/1</link>",
    }

    /// The address holds a template's placeholder, or a word such as `undefined` for its host.
    Warning PlaceholderInAddress as MalformedAddress {
        text: "{subject} holds an address with a part that was never filled in: {value}",
        fix: "have the generator put the real value there",
        clause: "RFC 3986, section 3",
        example: Item("<link>https://undefined/1</link>"),
        fixed: "<link>https://example.org/1</link>",
    }

    /// Each dot in a host's name stands between two words, so no such host can exist.
    Warning GapInHost as MalformedAddress {
        text: "{subject} holds an address whose host lacks a part: {value}",
        fix: "put the missing part before the dot, or remove that dot",
        clause: "RFC 1034, section 3.1",
        example: Item("<link>https://.example.org/1</link>"),
        fixed: "<link>https://example.org/1</link>",
    }

    /// The server is sent the escape in place of the `&`, and so misreads the next parameter.
    Warning AddressEscapedTwice as MalformedAddress {
        text: "{subject} holds an address whose `&` is escaped once too often: {value}",
        fix: "delete one `{fact}` before each parameter",
        clause: "RFC 3986, section 3.4",
        example: Item("<link>https://example.org/?day=1&amp;amp;port=2</link>"),
        fixed: "<link>https://example.org/?day=1&amp;port=2</link>",
    }
}
