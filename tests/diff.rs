//! `diff` and `--corpus`, on expat and on expat with one planted fault.

use std::fs::{self, File};

use serde_json::Value;

use crate::support::{Ran, Sandbox, items, repo};

fn prepare() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.suite(&[
        ("scored", "TYPE='valid' OUTPUT='out'", "<a>some text<?p d?></a>"),
        ("no-output", "TYPE='valid'", "<a><?q?></a>"),
        ("unscored", "TYPE='error'", "<!DOCTYPE a><a/>"),
        ("doctype", "TYPE='valid'", "<!DOCTYPE a><a/>"),
        ("malformed", "TYPE='not-wf'", "<a></b>"),
    ]);
    sandbox.write("suite/out", "<a>some text<?p d?></a>");
    sandbox
}

fn diff(sandbox: &Sandbox, arguments: &[&str]) -> Ran {
    let options = ["diff", "--suite", "suite", "--no-growth", "--generate", "0"];
    sandbox.run(&[&options[..], arguments].concat())
}

fn changes(diff: &Value) -> Vec<String> {
    let words = |change: &Value| {
        ["id", "kind", "effect"].map(|key| change[key].as_str().unwrap().to_owned())
    };
    items(&diff["changes"]).iter().map(|change| words(change).join(" ")).collect()
}

#[test]
fn nothing_changes_between_a_build_and_itself_or_with_how_text_is_split() {
    let sandbox = prepare();
    diff(&sandbox, &["libxml2", "libxml2"])
        .exits(0)
        .says(&["No change in 5 documents on", "routes, plain and validating"]);
    diff(&sandbox, &["expat", &sandbox.altered("SPLITS_TEXT")]).exits(0).says(&["No change in"]);
}

#[test]
fn content_changes_show_without_an_output_file_and_are_one_group() {
    let sandbox = prepare();
    let shim = sandbox.altered("DROPS_INSTRUCTIONS");
    let found = diff(&sandbox, &["expat", &shim, "--format", "json"]).exits(1).json();
    assert_eq!(changes(&found), ["scored content regression", "no-output content change"]);
    assert_eq!(items(&found["groups"]).len(), 1);

    diff(&sandbox, &[&shim, "expat"]).exits(1).says(&[
        "1 fix in",
        "an instruction appears",
        r#"+ pi p "d""#,
    ]);
    let command: Vec<_> = found["groups"][0]["command"].as_str().unwrap().split(' ').collect();
    sandbox.run(&command[1..]).exits(0).says(&["accepted, a pass", "accepted, a failure"]);
}

#[test]
fn outcome_changes_cover_unscored_tests() {
    let sandbox = prepare();
    let found =
        diff(&sandbox, &["expat", &sandbox.altered("REJECTS_DOCTYPES"), "--format", "json"])
            .exits(1);
    assert_eq!(changes(&found.json()), ["unscored outcome change", "doctype outcome regression"]);
}

#[test]
fn chunks_are_fed_by_default() {
    let sandbox = prepare();
    let shim = sandbox.altered("REJECTS_CHUNKS");
    diff(&sandbox, &["expat", &shim]).exits(1);
    diff(&sandbox, &["expat", &shim, "--no-chunks"]).exits(0);
}

#[test]
fn wording_and_position_fail_only_on_request_and_stay_text() {
    let sandbox = prepare();
    let shim = sandbox.altered("REWORDS_AND_MOVES");
    diff(&sandbox, &["expat", &shim]).exits(0).says(&[r"<b>\u{1b}[2J"]);
    let ran =
        diff(&sandbox, &["expat", &shim, "--fail-on", "message", "--format", "markdown"]).exits(1);
    ran.says(&[r"`` fatal error: other `words` <b>\u{1b}[2J ``"]);
}

