//! What `diff` sees beyond the events of `main`: routes, delivery, the interface and growth.

use std::process::Command;

use serde_json::{Value, json};

use crate::{
    routes::{prepare, routed},
    support::{Ran, Sandbox, items, repo},
};

fn diff(sandbox: &Sandbox, faults: [&str; 2], more: &[&str]) -> Ran {
    let [old, new] = faults.map(|fault| routed(sandbox, fault));
    sandbox.run(&[&["diff", &old, &new, "--suite", "suite", "--generate", "0"], more].concat())
}

fn groups(sandbox: &Sandbox, fault: &str) -> Vec<Value> {
    let found = diff(sandbox, ["NONE", fault], &["--no-growth", "--format", "json"]);
    items(&found.exits(1).json()["groups"]).into()
}

fn run_command(sandbox: &Sandbox, group: &Value) -> Ran {
    sandbox.shell(group["command"].as_str().unwrap()).exits(0)
}

#[test]
fn the_last_lines_say_what_ran_and_what_did_not() {
    let sandbox = prepare();
    diff(&sandbox, ["NONE", "NONE"], &[]).exits(0).says(&[
        "No change in 3 documents on 3 routes",
        "Routes: main, push, tree.\nDocuments: 3 tests of small.\nChecks: growth (",
        "Not run: generated, sweep, probe (not asked for).",
    ]);
    diff(&sandbox, ["NONE", "MISREADS"], &["--route", "tree", "--no-growth"])
        .exits(1)
        .says(&["Routes: tree.", "the routes main, push (not asked for)"]);
    diff(&sandbox, ["NONE", "ANSWERS_EMPTY"], &["--route", "main"]).exits(0);
    diff(&sandbox, ["NONE", "NONE"], &["--route", "nope"]).exits(2);
    diff(&sandbox, ["NONE", "NONE"], &["--fail-on", "interface"]).exits(2);
    let others = [
        "diff",
        "expat",
        "xerces:plain",
        "--suite",
        "suite",
        "--fail-on",
        "delivery",
        "--generate=0",
    ];
    sandbox.run(&others).exits(2).says(&["could not compare delivery"]);
}

#[test]
fn an_empty_note_is_not_an_absent_one_and_its_command_shows_both() {
    let sandbox = prepare();
    sandbox.write("corpus/mine.xml", "<odd/>");
    let more = ["--no-growth", "--corpus", "corpus", "--format", "json"];
    let found = diff(&sandbox, ["NONE", "ANSWERS_EMPTY"], &more).exits(1).json();
    let [group] = items(&found["groups"]) else { panic!("{found}") };
    assert_eq!(group["ids"], json!(["odd-1", "odd-2", "mine.xml"]));
    assert_eq!([&group["kind"], &group["route"]], ["content", "tree"]);
    assert_eq!([&group["example"]["old"], &group["example"]["new"]], ["absent", "\"\""]);
    assert!(items(&found["changes"]).iter().all(|it| it["route"] == "tree"));
    // A shell's $'…' is not in every sh, and the key holds an escape character.
    let command = group["command"].as_str().unwrap();
    assert!(command.contains("--route tree --note") && !command.contains('\x1b'), "{command}");
}

#[test]
fn one_cause_is_one_group_on_however_many_routes() {
    let [group] = &groups(&prepare(), "MISREADS")[..] else { panic!() };
    assert_eq!(group["routes"], json!(["main", "push", "tree"]));
    assert_eq!(group["effect"], "regression");
}

#[test]
fn a_group_names_the_symptoms_that_it_took_in() {
    let sandbox = prepare();
    let [group] = &groups(&sandbox, "MISREADS")[..] else { panic!() };
    let symptoms = items(&group["symptoms"]);
    assert!(symptoms.contains(&json!("name")) && symptoms.contains(&json!("saved")), "{group}");
    for format in ["text", "markdown", "html"] {
        let ran = diff(&sandbox, ["NONE", "MISREADS"], &["--no-growth", "--format", format]);
        ran.exits(1).says(&["symptom", "name; saved"]);
    }
}

#[test]
fn chunks_that_were_turned_off_are_only_listed_as_not_run() {
    let sandbox = prepare();
    let diff = |more: &[&str]| diff(&sandbox, ["NONE"; 2], more).exits(0);
    let ran = diff(&["--no-growth", "--no-chunks"]).says(&["Not run: chunking, "]);
    assert!(!ran.stdout.contains("Chunking was not compared"), "{}", ran.stdout);
    diff(&["--no-growth"]).says(&["Chunking was not compared: neither side was fed in chunks."]);
}

#[test]
fn one_question_in_several_handlers_is_one_group() {
    let [group] = &groups(&prepare(), "ASKS_IN_MANY_PLACES")[..] else { panic!() };
    assert_eq!(items(&group["ids"]).len(), 3);
}

