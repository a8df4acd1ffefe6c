//! `diff`, in each format but HTML, which the browser tests open.

use serde_json::json;

use super::sample::Sample;

#[track_caller]
fn shows_in_each_format(sample: &Sample, name: &str, line: &str) {
    for format in ["text", "markdown", "json"] {
        sample.shows(&format!("{name}-{format}"), &format!("{line} --format {format}"), 1);
    }
}

#[test]
fn of_a_suite_and_a_corpus() {
    let line = "diff shim@old.so shim@new.so --suite suite --corpus docs --no-growth --generate 0";
    shows_in_each_format(&Sample::new(), "diff", line);
}

#[test]
fn of_a_build_and_itself() {
    let line = "diff shim@old.so shim@old.so --suite suite --no-growth --generate 100";
    Sample::new().shows("diff-none", line, 0);
}

#[test]
fn of_sweeps() {
    let sample = Sample::new();
    sample.output("sweep shim@old.so --context text -o old.json", 0);
    sample.output("sweep shim@new.so --context text -o new.json", 1);
    shows_in_each_format(&sample, "diff-sweep", "diff old.json new.json");
}

#[test]
fn of_probes() {
    let sample = Sample::new();
    let mut run = sample.json("probes.json");
    let processor = &mut run["processors"][0];
    processor["spec"] = json!("shim@new.so");
    processor["library"]["version"] = json!("2.0");
    processor["probes"][3]["result"] = json!("read");
    processor["probes"][4]["measurements"][0]["cpu_seconds"] = json!(15);
    sample.write("later.json", run.to_string());
    shows_in_each_format(&sample, "diff-probes", "diff probes.json later.json");
}