#[test]
fn saved_runs_stand_in_for_processors() {
    let sandbox = prepare();
    let shim = sandbox.altered("DROPS_INSTRUCTIONS");
    for (file, processors) in [("old.json", &["expat", "anyxml"][..]), ("new.json", &[&shim])] {
        sandbox.run(&[&["compare", "--suite", "suite", "-o", file], processors].concat()).exits(0);
    }
    for sides in [["old.json", "new.json"], ["old.json", &shim], ["expat", "new.json"]] {
        let found = diff(&sandbox, &[sides[0], sides[1], "--format", "json"]).exits(1).json();
        assert_eq!(changes(&found), ["scored content regression", "no-output content change"]);
    }
    diff(&sandbox, &["old.json", "old.json"]).exits(2).says(&["--processor"]);
    diff(&sandbox, &["old.json", "old.json", "--processor", "anyxml"]).exits(0);

    sandbox.compare(&["expat", "--suite", "extra", "--only", "extra-cdata-*"]);
    sandbox.run(&["diff", "run.json", "expat"]).exits(0);
    sandbox.run(&["diff", "run.json", "new.json"]).exits(2).says(&["different suites"]);
}

#[test]
fn a_damaged_or_newer_run_file_is_refused() {
    let sandbox = prepare();
    let run = fs::read_to_string(repo("tests/fixtures/run-format-1.json")).unwrap();
    for (text, cause) in [
        (&run[..run.len() / 2], "damaged"),
        ("{\"format\": 2}", "newer format 2"),
        ("[]", "damaged"),
    ] {
        sandbox.write("run.json", text);
        sandbox.run(&["diff", "run.json", "expat"]).exits(2).says(&["run.json", cause]);
    }
}

#[test]
fn our_own_suite_is_part_of_a_diff_by_default() {
    let arguments =
        ["diff", "expat", "expat", "--only", "extra-cdata-crlf", "--only", "valid-sa-001"];
    Sandbox::new().run(&arguments).exits(0).says(&["No change in 2 documents"]);
}

fn write_corpus(sandbox: &Sandbox) {
    sandbox.write("docs/deep/one.XML", "<!DOCTYPE a SYSTEM '../a.dtd'><a>&e;</a>");
    sandbox.write("docs/a.dtd", "<?xml encoding='UTF-8'?><!ENTITY e 'text'>");
    sandbox
        .write("docs/two.config", "<?xml version='1.0'?><!DOCTYPE a SYSTEM 'urn:example:a'><a/>");
    sandbox.write("docs/plain.xml", "<a/>");
    sandbox.write("docs/notes.txt", "not XML");
    File::create(sandbox.path("docs/huge.xml")).unwrap().set_len(1 << 30).unwrap();
    std::os::unix::fs::symlink("nowhere", sandbox.path("docs/dangling.xml")).unwrap();
    std::os::unix::fs::symlink("../suite", sandbox.path("docs/elsewhere")).unwrap();
}

#[test]
fn a_corpus_is_diffed_and_its_bad_files_are_reported() {
    let sandbox = prepare();
    write_corpus(&sandbox);
    let arguments =
        ["expat", &sandbox.altered("REJECTS_DOCTYPES"), "--only", "scored", "--corpus", "docs"];
    let found = diff(&sandbox, &[&arguments[..], &["--format", "json"]].concat()).exits(1).json();
    assert_eq!(changes(&found), ["deep/one.XML outcome change", "two.config outcome change"]);
    let ran = diff(&sandbox, &arguments).exits(1);
    ran.says(&[
        "the builds differ on 2 files of yours: deep/one.XML, two.config",
        "huge.xml",
        "over the limit",
        "dangling.xml",
        "elsewhere: it could not be read: it links to a folder outside the corpus",
        "urn:example:a",
        "try docs/deep/one.XML",
    ]);
}

#[test]
fn compare_groups_the_files_on_which_parsers_disagree() {
    let sandbox = prepare();
    write_corpus(&sandbox);
    let shim = sandbox.altered("REJECTS_DOCTYPES");
    let ran = sandbox.run(&[
        "compare",
        "expat",
        "libxml2:plain",
        &shim,
        "--suite",
        "suite",
        "--corpus",
        "docs",
    ]);
    ran.exits(0).says(&[
        "disagree on 2 files of 6",
        "2 files in dispute about well-formedness",
        "expat, libxml2:plain: accepted",
        "Skipped huge.xml",
    ]);
}