#[test]
fn many_causes_leave_the_first_screen_one_screen() {
    let sandbox = prepare();
    for size in 0..40 {
        sandbox.write(&format!("corpus/{size}.xml"), format!("<a/>{}", " ".repeat(size)));
    }
    let ran = diff(&sandbox, ["NONE", "MANY_CAUSES"], &["--corpus", "corpus", "--no-growth"]);
    let ran = ran.exits(1).says(&["40 changes", "and 26 more causes below"]);
    assert!(ran.stdout.lines().take_while(|it| !it.starts_with("1. ")).count() <= 24);
}

#[test]
fn late_or_moved_events_are_changes_of_delivery() {
    let sandbox = prepare();
    for (fault, route, shown) in
        [("DELIVERS_LATE", "push", r#"bytes fed: "9""#), ("MOVES_EVENTS", "main", "1:2 ")]
    {
        let [group] = &groups(&sandbox, fault)[..] else { panic!() };
        assert_eq!([&group["kind"], &group["route"]], ["delivery", route]);
        run_command(&sandbox, group).says(&[shown]);
        diff(&sandbox, ["NONE", fault], &["--fail-on", "outcome,content,position"]).exits(0);
    }
}

#[test]
fn a_route_that_a_build_lacks_is_a_change_and_a_shim_without_any_is_none() {
    let sandbox = prepare();
    let [group] = &groups(&sandbox, "LACKS_TREE")[..] else { panic!() };
    assert_eq!(group["example"]["summary"], "support for the route tree goes");
    let without = sandbox.altered("SPLITS_TEXT");
    let ran = sandbox.run(&["diff", "expat", &without, "--suite", "suite", "--generate", "0"]);
    ran.exits(0).says(&["one side's shim has no routes"]);
}

#[test]
fn what_varies_between_runs_is_no_change() {
    let sandbox = prepare();
    (0..300).for_each(|it| _ = sandbox.write(&format!("corpus/{it}.xml"), "<a/>"));
    diff(&sandbox, ["VARIES", "VARIES"], &["--corpus", "corpus", "--no-growth"])
        .exits(0)
        .says(&["No change in", "did not repeat"]);
}

#[test]
fn a_crash_when_a_change_is_run_again_does_not_undo_it() {
    let more = ["--route", "main", "--no-growth", "--jobs", "1"];
    diff(&prepare(), ["NONE", "MISREADS_THEN_CRASHES"], &more).exits(1).says(&["other elements"]);
}

#[test]
fn a_few_hangs_stop_a_build_only_if_the_other_lacks_them() {
    let sandbox = prepare();
    for it in 0..60 {
        sandbox.write(&format!("corpus/{it:02}.xml"), if it % 12 == 0 { "<odd/>" } else { "<a/>" });
    }
    let more = ["--corpus", "corpus", "--only", "plain", "--chunks", "at-1", "--timeout", "0.1"];
    let more = [&more[..], &["--no-growth"]].concat();
    diff(&sandbox, ["CHUNKS_SPIN"; 2], &more).exits(0);
    diff(&sandbox, ["TAKES_CHUNKS", "CHUNKS_SPIN"], &more)
        .exits(1)
        .says(&["The new build hangs on 4 documents, of which the last was on the route main"]);
}

#[test]
fn a_size_that_only_one_build_takes_is_a_change_in_a_saved_run_too() {
    let sandbox = prepare();
    let found =
        diff(&sandbox, ["NONE", "TREE_REFUSES_MUCH"], &["--format", "json"]).exits(1).json();
    let [group] = items(&found["groups"]) else { panic!("{found}") };
    assert_eq!([&group["kind"], &group["route"]], ["outcome", "tree"]);
    assert!(group["example"]["summary"].as_str().unwrap().contains("with 500 siblings"), "{found}");
    run_command(&sandbox, group).says(&["tree: accepted", "tree: rejected"]);

    sandbox.compare(&["shim@none.so", "--suite", "suite", "--route", "all", "--check", "growth"]);
    let arguments = ["diff", "run.json", "shim@tree_refuses_much.so", "--suite", "suite"];
    for (more, exit) in [(&[][..], 1), (&["--no-growth"], 0), (&["--route", "main"], 0)] {
        sandbox.run(&[&arguments[..], more].concat()).exits(exit);
    }
}

#[test]
fn a_saved_run_is_compared_on_the_routes_that_it_holds() {
    let sandbox = prepare();
    let [old, new] = ["NONE", "ANSWERS_EMPTY"].map(|fault| routed(&sandbox, fault));
    let diff =
        |more: &[&str]| sandbox.run(&[&["diff", "run.json", "--suite", "suite"], more].concat());
    sandbox.compare(&[&old, "--suite", "suite"]);
    diff(&[&new]).exits(0).says(&["the routes push, tree (not in the saved run"]);
    diff(&[&new, "--route", "all"]).exits(2).says(&["Incomplete"]);
    sandbox.compare(&[&old, "--suite", "suite", "--route", "all"]);
    diff(&[&old]).exits(0).says(&["Routes: main, push, tree."]);
    diff(&[&new]).exits(1).says(&["routes    tree"]);
}

#[test]
fn routes_that_another_version_of_our_shim_saved_are_not_compared() {
    let sandbox = prepare();
    let mut run = sandbox.compare(&["expat", "--suite", "suite", "--route", "all"]);
    let diff = || sandbox.run(&["diff", "run.json", "expat", "--suite", "suite"]);
    diff().exits(0);
    run["processors"][0]["shim_digest"] = "0".into();
    sandbox.write("run.json", run.to_string());
    diff().exits(2).says(&["another version of our shim"]);
}

#[test]
fn a_build_that_breaks_down_on_most_documents_is_stopped_and_named() {
    let sandbox = prepare();
    (0..1000).for_each(|it| _ = sandbox.write(&format!("corpus/{it:03}.xml"), " ".repeat(it)));
    for (fault, does, route) in [
        ("MOSTLY_SPINS", "hangs", "main"),
        ("MOSTLY_SLEEPS", "hangs", "main"),
        ("TREE_MOSTLY_CRASHES", "crashes", "tree"),
    ] {
        let more = ["--corpus", "corpus", "--timeout", "0.2", "--no-growth", "--format", "json"];
        let found = diff(&sandbox, ["NONE", fault], &more).exits(1).json();
        let stop = found["stops"][0].as_str().unwrap();
        assert!(stop.starts_with(&format!("The new build {does} on most documents")), "{stop}");
        assert!(stop.contains(&format!("route {route}")), "{stop}");
        assert!(items(&found["changes"]).len() < 400, "{fault}");
        assert_eq!(found["groups"][0]["effect"], "regression");
    }
}

/// These hold by a factor of twenty or more in CPU time, whatever else the machine does.
#[test]
fn a_cost_that_becomes_quadratic_fails_and_a_constant_factor_does_not() {
    let sandbox = prepare();
    let found = diff(&sandbox, ["NONE", "TREE_QUADRATIC"], &["--format", "json"]).exits(1).json();
    let [group] = items(&found["groups"]) else { panic!("{found}") };
    assert_eq!([&group["kind"], &group["route"]], ["growth", "tree"]);
    assert_eq!(run_command(&sandbox, group).stdout.matches("CPU time").count(), 2);
    diff(&sandbox, ["TREE_QUADRATIC", "NONE"], &[]).exits(0).says(&["is no longer"]);
    diff(&sandbox, ["NONE", "TREE_SLOW"], &[]).exits(0);
}

#[test]
fn what_a_library_no_longer_exports_fails_and_what_it_adds_is_listed() {
    let sandbox = prepare();
    let build = |folder: &str, soname: &str, functions: &str, versions: &str| {
        let source = functions.split(' ').map(|it| format!("void {it}(void) {{}}\n"));
        let source = sandbox.write(&format!("{folder}/library.c"), source.collect::<String>());
        let script = sandbox.write(&format!("{folder}/versions"), versions);
        let library = sandbox.path(&format!("{folder}/{soname}"));
        let mut cc = Command::new("cc");
        cc.args([
            "-shared",
            "-fPIC",
            &format!("-Wl,-soname,{soname}"),
            "-Xlinker",
            "--version-script",
        ]);
        Ran::of(cc.arg("-Xlinker").arg(script).arg(source).arg("-o").arg(&library)).exits(0);
        let shim = format!(
            "#define xmlassay_shim routed\n#include {:?}\n#undef xmlassay_shim\nvoid kept(void);\n\
             const xa_shim *xmlassay_shim(void) {{ static xa_shim shim; shim = *routed(); \
             shim.library_function = kept; return &shim; }}",
            repo("tests/shims/routed.c")
        );
        let shim = sandbox.write(&format!("{folder}/shim.c"), shim);
        let [library, folder_path] =
            [library, sandbox.path(folder)].map(|it| it.display().to_string());
        sandbox.shim(
            folder,
            shim.to_str().unwrap(),
            &[&library, "-Xlinker", "-rpath", "-Xlinker", &folder_path],
        )
    };
    let old = build("old", "libp.so.1", "kept dropped", "V1 { kept; }; V2 { dropped; };");
    let more = build("more", "libp.so.1", "kept dropped added", "V1 { kept; }; V2 { dropped; };");
    let less = build("less", "libp.so.2", "kept", "V1 { kept; };");
    let diff = |new: &str| {
        sandbox.run(&[
            "diff",
            &old,
            new,
            "--suite",
            "suite",
            "--no-growth",
            "--generate=0",
            "--format",
            "json",
        ])
    };
    assert_eq!(diff(&more).exits(0).json()["added_symbols"], json!(["added"]));
    let found = diff(&less).exits(1).json();
    let ids: Vec<_> = items(&found["groups"]).iter().map(|it| &it["ids"][0]).collect();
    assert_eq!(ids, ["soname", "dropped", "V2"]);
    for group in items(&found["groups"]) {
        assert_eq!(group["kind"], "interface");
        assert!(run_command(&sandbox, group).stdout.lines().count() >= 3);
    }
}
