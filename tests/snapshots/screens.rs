//! The commands that run parsers, and the run files that they save.

use super::sample::Sample;

#[test]
fn compare() {
    let sample = Sample::new();
    let line = "compare shim@old.so shim@new.so anyxml roxmltree --suite suite --corpus docs";
    sample.shows("compare", line, 0);
}

#[test]
fn run_file() {
    Sample::new().saves(
        "run-file",
        "compare shim@new.so --suite suite --corpus docs --chunks 1",
        0,
    );
}

#[test]
fn test() {
    let sample = Sample::new();
    sample.shows("test", "test shim@new.so --suite suite --chunks 1", 1);
    sample.shows("test-in-two-modes", "test anyxml --suite suite", 1);
}

#[test]
fn test_with_a_baseline() {
    let sample = Sample::new();
    let gate = |parser| format!("test shim@{parser}.so --suite suite --baseline known.toml");
    let update = gate("old") + " --update-baseline";
    sample.shows("baseline-updated", &update, 0);
    sample.matches("baseline-file", &update, &sample.read("known.toml"));
    sample.shows("baseline-met", &gate("old"), 0);
    sample.shows("baseline-missed", &gate("new"), 1);
}

#[test]
fn try_one() {
    let sample = Sample::new();
    let parsers = "shim@old.so shim@new.so anyxml";
    sample.shows(
        "try-file",
        &format!("try suite/good.xml {parsers} --events --canonical first"),
        0,
    );
    for id in ["mismatch", "output"] {
        sample.shows(&format!("try-{id}"), &format!("try {id} {parsers} --suite suite"), 0);
    }
    sample.shows("try-chunks", "try cut shim@new.so --suite suite --chunks at-1 --events", 0);
}

#[test]
fn sweep() {
    let sample = Sample::new();
    let line = "sweep shim@old.so shim@new.so --context text";
    sample.shows("sweep", line, 1);
    sample.saves("sweep-run-file", line, 1);
}

#[test]
fn list() {
    let sample = Sample::new();
    sample.shows("list", "list anyxml roxmltree shim@old.so", 0);
    sample.shows("list-json", "list roxmltree shim@old.so --format json", 0);
}

#[test]
fn shim_check() {
    let sample = Sample::new();
    sample.shows("shim-check", "shim check shim@old.so", 0);
    sample.shows("shim-check-faults", "shim check shim@old.so --profile xml11,edition=5", 1);
}
