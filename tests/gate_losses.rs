//! However a pass is lost, the gate fails.

use crate::support::{Ran, Sandbox, items, result};

fn gate(sandbox: &Sandbox, processor: &str, options: &[&str]) -> Ran {
    sandbox.run(&[&["test", processor, "--baseline", "known.toml"], options].concat())
}

/// A sandbox with the baseline of the sound expat.
fn with_baseline(options: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    gate(&sandbox, "expat", &[options, &["--update-baseline"]].concat()).exits(0);
    gate(&sandbox, &sandbox.altered("SPLITS_TEXT"), options).exits(0);
    sandbox
}

#[test]
fn a_breakdown_fails_a_test_that_is_not_scored() {
    let options = ["--only", "rmt-00?", "--only", "valid-sa-001"];
    let sandbox = with_baseline(&options);
    gate(&sandbox, &sandbox.altered("ABORTS_ON_XML11"), &options).exits(1).says(&[
        "FAIL rmt-007",
        "expected  any answer, but no breakdown",
        "SIGABRT",
    ]);
}

#[test]
fn a_breakdown_on_a_twin_fails_and_a_shim_error_there_judges_nothing() {
    let options = ["--only", "not-wf-sa-003"];
    let sandbox = with_baseline(&options);
    let crashing = sandbox.altered("ABORTS_ON_SUCCESS");
    gate(&sandbox, &crashing, &options).exits(1).says(&["a crash on its repaired twin", "SIGABRT"]);
    sandbox
        .run(&[&["diff", "expat", &crashing, "--no-growth"], &options[..]].concat())
        .exits(1)
        .says(&["1 regression", "a crash on the repaired twin comes"]);
    let failing = sandbox.altered("GIVES_UP_ON_SUCCESS");
    gate(&sandbox, &failing, &options).exits(2).says(&["SHIM ERROR", "my own fault"]);
}

#[test]
fn answering_unsupported_fails_until_the_baseline_lists_it() {
    let sandbox = with_baseline(&[]);
    let shim = sandbox.altered("REFUSES_UTF16");
    gate(&sandbox, &shim, &[]).exits(1).says(&["UNSUPPORTED valid-sa-049", "with 42 results"]);
    sandbox.run(&["test", &shim, "--only", "valid-sa-04?"]).exits(1);

    gate(&sandbox, &shim, &["--update-baseline"]).exits(0);
    gate(&sandbox, &shim, &[]).exits(0);
    gate(&sandbox, "expat", &[]).exits(1).says(&["UNEXPECTED PASS (listed as unsupported)"]);
}

#[test]
fn an_entity_that_the_parser_asks_for_in_the_wrong_place_is_no_excuse() {
    let sandbox = with_baseline(&[]);
    let shim = sandbox.altered("LOSES_THE_BASE");
    gate(&sandbox, &shim, &[]).exits(1).says(&["FAIL valid-ext-sa-001"]);
}

