//! URLs and IRIs.

use iri_string::types::{IriReferenceStr, IriStr};

use crate::{
    base::{Resolved, messages},
    engine::Context,
    values::{WordList, id},
};

/// IANA's permanent schemes, and the provisional ones that feeds have good use for.
static SCHEMES: WordList = WordList::new(
    "aaa aaas about acap acct bitcoin cap cid coap coaps crid data dav dict did dns dtn example \
    file ftp gemini geo git go gopher h323 http https iax icap im imap info ipfs ipn ipns ipp ipps \
    irc ircs iris jabber ldap leaptofrogans magnet mailto matrix mid mms msrp msrps mtqp mupdate \
    news nfs ni nih nntp opaquelocktoken pkcs11 pop pres reload rsync rtmp rtsp rtsps rtspu \
    service session sftp shttp sieve sip sips sms snmp ssh stun stuns tag tel telnet tftp \
    thismessage tip tn3270 turn turns tv urn vemmi vnc webcal ws wss xcon xmpp z39.50r z39.50s",
);

/// An IRI reference, which may be relative.
pub fn reference(cx: &mut Context, value: &str) {
    parse(cx, value);
}

/// An IRI with a scheme.
pub fn absolute(cx: &mut Context, value: &str) {
    parse_absolute(cx, value);
}

/// A URL as RSS has it: with a scheme, and in ASCII.
pub fn absolute_ascii(cx: &mut Context, value: &str) {
    if parse_absolute(cx, value).is_some() && !value.is_ascii() {
        cx.report(&UriNotIri);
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
        cx.report(&InvalidFullLink);
    }
    iri
}

fn parse<'a>(cx: &mut Context, value: &'a str) -> Option<&'a IriReferenceStr> {
    if !scheme_syntax(cx, value) {
        return None;
    }
    let Ok(iri) = IriReferenceStr::new(value) else {
        match value.chars().find(|&c| c.is_control() || " \"<>\\^`{|}".contains(c)) {
            Some(' ') => cx.report_with(&InvalidUriChar, "a space"),
            Some(c) => cx.report_with(&InvalidUriChar, format_args!("`{}`", c.escape_debug())),
            None => cx.report(&InvalidIRI),
        }
        return None;
    };
    let Some(scheme) = iri.scheme_str() else { return Some(iri) };
    if is_http(value) || scheme.eq_ignore_ascii_case("ftp") {
        if iri.authority_components().is_none_or(|it| it.host().is_empty()) {
            cx.report(&InvalidLink);
            return None;
        }
    } else if !SCHEMES.contains(&scheme.to_ascii_lowercase()) {
        cx.report_with(&SchemeNotIANARegistered, scheme);
    }
    Some(iri)
}

/// Holds `tag:` and `urn:` names to their own grammars, and says whether the value passed.
pub fn scheme_syntax(cx: &mut Context, value: &str) -> bool {
    let fault = match (after_scheme(value, "tag"), after_scheme(value, "urn")) {
        (Some(rest), _) => id::tag_fault(rest),
        (_, Some(rest)) => id::urn_fault(rest),
        _ => None,
    };
    fault.inspect(|message| cx.report(message)).is_none()
}

/// What follows the colon, if the value has this scheme in any letter case.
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

/// What follows the last dot of the path's last segment, in lower case.
pub fn file_extension(value: &str) -> Option<String> {
    let file = IriReferenceStr::new(value).ok()?.path_str().rsplit('/').next()?;
    file.rsplit_once('.').map(|(_, extension)| extension.to_ascii_lowercase())
}

/// Resolves a reference against the `xml:base` in force, or else the feed's own address.
pub fn resolve_here(cx: &Context, reference: &str) -> Option<Resolved> {
    Resolved::against(cx.element().base.as_deref(), reference)
}

messages! {
    /// A web address names a host, after the scheme and two slashes.
    Error InvalidLink {
        text: "{subject} has no host: {value}",
        fix: "write it like `https://example.org/page`",
        clause: "RFC 9110, section 4.2",
        example: Item("<link>https:/example.org/1</link>"),
    }

    /// This URL is not resolved against any base, so it must begin with a scheme.
    Error InvalidFullLink {
        text: "{subject} must be a full URL, not {value}",
        fix: "begin it with a scheme, as in `https://example.org/page`",
        clause: "RSS 2.0, \"Comments\"; RFC 4287, section 4.2.6",
        example: Item("<link>/tides/1</link>"),
    }

    /// The value does not follow the grammar of URLs. The usual causes are a `%` without two
    /// hexadecimal digits, a second `#`, square brackets, and a port that is not a number.
    Error InvalidIRI {
        text: "{subject} is not a valid URL: {value}",
        fix: "percent-encode a `%`, `#`, `[` or `]` that is meant as data, and check the port",
        clause: "RFC 3987, section 2.2",
        example: Item("<link>https://example.org/100%</link>"),
    }

    /// A URL cannot hold spaces, quotation marks, angle brackets and a few other characters.
    Error InvalidUriChar {
        text: "{subject} holds {detail}, which a URL cannot",
        fix: "remove it or percent-encode it, as `%20` does a space",
        clause: "RFC 3986, section 2",
        example: Item("<link>https://example.org/high water</link>"),
    }

    /// RSS takes URLs, which are ASCII. Only Atom takes IRIs, which may hold any letter.
    Error UriNotIri {
        text: "{subject} holds characters beyond ASCII: {value}",
        fix: "percent-encode them as UTF-8, and write the host in Punycode",
        clause: "RSS Best Practices Profile, section 3.4",
        example: Item("<link>https://example.org/café</link>"),
    }

    /// Readers download this resource, so its address must be a full `http` or `https` URL.
    Error InvalidURLAttribute {
        text: "{subject} must be an http or https URL, not {value}",
        fix: "write it like `https://example.org/1.mp3`",
        clause: "RSS 2.0, \"<enclosure> sub-element of <item>\"",
        example: Item(r#"<enclosure url="1.mp3" length="1" type="audio/mpeg"/>"#),
    }

    /// The scheme is not among those that IANA has registered for good, so readers may not know
    /// what to do with the URL.
    Warning SchemeNotIANARegistered {
        text: "{subject} uses the scheme `{detail}:`, which is not a standard one",
        fix: "use `https:` for a link, or `tag:` or `urn:uuid:` for an identifier",
        clause: "RSS 2.0, \"Comments\"; RFC 7595",
        example: Item("<link>feed://example.org/1</link>"),
    }
}
