//! What `diff --export` tells upstream.

use crate::support::{Ran, Sandbox};

/// Exports what the fault changes in the sandbox's suite.
fn export(sandbox: &Sandbox, shim: &str) -> Ran {
    let narrow = ["--suite", "suite", "--route", "main", "--generate", "0", "--no-growth"];
    sandbox
        .run(&[&["diff", "expat", shim, "--no-chunks", "--export", "found"], &narrow[..]].concat())
}

#[test]
fn a_note_says_what_happens_to_its_own_document_and_has_no_local_path() {
    let sandbox = Sandbox::new();
    sandbox.suite(&[("tab", "TYPE='invalid'", "<list><item key='one&#9;two'/></list>")]);
    let shim = sandbox.altered("FLATTENS_TABS");
    let (name, file) = shim.split_once('@').unwrap();
    export(&sandbox, &format!("{name}@{}", sandbox.path(file).display())).exits(1);

    let note = sandbox.read("found/expat-1-change/note.md");
    for fact in [
        "# A change in content: ` a tab becomes a space in an attribute value `",
        "- The old gives: ` attribute a \"\\t\" on <a> `",
        "- The new gives: ` attribute a \" \" on <a> `",
        "+   start a a=\" \"",
        "For NEW, put the path of your build.",
        "@NEW --events",
    ] {
        assert!(note.contains(fact), "no {fact:?} in:\n{note}");
    }
    assert!(!note.contains(" /") && !note.contains("(/") && !note.contains("@/"), "{note}");
}

#[test]
fn a_regression_that_only_a_test_can_judge_is_exported_as_that_test() {
    let sandbox = Sandbox::new();
    let unknown = "<?xml version='1.0' encoding='x-none'?><list/>";
    sandbox.suite(&[("unknown", "TYPE='not-wf' EDITION='4 5'", unknown)]);
    let shim = sandbox.altered("ACCEPTS_EVERYTHING");
    export(&sandbox, &shim).exits(1);

    assert_eq!(sandbox.read("found/expat-1-regression/case.xml"), unknown);
    let note = sandbox.read("found/expat-1-regression/note.md");
    assert!(note.contains("` unknown `, whose type is not-wf") && !note.contains("free"), "{note}");
    assert!(sandbox.read("found/catalog.xml").contains(r#"EDITION="4 5" SECTIONS="#));
    sandbox.run(&["test", "expat", "--suite", "found"]).exits(0);
    sandbox.run(&["test", &shim, "--suite", "found"]).exits(1);
}

#[test]
fn a_regression_in_the_content_of_a_free_document_still_fails_its_build() {
    let sandbox = Sandbox::new();
    let free = "<?xml version='1.0' encoding='ISO-8859-1'?><a b='&#9;'/>";
    sandbox.suite(&[("tab", "TYPE='valid' OUTPUT='out'", free)]);
    sandbox.write("suite/out", "<a b=\"&#9;\"></a>");
    let shim = sandbox.altered("FLATTENS_TABS");
    export(&sandbox, &shim).exits(1);
    sandbox.run(&["test", "expat", "--suite", "found"]).exits(0);
    sandbox.run(&["test", &shim, "--suite", "found"]).exits(1);
}

#[test]
fn an_example_with_no_right_answer_is_said_to_be_unscored() {
    let sandbox = Sandbox::new();
    sandbox.suite(&[("unknown", "TYPE='error'", "<?xml version='1.0' encoding='x-none'?><a/>")]);
    export(&sandbox, &sandbox.altered("ACCEPTS_EVERYTHING"))
        .exits(1)
        .says(&["not for `test` to score: 1 example"]);
}