#[test]
fn a_fault_in_chunks_that_both_sides_have_does_not_hide_an_earlier_one() {
    let sandbox = prepare();
    let [late, all] = ["REJECTS_LATE_CUTS", "REJECTS_CHUNKS"].map(|fault| sandbox.altered(fault));
    diff(&sandbox, &[&late, &late]).exits(0);
    diff(&sandbox, &[&late, &all])
        .exits(1)
        .says(&["first with --chunks at-3", "--chunks at-1 --events"]);
}

#[test]
fn a_fault_in_chunks_that_both_sides_have_does_not_hide_a_later_one() {
    let sandbox = prepare();
    let [one, two] = ["REJECTS_ONE_CUT", "REJECTS_TWO_CUTS"].map(|fault| sandbox.altered(fault));
    diff(&sandbox, &[&one, &one]).exits(0);
    diff(&sandbox, &[&one, &two]).exits(1).says(&["1 regression in", "--chunks at-7 --events"]);
    diff(&sandbox, &[&two, &one]).exits(1).says(&["1 fix in", "--chunks at-7 --events"]);
}

#[test]
fn where_an_event_stands_and_what_an_end_tag_says_are_content() {
    let sandbox = Sandbox::new();
    sandbox.suite(&[
        ("instruction", "TYPE='invalid'", "<a>x<?p?>y</a>"),
        ("comment", "TYPE='invalid'", "<a>x<!--c-->y</a>"),
        ("namespace", "TYPE='invalid'", "<a xmlns='urn:a'/>"),
    ]);
    for (fault, ids, kind, summary) in [
        ("DELAYS_TEXT", &["instruction", "comment"][..], "content", "other order of events"),
        (
            "DELAYS_TEXT_IN_CHUNKS",
            &["instruction", "comment"],
            "chunking",
            "other order of events in chunks",
        ),
        ("LOSES_END_NAMESPACES", &["namespace"], "content", "other namespaces of end tags"),
        (
            "CALLS_TEXT_IGNORABLE",
            &["instruction", "comment"],
            "content",
            "other ignorable white space",
        ),
    ] {
        let shim = sandbox.altered(fault);
        let group =
            &diff(&sandbox, &["expat", &shim, "--format", "json"]).exits(1).json()["groups"][0];
        assert_eq!(items(&group["ids"]), ids, "{fault}");
        assert_eq!([&group["kind"], &group["example"]["summary"]], [kind, summary]);
        assert!(!items(&group["events"]).is_empty(), "{fault}");
    }
}

#[test]
fn a_fatal_error_that_becomes_recoverable_is_a_change_of_outcome() {
    let sandbox = prepare();
    sandbox.write("docs/a.xml", "<x:a/>junk");
    let shim = sandbox.altered("RECOVERS_FROM_UNBOUND_PREFIXES");
    let found = diff(&sandbox, &["expat", &shim, "--corpus", "docs", "--format", "json"]).exits(1);
    assert_eq!(changes(&found.json()), ["a.xml outcome change", "a.xml message change"]);
    found.says(&["fatal error → recoverable error", "reports success, after namespace error"]);
}

#[test]
fn the_summary_of_a_cause_is_a_real_message() {
    let sandbox = prepare();
    sandbox.write("docs/a.xml", "<a b='1' b='2'/>");
    let shim = sandbox.altered("ACCEPTS_EVERYTHING");
    diff(&sandbox, &[&shim, "xerces:plain", "--corpus", "docs", "--format", "markdown"])
        .exits(1)
        .says(&["accepted → rejected: attribute 'b' is already specified for element 'a'"]);
    sandbox.suite(&[("a", "TYPE='valid'", "<a b='1' b='2'/>")]);
    sandbox.compare(&["xerces:plain", "--suite", "suite"]);
    sandbox
        .run(&["report", "run.json"])
        .exits(0)
        .says(&["XML: attribute 'b' is already specified"]);
}

#[test]
fn the_example_from_a_long_document_is_its_first_difference() {
    let sandbox = prepare();
    let items = (0..20_000).map(|n| format!("<i>{n}{}</i>", if n < 500 { "" } else { "<?p?>" }));
    sandbox.write("docs/long.xml", format!("<a>{}</a>", items.collect::<String>()));
    let shim = sandbox.altered("DROPS_INSTRUCTIONS");
    diff(&sandbox, &["expat", &shim, "--only", "doctype", "--corpus", "docs", "--no-chunks"])
        .exits(1)
        .says(&["      text \"500\"\n    - pi p \"\"\n      end i\n"]);
}

