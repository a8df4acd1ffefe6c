//! The sweep, on expat with faults planted in it. `.ci/sweep` runs it in full on real libraries.

use serde_json::{Value, json};

use crate::support::{Ran, Sandbox, items};

const CODE_POINTS: u32 = 0x110000;

fn planted(sandbox: &Sandbox, fault: &str) -> String {
    sandbox.shim("planted", "tests/shims/planted.c", &[&format!("-DFAULT={fault}"), "-lexpat"])
}

/// Sweeps one context into `run.json`, and returns what was printed and recorded.
fn sweep(sandbox: &Sandbox, processor: &str, context: &str, options: &[&str]) -> (Ran, Value) {
    let ran = sandbox
        .run(&[&["sweep", processor, "--context", context, "-o", "run.json"], options].concat());
    (ran, sandbox.json("run.json")["processors"][0]["sweep"].take())
}

fn sweep_planted(fault: &str, context: &str, options: &[&str]) -> (Ran, Value) {
    let sandbox = Sandbox::new();
    sweep(&sandbox, &planted(&sandbox, fault), context, options)
}

/// Each range's ends, and one more of its fields.
fn ranges(list: &Value, field: &str) -> Value {
    items(list).iter().map(|it| json!([it["from"], it["to"], it[field]])).collect()
}

#[test]
fn one_planted_code_point_is_found_with_a_command_that_shows_it() {
    let sandbox = Sandbox::new();
    let (ran, sweep) = sweep(&sandbox, &planted(&sandbox, "REJECTS_SNOWMAN"), "text", &[]);
    let ran = ran.exits(1);
    assert_eq!(sweep["cases"], CODE_POINTS);
    assert_eq!(ranges(&sweep["wrong"], "context"), json!([[0x2603, 0x2603, "text"]]));

    let line = ran.stdout.lines().find_map(|line| line.trim().strip_prefix("run")).unwrap();
    sandbox.shell(line).exits(0).says(&["rejected"]);
    assert_eq!(sandbox.read("case.xml"), "<r>x☃x</r>");
}

#[test]
fn an_accepted_character_must_arrive_intact() {
    let (ran, sweep) = sweep_planted("ALTERS_SNOWMAN", "char-ref", &[]);
    ran.exits(1).says(&[r#"it delivered "x?x" for "x\u{2603}x""#]);
    assert_eq!(ranges(&sweep["wrong"], "fault"), json!([[0x2603, 0x2603, "altered"]]));
}

#[test]
fn each_forbidden_code_point_has_its_own_document() {
    let (_, sweep) = sweep_planted("ACCEPTS_SURROGATE", "attribute-value", &[]);
    assert_eq!(ranges(&sweep["wrong"], "fault"), json!([[0xD9AB, 0xD9AB, "accepted"]]));
}

#[test]
fn a_crash_among_held_frames_is_pinned_on_its_own_document() {
    let (_, sweep) = sweep_planted("CRASHES_ON_SURROGATE", "text", &[]);
    assert_eq!(sweep["cases"], CODE_POINTS);
    assert_eq!(ranges(&sweep["wrong"], "fault"), json!([[0xD9AB, 0xD9AB, "crash"]]));
}

#[test]
fn a_fault_that_needs_two_code_points_keeps_its_shared_document() {
    let (ran, sweep) = sweep_planted("REJECTS_SNOWMAN_BEFORE_COMET", "text", &[]);
    ran.exits(1).says(&["in one document"]);
    assert_eq!(ranges(&sweep["wrong"], "together"), json!([[0x2600, 0x2607, true]]));
}

#[test]
fn a_parser_that_keeps_hanging_is_given_up() {
    let (_, sweep) = sweep_planted("HANGS_ON_SURROGATES", "text", &["--timeout", "0.2"]);
    assert_eq!(ranges(&sweep["wrong"], "fault"), json!([[0xD800, 0xD802, "timeout"]]));
    assert_eq!(ranges(&sweep["unjudged"], "inherent"), json!([[0xD803, 0x10FFFF, false]]));
    assert_eq!(sweep["cases"], 0xD803);
}

#[test]
fn what_cannot_be_put_to_a_parser_is_not_wrong() {
    let (ran, sweep) = sweep_planted("TAKES_ONLY_TEXT", "text", &[]);
    ran.exits(0).says(&["2,048 cases not judged"]);
    assert_eq!((&sweep["cases"], &sweep["wrong"]), (&json!(CODE_POINTS - 2048), &json!([])));
}

#[test]
fn a_parser_need_not_report_comments() {
    let (ran, sweep) = sweep_planted("KEEPS_COMMENTS_TO_ITSELF", "comment", &[]);
    ran.exits(0);
    assert_eq!(sweep["cases"], CODE_POINTS);
}

#[test]
fn no_code_point_is_blamed_when_a_plain_letter_fails() {
    let (ran, sweep) = sweep_planted("REJECTS_COMMENTS", "comment", &[]);
    ran.exits(2).says(&["fails even on a plain letter", "could not be completed"]);
    assert_eq!((&sweep["cases"], &sweep["wrong"]), (&json!(0), &json!([])));
}

#[test]
fn xml_1_1_and_utf_16_are_swept_where_they_apply() {
    let (ran, sweep) = sweep(&Sandbox::new(), "xerces:plain", "text", &["--encoding", "UTF-16"]);
    ran.exits(0).says(&["text, XML 1.1, UTF-16"]);
    assert_eq!(sweep["cases"], 2 * CODE_POINTS);
}

#[test]
fn diff_sweeps_what_a_saved_run_swept() {
    let sandbox = Sandbox::new();
    sweep(&sandbox, "expat", "text", &[]).0.exits(0);
    let shim = planted(&sandbox, "REJECTS_SNOWMAN");
    let diff = sandbox.run(&["diff", "run.json", &shim, "--format", "json"]).exits(1).json();
    let [change] = items(&diff["changes"]) else { panic!("{diff}") };
    assert_eq!(
        [&change["id"], &change["kind"], &change["effect"]],
        ["U+2603 in text", "outcome", "regression"]
    );
    sandbox.run(&["diff", "run.json", "run.json"]).exits(0).says(&["No change in 1,114,112"]);
    sandbox.run(&["diff", "run.json", "expat", "--probe"]).exits(2).says(&["xmlassay probe -o"]);
}
