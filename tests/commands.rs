//! `try`, `list`, and the manners that all commands share.

use std::{fs, io, os::unix::fs::symlink};

use crate::support::{Ran, Sandbox, items};

#[test]
fn try_shows_outcomes_diagnostics_and_events() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "doc.xml",
        "<!DOCTYPE a [<!ENTITY e SYSTEM 'e.ent'>]><a xmlns='urn:a' é='2' z='1'>&e;</a>",
    );
    sandbox.write("e.ent", "beside");
    for parser in ["expat", "libxml2:plain", "xerces:plain", "anyxml:plain"] {
        sandbox.run(&["try", "doc.xml", parser, "--events", "--canonical", "first"]).exits(0).says(
            &[
                ": accepted",
                "start a{urn:a}",
                r#"text "beside""#,
                r#"<a xmlns="urn:a" z="1" é="2">beside</a>"#,
            ],
        );
    }
    let ran = sandbox.run(&["try", "not-wf-sa-001", "expat"]).exits(0);
    ran.says(&["is not-wf", "rejected, a pass (reason confirmed)", "fatal error at 3:1"]);
}

#[test]
fn a_mistyped_name_suggests_the_nearest() {
    let sandbox = Sandbox::new();
    sandbox.run(&["test", "libxml"]).exits(2).says(&["did you mean `libxml2`"]);
    sandbox.run(&["try", "valid-sa-1088", "expat"]).exits(2).says(&["did you mean `valid-sa-"]);
    sandbox
        .run(&["compare", "expat", "--only", "not-wf-sa001"])
        .exits(2)
        .says(&["`not-wf-sa-001`"]);
    sandbox.run(&["test", "expat:validating"]).exits(2).says(&["no validating mode"]);
}

#[test]
fn with_nothing_installed_the_built_in_parser_runs_and_packages_are_named() {
    let sandbox = Sandbox::new();
    sandbox.suite(&[("one", "TYPE='invalid'", "<a/>")]);
    let bare = |arguments: &[&str]| {
        Ran::of(
            sandbox
                .command(arguments)
                .env("PATH", "/nowhere")
                .env("XDG_CACHE_HOME", sandbox.path("cache")),
        )
    };
    let list = bare(&["list", "--format", "json"]).exits(0).json();
    let entry =
        |name: &str| items(&list["processors"]).iter().find(|it| it["name"] == name).unwrap();
    assert_eq!(entry("anyxml")["available"], true);
    assert!(entry("xerces")["missing"].as_str().unwrap().contains("libxerces-c-dev"));
    bare(&["compare", "--suite", "suite"]).exits(0).says(&["anyxml:plain", "Skipped expat"]);
    bare(&["test", "expat", "--suite", "suite"]).exits(2).says(&["libexpat1-dev"]);
}

#[test]
fn making_a_shim_prints_nothing() {
    let sandbox = Sandbox::new();
    let mut list = sandbox.command(&["list", "expat", "--format", "json"]);
    let list = Ran::of(list.env("XDG_CACHE_HOME", sandbox.path("cache"))).exits(0).json();
    assert_eq!(list["processors"][0]["available"], true);
}

#[test]
fn the_edition_can_be_overridden() {
    let sandbox = Sandbox::new();
    let arguments = ["test", "expat", "--suite", "extra", "--only", "extra-fifth-edition-name*"];
    sandbox.run(&arguments).exits(0);
    sandbox.run(&[&arguments[..], &["--edition", "5"]].concat()).exits(1);
}

#[test]
fn a_reader_that_leaves_changes_neither_the_exit_code_nor_the_run_file() {
    let sandbox = Sandbox::new();
    sandbox.suite(&[("one", "TYPE='valid'", "<a")]);
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    Ran::of(
        sandbox.command(&["test", "expat", "--suite", "suite", "-o", "run.json"]).stdout(writer),
    )
    .exits(1);
    assert_eq!(sandbox.json("run.json")["format"], 1);
}

#[test]
fn a_run_file_is_written_through_a_link_and_a_full_disk_is_an_error() {
    let sandbox = Sandbox::new();
    sandbox.suite(&[("one", "TYPE='valid'", "<a/>")]);
    symlink(sandbox.write("target.json", "old"), sandbox.path("run.json")).unwrap();
    sandbox.compare(&["expat", "--suite", "suite"]);
    assert_eq!(sandbox.json("target.json")["format"], 1);

    sandbox
        .run(&["compare", "expat", "--suite", "suite", "-o", "/dev/full"])
        .exits(2)
        .says(&["/dev/full"]);
}

#[test]
fn a_write_that_fails_half_way_leaves_the_old_file_and_nothing_else() {
    let sandbox = Sandbox::new();
    sandbox.compare(&["anyxml:plain", "--suite", "extra"]);
    let before = sandbox.read("run.json");
    let line = "trap '' XFSZ; ulimit -f 8; xmlassay compare anyxml --suite extra -o run.json";
    sandbox.shell(line).exits(2).says(&["cannot write run.json"]);
    assert_eq!(sandbox.read("run.json"), before);
    assert_eq!(fs::read_dir(sandbox.path("")).unwrap().count(), 1);
}

#[test]
fn the_help_of_every_command_has_an_example() {
    let sandbox = Sandbox::new();
    let mut waiting = vec![Vec::<String>::new()];
    while let Some(path) = waiting.pop() {
        let help = sandbox
            .run(&[&path[..], &["--help".into()]].concat())
            .exits(0)
            .says(&["Example"])
            .stdout;
        let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
        let names =
            listed.map_while(|line| line.split_whitespace().next()).filter(|name| *name != "help");
        waiting.extend(names.map(|name| [&path[..], &[name.into()]].concat()));
    }
}

#[test]
fn a_mode_that_is_named_twice_runs_once() {
    let sandbox = Sandbox::new();
    sandbox.suite(&[("a", "TYPE='valid'", "<a/>")]);
    let run = sandbox.compare(&["anyxml:plain", "anyxml", "anyxml:validating", "--suite", "suite"]);
    let specs: Vec<_> = items(&run["processors"]).iter().map(|it| &it["spec"]).collect();
    assert_eq!(specs, ["anyxml:plain", "anyxml:validating"]);
}

#[test]
fn more_workers_than_a_machine_can_use_are_refused() {
    Sandbox::new().run(&["compare", "-j", "1025"]).exits(2).says(&["1..=1024"]);
}

#[test]
fn a_misplaced_url_is_quoted_without_its_password() {
    let url = "http://me:open-sesame@example.invalid/";
    for arguments in [&["feed", "--format", url][..], &["feed", &format!("--format={url}")], &[url]]
    {
        let ran = Sandbox::new().run(arguments).exits(2).says(&["http://example.invalid/"]);
        assert!(!ran.stderr.contains("sesame"), "{}", ran.stderr);
    }
    for arguments in [&["try", url][..], &["test", "expat", &format!("--suite={url}")]] {
        let ran = Sandbox::new().run(arguments).exits(2).says(&["example.invalid"]);
        assert!(!ran.stderr.contains("sesame"), "{}", ran.stderr);
    }
}
