//! Routes in `try`, `test`, `compare` and `list`, on a shim with planted faults and on the real ones.

use crate::support::{Sandbox, items};

/// A suite in which two of the documents show the faults of `tests/shims/routed.c`.
pub fn prepare() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.suite(&[
        ("plain", "TYPE='valid'", "<a/>"),
        ("odd-1", "TYPE='valid'", "<a/><!--odd-->"),
        ("odd-2", "TYPE='valid' OUTPUT='out'", "<a/><!-- odd -->"),
    ]);
    sandbox.write("suite/out", "<a></a>");
    sandbox
}

pub fn routed(sandbox: &Sandbox, fault: &str) -> String {
    sandbox.shim(&fault.to_lowercase(), "tests/shims/routed.c", &[&format!("-DFAULT={fault}")])
}

#[test]
fn try_shows_a_route_s_notes_as_text() {
    let sandbox = prepare();
    let shim = routed(&sandbox, "NONE");
    let show = |more: &[&str]| sandbox.run(&[&["try", "suite/plain.xml", &shim], more].concat());
    let all = show(&["--route", "Tree"]).exits(0).says(&[
        "on the route tree: accepted",
        r#"saved: "<a/>\xe9""#,
        r"<b>text\u{1b}: absent",
    ]);
    assert!(!all.stdout.contains("push"));
    let one =
        show(&["--route", "all", "--note", "bytes fed"]).exits(0).says(&[r#"bytes fed: "3""#]);
    assert!(!one.stdout.contains("saved"));
    show(&["--route", "three"]).exits(2).says(&["no route `three` here, only main, push, tree"]);
}

#[test]
fn list_names_the_routes_and_a_bad_name_is_refused() {
    let sandbox = prepare();
    sandbox.run(&["list", &routed(&sandbox, "NONE")]).exits(0).says(&["tree", "Builds a tree."]);
    let bad = routed(&sandbox, "BAD_NAME");
    sandbox.run(&["list", &bad]).exits(2).says(&["a faulty table", "\"Push me\""]);
}

#[test]
fn a_route_is_held_to_main_and_a_baseline_lists_its_failures() {
    let sandbox = prepare();
    let test = |fault: &str, more: &[&str]| {
        sandbox.run(&[&["test", &routed(&sandbox, fault), "--suite", "suite"], more].concat())
    };
    let all = ["--route", "all", "--baseline", "known.toml"];
    test("NONE", &all[..2]).exits(0).says(&["agree with main"]);
    test("PUSH_MISREADS", &[]).exits(0);
    let failed = test("PUSH_MISREADS", &all[..2]).exits(1).says(&["other elements than on main"]);
    let command = failed.stdout.lines().find_map(|it| it.trim().strip_prefix("run")).unwrap();
    sandbox.shell(command).exits(0).says(&["on the route push", "start b"]);

    test("PUSH_MISREADS", &[&all[..], &["--update-baseline"]].concat()).exits(0);
    let listed =
        "[routes.plain.push]\nodd-1 = { failure = \"route\" }\nodd-2 = { failure = \"output\" }";
    assert!(sandbox.read("known.toml").contains(listed), "{}", sandbox.read("known.toml"));
    test("PUSH_MISREADS", &all).exits(0);
    test("NONE", &all[2..]).exits(0);
    test("NONE", &all).exits(1).says(&["UNEXPECTED PASS (listed as route)"]);
    test("LACKS_TREE", &all).exits(2).says(&["covers the route tree in plain mode"]);
}

#[test]
fn a_fault_of_main_is_not_counted_again_and_a_crash_on_any_route_is() {
    let sandbox = prepare();
    let test = |fault| {
        sandbox.run(&["test", &routed(&sandbox, fault), "--suite", "suite", "--route", "all"])
    };
    assert_eq!(test("MISREADS").exits(1).stdout.matches("FAIL").count(), 1);
    test("TREE_CRASHES").exits(1).says(&["FAIL odd-1 with shim@tree_crashes.so on the route tree"]);
}

#[test]
fn a_route_that_declines_a_test_has_not_passed_it() {
    let sandbox = prepare();
    let shim = routed(&sandbox, "PUSH_DECLINES");
    sandbox.run(&["test", &shim, "--suite", "suite", "--route", "push"]).exits(2).says(&["routes"]);
}

#[test]
fn every_report_has_the_routes() {
    let sandbox = prepare();
    let shim = routed(&sandbox, "PUSH_MISREADS");
    sandbox.compare(&[
        &shim,
        "expat",
        "--suite",
        "suite",
        "--route",
        "push",
        "--check",
        "growth,interface",
    ]);
    let report = |more: &[&str]| sandbox.run(&[&["report", "run.json"], more].concat()).exits(0);
    report(&[]).says(&["odd-1, odd-2", "libexpat.so.1 exports"]);
    report(&["--format", "markdown"])
        .says(&["` push ` | agree with main | 3 | 2 |", "| ` libexpat.so.1 ` |"]);
    report(&["--format", "junit", "-o", "junit.xml"]);
    sandbox.assert_is_junit("junit.xml");
    assert!(sandbox.read("junit.xml").contains("odd-1 on push"));
    report(&["--format", "html", "-o", "site"]);
    assert!(sandbox.read("site/index.html").contains("push (2)"));
}

#[test]
fn no_route_of_a_real_shim_spoils_a_test_or_varies() {
    let sandbox = Sandbox::new();
    for parser in ["expat", "libxml2", "xerces", "jdk"] {
        let arguments = ["diff", parser, parser, "--suite", "extra", "--no-chunks", "--no-growth"];
        let diff = sandbox
            .run(&[&arguments[..], &["--generate", "0", "--format", "json"]].concat())
            .exits(0)
            .json();
        assert!(items(&diff["routes"]).len() >= 3, "{parser}");
        assert!(items(&diff["changes"]).is_empty() && diff["shim_errors"] == 0, "{diff}");
        assert!(!diff["notes"].to_string().contains("did not repeat"), "{}", diff["notes"]);
    }
}
