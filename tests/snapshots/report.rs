//! `report`, in each format but HTML, which the browser tests open.

use super::sample::Sample;

/// Saves `run.json` and `sweep.json`.
fn with_runs() -> Sample {
    let sample = Sample::new();
    let options = "--suite suite --corpus docs --chunks 1 -o run.json";
    sample.output(&format!("compare shim@old.so shim@new.so {options}"), 0);
    sample.output("sweep shim@new.so --context text -o sweep.json", 1);
    sample
}

#[test]
fn of_a_suite_a_corpus_and_a_sweep() {
    let sample = with_runs();
    for format in ["text", "markdown", "junit"] {
        let line = format!("report run.json sweep.json --suite suite --format {format}");
        sample.shows(&format!("report-{format}"), &line, 0);
    }
    sample.output("report run.json sweep.json -o junit.xml", 0);
    sample.assert_is_junit("junit.xml");
}

#[test]
fn of_probes() {
    let sample = Sample::new();
    for format in ["text", "markdown"] {
        let line = format!("report probes.json --format {format}");
        sample.shows(&format!("report-probes-{format}"), &line, 0);
    }
}

#[test]
fn junit_with_a_baseline() {
    let sample = Sample::new();
    sample.output("test shim@old.so --suite suite --baseline known.toml --update-baseline", 0);
    sample.output("compare shim@new.so --suite suite --edition 5 -o run.json", 0);
    let line = "report run.json --baseline known.toml -o junit.xml";
    sample.output(line, 0);
    sample.matches("report-junit-baseline", line, &sample.read("junit.xml"));
    sample.assert_is_junit("junit.xml");
}