#[test]
fn the_command_repeats_the_options_that_bear_on_the_result() {
    let sandbox = prepare();
    let shim = sandbox.altered("REJECTS_DOCTYPES");
    let options = "--profile xml11,no-chunks --timeout 7.5 --memory 900";
    diff(&sandbox, &Vec::from_iter(["expat", &shim].into_iter().chain(options.split(' '))))
        .exits(1)
        .says(&[options]);
    diff(&sandbox, &["expat", "expat", "--profile", "xml11"]).exits(2).says(&["is only for"]);
}

#[test]
fn a_saved_run_is_not_replaced_or_asked_for_what_it_lacks() {
    let sandbox = prepare();
    sandbox.write("docs/a.xml", "<a/>");
    sandbox.compare(&["expat", "--suite", "suite"]);
    for (option, value, why) in [
        ("-o", "run.json", "would overwrite run.json"),
        ("--corpus", "docs", "no results on a corpus"),
        ("--chunks", "1", "not fed in those chunks"),
    ] {
        diff(&sandbox, &["run.json", "expat", option, value]).exits(2).says(&[why]);
    }
}

#[test]
fn a_file_that_changed_since_a_run_was_saved_is_no_change_in_the_parser() {
    let sandbox = prepare();
    sandbox.write("docs/a.xml", "<a/>");
    sandbox.compare(&["expat", "--suite", "suite", "--corpus", "docs"]);
    sandbox.write("docs/a.xml", "<b/>");
    diff(&sandbox, &["run.json", "expat", "--corpus", "docs"])
        .exits(2)
        .says(&["a.xml: the file changed between the runs"]);
    diff(&sandbox, &["run.json", "expat"]).exits(0).says(&["name it with --corpus"]);
}

#[test]
fn an_upgrade_under_one_name_says_that_its_commands_show_one_build() {
    let sandbox = prepare();
    let mut run = sandbox.compare(&["expat", "--suite", "suite"]);
    run["processors"][0]["library"]["version"] = "1.0".into();
    run["processors"][0]["results"][0]["outcome"] = "rejected".into();
    sandbox.write("run.json", run.to_string());
    diff(&sandbox, &["run.json", "expat"]).exits(1).says(&["Name the other with @WHERE"]);
}

#[test]
fn a_diff_that_compares_nothing_does_not_pass() {
    let sandbox = prepare();
    let mut run = sandbox.compare(&["expat", "--suite", "suite", "--only", "scored"]);
    run["processors"][0]["results"][0]["outcome"] = "unsupported".into();
    sandbox.write("run.json", run.to_string());
    diff(&sandbox, &["run.json", "run.json"]).exits(2).says(&["no document could be compared"]);
}

#[test]
fn a_build_that_loses_validation_or_chunks_has_changed() {
    let sandbox = prepare();
    let mut run = sandbox.compare(&["libxml2", "--suite", "suite", "--chunks", "1"]);
    run["processors"].as_array_mut().unwrap().truncate(1);
    sandbox.write("plain.json", run.to_string());
    diff(&sandbox, &["run.json", "plain.json"]).exits(2).says(&["could not compare both modes"]);
    diff(&sandbox, &["run.json", "plain.json", "--processor", "libxml2:plain"]).exits(0);
    diff(&sandbox, &["plain.json", "libxml2"]).exits(0);
    diff(&sandbox, &["run.json", "libxml2:plain"]).exits(0);

    let lesser = &mut run["processors"][0];
    lesser["profile"]["validation"] = false.into();
    lesser["profile"]["chunks"] = false.into();
    lesser["chunks"] = Value::Array(Vec::new());
    sandbox.write("lesser.json", run.to_string());
    let found = diff(&sandbox, &["run.json", "lesser.json", "--format", "json"]).exits(1).json();
    assert_eq!(changes(&found), ["validation outcome regression", "chunks chunking regression"]);
    let command: Vec<_> = found["groups"][0]["command"].as_str().unwrap().split(' ').collect();
    let listed = sandbox.run(&command[1..]).exits(0).json();
    assert_eq!(listed["processors"][0]["profile"]["validation"], true);
}
