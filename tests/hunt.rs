//! `hunt`, on expat with planted faults and on the real parsers.

use std::{
    fs,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use serde_json::{Value, json};

use crate::support::{Ran, Sandbox, items};

fn hunt(sandbox: &Sandbox, processor: &str, more: &[&str]) -> Ran {
    let count = if more.contains(&"--generate") { &[][..] } else { &["--generate", "3000"] };
    sandbox.run(&[&["hunt", processor, "--suite", "extra"], count, more].concat())
}

fn findings(report: &Value, fault: &str) -> Vec<Value> {
    items(&report["findings"]).iter().filter(|it| it["fault"] == fault).cloned().collect()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

#[test]
fn a_fault_is_one_finding_with_a_small_example_and_a_command_that_shows_it() {
    let sandbox = Sandbox::new();
    for (planted, fault, least, longest, shown) in [
        ("REJECTS_EVERYTHING", "rejected", 1000, "<a/>".len(), ": rejected"),
        ("DROPS_INSTRUCTIONS", "content", 100, "<?a?><a/>".len(), ": accepted"),
        ("ABORTS_ON_XML11", "crash", 1, r#"<?xml version="1.1"?><a/>"#.len(), "SIGABRT"),
        ("REJECTS_SPLIT_CHARACTERS", "rejected", 10, 600, "half a character"),
    ] {
        let shim = sandbox.altered(planted);
        let report = hunt(&sandbox, &shim, &["--format", "json"]).exits(1).json();
        assert_eq!([&report["format"], &report["documents"]], [1, 3000]);
        assert_eq!(report["processors"][0]["panel"], json!(["libxml2", "xerces", "anyxml"]));
        let [finding] = &findings(&report, fault)[..] else { panic!("{report:#}") };
        assert_eq!(
            [&finding["processor"], &finding["mode"], &finding["route"]],
            [&shim, "plain", "main"]
        );
        assert!(finding["count"].as_u64() >= Some(least), "{finding}");
        assert!(text(&finding["document"]).len() <= longest, "{finding}");
        sandbox.shell(text(&finding["command"])).exits(0).says(&[shown]);
        assert_eq!(sandbox.read("case.xml"), text(&finding["document"]));
    }
}

#[test]
fn the_screen_says_why_and_a_parser_with_no_finding_passes() {
    let sandbox = Sandbox::new();
    hunt(&sandbox, "qt", &[]).exits(1).says(&[
        "It accepts a malformed document (duplicate-xmlns)",
        "No attribute may appear twice in one tag, and `xmlns` is an attribute. (XML 1.0, 3.1)",
        "expat, libxml2, xerces",
    ]);
    hunt(&sandbox, "expat", &["--generate", "10"]).exits(0).says(&["expat           0         10"]);
}

#[test]
fn a_seed_gives_one_report_however_many_workers_there_are() {
    let sandbox = Sandbox::new();
    let report = |more: &[&str]| {
        hunt(&sandbox, "roxmltree", &[&["--generate", "400"], more].concat()).exits(1).stdout
    };
    let first = report(&["--seed", "7", "-j", "1"]);
    assert!(first == report(&["--seed", "7", "-j", "4"]));
    assert!(first != report(&["--seed", "8"]));
}

#[test]
fn an_export_fails_its_parser_and_passes_the_panel() {
    let sandbox = Sandbox::new();
    hunt(&sandbox, "qt", &["--export", "found"]).exits(1).says(&["found: Exported"]);
    let run = sandbox.compare(&["qt", "--suite", "found"]);
    let results = items(&run["processors"][0]["results"]);
    assert!(results.len() > 10 && results.iter().all(|it| it["verdict"] == "fail"), "{results:#?}");
    for member in ["expat", "libxml2:plain", "xerces:plain"] {
        sandbox.run(&["test", member, "--suite", "found"]).exits(0);
    }
    let note = sandbox.read(&format!("found/{}/note.md", text(&results[0]["id"])));
    for fact in
        ["- Document: `", "- Version: ` qt ", "- Expected: `", "- Got: `", "(XML 1.0, ", "printf '"]
    {
        assert!(note.contains(fact), "no {fact:?} in:\n{note}");
    }

    // It replaces its own files and nobody else's, and only with something.
    sandbox.write("found/mine.txt", "mine");
    let catalog = sandbox.read("found/catalog.xml");
    hunt(&sandbox, "expat", &["--generate", "10", "--export", "found"])
        .exits(0)
        .says(&["the earlier export stays"]);
    sandbox
        .run(&["hunt", "qt", "--suite", "found", "--export", "found"])
        .exits(2)
        .says(&["holds an input"]);
    assert_eq!(sandbox.read("found/catalog.xml"), catalog);
    hunt(&sandbox, "quick-xml", &["--generate", "10", "--export", "found"])
        .exits(1)
        .says(&["replaces the earlier"]);
    assert!(!sandbox.path(&format!("found/{}", text(&results[0]["id"]))).exists());
    assert_eq!(sandbox.read("found/mine.txt"), "mine");

    hunt(&sandbox, "qt", &["--export", "found/mine.txt"])
        .exits(2)
        .says(&["cannot make the folder"]);
    sandbox.write("found/catalog.xml", "mine too");
    let refused = hunt(&sandbox, "qt", &["--export", "found"]).exits(2).says(&["is in the way"]);
    assert_eq!(refused.stdout, "");
}

#[test]
fn nobody_is_blamed_for_what_is_free_or_disclaimed() {
    let sandbox = Sandbox::new();
    let shim = sandbox.altered("ACCEPTS_EVERYTHING");
    let clauses = |more: &[&str]| {
        let report =
            hunt(&sandbox, &shim, &[&["--generate", "1000", "--format", "json"], more].concat());
        let accepted = findings(&report.exits(1).json(), "accepted");
        Vec::from_iter(accepted.iter().map(|it| text(&it["clause"]).to_owned())).join("; ")
    };
    assert!(clauses(&[]).contains("Namespaces"));
    assert!(!clauses(&["--profile", "namespaces=never"]).contains("Namespaces"));

    // This release of expat has the fourth edition's names, four encodings and no XML 1.1.
    let report = hunt(&sandbox, "expat", &["--format", "json"]).json();
    assert!(
        findings(&report, "rejected").iter().all(|it| it.get("entities").is_some()),
        "{report:#}"
    );
    assert!(report["processors"][0]["free"]["encoding"].as_u64() > Some(0));
}

#[test]
fn a_binding_s_own_library_is_not_on_its_panel() {
    let report =
        hunt(&Sandbox::new(), "lxml:plain", &["--generate", "10", "--format", "json"]).json();
    assert_eq!(report["processors"][0]["panel"], json!(["expat", "xerces", "anyxml"]));
}

#[test]
fn without_a_panel_it_says_so_and_needs_no_suite() {
    let sandbox = Sandbox::new();
    let mut bare =
        sandbox.command(&["hunt", "quick-xml", "--generate", "100", "--suite", "nowhere"]);
    bare.env("PATH", "").env("XDG_CACHE_HOME", sandbox.path("cache"));
    Ran::of(&mut bare).exits(1).says(&["There is no panel", "It accepts a malformed document"]);
}

#[test]
fn a_command_is_judged_by_its_exit_status() {
    let sandbox = Sandbox::new();
    let report = hunt(&sandbox, "command@grep -q / {}", &["--generate", "20", "--format", "json"])
        .exits(1)
        .json();
    assert!(!findings(&report, "accepted").is_empty() && findings(&report, "content").is_empty());
}

#[test]
fn on_a_route_with_no_right_answer_only_breakdowns_count() {
    let sandbox = Sandbox::new();
    let more = ["--generate", "200", "--route", "recover,push", "--format", "json"];
    let report = hunt(&sandbox, "libxml2:plain", &more).json();
    let judged = |route| {
        let pass = items(&report["processors"]).iter().find(|it| it["route"] == route).unwrap();
        pass["judged"].as_u64().unwrap()
    };
    assert!(judged("recover") == 0 && judged("push") > 150, "{report:#}");
    hunt(&sandbox, "expat", &["--route", "nowhere"]).exits(2).says(&["there is no route"]);
}

#[test]
fn what_was_not_checked_does_not_pass() {
    let sandbox = Sandbox::new();
    let failing = sandbox.altered("GIVES_UP_ON_SUCCESS");
    hunt(&sandbox, &failing, &["--generate", "10"]).exits(2).says(&["the shim of", "failed on"]);
    let hanging = sandbox.altered("HANGS_ON_CDATA");
    hunt(&sandbox, &hanging, &["--timeout", "0.05"])
        .exits(1)
        .says(&["It hangs on a document", "was given no more"]);
}

#[test]
fn an_interrupted_hunt_prints_what_it_has() {
    let sandbox = Sandbox::new();
    // The hunt is well under way when the command has been run so often.
    let command =
        format!("command@sh -c 'echo >>\"$0\"' '{}' {{}}", sandbox.path("calls").display());
    let mut hunt = sandbox.command(&["hunt", &command, "--suite", "extra", "--format", "json"]);
    let hunt = hunt.stdout(Stdio::piped()).spawn().unwrap();
    while fs::metadata(sandbox.path("calls")).map_or(0, |it| it.len()) < 100 {
        thread::sleep(Duration::from_millis(20));
    }
    assert!(
        Command::new("kill").args(["-TERM", &hunt.id().to_string()]).status().unwrap().success()
    );
    let ended = hunt.wait_with_output().unwrap();
    let report: Value = serde_json::from_slice(&ended.stdout).unwrap();
    assert_eq!((ended.status.code(), &report["interrupted"]), (Some(1), &json!(true)));
    assert!(
        !findings(&report, "accepted").is_empty() && report["documents"].as_u64() < Some(75_000)
    );
}
