//! Every shim lifts each limit that its library lets it, and that breaks no parser.

use serde_json::Value;
use xmlassay_shims::SHIMS;

use crate::support::{Sandbox, items, result};

/// These read no entity declarations, and reject the reference.
const NO_ENTITIES: [&str; 5] = ["mxml", "gmarkup", "saxes", "sax", "go"];

fn compare(attributes: &str, document: impl AsRef<[u8]>, parsers: &[&str]) -> Vec<Value> {
    let sandbox = Sandbox::new();
    sandbox.suite(&[("one", attributes, "")]);
    sandbox.write("suite/one.xml", document);
    let run = sandbox.compare(&[&["--suite", "suite", "--timeout", "60"], parsers].concat());
    items(&run["processors"]).to_vec()
}

fn all_but(excepted: &[&str]) -> Vec<&'static str> {
    SHIMS.iter().map(|shim| shim.name).filter(|name| !excepted.contains(name)).collect()
}

/// Checks that each parser, in each mode, does as it must with a well-formed, invalid document.
#[track_caller]
fn is_read(document: impl AsRef<[u8]>, parsers: &[&str]) {
    for processor in compare("TYPE='invalid'", document, parsers) {
        let result = result(&processor, "one");
        assert_eq!(result["verdict"], "pass", "{}: {result}", processor["spec"]);
    }
}

fn nested(depth: usize) -> String {
    "<a>".repeat(depth) + &"</a>".repeat(depth)
}

fn with_entity(value: &str, references: usize) -> String {
    format!("<!DOCTYPE a [<!ENTITY e '{value}'>]><a>{}</a>", "&e;".repeat(references))
}

/// Whether the system's libxml2, which lxml uses too, has no separate limit on amplification.
fn libxml2_is_before_2_11() -> bool {
    let libxml2 = &compare("TYPE='invalid'", "<a/>", &["libxml2:plain"])[0];
    let version = libxml2["library"]["version"].as_str().unwrap();
    version.starts_with("2.9.") || version.starts_with("2.10.")
}

#[test]
fn deep_elements_are_read() {
    is_read(nested(1500), &all_but(&["tinyxml2", "xmlassay-feed"]));
}

#[test]
fn a_long_name_is_read() {
    is_read(format!("<{}/>", "n".repeat(300_000)), &all_but(&["qt", "xmlassay-feed"]));
}

#[test]
fn many_attributes_and_a_long_value_are_read() {
    let attributes: String = (0..1100).map(|n| format!(" xmlns:p{n}='urn:a' a{n}=''")).collect();
    is_read(
        format!("<a{attributes} long='{}'/>", "x".repeat(600_000)),
        &all_but(&["gmarkup", "xmlassay-feed"]),
    );
}

#[test]
fn a_chain_of_entities_is_read() {
    let chain: String = (0..15).map(|n| format!("<!ENTITY e{n} '&e{};'>", n + 1)).collect();
    let document = format!("<!DOCTYPE a [<!ENTITY e15 'x'>{chain}]><a>&e0;</a>");
    is_read(document, &all_but(&[&NO_ENTITIES[..], &["roxmltree"]].concat()));
}

#[test]
fn much_expansion_is_read() {
    let mut excepted = NO_ENTITIES.to_vec();
    if !libxml2_is_before_2_11() {
        excepted.extend(["libxml2", "lxml"]);
    }
    is_read(with_entity("x", 101_000), &all_but(&excepted));
    // These limit amplification, and have no setting for it.
    excepted.extend(["xmloxide", "python-sax", "xmlassay-feed"]);
    is_read(with_entity(&"x".repeat(10_000), 1100), &all_but(&excepted));
}

#[test]
fn uppsala_has_the_same_limits_in_each_encoding() {
    let units = format!("\u{FEFF}{}", nested(200)).encode_utf16().collect::<Vec<_>>();
    for marked in [&units[..], &units[1..]] {
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            is_read(marked.iter().copied().flat_map(bytes).collect::<Vec<_>>(), &["uppsala"]);
        }
    }
}

#[test]
fn an_entity_that_refers_to_itself_is_still_rejected() {
    // Each of those left out never expands it there.
    for (root, parsers) in [
        ("<a>&e;</a>", all_but(&["pugixml", "tinyxml2", "quick-xml"])),
        ("<a b='&e;'/>", all_but(&["pugixml", "tinyxml2", "xml-rs"])),
    ] {
        let document = format!("<!DOCTYPE a [<!ENTITY e 'x&f;&f;'><!ENTITY f '&e;&e;'>]>{root}");
        for processor in compare("TYPE='not-wf'", document, &parsers) {
            assert_eq!(result(&processor, "one")["outcome"], "rejected", "{}", processor["spec"]);
        }
    }
}

#[test]
fn lifting_a_limit_overflows_no_stack() {
    let (open, close) = ("(".repeat(200_000), ")".repeat(200_000));
    for (document, parsers) in [
        (nested(200_000), &["xmloxide", "uppsala"][..]),
        (format!("<!DOCTYPE a [<!ELEMENT a {open}b{close}>]><a/>"), &["uppsala"]),
        (with_entity(&nested(99_000), 2), &["libxml2:validating", "lxml:plain"]),
    ] {
        for processor in compare("TYPE='invalid'", document, parsers) {
            assert_ne!(result(&processor, "one")["outcome"], "crash", "{}", processor["spec"]);
        }
    }
}
