//! Namespace declarations, and the prefixes that use them.

use xmlassay_events::{Attribute, Name};

use crate::{
    base::messages,
    engine::{Context, ValueSet, Vocabulary},
    formats::{atom, spelling, xhtml::XHTML},
    values::url,
    xml::{is_space, unbound_prefix},
};

pub fn check(cx: &mut Context, element: Name<&str>, attributes: &[Attribute<&str>]) {
    if let Some(prefix) = unbound_prefix(element) {
        report_unbound(cx, prefix);
    }
    for &Attribute { name, value } in attributes {
        if name.qname.starts_with("xmlns") && name.is_xmlns() {
            let prefix = name.prefix().map(|_| name.local());
            declaration(&mut cx.about_pair(name.qname, value), prefix, value);
        } else if let Some(prefix) = unbound_prefix(name) {
            report_unbound(&mut cx.about_pair(name.qname, value), prefix);
        }
    }
}

fn report_unbound(cx: &mut Context, prefix: &str) {
    let usual = cx.vocabularies().with_prefix(prefix).map_or("…", |it| it.namespace);
    let declaration = format!("xmlns:{prefix}=\"{usual}\"");
    cx.malformed().anywhere().about_value(prefix).report_with(&UnboundPrefix, declaration);
}

fn declaration(cx: &mut Context, prefix: Option<&str>, uri: &str) {
    if let Some(known) = cx.vocabularies().find(uri) {
        cx.note_declared(known);
        if known.misnomers.contains(&uri) {
            cx.report_with(&NamespaceMisnomer, known.namespace);
        } else if prefix.is_some() && uri == XHTML && cx.format() == Some(&atom::FORMAT) {
            cx.report(&AvoidNamespacePrefix);
        }
    } else if uri.contains(is_space) {
        cx.report(&SpaceInNamespace);
    } else if let Some(meant) = near_miss(cx, prefix, uri) {
        // A root element in the wrong namespace has an error of its own.
        if cx.ancestors().next().is_some() || !cx.element().name.is_in(uri) {
            let message = if prefix == Some(meant.prefix) { &NearlyReserved } else { &NearlyKnown };
            cx.report_with(message, meant.namespace);
        }
    } else {
        url::scheme_syntax(cx, uri);
    }
}

/// The extension whose name this one misses narrowly, or whose prefix it takes with an address on
/// its site.
fn near_miss(cx: &mut Context, prefix: Option<&str>, uri: &str) -> Option<&'static Vocabulary> {
    /// These lend addresses to many vocabularies.
    const SHARED_SITES: [&str; 2] = ["purl.org", "w3.org"];
    let site = |uri| essence(uri).split('/').next().filter(|it| !SHARED_SITES.contains(it));
    let usual = prefix.and_then(|it| cx.vocabularies().with_prefix(it));
    let neighbour = usual.filter(|it| site(uri).is_some_and(|own| site(it.namespace) == Some(own)));
    neighbour.or_else(|| misspelt(cx, uri))
}

/// Other digits mean another version of an extension, and no slip.
fn misspelt(cx: &mut Context, uri: &str) -> Option<&'static Vocabulary> {
    spelling::once(cx, uri, |cx| {
        let digits = |it: &str| it.matches(char::is_numeric).collect::<String>();
        let own_digits = digits(uri);
        let extensions = cx.vocabularies().iter().filter(|it| !it.prefix.is_empty());
        let candidates = extensions.filter(|it| digits(it.namespace) == own_digits);
        spelling::nearest(
            essence(&uri.to_lowercase()),
            candidates.map(|it| (essence(it.namespace), it)),
        )
    })
}

/// A name without the parts that make no difference to a browser.
fn essence(uri: &str) -> &str {
    let rest = uri.split_once("://").map_or(uri, |(_, rest)| rest);
    rest.trim_start_matches("www.").trim_end_matches(['/', '#'])
}

/// The declarations that have drawn [`ReservedPrefix`].
#[derive(Default)]
struct Reported(ValueSet);

