//! URLs and IRIs.

pub mod leftovers;
pub mod role;
mod simple;

use iri_string::types::{IriReferenceStr, IriStr};
use role::Role;
pub use simple::is_simple;

use crate::{
    base::{Message, Resolved, messages},
    engine::Context,
    values::{WordList, email, id},
};

/// IANA's permanent schemes, and the provisional ones that feeds have good use for.
static SCHEMES: WordList = WordList::new(
    "aaa aaas about acap acct at bitcoin cap cid coap coaps crid data dav dict did dns dtn \
    example file ftp gemini geo git go gopher h323 http https iax icap im imap info ipfs ipn \
    ipns ipp ipps irc ircs iris jabber ldap leaptofrogans lightning magnet mailto matrix mid mms \
    msrp msrps mtqp mupdate news nfs ni nih nntp nostr opaquelocktoken pkcs11 pop pres reload \
    rsync rtmp rtsp rtsps rtspu service session sftp shttp sieve sip sips sms snmp spotify ssh \
    stun stuns tag tel telnet tftp thismessage tip tn3270 turn turns tv urn vemmi vnc webcal ws \
    wss xcon xmpp z39.50r z39.50s",
);

/// The usual ones, less those that also end the names of files, as `md` and `pl` do.
static TOP_LEVEL_DOMAINS: WordList = WordList::new(
    "app ar at au be biz blog br ca ch club cn co com cz de dev dk edu es eu fi fm fr gg gov gr hu \
    ie il info io it jp kr link ly me media mx net news nl no nz online org pt ro ru se show site \
    social tech tr tv tw ua uk us xyz za",
);

/// An IRI reference, which may be relative.
pub fn reference(cx: &mut Context, value: &str) {
    if is_simple(value) { no_leftovers(cx, value) } else { _ = parse(cx, value) }
}

/// An IRI with a scheme.
pub fn absolute(cx: &mut Context, value: &str) {
    if is_simple(value) { no_leftovers(cx, value) } else { _ = parse_absolute(cx, value) }
}

/// A URL as RSS has it: with a scheme, and in ASCII.
pub fn absolute_ascii(cx: &mut Context, value: &str) {
    if is_simple(value) {
        no_leftovers(cx, value);
    } else if parse_absolute(cx, value).is_some() && !value.is_ascii() {
        report(cx, value, &UriNotIri);
    }
}

/// An `http` or `https` URL.
pub fn http(cx: &mut Context, value: &str) {
    if is_http(value) { absolute_ascii(cx, value) } else { cx.report(&InvalidURLAttribute) }
}

/// Reports what is wrong with an IRI, or gives it.
pub fn parse_absolute<'a>(cx: &mut Context, value: &'a str) -> Option<&'a IriStr> {
    let iri = parse(cx, value)?.to_iri().ok();
    if iri.is_none() {
        match missing_scheme(value) {
            Some(scheme) => report(&mut cx.noting(scheme), value, &MissingScheme),
            None if value.is_empty() => cx.report(&EmptyAddress),
            None => report(cx, value, &InvalidFullLink),
        }
    }
    iri
}

fn parse<'a>(cx: &mut Context, value: &'a str) -> Option<&'a IriReferenceStr> {
    if !scheme_syntax(cx, value) {
        return None;
    }
    let Ok(iri) = IriReferenceStr::new(value) else {
        if !is_at_uri(value) {
            reject(cx, value);
        }
        return None;
    };
    let scheme = iri.scheme_str().unwrap_or_default();
    if is_http(value) || scheme.eq_ignore_ascii_case("ftp") {
        if iri.authority_components().is_none_or(|it| it.host().is_empty()) {
            report(cx, value, &InvalidLink);
            return None;
        }
    } else if !scheme.is_empty() && !SCHEMES.contains(&scheme.to_ascii_lowercase()) {
        match Role::of(cx, value) {
            Role::Name | Role::FeedId | Role::EntryId => cx.noting(scheme).report(&PrivateIdScheme),
            Role::Address => cx.noting(scheme).report(&SchemeNotIANARegistered),
        }
    }
    no_leftovers(cx, value);
    Some(iri)
}

fn no_leftovers(cx: &mut Context, value: &str) {
    if let Some(leftover) = leftovers::find(value)
        && Role::of(cx, value) == Role::Address
    {
        leftover.report(cx);
    }
}

