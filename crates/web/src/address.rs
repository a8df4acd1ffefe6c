//! An address as someone gave it. Its password is split off here, and only a request gets it back.

use std::{fmt, path::Path};

use percent_encoding::percent_decode_str;
use url::{Host, Url};
use xmlassay_feed::Secrets;

/// Each of these ends the host of a URL.
const DELIMITERS: [char; 4] = ['/', '?', '#', '\\'];
/// Links that subscribe to a feed have one of these in place of its scheme, or before it.
const SUBSCRIBING_SCHEMES: [&str; 4] = ["feed", "itpc", "pcast", "podcast"];

/// Any text that was given as an address, sound or not. It is safe to print.
#[derive(Clone, Debug)]
pub struct Address {
    name: String,
    url: Result<Url, AddressError>,
    /// The text named neither HTTP nor HTTPS.
    is_scheme_guessed: bool,
    login: Option<Login>,
    secrets: Secrets,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum AddressError {
    #[error("the address must begin with http:// or https://")]
    Scheme,
    #[error("the address is malformed: {0}")]
    Malformed(url::ParseError),
    #[error(
        "the address is malformed: check its host and port, and percent-encode a `/`, `?`, `#` or \
        `\\` in the password, and an `@` after the host"
    )]
    Unclear,
}

impl Address {
    /// Reads an address as people type it, where `example.org/feed` and `feed://example.org/feed`
    /// mean HTTPS if the host has it.
    pub fn new(text: &str) -> Self {
        let typed = text.trim();
        let (typed, is_scheme_guessed) = match without_subscribing_scheme(typed) {
            Some(rest) => (rest, !has_web_scheme(rest)),
            None => (typed, starts_with_host(typed)),
        };
        let guess = if is_scheme_guessed { "https://" } else { "" };
        Self { is_scheme_guessed, ..Self::read(text, Url::parse(&format!("{guess}{typed}"))) }
    }

    /// Reads the `Location` of a redirect, or the target of a link.
    pub(crate) fn relative_to(base: &Url, reference: &str) -> Self {
        match base.join(reference) {
            Ok(url) if is_web(url.scheme()) => Self::of_url(url.as_str(), url.clone()),
            other => Self::read(reference, other),
        }
    }

    fn read(text: &str, parsed: Result<Url, url::ParseError>) -> Self {
        let possible_login = PossibleLogin::of(text);
        let error = match parsed {
            Ok(url) if !is_web(url.scheme()) => AddressError::Scheme,
            Ok(url) if possible_login.as_ref().is_some_and(|it| it.is_cut_short_in(&url)) => {
                AddressError::Unclear
            }
            Ok(url) => return Self::of_url(text, url),
            Err(url::ParseError::RelativeUrlWithoutBase) => AddressError::Scheme,
            Err(_) if possible_login.as_ref().is_some_and(PossibleLogin::has_delimiter) => {
                AddressError::Unclear
            }
            Err(error) => AddressError::Malformed(error),
        };
        let mut secrets = Secrets::default();
        let name =
            possible_login.map_or(text.into(), |PossibleLogin { scheme, user, password, rest }| {
                secrets.add(user, password);
                format!("{scheme}***@{}", secrets.hide(rest))
            });
        Self { name, url: Err(error), is_scheme_guessed: false, login: None, secrets }
    }

    fn of_url(text: &str, mut url: Url) -> Self {
        let login = Login::take_from(&mut url);
        let mut secrets = Secrets::default();
        let name = match &login {
            Some(Login { user, password: Some(password), .. }) => {
                secrets.add(user, password);
                secrets.hide(url.as_str()).into()
            }
            _ => text.into(),
        };
        url.set_fragment(None);
        Self { name, url: Ok(url), is_scheme_guessed: false, login, secrets }
    }

    /// The text as it was given, unless it held a password.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What to fetch. It has no user, password or fragment.
    pub fn url(&self) -> Result<&Url, AddressError> {
        self.url.as_ref().map_err(Clone::clone)
    }

    /// What to fetch if HTTPS was a wrong guess. A login is never sent in the clear on a guess.
    pub(crate) fn fallback(&self) -> Option<Url> {
        let mut url = self.url.clone().ok()?;
        (self.is_scheme_guessed && self.login.is_none()).then_some(())?;
        url.set_scheme("http").ok().map(|()| url)
    }

    /// What to compare a feed's links with, when it is said to be served from here.
    pub fn as_base(&self) -> &str {
        match &self.url {
            // The name has a mask wherever the rest of the address repeats the password.
            Ok(url) if self.has_password() => url.as_str(),
            _ => &self.name,
        }
    }