/// Judges an element in a namespace that is not known. A customary prefix that stands for something
/// else does no harm until it is used, so its declaration is reported from here.
pub fn unknown(cx: &mut Context) {
    let name = &cx.element().name;
    if near_miss(cx, name.prefix(), &name.namespace).is_some() {
        return;
    }
    let Some(usual) = name.prefix().and_then(|it| cx.vocabularies().with_prefix(it)) else {
        return cx.anywhere().report_with(&UnknownNamespace, &name.namespace);
    };
    let mut scope = [cx.element()].into_iter().chain(cx.ancestors());
    let position = scope.find(|it| it.declares_prefix(usual.prefix)).and_then(|it| it.position);
    if cx
        .document_notes::<Reported>()
        .0
        .insert((position.map(|it| (it.line, it.column)), usual.prefix))
    {
        let attribute = format!("xmlns:{}", usual.prefix);
        let mut cx = cx.anywhere();
        cx.at(position)
            .about_pair(&attribute, &name.namespace)
            .report_with(&ReservedPrefix, usual.namespace);
    }
}

messages! {
    /// A prefix means nothing until an `xmlns` attribute, on the element or around it, binds it to
    /// a namespace. Parsers reject a feed that uses an undeclared one.
    Error UnboundPrefix as MissingNamespace {
        text: "the prefix {value} is not declared",
        fix: "add `{detail}` to the root element",
        clause: "Namespaces in XML 1.0, section 5",
        example: Document(
            r#"<rss version="2.0"><channel><dc:creator>Ann Lee</dc:creator></channel></rss>"#
        ),
        fixed: r#"<rss version="2.0" xmlns:dc="http://purl.org/dc/elements/1.1/"><channel><dc:creator>Ann Lee</dc:creator></channel></rss>"#,
    }

    /// A namespace name is a URI, which cannot hold a space or a line break. Some parsers reject
    /// the feed, and the others don't recognise the namespace.
    Error SpaceInNamespace as SAXError {
        text: "the namespace name {value} holds a space",
        fix: "remove the space",
        clause: "Namespaces in XML 1.0, section 2.2",
        example: Item(r#"<title xmlns:tide="https://example.org/ tides">Tides</title>"#),
        fixed: r#"<title xmlns:tide="https://example.org/tides">Tides</title>"#,
    }

    /// By custom this prefix stands for a well-known extension, and some readers go by the prefix
    /// alone. Others go by the namespace name, which must match letter for letter.
    Warning ReservedPrefix {
        text: "{attribute} usually declares `{detail}`, not {value}, so its elements are not checked",
        fix: "change its value to `{detail}`, or choose another prefix if you mean another extension",
        clause: "RSS Best Practices Profile, section 5",
        example: Item(r#"<dc:creator xmlns:dc="https://dublincore.org/">Ann Lee</dc:creator>"#),
        fixed: r#"<dc:creator xmlns:dc="http://purl.org/dc/elements/1.1/">Ann Lee</dc:creator>"#,
    }

    /// Apps compare namespace names letter for letter, so letter case, `https` for `http` and a
    /// final slash all matter. Those that do ignore every element with this prefix, and the
    /// validator does not check them.
    Warning NearlyReserved as ReservedPrefix {
        text: "{attribute} is {value}, which is not quite the name of its namespace",
        fix: "change its value to `{detail}`",
        clause: "Namespaces in XML 1.0, section 2.3",
        example: Item(r#"<title xmlns:atom="https://www.w3.org/2005/Atom">Tides</title>"#),
        fixed: r#"<title xmlns:atom="http://www.w3.org/2005/Atom">Tides</title>"#,
    }

    /// The name is very like that of a well-known extension. Apps compare such names letter for
    /// letter, so they ignore the elements in this one, and the validator does not check them.
    Warning NearlyKnown as UnknownNamespace {
        text: "{attribute} is {value}, which is not quite the name of a known namespace",
        fix: "change its value to `{detail}`",
        clause: "Namespaces in XML 1.0, section 2.3",
        example: Item(r#"<creator xmlns="http://purl.org/dc/elements/1.1">Ann Lee</creator>"#),
        fixed: r#"<creator xmlns="http://purl.org/dc/elements/1.1/">Ann Lee</creator>"#,
    }

    /// Extensions are allowed, and readers ignore those that they don't know. Many hosts add one of
    /// their own. The validator does not know this one, so it cannot vouch for its elements.
    Info UnknownNamespace {
        text: "the namespace `{detail}` is not known, so its elements are not checked",
        fix: "nothing needs to change if this is your own extension or your host's",
        clause: "RSS 2.0, \"Extending RSS\"; RFC 4287, section 6.3",
        example: Item(r#"<tide xmlns="https://example.org/tides">high</tide>"#),
    }

    /// The extension has also gone by this name, and the validator checks its elements all the same.
    /// An app that knows only the proper name ignores them.
    Warning NamespaceMisnomer {
        text: "{attribute} is {value}, which is not the proper name of its namespace",
        fix: "change its value to `{detail}`",
        clause: "PSP-1, \"Required RSS Namespace Declarations\"; Namespaces in XML 1.0, section 2.3",
        example: Item(r#"<title xmlns:opml="http://www.opml.org/spec2">Tides</title>"#),
        fixed: r#"<title xmlns:opml="http://opml.org/spec2">Tides</title>"#,
    }

    /// A prefix on Atom's or XHTML's elements is legal, but some readers look only for the bare
    /// names, or pass the prefixed ones to a browser that doesn't know them.
    Warning AvoidNamespacePrefix {
        text: "some readers don't understand a prefix for the namespace {value}",
        fix: "declare it with `xmlns` on the outermost of its elements, and take the prefix off them all",
        clause: "RFC 4287, sections 1.3 and 3.1.1.3",
        example: Entry(
            r#"<summary type="xhtml"><h:div xmlns:h="http://www.w3.org/1999/xhtml">High.</h:div></summary>"#
        ),
        fixed: r#"<summary type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">High.</div></summary>"#,
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        base::{Example::*, Level},
        examples::{findings_of, names},
    };

    #[test]
    fn a_wrong_name_draws_one_warning_with_the_right_one() {
        const ITUNES: &str = "`http://www.itunes.com/dtds/podcast-1.0.dtd`";
        const PODCAST: &str = "`https://podcastindex.org/namespace/1.0`";
        for (prefix, uri, right) in [
            ("itunes", "http://www.itunes.com/DTDs/Podcast-1.0.dtd", ITUNES),
            ("apple", "https://itunes.com/dtds/podcast-1.0.dtd", ITUNES),
            ("itunes", "https://podcasts.apple.com/", ITUNES),
            ("podcast", "https://podcastindex.org/namespace/1.0/", PODCAST),
            ("p", "https://podcastindex.org/namspace/1.0", PODCAST),
            ("podcast", "https://github.com/Podcastindex-org/podcast-namespace", PODCAST),
        ] {
            let markup = format!(
                "<title>a</title><item xmlns:{prefix}='{uri}'><title>a</title><guid>https://example.org/1</guid><{prefix}:a/><{prefix}:b/></item>"
            );
            let [found] = &findings_of(Channel(markup.leak()))[..] else { panic!("{uri}") };
            assert_eq!((found.level, found.count), (Level::Warning, 1), "{uri}");
            assert_eq!(found.attribute, Some(format!("xmlns:{prefix}")));
            assert!(found.first().fix.contains(right), "{found:?}");
        }
    }

    #[test]
    fn a_host_s_namespace_or_another_version_is_only_info() {
        for uri in ["https://schema.acast.com/1.0/", "http://purl.org/dc/elements/1.0/"] {
            let found = findings_of(Item(format!("<a xmlns='{uri}'/>").leak()));
            assert_eq!((found.len(), found[0].level), (1, Level::Info), "{uri}");
        }
    }

    #[test]
    fn another_page_of_the_extension_s_own_site_is_a_slip_even_before_it_is_used() {
        let markup = "<title xmlns:podcast='https://podcastindex.org/ns'>a</title>";
        assert_eq!(names(Item(markup)), ["ReservedPrefix"]);
    }

    #[test]
    fn a_customary_prefix_that_is_not_used_does_no_harm() {
        assert_eq!(
            names(Item("<title xmlns:cc='https://example.org/licences'>a</title>")),
            [""; 0]
        );
    }
}