/// The AT Protocol puts a DID where the host belongs, and RFC 3986 reads its colons as a bad port.
fn is_at_uri(value: &str) -> bool {
    after_scheme(value, "at")
        .and_then(|it| it.strip_prefix("//"))
        .is_some_and(|rest| rest.starts_with("did:") && IriStr::new(rest).is_ok())
}

/// Says why a value is no IRI reference.
fn reject(cx: &mut Context, value: &str) {
    match value.chars().find(|&c| c.is_control() || " \"<>\\^`{|}".contains(c)) {
        Some(_) if leftovers::has_placeholder(value) => report(cx, value, &UnfilledTemplate),
        Some(c) => {
            let name = match c {
                ' ' => "a space".into(),
                '\n' | '\r' => "a line break".into(),
                '`' => "a backtick".into(),
                _ if c.is_control() => format!("U+{:04X}", u32::from(c)),
                _ => format!("`{c}`"),
            };
            report(&mut cx.noting(&name), value, &InvalidUriChar);
        }
        None => report(cx, value, &InvalidIRI),
    }
}

/// Reports a message whose fix changes the value, and ends with `{detail}` for the caveat.
fn report(cx: &mut Context, value: &str, message: &'static Message) {
    cx.report_with(message, Role::of(cx, value).caveat());
}

/// Holds `tag:` and `urn:` names to their own grammars, and says whether the value passed.
pub fn scheme_syntax(cx: &mut Context, value: &str) -> bool {
    let fault = match (after_scheme(value, "tag"), after_scheme(value, "urn")) {
        (Some(rest), _) => id::tag_fault(rest),
        (_, Some(rest)) => id::urn_fault(rest),
        _ => None,
    };
    fault.inspect(|message| report(cx, value, message)).is_none()
}

/// What belongs before a relative reference that begins with a host or is an email address.
pub fn missing_scheme(reference: &str) -> Option<&'static str> {
    let first = reference.split(['/', '?', '#']).next()?.to_ascii_lowercase();
    let is_domain = || {
        first.split('.').all(id::is_label)
            && first.rsplit_once('.').is_some_and(|(_, last)| TOP_LEVEL_DOMAINS.contains(last))
    };
    if reference.starts_with("//") {
        Some("https:")
    } else if first.starts_with("www.") || is_domain() {
        Some("https://")
    } else {
        let (_, domain) = first.split_once('@')?;
        let last = domain.rsplit_once('.')?.1;
        (TOP_LEVEL_DOMAINS.contains(last) && email::is_address(&first)).then_some("mailto:")
    }
}

/// What follows the colon, if the value has this scheme in any letter case.
#[inline]
pub fn after_scheme<'a>(value: &'a str, scheme: &str) -> Option<&'a str> {
    let (start, rest) = value.split_at_checked(scheme.len())?;
    rest.strip_prefix(':').filter(|_| start.eq_ignore_ascii_case(scheme))
}

pub fn is_http(value: &str) -> bool {
    after_scheme(value, "https").or_else(|| after_scheme(value, "http")).is_some()
}

/// Whether the text begins with a scheme, whatever follows.
pub fn has_scheme(value: &str) -> bool {
    value.split_once(':').is_some_and(|(scheme, _)| iri_string::validate::scheme(scheme).is_ok())
}

pub fn is_valid(reference: &str) -> bool {
    is_simple(reference) || IriReferenceStr::new(reference).is_ok()
}

/// Resolves a reference against the `xml:base` in force, or else the feed's own address.
pub fn resolve_here(cx: &Context, reference: &str) -> Option<Resolved> {
    Resolved::against(cx.element().base.as_deref(), reference)
}

