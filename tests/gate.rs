//! `test`, with and without a baseline.

use crate::support::{Ran, Sandbox, repo};

/// A suite of which expat fails `bad` and `output`.
fn prepare() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.suite(&[
        ("output", "TYPE='valid' OUTPUT='out'", "<a><b>one</b></a>"),
        ("good", "TYPE='valid'", "<a/>"),
        ("bad", "TYPE='valid'", "<a></b>"),
    ]);
    sandbox.write("suite/out", "<a><b>two</b></a>");
    sandbox
}

fn gate(sandbox: &Sandbox, options: &[&str]) -> Ran {
    sandbox.run(
        &[&["test", "expat", "--suite", "suite", "--baseline", "known.toml"], options].concat(),
    )
}

#[test]
fn a_baseline_passes_until_something_changes() {
    let sandbox = prepare();
    gate(&sandbox, &[]).exits(2).says(&["known.toml"]);
    gate(&sandbox, &["--update-baseline"]).exits(0);
    let listed = "[plain]\nbad = { failure = \"rejected\" }\noutput = { failure = \"output\" }\n";
    assert!(sandbox.read("known.toml").ends_with(listed), "{}", sandbox.read("known.toml"));
    gate(&sandbox, &[]).exits(0);

    for (file, changed, heading) in [
        ("suite/good.xml", "<a", "FAIL good"),
        ("suite/output.xml", "<a", "FAIL (listed as output) output"),
        ("suite/bad.xml", "<a/>", "UNEXPECTED PASS (listed as rejected) bad"),
    ] {
        let original = sandbox.read(file);
        sandbox.write(file, changed);
        gate(&sandbox, &[]).exits(1).says(&[heading]);
        sandbox.write(file, original);
    }
}

#[test]
fn the_patterns_under_a_baseline_are_of_what_changed() {
    let sandbox = prepare();
    gate(&sandbox, &["--update-baseline"]).exits(0);
    sandbox.write("suite/good.xml", "<a");
    sandbox.write("suite/out", "<a><b>one</b></a>");
    let ran = gate(&sandbox, &[]).exits(1);
    let (_, patterns) = ran.stdout.split_once("the baseline does not expect:\n").unwrap();
    let lines = Vec::from_iter(patterns.lines().map(str::trim));
    assert!(lines[0].starts_with("1  Rejects") && lines[0].ends_with("(good)"), "{patterns}");
    assert_eq!(lines[1], "1  Passes unexpectedly (output)");
}

#[test]
fn only_the_w3c_suite_has_a_core() {
    let sandbox = Sandbox::new();
    let line = ["test", "expat", "--only", "valid-sa-001"];
    sandbox.run(&line).exits(0).says(&["; core 1 of 1"]);
    sandbox.run(&[&line[..], &["--suite", "all"]].concat()).exits(0).says(&["; score 1 of 1"]);
}

const CLAIMS: &str = "[claims]\nplain = [\"edition=4\", \"namespaces=optional\", \
    \"general-entities\", \"parameter-entities\", \"chunks\", \"events\"]\n";

#[test]
fn an_update_keeps_comments_reasons_and_what_was_not_run() {
    let sandbox = prepare();
    let written = format!(
        "\u{FEFF}# Ours\nformat = 1\n\n{CLAIMS}[plain]\ngood = {{ failure = \"rejected\" }}\n\
         # Seen upstream\noutput = {{ failure = \"Crash\", reason = \"bug 7\" }} # since May\n"
    );
    sandbox.write("known.toml", written.replace('\n', "\r\n"));
    gate(&sandbox, &["--update-baseline", "--only", "bad", "--only", "output"]).exits(0);
    let updated = format!(
        "# Ours\nformat = 1\n\n{CLAIMS}[plain]\nbad = {{ failure = \"rejected\" }}\n\
         good = {{ failure = \"rejected\" }}\n# Seen upstream\n\
         output = {{ failure = \"output\", reason = \"bug 7\" }} # since May\n"
    );
    assert_eq!(sandbox.read("known.toml"), updated);
    gate(&sandbox, &["--only", "bad"]).exits(0);
}

#[test]
fn an_update_deletes_a_comment_only_with_all_that_it_stands_over() {
    let sandbox = Sandbox::new();
    let tests = [("a", "<a/>"), ("b", "<a>"), ("c", "<a/>"), ("d", "<a>"), ("e", "<a>")];
    sandbox.suite(&tests.map(|(id, document)| (id, "TYPE='valid'", document)));
    let table = |lines: &str| {
        let line = |it: &str| match it.len() {
            1 => format!("{it} = {{ failure = \"rejected\" }}\n"),
            _ => format!("{it}\n"),
        };
        format!("format = 1\n{CLAIMS}[plain]\n{}", lines.split('|').map(line).collect::<String>())
    };
    for (before, after) in [
        ("# all|a|b|c|d|e", "# all|b|d|e"),
        ("# three|a|c|b|# two|d|e", "# three|b|# two|d|e"),
        ("# of a|a|# of b|b|# of c|c||d|e", "# of b|b||d|e"),
        ("# heading||# of a|a|# of b|b|d|e", "# heading||# of b|b|d|e"),
        ("# two|e|a|b", "# two|e|b||d"),
    ] {
        sandbox.write("known.toml", table(before));
        gate(&sandbox, &["--update-baseline"]).exits(0);
        assert_eq!(sandbox.read("known.toml"), table(after));
    }
}

