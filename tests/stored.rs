//! Run files and baselines of other releases.

use std::{fs, process::Command};

use crate::support::{Ran, Sandbox, repo};

fn fixture(name: &str) -> String {
    repo("tests/fixtures").join(name).display().to_string()
}

/// Its digests must keep their meaning too, or every saved run would differ from every new one.
#[test]
fn a_run_file_in_format_1_opens_and_agrees_with_a_new_run() {
    let (sandbox, run, suite) = (Sandbox::new(), fixture("run-format-1.json"), fixture("suite"));
    let ran = sandbox.run(&["diff", &run, "expat", "--suite", &suite]).exits(0);
    ran.says(&["No change in", "Save it again"]);
    let shim = sandbox.altered("DROPS_INSTRUCTIONS");
    sandbox.run(&["diff", &run, &shim, "--suite", &suite]).exits(1);
}

/// The fixture's shim rejects a cut at 3. A fault that it could not have recorded is no change.
#[test]
fn the_faults_in_chunks_of_a_run_file_in_format_1_agree_with_a_new_run() {
    let (sandbox, run, suite) =
        (Sandbox::new(), fixture("run-format-1-chunks.json"), fixture("suite"));
    for (fault, exit) in [("REJECTS_ONE_CUT", 0), ("REJECTS_CHUNKS", 1), ("SPLITS_TEXT", 1)] {
        sandbox.run(&["diff", &run, &sandbox.altered(fault), "--suite", &suite]).exits(exit);
    }
}

#[test]
fn a_crash_that_a_run_file_in_format_1_did_not_score_fails_in_junit() {
    let sandbox = Sandbox::new();
    let run = fs::read_to_string(fixture("run-format-1.json")).unwrap();
    let mut run: serde_json::Value = serde_json::from_str(&run).unwrap();
    run["processors"][0]["results"][0] = serde_json::json!({
        "id": run["tests"][0]["id"], "type": "valid", "outcome": "crash",
        "verdict": "not-applicable", "exemption": "version",
    });
    sandbox.write("run.json", run.to_string());
    sandbox.run(&["report", "run.json", "--format", "junit"]).exits(0).says(&["got crash"]);
}

#[test]
fn fields_that_a_later_release_may_add_are_passed_over() {
    let sandbox = Sandbox::new();
    let mut run = sandbox.compare(&["expat", "--suite", &fixture("suite")]);
    let processor = &mut run["processors"][0];
    processor["profile"]["later"] = true.into();
    processor["library"]["later"] = true.into();
    processor["results"][0]["content"]["later"] = "0123456789abcdef".into();
    processor["results"][0]["layout"]["later"] = "0123456789abcdef".into();
    sandbox.write("later.json", run.to_string());
    sandbox.run(&["diff", "run.json", "later.json"]).exits(0).says(&["No change in"]);
}

#[test]
fn a_baseline_without_claims_works_and_gains_them_at_its_next_update() {
    let sandbox = Sandbox::new();
    sandbox.suite(&[
        ("bad", "TYPE='valid'", "<a></b>"),
        ("output", "TYPE='valid' OUTPUT='bad.xml'", "<a/>"),
        ("bytes", "TYPE='not-wf'", ""),
        ("wide", "TYPE='valid'", ""),
    ]);
    sandbox.write("suite/bytes.xml", b"<a>\xFF</a>");
    sandbox.write("suite/wide.xml", b"\xFF\xFE<\0a\0/\0>\0");
    let written = fs::read_to_string(fixture("baseline-format-1.toml")).unwrap();
    sandbox.write("known.toml", &written);
    let gate = |processor: &str, options: &[&str]| {
        let arguments = ["test", processor, "--suite", "suite", "--baseline", "known.toml"];
        sandbox.run(&[&arguments, options].concat())
    };
    gate("roxmltree:plain", &[]).exits(0).says(&["lists no claims"]);
    gate(&sandbox.altered("REFUSES_UTF16").replace("shim@", "shim:plain@"), &[]).exits(1);

    gate("roxmltree:plain", &["--update-baseline", "--only", "bad"]).exits(0);
    gate("roxmltree:plain", &[]).exits(0).says(&["lists no claims"]);
    gate("roxmltree:plain", &["--update-baseline"]).exits(0);
    let updated = sandbox.read("known.toml");
    assert!(written.lines().all(|line| updated.contains(line)), "{updated}");
    assert!(updated.contains("bytes = { failure = \"unsupported\" }"), "{updated}");
    assert!(!gate("roxmltree:plain", &[]).exits(0).stdout.contains("lists no claims"));
}

#[test]
fn a_run_of_our_suite_from_before_it_grew_is_still_compared() {
    let sandbox = Sandbox::new();
    let mut copy = Command::new("cp");
    Ran::of(copy.arg("-r").arg(repo("crates/conformance/extra")).arg(sandbox.path("old"))).exits(0);
    let catalog = sandbox.read("old/catalog.xml");
    let (earlier, _) = catalog.rsplit_once("<TESTCASES").unwrap();
    sandbox.write("old/catalog.xml", format!("{earlier}</TESTSUITE>"));
    let tests = sandbox.compare(&["expat", "--suite", "old"])["tests"].as_array().unwrap().len();
    fs::remove_dir_all(sandbox.path("old")).unwrap();
    let compared = format!("No change in {tests} documents");
    sandbox.run(&["diff", "run.json", "expat"]).exits(0).says(&[&compared]);

    sandbox.run(&["compare", "expat", "--suite", "extra", "-o", "later.json"]).exits(0);
    sandbox.run(&["diff", "run.json", "later.json"]).exits(0).says(&[&compared]);
    sandbox.run(&["report", "later.json", "run.json"]).exits(0).says(&[&format!("{tests} tests")]);
}
