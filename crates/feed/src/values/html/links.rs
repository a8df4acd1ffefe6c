//! The addresses in HTML, which readers follow away from the publisher's site.

use super::SecurityRiskAttr;
use crate::{
    base::{ascii, messages},
    engine::Context,
    values::url::{
        self,
        leftovers::{self, Leftover},
    },
};

/// Judges the address in an attribute of this name.
pub fn check(cx: &mut Context, name: &str, address: &str) {
    match leftovers::find(address) {
        // A tutorial links to the server that its reader has just started.
        Some(Leftover::Private) if name != "src" => {}
        Some(leftover) => return leftover.report(cx),
        None => {}
    }
    if url::is_http(address) {
        let host = ascii::split_once(address, b':').and_then(|(_, rest)| rest.strip_prefix("//"));
        if host.is_none_or(str::is_empty) {
            cx.report(&LinkWithoutHost);
        }
        return;
    }
    // Browsers drop these characters from a URL before they look for its scheme.
    let address = address.replace(['\t', '\n', '\r'], "");
    if ["javascript", "vbscript"].iter().any(|it| url::after_scheme(&address, it).is_some()) {
        cx.report_with(&SecurityRiskAttr, name);
    } else if !url::has_scheme(&address) && !address.starts_with('#') {
        relative(cx, name, &address);
    }
}

fn relative(cx: &mut Context, name: &str, address: &str) {
    let has_base = cx.element().has_xml_base;
    match url::missing_scheme(address) {
        _ if leftovers::has_placeholder(address) => Leftover::Placeholder.report(cx),
        Some(_) if has_base && address.starts_with("//") => {}
        Some(scheme) => cx.report_with(&SchemelessLink, scheme),
        None if has_base => {}
        None if address.is_empty() => {
            if matches!(name, "href" | "src") {
                cx.report_with(&EmptyLink, name);
            }
        }
        None if cx.format().is_some_and(|it| it.name == "Atom") => cx.report(&RelativeWithoutBase),
        None => cx.report(&ContainsRelRef),
    }
}

messages! {
    /// A reader shows the HTML away from your site, and has no sure base for a relative URL.
    Warning ContainsRelRef {
        text: "{subject} holds a relative URL, {value}",
        fix: "give the full address, which begins with `https://` and the host",
        clause: "RSS Best Practices Profile, item description; JSON Feed 1.1, \"Items\"",
        example: Item(r#"<description>&lt;img src="/chart.png"></description>"#),
        fixed: r#"<description>&lt;img src="https://example.org/chart.png"></description>"#,
    }

    /// Without `xml:base`, a relative URL is resolved against the feed's own address, and not
    /// against the entry's page.
    Warning RelativeWithoutBase as ContainsRelRef {
        text: "{subject} holds a relative URL, {value}",
        fix: "give the full address, or set `xml:base` on {element} to the address of its page",
        clause: "RFC 4287, section 2",
        example: Entry(r#"<content type="html">&lt;img src="chart.png"></content>"#),
        fixed: r#"<content type="html" xml:base="https://example.org/1">&lt;img src="chart.png"></content>"#,
    }

    /// Without a scheme, a host is read as the name of a file on your own site. An address that
    /// begins with two slashes takes its scheme from the page around it, which an app does not have.
    Warning SchemelessLink as ContainsRelRef {
        text: "{subject} holds an address with no scheme, {value}",
        fix: "add `{detail}` at its start",
        clause: "RFC 3986, section 4.2; RSS Best Practices Profile, item description",
        example: Item(r#"<description>&lt;a href="example.org/give">Give&lt;/a></description>"#),
        fixed: r#"<description>&lt;a href="https://example.org/give">Give&lt;/a></description>"#,
    }

    /// An empty address stands for the page that it is on, which in a reader is not yours.
    Warning EmptyLink as ContainsRelRef {
        text: "{subject} holds an empty address, `{detail}=\"\"`",
        fix: "give the full address, or remove the link or image",
        clause: "RFC 3986, section 4.4; RSS Best Practices Profile, item description",
        example: Item(r#"<description>&lt;a href="">Chart&lt;/a></description>"#),
        fixed: "<description>Chart</description>",
    }

    /// A web address names a host, after the scheme and two slashes. Without them, some readers
    /// take it for a relative one.
    Warning LinkWithoutHost as MalformedAddress {
        text: "{subject} holds an address with no host: {value}",
        fix: "put two slashes and the host after the scheme, as in `https://example.org/…`",
        clause: "RFC 9110, section 4.2",
        example: Item(r#"<description>&lt;img src="https:/example.org/1.png"></description>"#),
        fixed: r#"<description>&lt;img src="https://example.org/1.png"></description>"#,
    }
}
