//! No shim lifts a limit that its library sets by default.

use crate::support::{Sandbox, items, result};

/// Checks that each processor rejects a well-formed document, in words that name its limit.
#[track_caller]
fn is_refused(document: &str, processors: &[(&str, &str)]) {
    let sandbox = Sandbox::new();
    sandbox.suite(&[("one", "TYPE='invalid'", document)]);
    let names: Vec<_> = processors.iter().map(|(name, _)| *name).collect();
    let run = sandbox.compare(&[&["--suite", "suite"], &names[..]].concat());
    let measured = items(&run["processors"]);
    assert_eq!(measured.len(), processors.len());
    for (processor, (name, words)) in measured.iter().zip(processors) {
        let result = result(processor, "one");
        assert_eq!(result["outcome"], "rejected", "{name}: {result}");
        assert!(result.to_string().contains(words), "{name}: {result}");
    }
}

#[test]
fn limits_on_depth_stay() {
    let nested = "<a>".repeat(1500) + &"</a>".repeat(1500);
    let processors = ["libxml2:plain", "lxml:plain", "xmloxide", "uppsala"];
    is_refused(&nested, &processors.map(|name| (name, "depth")));
}

#[test]
fn limits_on_names_stay() {
    let document = format!("<{}/>", "n".repeat(300_000));
    is_refused(&document, &[("jdk:plain", "JAXP00010005"), ("libxml2:plain", "too long")]);
}

#[test]
fn limits_on_expansion_stay() {
    let (value, references) = ("x".repeat(10_000), "&e;".repeat(10_000));
    let document = format!("<!DOCTYPE a [<!ENTITY e '{value}'>]><a>{references}</a>");
    is_refused(&document, &[("expat", "amplification"), ("qt", "expansion limit")]);
}