messages! {
    /// A web address names a host, after the scheme and two slashes.
    Error InvalidLink {
        text: "{subject} has no host: {value}",
        fix: "put two slashes and the host after the scheme, as in `https://example.org/…`{detail}",
        clause: "RFC 9110, section 4.2",
        example: Item("<link>https:/example.org/1</link>"),
        fixed: "<link>https://example.org/1</link>",
    }

    /// This URL is not resolved against any base, so it must begin with a scheme.
    Error InvalidFullLink {
        text: "{subject} must be a full URL, not {value}",
        fix: "begin it with a scheme and your site's host, as in `https://example.org/…`{detail}",
        clause: "RSS 2.0, \"Comments\"; RFC 4287, section 4.2.6; JSON Feed 1.1, \"The Structure of a Feed\"",
        example: Item("<link>/tides/1</link>"),
        fixed: "<link>https://example.org/tides/1</link>",
    }

    /// A browser's address bar supplies a missing scheme, and a feed reader does not.
    Error MissingScheme as InvalidFullLink {
        text: "{subject} must be a full URL, not {value}",
        fix: "put `{fact}` before it{detail}",
        clause: "RSS 2.0, \"Comments\"; RFC 4287, section 4.2.6; JSON Feed 1.1, \"The Structure of a Feed\"",
        example: Item("<link>example.org/1</link>"),
        fixed: "<link>https://example.org/1</link>",
    }

    /// Where there is no address to give, an optional element or attribute is left out.
    Error EmptyAddress as InvalidFullLink {
        text: "{subject} must be a full URL, but is empty",
        fix: "give the address, or leave it out if it is optional",
        clause: "RSS 2.0, \"Comments\"; RFC 4287, section 4.2.6; JSON Feed 1.1, \"The Structure of a Feed\"",
        example: Item("<comments/>"),
        fixed: "",
    }

    /// The value does not follow the grammar of URLs. The usual causes are a `%` without two
    /// hexadecimal digits, a second `#`, square brackets, and a port that is not a number.
    Error InvalidIRI {
        text: "{subject} is not a valid URL: {value}",
        fix: "check its host and port, and write a `%`, `#`, `[` or `]` that is meant as data as \
            `%25`, `%23`, `%5B` or `%5D`{detail}",
        clause: "RFC 3987, section 2.2",
        example: Item("<link>https://example.org/100%</link>"),
        fixed: "<link>https://example.org/100%25</link>",
    }

    /// A URL cannot hold spaces, quotation marks, angle brackets and a few other characters.
    Error InvalidUriChar {
        text: "{subject} holds {fact}, which a URL cannot: {value}",
        fix: "percent-encode it, as `%20` does a space, or remove it if it is no part of the address{detail}",
        clause: "RFC 3986, section 2",
        example: Item("<link>https://example.org/high water</link>"),
        fixed: "<link>https://example.org/high%20water</link>",
    }

    /// The generator wrote a template's placeholder where it should have put a value.
    Error UnfilledTemplate as InvalidUriChar {
        text: "{subject} holds a placeholder that was never filled in: {value}",
        fix: "have the generator put the real value there{detail}",
        clause: "RFC 3986, section 2",
        example: Item("<link>{{ site.url }}/1</link>"),
        fixed: "<link>https://example.org/1</link>",
    }

    /// RSS takes URLs, which are ASCII. Only Atom takes IRIs, which may hold any letter.
    Error UriNotIri {
        text: "{subject} holds characters beyond ASCII: {value}",
        fix: "percent-encode them as UTF-8, as `%C3%A9` does `é`, or in a host use Punycode{detail}",
        clause: "RSS Best Practices Profile, section 3.4",
        example: Item("<link>https://example.org/café</link>"),
        fixed: "<link>https://example.org/caf%C3%A9</link>",
    }

    /// Readers download this resource, so its address must be a full `http` or `https` URL.
    Error InvalidURLAttribute {
        text: "{subject} must be an http or https URL, not {value}",
        fix: "give its full address, which begins with `https://` and the host",
        clause: "RSS 2.0, \"<enclosure> sub-element of <item>\"",
        example: Item(r#"<enclosure url="1.mp3" length="24000000" type="audio/mpeg"/>"#),
        fixed: r#"<enclosure url="https://example.org/1.mp3" length="24000000" type="audio/mpeg"/>"#,
    }

    /// The scheme is not among those that IANA has registered for good, so readers may not know
    /// what to do with the URL.
    Warning SchemeNotIANARegistered {
        text: "{subject} uses the scheme `{fact}:`, which readers may not be able to open",
        fix: "give an `https:` address",
        clause: "RSS 2.0, \"Comments\"; RFC 7595",
        example: Item("<link>feed://example.org/1</link>"),
        fixed: "<link>https://example.org/1</link>",
    }

    /// Readers compare identifiers and never open them, so any scheme works. Only a registered one
    /// makes sure that nobody else makes the same identifier.
    Info PrivateIdScheme as SchemeNotIANARegistered {
        text: "{subject} uses the scheme `{fact}:`, which is not a standard one",
        fix: "keep what is published as it is, and prefer `tag:` or `urn:uuid:` for new entries only",
        clause: "RFC 4287, section 4.2.6; RFC 7595",
        example: Entry("<id>tides:1</id>"),
        fixed: "<id>tag:example.org,2020:1</id>",
    }
}