#[test]
fn a_lost_claim_fails() {
    let options = ["--only", "valid-sa-001", "--chunks", "1"];
    let sandbox = with_baseline(&options);
    for (change, claim) in [
        ("namespaces=XA_NAMESPACES_NEVER", "namespaces=optional"),
        ("general_entities=false", "general-entities"),
        ("parameter_entities=false", "parameter-entities"),
        ("chunks=false", "chunks"),
        ("edition=5", "edition=4"),
    ] {
        let shim = sandbox.claiming(change);
        gate(&sandbox, &shim, &options).exits(1).says(&[&format!("no longer claims {claim}.")]);
        let diff = sandbox.run(&[&["diff", "expat", &shim], &options[..]].concat());
        diff.exits(1).says(&[&format!("support for {claim} goes")]);
        sandbox.run(&["diff", "expat", &shim, "--only", "valid-sa-001", "--no-chunks"]).exits(1);

        sandbox.compare(&[&shim, "--only", "valid-sa-001"]);
        let junit = ["report", "run.json", "--format", "junit", "--baseline", "known.toml"];
        sandbox.run(&junit).exits(0).says(&[r#"failures="1""#, claim]);
    }
}

#[test]
fn a_mode_without_failures_is_not_lost_unseen() {
    let (sandbox, only) = (Sandbox::new(), ["--only", "valid-sa-001"]);
    gate(&sandbox, "libxml2", &[&only[..], &["--update-baseline"]].concat()).exits(0);
    sandbox.run(&["shim", "build", "libxml2", "-o", "libxml2.so"]).exits(0);
    gate(&sandbox, "shim@libxml2.so", &[&only[..], &["--profile", "no-validation"]].concat())
        .exits(2)
        .says(&["validating mode, which this build lacks"]);
}

#[test]
fn chunks_that_the_parser_does_not_take_are_not_passed() {
    let sandbox = Sandbox::new();
    let shim = sandbox.claiming("chunks=false");
    let ran = sandbox.run(&["test", &shim, "--only", "valid-sa-001", "--chunks", "1"]);
    ran.exits(2).says(&["takes no chunks"]);
}

#[test]
fn a_pass_that_is_now_for_the_wrong_reason_or_not_scored_fails() {
    let options = ["--only", "not-wf-sa-073"];
    let sandbox = with_baseline(&options);
    gate(&sandbox, &sandbox.altered("REJECTS_DOCTYPES"), &options)
        .exits(1)
        .says(&["PASS FOR THE WRONG REASON not-wf-sa-073"]);

    let sandbox = Sandbox::new();
    let colons = ("colons", "TYPE='valid' NAMESPACE='no'", "<!DOCTYPE a><a/>");
    sandbox.suite(&[colons, ("other", "TYPE='valid'", "<a/>")]);
    let options = ["--suite", "suite", "--profile", "namespaces=always"];
    let [sound, rejecting] = ["SPLITS_TEXT", "REJECTS_DOCTYPES"].map(|it| sandbox.altered(it));
    gate(&sandbox, &sound, &[&options[..], &["--update-baseline"]].concat()).exits(0);
    gate(&sandbox, &rejecting, &options).exits(1).says(&["NO LONGER SCORED colons"]);
}

#[test]
fn no_other_failure_and_no_exemption_hides_a_breakdown_in_chunks() {
    let sandbox = Sandbox::new();
    sandbox.suite(&[("bad", "TYPE='valid'", "<a></b>"), ("unscored", "TYPE='error'", "<a/>")]);
    let options = ["--suite", "suite", "--chunks", "every-split"];
    let update = [&options[..], &["--update-baseline"]].concat();
    gate(&sandbox, "expat", &update).exits(0);
    let shim = sandbox.altered("ABORTS_ON_LATE_CUTS");
    gate(&sandbox, &shim, &options).exits(1).says(&[
        "FAIL (listed as rejected) bad",
        "FAIL unscored",
        "crash in chunks, rejected whole (--chunks at-3)",
    ]);
    gate(&sandbox, &shim, &update).exits(0);
    assert!(
        sandbox.read("known.toml").contains(r#"{ failure = "rejected", in-chunks = "crash" }"#)
    );
    gate(&sandbox, &shim, &options).exits(0);
    gate(&sandbox, &shim, &["--suite", "suite"]).exits(0);

    sandbox.write("suite/bad.xml", "<a></a>");
    gate(&sandbox, &shim, &["--suite", "suite", "--update-baseline"]).exits(0);
    gate(&sandbox, &shim, &options).exits(0);
}

#[test]
fn a_shim_error_in_chunks_is_no_failure_of_the_parser() {
    let sandbox = Sandbox::new();
    let shim = sandbox.altered("GIVES_UP_ON_LATE_CUTS");
    let options = ["--only", "valid-sa-001", "--chunks", "every-split"];
    for command in [&["test", &shim][..], &["diff", "expat", &shim], &["diff", &shim, &shim]] {
        sandbox.run(&[command, &options].concat()).exits(2).says(&["my own fault", "shim failed"]);
    }
    let run = sandbox.compare(&[&[&*shim], &options[..]].concat());
    assert_eq!(result(&run["processors"][0], "valid-sa-001")["verdict"], "informative");
}

#[test]
fn a_parser_that_hangs_on_everything_is_stopped() {
    let sandbox = Sandbox::new();
    let shim = sandbox.altered("HANGS_ON_EVERYTHING");
    let ran = sandbox.run(&["test", &shim, "--timeout", "0.05"]).exits(1);
    ran.says(&["broke down 36 times in a row, so 2,549 tests were not run."]);
}

#[test]
fn a_stopped_run_is_the_same_on_any_number_of_workers_and_passes_nothing() {
    let sandbox = Sandbox::new();
    let shim = sandbox.altered("ABORTS_ON_EVERYTHING");
    (0..200).for_each(|n| _ = sandbox.write(&format!("docs/{n}.xml"), "<a/>"));
    let runs = ["1", "5"].map(|jobs| {
        let ran =
            sandbox.run(&["compare", &shim, "--corpus", "docs", "-j", jobs, "-o", "run.json"]);
        ran.exits(2).says(&["3,248 documents were not run"]);
        sandbox.json("run.json")
    });
    assert!(runs[0] == runs[1]);
    let results = items(&runs[0]["processors"][0]["results"]);
    assert_eq!([&results[35]["outcome"], &results[36]["outcome"]], ["crash", "not-run"]);

    gate(&sandbox, &shim, &["--update-baseline"]).exits(2).says(&["was not updated"]);
    assert!(!sandbox.path("known.toml").exists());
    sandbox.run(&["diff", "run.json", "run.json"]).exits(2).says(&["Incomplete", "was not run"]);
    sandbox.run(&["report", "run.json", "--format", "junit"]).exits(0).says(&[r#"errors="2549""#]);
}