#[test]
fn updates_of_two_modes_at_once_are_both_kept() {
    let sandbox = prepare();
    for _ in 0..5 {
        sandbox.write("known.toml", "");
        std::thread::scope(|scope| {
            for processor in ["libxml2:plain", "libxml2:validating"] {
                let options = ["--suite", "suite", "--baseline", "known.toml", "--update-baseline"];
                let arguments = [&["test", processor], &options[..]].concat();
                let sandbox = &sandbox;
                scope.spawn(move || sandbox.run(&arguments).exits(0));
            }
        });
        sandbox.run(&["test", "libxml2", "--suite", "suite", "--baseline", "known.toml"]).exits(0);
    }
}

#[test]
fn an_id_that_the_suite_lacks_is_an_error() {
    let sandbox = prepare();
    gate(&sandbox, &["--update-baseline"]).exits(0);
    let mistyped = sandbox.read("known.toml") + "outptu = { failure = \"output\" }\n";
    sandbox.write("known.toml", &mistyped);
    for options in [&[][..], &["--only", "good"], &["--update-baseline"]] {
        gate(&sandbox, options).exits(2).says(&["lists outptu", "did you mean `output`"]);
    }
    assert_eq!(sandbox.read("known.toml"), mistyped);
}

#[test]
fn a_damaged_or_newer_baseline_is_refused_and_left_alone() {
    let sandbox = prepare();
    for (text, cause) in [
        ("format = 1\n[plain\n", "damaged"),
        ("[package]\n", "not a baseline"),
        ("format = 2\n", "newer format 2"),
        ("format = 1\n[claims]\nplain = \"chunks\"\n", "are a list"),
        ("format = 1\n[plain]\na.xml = { failure = \"output\" }\n", "in quotes"),
        ("format = 1\n[plain]\na = { failure = \"odd\" }\n", "`odd` is not one of"),
    ] {
        sandbox.write("known.toml", text);
        gate(&sandbox, &["--update-baseline"]).exits(2).says(&["known.toml", cause]);
        assert_eq!(sandbox.read("known.toml"), text);
    }
}

#[test]
fn a_baseline_in_format_1_opens() {
    let sandbox = prepare();
    sandbox
        .write("known.toml", std::fs::read(repo("tests/fixtures/baseline-format-1.toml")).unwrap());
    sandbox.run(&["test", "expat:plain", "--suite", "suite", "--baseline", "known.toml"]).exits(0);
}

#[test]
fn chunks_that_change_the_result_fail_the_gate() {
    let sandbox = prepare();
    let shim = sandbox.altered("REJECTS_CHUNKS");
    let arguments = ["test", &shim, "--suite", "suite", "--only", "good"];
    sandbox.run(&arguments).exits(0);
    let ran = sandbox.run(&[&arguments[..], &["--chunks", "4096,1"]].concat()).exits(1);
    ran.says(&["rejected in chunks, accepted whole (--chunks 1)"]);
}

#[test]
fn a_gate_that_scores_no_test_does_not_open() {
    let sandbox = Sandbox::new();
    sandbox.suite(&[("later", "TYPE='valid' VERSION='1.1'", "<a/>")]);
    sandbox
        .run(&["test", "expat", "--suite", "suite"])
        .exits(2)
        .says(&["none of the tests is scored"]);
}

#[test]
fn a_run_without_chunks_neither_passes_nor_drops_a_known_fault_in_chunks() {
    let sandbox = prepare();
    let shim = sandbox.altered("REJECTS_CHUNKS");
    let gate = |processor: &str, options: &[&str]| {
        let arguments = ["test", processor, "--suite", "suite", "--baseline", "known.toml"];
        sandbox.run(&[&arguments, options].concat())
    };
    gate(&shim, &["--chunks", "1", "--update-baseline"]).exits(0);
    gate(&shim, &[]).exits(0);
    gate(&shim, &["--update-baseline"]).exits(0);
    gate("expat", &["--chunks", "1"]).exits(1).says(&["UNEXPECTED PASS (listed as chunking) good"]);
}

#[test]
fn the_run_file_does_not_replace_the_baseline_and_needs_a_folder() {
    let sandbox = prepare();
    gate(&sandbox, &["--update-baseline"]).exits(0);
    gate(&sandbox, &["-o", "./known.toml"]).exits(2).says(&["would overwrite known.toml"]);
    let ran = gate(&sandbox, &["-o", "absent/run.json"]).exits(2).says(&["absent/run.json"]);
    assert_eq!(ran.stdout, "", "it is refused before the tests run");
}

#[test]
fn a_build_that_lacks_a_mode_of_the_baseline_does_not_pass() {
    let sandbox = prepare();
    gate(&sandbox, &["--update-baseline"]).exits(0);
    let validating = "[validating]\ngood = { failure = \"invalid\" }\n";
    sandbox.write("known.toml", sandbox.read("known.toml") + validating);
    gate(&sandbox, &[]).exits(2).says(&["validating mode", "name expat:plain"]);
    sandbox.run(&["test", "expat:plain", "--suite", "suite", "--baseline", "known.toml"]).exits(0);
}
