//! A diff doesn't pass what it could not compare.

use std::{fs, os::unix::fs::symlink};

use crate::support::{Ran, Sandbox};

const XMLLINT: &str = "command@xmllint --noout {}";

fn prepare() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.suite(&[("a", "TYPE='valid'", "<a>text</a>"), ("b", "TYPE='not-wf'", "<a>")]);
    sandbox.write("docs/a.xml", "<!DOCTYPE a SYSTEM 'a.dtd'><a/>");
    sandbox.write("docs/a.dtd", "");
    sandbox
}

fn diff(sandbox: &Sandbox, arguments: &[&str]) -> Ran {
    let options = ["diff", "--suite", "suite", "--no-growth", "--generate", "0"];
    sandbox.run(&[&options[..], arguments].concat())
}

#[track_caller]
fn assert_incomplete(sandbox: &Sandbox, arguments: &[&str], missed: &str) -> Ran {
    let ran = diff(sandbox, arguments).exits(2);
    let verdict = ran.stdout.lines().nth(2).unwrap();
    assert!(verdict.starts_with("Incomplete: no change in "), "{verdict}");
    assert!(verdict.ends_with(&format!("; could not compare {missed}.")), "{verdict}");
    ran
}

#[test]
fn a_document_that_only_one_side_takes_is_a_regression() {
    let sandbox = prepare();
    let shim = sandbox.altered("REFUSES_UTF16");
    sandbox.write("docs/wide.xml", b"\xFF\xFE<\0a\0/\0>\0");
    let corpus = ["--corpus", "docs"];
    diff(&sandbox, &[&["expat", &shim], &corpus[..]].concat())
        .exits(1)
        .says(&["1 regression", "accepted → unsupported"]);
    assert_incomplete(&sandbox, &[&[&*shim, &shim], &corpus[..]].concat(), "1 document");
}

#[test]
fn a_test_of_bad_bytes_that_neither_side_can_be_given_is_named_and_passes() {
    let sandbox = prepare();
    sandbox.write("suite/b.xml", b"<a>\xFF</a>");
    diff(&sandbox, &["roxmltree", "roxmltree"])
        .exits(0)
        .says(&["No change in 1 document, plain; could not compare 1 document."]);
}

#[test]
fn a_file_that_cannot_be_read_is_a_gap_unless_something_else_fails() {
    let sandbox = prepare();
    symlink("nowhere", sandbox.path("docs/dangling.xml")).unwrap();
    let arguments = ["expat", "expat", "--corpus", "docs"];
    assert_incomplete(&sandbox, &arguments, "1 document").says(&["dangling.xml"]);
    for format in ["markdown", "html"] {
        let ran = diff(&sandbox, &[&arguments[..], &["--format", format]].concat()).exits(2);
        assert!(ran.stdout.contains("Incomplete") && !ran.stdout.contains("No change"));
    }
    let json = diff(&sandbox, &[&arguments[..], &["--format", "json"]].concat()).exits(2).json();
    assert_eq!(json["gaps"], serde_json::json!(["documents"]));

    let shim = sandbox.altered("REJECTS_DOCTYPES");
    diff(&sandbox, &["expat", &shim, "--corpus", "docs"]).exits(1).says(&["could not compare 1"]);
}

#[test]
fn what_only_one_side_ran_or_ran_with_other_bytes_is_a_gap() {
    let sandbox = prepare();
    sandbox.compare(&["expat", "--suite", "suite", "--corpus", "docs"]);
    let live = ["run.json", "expat", "--corpus", "docs"];
    diff(&sandbox, &live).exits(0);
    sandbox.write("docs/a.dtd", "<!ATTLIST a b CDATA 'c'>");
    assert_incomplete(&sandbox, &live, "1 document").says(&["its entity a.dtd changed"]);
    fs::rename(sandbox.path("docs/a.xml"), sandbox.path("docs/b.xml")).unwrap();
    assert_incomplete(&sandbox, &live, "2 documents")
        .says(&["a.xml: only the old side ran it", "b.xml: only the new side ran it"]);

    for (file, only) in [("all.json", "*"), ("some.json", "a")] {
        sandbox.run(&["compare", "expat", "--suite", "suite", "--only", only, "-o", file]).exits(0);
    }
    assert_incomplete(&sandbox, &["all.json", "some.json"], "1 document");
    diff(&sandbox, &["all.json", "some.json", "--only", "a"]).exits(0);
}

#[test]
fn chunks_and_content_are_gaps_where_one_side_has_them_or_they_were_asked_for() {
    let sandbox = prepare();
    diff(&sandbox, &["pugixml", "pugixml"]).exits(0);
    assert_incomplete(&sandbox, &["pugixml", "pugixml", "--chunks", "1"], "chunking");
    assert_incomplete(&sandbox, &["expat", "pugixml"], "chunking");
    assert_incomplete(
        &sandbox,
        &["expat", "expat", "--no-chunks", "--fail-on", "chunking"],
        "chunking",
    );
    diff(&sandbox, &["expat", "pugixml", "--no-chunks"]).exits(0);

    diff(&sandbox, &[XMLLINT, XMLLINT]).exits(0).says(&["Content was not compared"]);
    assert_incomplete(&sandbox, &[XMLLINT, XMLLINT, "--fail-on", "content"], "content");
    assert_incomplete(&sandbox, &["pugixml", XMLLINT], "content");
    diff(&sandbox, &["pugixml", XMLLINT, "--fail-on", "outcome"]).exits(0);
}

#[test]
fn feedings_that_a_hang_kept_us_from_are_a_gap() {
    let sandbox = prepare();
    let shim = sandbox.altered("HANGS_ON_LATE_CUTS");
    assert_incomplete(&sandbox, &[&shim, &shim, "--timeout", "0.1"], "1 document")
        .says(&["from --chunks at-5 on"]);
}

#[test]
fn a_sweep_that_only_one_side_has_is_a_gap() {
    let sandbox = Sandbox::new();
    for (file, contexts) in [("old.json", "text,comment"), ("new.json", "text")] {
        sandbox.run(&["sweep", "expat", "--context", contexts, "-o", file]).exits(0);
    }
    assert_incomplete(&sandbox, &["old.json", "new.json"], "all of the sweep");
}
