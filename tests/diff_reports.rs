//! What the report of a diff shows, and in which format.

use std::fs;

use crate::support::{Ran, Sandbox, items, repo};

fn prepare() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.suite(&[
        (
            "tab",
            "TYPE='invalid' OUTPUT='tab.out'",
            "<!DOCTYPE a [<!ENTITY telltale ''>]><a b='x&#9;y'/>",
        ),
        ("empty", "TYPE='invalid' OUTPUT='empty.out'", "<!DOCTYPE a SYSTEM 'a.dtd'><a b=''/>"),
    ]);
    sandbox.write("suite/tab.out", r#"<a b="x&#9;y"></a>"#);
    sandbox.write("suite/empty.out", r#"<a b=""></a>"#);
    sandbox.write("suite/a.dtd", "<!ELEMENT a EMPTY>");
    sandbox
}

fn diff(sandbox: &Sandbox, arguments: &[&str]) -> Ran {
    let options = ["diff", "--suite", "suite", "--no-growth", "--generate", "0"];
    sandbox.run(&[&options[..], arguments].concat())
}

#[test]
fn a_regression_and_a_fix_in_attributes_each_say_what_happens() {
    let sandbox = prepare();
    let [old, new] = ["FLATTENS_TABS", "DROPS_EMPTY_VALUES"].map(|it| sandbox.altered(it));
    let found = diff(&sandbox, &[&old, &new, "--format", "json"]).exits(1).json();
    let causes =
        items(&found["groups"]).iter().map(|it| [&it["effect"], &it["example"]["summary"]]);
    assert_eq!(
        Vec::from_iter(causes),
        [
            ["regression", "an attribute disappears"],
            ["fix", "a space becomes a tab in an attribute value"]
        ]
    );
}

#[test]
fn what_happens_only_in_chunks_is_named_too() {
    let sandbox = prepare();
    let shim = sandbox.altered("FLATTENS_TABS_IN_CHUNKS");
    for sides in [["expat", &shim], [&shim, "expat"]] {
        diff(&sandbox, &sides)
            .exits(1)
            .says(&["a tab becomes a space in an attribute value in chunks"]);
    }
}

#[test]
fn the_page_shows_the_files_of_each_example_unless_sources_are_to_be_left_out() {
    let sandbox = prepare();
    let [old, new] = ["FLATTENS_TABS", "DROPS_EMPTY_VALUES"].map(|it| sandbox.altered(it));
    sandbox.compare(&[&old, "--suite", "suite"]);
    for old in [&*old, "run.json"] {
        let ran = diff(&sandbox, &[old, &new, "--format", "html"]).exits(1);
        ran.says(&["&lt;!ENTITY telltale", "&lt;!ELEMENT a EMPTY&gt;"]);
    }
    for format in ["html", "json"] {
        let ran = diff(&sandbox, &[&old, &new, "--format", format, "--no-sources"]).exits(1);
        assert!(!ran.stdout.contains("telltale") && !ran.stdout.contains("!ELEMENT"), "{format}");
    }
}

#[test]
fn two_builds_in_long_folders_show_their_versions() {
    let sandbox = prepare();
    let folder = "a-long-name/".repeat(12);
    fs::create_dir_all(sandbox.path(&folder)).unwrap();
    let [old, new] = [("old", "-DFIRST"), ("new", "-DUPDATED")].map(|(name, flag)| {
        sandbox.shim(&format!("{folder}{name}"), "tests/shims/sample.c", &[flag, "-lexpat"])
    });
    for format in ["text", "markdown", "html"] {
        let ran = diff(&sandbox, &[&old, &new, "--format", format, "--fail-on", "position"]);
        ran.exits(0).says(&["sample 1.0", "sample 2.0"]);
    }
}

#[test]
fn the_row_of_a_probe_has_its_name() {
    let sandbox = prepare();
    fs::copy(repo("tests/fixtures/probes.json"), sandbox.path("old.json")).unwrap();
    let mut run = sandbox.json("old.json");
    run["processors"][0]["probes"][0]["result"] = "crash".into();
    sandbox.write("new.json", run.to_string());
    let ran = sandbox.run(&["diff", "old.json", "new.json", "--format", "html"]).exits(1);
    ran.says(&[r##"<a href="#group-1">refused → crash on the probe nested-entities</a>"##]);
}

#[test]
fn the_name_of_the_output_gives_the_format_unless_one_is_chosen() {
    let sandbox = prepare();
    sandbox.compare(&["expat", "--suite", "suite"]);
    let diff = "diff run.json run.json";
    for (command, file, start) in [
        (diff, "d.html", "<!doctype html>"),
        (diff, "D.HTM", "<!doctype html>"),
        (diff, "d.md", "## xmlassay diff"),
        (diff, "d.json", "{"),
        (diff, "d.log", "old expat"),
        ("diff run.json run.json --format text", "d.html", "old expat"),
        ("hunt expat --suite suite --generate 1", "h.json", "{"),
        ("report run.json", "r.markdown", "#"),
        ("report run.json", "r.xml", "<?xml"),
        ("suite docs --suite suite", "s.markdown", "#"),
    ] {
        sandbox.shell(&format!("xmlassay {command} -o {file}")).exits(0);
        assert!(sandbox.read(file).starts_with(start), "{command} -o {file}");
    }
}
