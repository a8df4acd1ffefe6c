//! What `diff` and `compare --corpus` make of documents that no suite lists.

use serde_json::{Value, json};

use crate::support::{Ran, Sandbox, items};

fn prepare() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.suite(&[("plain", "TYPE='invalid'", "<list><item>text</item></list>")]);
    sandbox
}

fn diff(sandbox: &Sandbox, new: &str, more: &[&str]) -> Ran {
    sandbox.run(&[&["diff", "expat", new, "--suite", "suite", "--no-growth"], more].concat())
}

fn only_group(report: &Value) -> &Value {
    let substantial = items(&report["groups"]).iter().filter(|it| it["kind"] != "message");
    let [group] = Vec::from_iter(substantial)[..] else { panic!("{report:#}") };
    group
}

#[test]
fn it_generates_by_default_and_shows_a_shrunk_example() {
    let sandbox = prepare();
    let shim = sandbox.altered("REJECTS_SPLIT_CHARACTERS");
    let report = diff(&sandbox, &shim, &["--route", "main", "--format", "json"]).exits(1).json();
    assert_eq!([&report["documents"], &report["generated"], &report["seed"]], [1, 20_000, 0]);
    let group = items(&report["groups"]).iter().find(|it| it["effect"] == "regression").unwrap();
    assert_eq!([&group["example"]["source"], &group["route"]], ["generated", "main"]);
    assert!(group["generated"].as_u64() > Some(10) && items(&group["ids"]).len() == 1);
    assert!(items(&report["changes"]).iter().all(|it| it.get("document").is_some()), "{report:#}");
    sandbox
        .shell(group["command"].as_str().unwrap())
        .exits(0)
        .says(&[": accepted", "half a character"]);

    for off in [&["--generate", "0"], &["--only", "plain"]] {
        diff(&sandbox, &shim, off).exits(0).says(&["Not run: generated, "]);
    }
}

#[test]
fn the_other_routes_get_a_share_and_a_build_equals_itself() {
    diff(&prepare(), "expat", &["--generate", "500", "--seed", "3"]).exits(0).says(&[
        "No change in 1 document and 500 generated documents",
        "500 generated from the seed 3 and fed whole, of which each other route got 20",
    ]);
}

#[test]
fn a_test_stays_the_example_of_its_cause_and_is_shrunk_only_for_export() {
    let sandbox = Sandbox::new();
    let test = "<list><?sort by='name'?>text</list>";
    sandbox.suite(&[("sorted", "TYPE='invalid'", test)]);
    let shim = sandbox.altered("DROPS_INSTRUCTIONS");
    let more = ["--route", "main", "--generate", "300", "--format", "json", "--export", "found"];
    let report = diff(&sandbox, &shim, &more).exits(1).json();
    let group = only_group(&report);
    assert_eq!([&group["ids"], &group["example"]["document"]], [&json!(["sorted"]), &json!(test)]);
    assert!(group["generated"].as_u64() > Some(0));

    assert_eq!(sandbox.read("found/expat-1-change/case.xml"), "<a><?a?></a>");
    assert!(sandbox.read("found/expat-1-change/note.md").contains("- New version: ` expat "));
    sandbox.run(&["test", "expat", "--suite", "found"]).exits(0);
    sandbox.run(&["test", &shim, "--suite", "found"]).exits(1);
}

#[test]
fn a_document_that_is_not_utf8_is_given_in_base64() {
    let sandbox = prepare();
    let shim = sandbox.altered("REFUSES_UTF16");
    let report =
        diff(&sandbox, &shim, &["--route", "main", "--generate", "300", "--format", "json"]);
    let report = report.exits(1).json();
    let encoded = report["groups"][0]["example"]["document"]["base64"].as_str().unwrap();
    assert!(encoded.starts_with("//4") || encoded.starts_with("/v8"), "{encoded}");
}

#[test]
fn a_saved_run_is_given_none_and_a_failing_shim_passes_nothing() {
    let sandbox = prepare();
    sandbox.compare(&["expat", "--suite", "suite"]);
    let saved = |more: &[&str]| {
        sandbox.run(&[&["diff", "run.json", "expat", "--suite", "suite"], more].concat())
    };
    saved(&[]).exits(0).says(&["generated (a saved run can be given no new document)"]);
    saved(&["--generate", "5"]).exits(2).says(&["both sides must be processors"]);
    saved(&["--export", "found"]).exits(2).says(&["both sides must be processors"]);

    sandbox.suite(&[("malformed", "TYPE='not-wf'", "<a>")]);
    let failing = sandbox.altered("GIVES_UP_ON_SUCCESS");
    diff(&sandbox, &failing, &["--route", "main", "--generate", "10"])
        .exits(2)
        .says(&["a shim failed"]);
}

#[test]
fn a_corpus_is_grouped_by_cause_with_what_is_free_set_apart() {
    let sandbox = prepare();
    for (name, document) in [
        ("long", "<list><item id='1' id='2'/></list>"),
        ("short", "<a b='' b=''/>"),
        ("text", "<a>]]></a>"),
        ("edition", "<\u{2070}/>"),
        ("prefix", "<p:a/>"),
    ] {
        sandbox.write(&format!("docs/{name}.xml"), document);
    }
    let line =
        ["compare", "expat", "pugixml", "--suite", "suite", "--corpus", "docs", "-o", "run.json"];
    let wanted = [
        "disagree on 3 files of 5",
        "2 files in dispute about well-formedness\n  example   short.xml",
        "No attribute may appear twice in one tag. (XML 1.0, 3.1)",
        "They also differ on 2 more files",
        "a name that only the fifth edition allows",
        "namespaces, which a parser doesn't claim",
    ];
    sandbox.run(&line).exits(0).says(&wanted);
    sandbox.run(&["report", "run.json"]).exits(0).says(&wanted);
    let markdown = sandbox.run(&["report", "run.json", "--format", "markdown"]).exits(0);
    markdown.says(&["1 file set apart for a name that only the fifth edition allows"]);
}

#[test]
fn what_ordinary_files_have_excuses_no_fault() {
    let sandbox = prepare();
    let long = format!("<a b=']]>'>{}</a>", "x".repeat(70_000));
    for (name, document) in [
        ("case", &b"<?xml version='1.0' encoding='utf-8'?><a b=']]>'/>"[..]),
        ("rdf", b"<a xmlns='http://www.w3.org/1999/02/22-rdf-syntax-ns#' b=']]>'/>"),
        ("base", b"<a xml:base='http://example.org/' b=']]>'/>"),
        ("long", long.as_bytes()),
        ("latin", b"<?xml version='1.0' encoding='ISO-8859-1'?><a b='\xE9' b=''/>"),
    ] {
        sandbox.write(&format!("docs/{name}.xml"), document);
    }
    let line = ["compare", "expat", "go", "--suite", "suite", "--corpus", "docs"];
    sandbox.run(&line).exits(0).says(&["disagree on 5 files of 5"]);
}
