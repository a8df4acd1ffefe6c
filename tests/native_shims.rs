//! The shims for the smaller parsers in C, C++ and Rust, on the real libraries.

use std::fs;

use serde_json::Value;
use xmlassay_shims::SHIMS;

use crate::support::{Sandbox, assert_scores, items, repo, result};

/// Each parser, a version of it, and how many tests that passes: of the W3C's, of their core, and
/// of the extra suite.
const KNOWN: [(&str, &str, [u64; 3]); 11] = [
    ("pugixml", "1.13", [1105, 597, 242]),
    ("tinyxml2", "9.0.0", [537, 343, 205]),
    ("rapidxml", "1.13", [1025, 522, 217]),
    ("mxml", "libmxml1 3.3.1", [941, 483, 213]),
    ("gmarkup", "2.74.6", [1197, 685, 224]),
    ("qt", "6.4.2", [1834, 1292, 433]),
    ("quick-xml", "0.43.0", [1256, 621, 313]),
    ("xml-rs", "1.4.0", [1780, 972, 377]),
    ("roxmltree", "0.21.3", [1527, 955, 337]),
    ("xmloxide", "0.5.0", [1893, 1280, 421]),
    ("uppsala", "0.12.2", [1836, 1259, 383]),
];

fn names() -> [&'static str; 11] {
    KNOWN.map(|(name, ..)| name)
}

/// Mini-XML doesn't know its own version, but its package does.
fn is_version(library: &Value, version: &str) -> bool {
    library["version"] == version
        || library["package"].as_str().is_some_and(|package| package.starts_with(version))
}

/// What each parser does with one document, beside which there is `part.ent`.
fn parse(document: impl AsRef<[u8]>, entity: impl AsRef<[u8]>, parsers: &[&str]) -> Vec<Value> {
    let sandbox = Sandbox::new();
    sandbox.suite(&[("one", "TYPE='invalid'", "")]);
    sandbox.write("suite/one.xml", document);
    sandbox.write("suite/part.ent", entity);
    let run = sandbox.compare(&[&["--suite", "suite/catalog.xml"], parsers].concat());
    items(&run["processors"]).iter().map(|parser| result(parser, "one").clone()).collect()
}

/// Checks that each parser reports the same content as expat.
#[track_caller]
fn agree(document: impl AsRef<[u8]>, entity: &str, parsers: &[&str]) {
    let results = parse(document, entity, &[&["expat"], parsers].concat());
    assert_eq!(results[0]["outcome"], "accepted");
    for (name, result) in parsers.iter().zip(&results[1..]) {
        for part in ["elements", "attributes", "namespaces", "text", "instructions", "comments"] {
            assert_eq!(result["content"][part], results[0]["content"][part], "{name}: {part}");
        }
    }
}

#[test]
fn known_versions_get_their_known_scores_and_no_shim_fails() {
    let sandbox = Sandbox::new();
    let w3c = sandbox.compare(&names());
    let extra = sandbox.compare(&[&["--suite", "extra"], &names()[..]].concat());
    for (index, (name, version, known)) in KNOWN.into_iter().enumerate() {
        let (w3c, extra) = (&w3c["processors"][index], &extra["processors"][index]);
        assert_eq!(w3c["name"], name);
        for result in items(&w3c["results"]).iter().chain(items(&extra["results"])) {
            assert_ne!(result["outcome"], "shim-error", "{name}: {result}");
        }
        let scores = [&w3c["totals"], &w3c["core"], &extra["totals"]]
            .map(|count| count["pass"].as_u64().unwrap());
        let is_known = is_version(&w3c["library"], version);
        assert_scores(name, is_known, scores, known, scores[1] * 10 > known[1] * 9);
    }
}

#[test]
fn each_passes_shim_check() {
    for name in names() {
        Sandbox::new().run(&["shim", "check", name]).exits(0);
    }
}

#[test]
fn a_linked_shim_gives_the_version_that_is_linked() {
    let lock = fs::read_to_string(repo("Cargo.lock")).unwrap();
    let linked: Vec<_> =
        SHIMS.iter().filter(|shim| shim.language == "Rust").map(|shim| shim.name).collect();
    assert!(linked.contains(&"anyxml"));
    let sandbox = Sandbox::new();
    sandbox.suite(&[("one", "TYPE='invalid'", "<a/>")]);
    let run = sandbox.compare(&[&["--suite", "suite/catalog.xml"], &linked[..]].concat());
    for parser in items(&run["processors"]) {
        let name = parser["name"].as_str().unwrap();
        let version = parser["library"]["version"].as_str().unwrap();
        // The exact pin holds for `cargo install`, which ignores the lock file.
        let manifest = fs::read_to_string(repo(&format!("shims/{name}/Cargo.toml"))).unwrap();
        let pin = manifest.lines().find(|line| line.contains(&format!("\"={version}\"")));
        let pin = pin.unwrap_or_else(|| panic!("{name} does not pin {version}"));
        let package = pin.split(' ').next().unwrap();
        let entry = format!("name = \"{package}\"\nversion = \"{version}\"\n");
        assert!(lock.contains(&entry), "Cargo.lock has no {package} {version}");
    }
}

#[test]
fn every_kind_of_content_is_transcoded() {
    let document = "<?xml version='1.0'?><?first  ?><?xml-second a  b ?><!-- c -->\
                    <é a='&lt;&#233;' b=''>x&amp;<![CDATA[<y>]]>&#x10000;<e/><e><e>z</e></e></é>";
    // xml-rs keeps all but the first space after a target.
    agree(document.replace("first  ", "first"), "", &["xml-rs"]);
    agree(document, "", &names().into_iter().filter(|&it| it != "xml-rs").collect::<Vec<_>>());
}

#[test]
fn prefixes_and_declarations_come_back_as_written() {
    let document = "<a xmlns='u' xmlns:p='u' xmlns:q='u' xml:lang='sv'>\
                    <q:b p:c='1' q:d='2' e='3'/><p:b xmlns:p='v'><b xmlns=''/></p:b>\
                    <p:b xmlns:p='v'/></a>";
    agree(document, "", &["qt", "quick-xml", "xml-rs", "roxmltree", "xmloxide", "uppsala"]);
}

#[test]
fn an_external_entity_reaches_the_parsers_that_read_them() {
    let document = "<!DOCTYPE a [<!ENTITY e SYSTEM 'part.ent'>]><a xmlns:p='u' xmlns:q='u'>&e;</a>";
    agree(document, "\u{FEFF}<q:b p:c='1'/>", &["roxmltree", "xmloxide"]);
    for result in parse(document, b"\xFF", &["roxmltree", "xmloxide"]) {
        assert_eq!(result["outcome"], "unsupported");
    }
}

#[test]
fn a_parser_that_takes_only_text_gets_no_credit_for_the_decoding() {
    agree(b"<?xml version='1.0' encoding='ISO-8859-1'?><a>\x85\xE9</a>", "", &["roxmltree"]);
    let results = parse(b"<a>\xE9</a>", "", &["roxmltree", "uppsala"]);
    assert_eq!(results[0]["outcome"], "unsupported");
    assert_eq!(results[1]["outcome"], "rejected");
}

#[test]
fn a_deep_tree_is_walked_without_recursion() {
    agree("<a>".repeat(200_000) + &"</a>".repeat(200_000), "", &["pugixml", "mxml", "roxmltree"]);
}