    /// The address of a file, given its path in the folder that is served from here.
    pub fn below(&self, file: &Path) -> Option<String> {
        let mut url = self.url.clone().ok()?;
        let names = file.iter().map(|it| it.to_string_lossy());
        url.path_segments_mut().ok()?.pop_if_empty().extend(names);
        Some(url.into())
    }

    /// For masking the password where a server or a feed repeats it.
    pub fn secrets(&self) -> &Secrets {
        &self.secrets
    }

    pub fn has_password(&self) -> bool {
        !self.secrets.is_empty()
    }

    pub(crate) fn login(&self) -> Option<&Login> {
        self.login.as_ref()
    }
}

/// A user and a password, percent-encoded, and the one origin that they are for.
#[derive(Clone)]
pub(crate) struct Login {
    origin: url::Origin,
    user: String,
    password: Option<String>,
}

impl Login {
    fn take_from(url: &mut Url) -> Option<Self> {
        let (user, password) = (url.username().to_owned(), url.password().map(String::from));
        // These fail only on a URL that can have no credentials.
        let _ = (url.set_username(""), url.set_password(None));
        (!user.is_empty() || password.is_some()).then(|| Self {
            origin: url.origin(),
            user,
            password,
        })
    }

    /// The URL as ureq takes it for basic authentication, if the login is for its origin.
    pub fn sign(&self, url: &Url) -> Option<Url> {
        let mut url = Some(url.clone()).filter(|it| it.origin() == self.origin)?;
        url.set_username(&self.user).and(url.set_password(self.password.as_deref())).ok()?;
        Some(url)
    }

    pub fn shares_password_with(&self, other: &Self) -> bool {
        let both = self.password.as_deref().zip(other.password.as_deref());
        both.is_some_and(|(a, b)| percent_decode_str(a).eq(percent_decode_str(b)))
    }
}

impl fmt::Debug for Login {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Login").field("origin", &self.origin).finish_non_exhaustive()
    }
}

/// The most that could be a password in a text that no URL parser can be trusted with: all from
/// the first colon after the scheme to the last `@`.
struct PossibleLogin<'a> {
    /// With its slashes. It is empty where it can't be told from a user.
    scheme: &'a str,
    user: &'a str,
    password: &'a str,
    rest: &'a str,
}

impl<'a> PossibleLogin<'a> {
    fn of(text: &'a str) -> Option<Self> {
        let (before, rest) = text.rsplit_once('@')?;
        // The second colon is that of `feed:https://`.
        let is_scheme = |it: &str| it.split_once(':').is_none_or(|(_, inner)| is_web(inner));
        let length = before.find("://").filter(|&it| is_scheme(&before[..it]));
        let (scheme, credentials) = before.split_at(length.map_or(0, |it| it + "://".len()));
        let (user, password) = credentials.split_once(':')?;
        Some(Self { scheme, user, password, rest })
    }

    /// Whether a URL parser ends the host before the `@`.
    fn has_delimiter(&self) -> bool {
        [self.user, self.password].iter().any(|it| it.contains(DELIMITERS))
    }

    /// `http://me:12/34@example.org` is a sound URL of the host `me`, to which a request would
    /// take the password. `http://example.org:8080/a@b` and `http://wiki:8080/@me` mean what they
    /// say.
    fn is_cut_short_in(&self, url: &Url) -> bool {
        let typed = [self.user, self.password].join(":");
        let Some(end) = typed.find(DELIMITERS) else { return false };
        let (authority, after) = typed.split_at(end);
        let is_likely_host = match url.host() {
            Some(Host::Domain(name)) => name.contains('.') || name == "localhost",
            // A bare number is an IPv4 address too.
            Some(Host::Ipv4(address)) => authority.contains(&address.to_string()),
            _ => true,
        };
        let is_likely_path = after.starts_with(['/', '?']) && !authority.ends_with(':');
        !(after.ends_with('/') || is_likely_host && is_likely_path)
    }
}

/// Whether an argument names something to fetch, and not a file.
pub fn is_url(text: &str) -> bool {
    has_web_scheme(text) || without_subscribing_scheme(text).is_some()
}

fn has_web_scheme(text: &str) -> bool {
    text.split_once("://").is_some_and(|(scheme, _)| is_web(scheme))
}

