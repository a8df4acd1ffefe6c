//! Which runs `report` takes for those of one build, and of one corpus.

use std::{fs, os::unix::fs::symlink};

use crate::support::{Sandbox, repo};

const LABELS: &str = "{% for it in processors %}{{ it.label }};{% endfor %}";
const CORPUS: &str = "{{ corpus.folder ~ ' ' ~ corpus.files if corpus else notes[0] }}";

fn prepare() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.suite(&[("a", "TYPE='valid'", "<a/>")]);
    sandbox.write("docs/a.xml", "<a/>");
    sandbox.write("docs/b.xml", "<b/>");
    sandbox
}

fn save(sandbox: &Sandbox, file: &str, arguments: &[&str]) {
    sandbox.run(&[&["compare", "--suite", "suite", "-o", file], arguments].concat()).exits(0);
}

fn render(sandbox: &Sandbox, templates: &[&str], runs: &[&str]) -> String {
    sandbox.write("template.txt", templates.concat());
    sandbox.run(&[&["report", "--template", "template.txt"], runs].concat()).exits(0).stdout
}

#[test]
fn sweeps_of_two_contexts_are_one_sweep_of_both() {
    let sandbox = prepare();
    let shim = sandbox.shim("new", "tests/shims/sample.c", &["-DUPDATED", "-lexpat"]);
    for (file, contexts) in
        [("text.json", "text"), ("comment.json", "comment"), ("both.json", "text,comment")]
    {
        sandbox.run(&["sweep", &shim, "--context", contexts, "-o", file]).exits(1);
    }
    let sweep = [LABELS, "{{ processors[0].records.sweep|tojson }}"];
    let both = render(&sandbox, &sweep, &["both.json"]);
    assert_eq!(render(&sandbox, &sweep, &["comment.json", "text.json"]), both);
    assert_eq!(render(&sandbox, &sweep, &["text.json", "both.json"]), both);

    save(&sandbox, "run.json", &[&shim]);
    let mut other = sandbox.json("text.json");
    other["processors"][0]["sweep"]["wrong"][0]["from"] = 1.into();
    sandbox.write("other.json", other.to_string());
    assert_eq!(
        render(&sandbox, &[LABELS], &["run.json", "comment.json", "text.json", "other.json"]),
        "shim@new.so (run.json, comment.json, text.json);shim@new.so (other.json);"
    );
}

#[test]
fn probes_of_one_build_differ_in_their_results_and_not_in_their_times() {
    let sandbox = prepare();
    fs::copy(repo("tests/fixtures/probes.json"), sandbox.path("first.json")).unwrap();
    let mut run = sandbox.json("first.json");
    run["processors"][0]["probes"][0]["measurements"][0]["cpu_seconds"] = 0.5.into();
    sandbox.write("slower.json", run.to_string());
    run["processors"][0]["probes"][0]["result"] = "crash".into();
    sandbox.write("crash.json", run.to_string());
    assert_eq!(
        render(&sandbox, &[LABELS], &["first.json", "slower.json", "crash.json"]),
        "shim@old.so (first.json, slower.json);shim@old.so (crash.json);"
    );
}

#[test]
fn a_folder_is_one_corpus_however_it_is_spelled() {
    let sandbox = prepare();
    symlink("docs", sandbox.path("link")).unwrap();
    save(&sandbox, "first.json", &["expat", "--corpus", "docs"]);
    sandbox
        .shell("cd docs; xmlassay compare expat --suite ../suite --corpus . -o ../in.json")
        .exits(0);
    assert_eq!(render(&sandbox, &[LABELS, CORPUS], &["in.json", "first.json"]), "expat;docs 2");

    sandbox.write("docs/c.xml", "<c/>");
    for folder in ["./docs/", "suite/../docs", "link", sandbox.path("docs").to_str().unwrap()] {
        save(&sandbox, "next.json", &["expat", "--corpus", folder]);
        let merged = render(&sandbox, &[LABELS, CORPUS], &["first.json", "next.json"]);
        assert_eq!(merged, "expat;docs 3", "{folder}");
    }
}

#[test]
fn another_folder_costs_the_corpus_and_splits_no_processor() {
    let sandbox = prepare();
    sandbox.write("more/a.xml", "<other/>");
    sandbox.write("more/b.xml", "<other/>");
    save(&sandbox, "docs.json", &["expat", "--corpus", "docs"]);
    save(&sandbox, "more.json", &["expat", "--corpus", "more"]);
    assert_eq!(
        render(&sandbox, &[LABELS, CORPUS], &["docs.json", "more.json"]),
        "expat;No corpus is shown, because the runs name different folders: docs and more."
    );
}

#[test]
fn a_build_is_one_processor_however_its_folder_is_spelled() {
    let sandbox = prepare();
    let run = sandbox.compare(&["expat", "--suite", "suite"]);
    let library = run["processors"][0]["library"]["path"].as_str().unwrap();
    sandbox.write("build/libexpat.so.1", fs::read(library).unwrap());
    save(&sandbox, "short.json", &["expat@build"]);
    save(&sandbox, "long.json", &[&format!("expat@{}/", sandbox.path("build").display())]);
    assert_eq!(render(&sandbox, &[LABELS], &["short.json", "long.json"]), "expat@build;");
    assert_eq!(render(&sandbox, &[LABELS], &["short.json", "run.json"]), "expat@build;expat;");
}