/// What follows `feed://`, or the `feed:` of `feed:https://`.
fn without_subscribing_scheme(text: &str) -> Option<&str> {
    let (scheme, rest) = text.split_once(':')?;
    SUBSCRIBING_SCHEMES.iter().find(|it| it.eq_ignore_ascii_case(scheme))?;
    rest.strip_prefix("//").or(has_web_scheme(rest).then_some(rest))
}

fn starts_with_host(text: &str) -> bool {
    let first_word = text.split([':', '/']).next().unwrap_or_default();
    let is_name = first_word.starts_with(char::is_alphanumeric) && first_word.contains('.')
        || first_word.eq_ignore_ascii_case("localhost");
    // A scheme may have a dot too, and then the login after it would be taken for a path.
    is_name && !text[first_word.len()..].starts_with("://")
}

fn is_web(scheme: &str) -> bool {
    ["http", "https"].iter().any(|it| it.eq_ignore_ascii_case(scheme))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_are_read_as_people_type_them() {
        for (typed, meant) in [
            (" example.org/feed#top\n", "https://example.org/feed"),
            ("example.org:8443", "https://example.org:8443/"),
            ("HTTP://Bücher.example/é b", "http://xn--bcher-kva.example/%C3%A9%20b"),
            ("localhost:8000/feed", "https://localhost:8000/feed"),
            ("feed://example.org/feed", "https://example.org/feed"),
            ("FEED:http://example.org/feed", "http://example.org/feed"),
            ("podcast://https://example.org/feed", "https://example.org/feed"),
            ("http://0x7f.1/", "http://127.0.0.1/"),
        ] {
            assert_eq!(Address::new(typed).url().unwrap().as_str(), meant);
        }
        for other in ["file:///a.xml", "file:/a.xml", "/a.xml", "../a.xml", "ftp://a.example", ""] {
            assert_eq!(Address::new(other).url(), Err(AddressError::Scheme), "{other}");
        }
    }

    #[test]
    fn an_address_without_a_password_keeps_its_spelling() {
        for text in [
            "HTTP://me@Example.org",
            "https://example.org/@me.rss",
            "https://example.org:8443/feed?for=me@example.org",
            "example.org:8443/feed?for=me@example.org",
            "http://wiki:8080/@me",
            "http://wiki/feed?for=me@example.org",
            "http://[::1]:8080/a@b",
        ] {
            let address = Address::new(text);
            assert!(address.url().is_ok() && !address.has_password(), "{text}");
            assert_eq!(address.name(), text);
        }
    }

    #[test]
    fn a_password_is_split_off() {
        for (text, name) in [
            ("https://me:tide@example.org/@me#a", "https://example.org/@me#a"),
            ("https://me@a.example:ti:d@e é%@example.org", "https://example.org/"),
            ("first.last:tide@example.org", "https://example.org/"),
            ("feed:https://me:tide@example.org", "https://example.org/"),
            ("https:me:tide@example.org", "https://example.org/"),
            ("https://me:tide@example.org/?key=tide", "https://example.org/?key=****"),
        ] {
            let address = Address::new(text);
            assert!(address.url().is_ok() && address.has_password(), "{text}");
            assert_eq!(address.name(), name);
            assert!(!format!("{:?}", address.login()).contains("tide"));
        }
    }

    #[test]
    fn what_may_be_a_password_is_neither_shown_nor_taken_for_a_host_or_a_path() {
        for (text, name) in [
            ("http://me:ti/de@example.org/feed", "http://***@example.org/feed"),
            ("http://me:12/tide@example.org", "http://***@example.org"),
            ("http://me:12#tide@example.org", "http://***@example.org"),
            ("http://me:a@ti?de@example.org", "http://***@example.org"),
            ("http://first.last:/tide@example.org", "http://***@example.org"),
            ("http://office\\me:tide@example.org", "http://***@example.org"),
            ("http://me:tide@123/4@example.org", "http://***@example.org"),
            ("first.last:12#tide@example.org", "***@example.org"),
            ("http://me:tide@", "http://***@"),
            ("feed:https://me:12/tide@example.org", "feed:https://***@example.org"),
            ("feed://me:12/tide@example.org", "feed://***@example.org"),
            ("feed://https://me:12/tide@example.org", "feed://***@example.org"),
            ("me:ti://de@example.org", "***@example.org"),
            ("https//me:tide@example.org", "***@example.org"),
            ("www.https://me:tide@example.org", "www.https://***@example.org"),
        ] {
            let address = Address::new(text);
            assert!(address.url().is_err(), "{text}");
            assert_eq!(address.name(), name);
        }
    }
}
