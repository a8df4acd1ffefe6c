//! The probes, on the real libraries. `scripts/bench.d/probe` shows their timings.

use std::{fs, sync::LazyLock};

use serde_json::{Value, json};

use crate::support::{Ran, Sandbox, items, repo};

/// Probes in a temporary folder with an awkward name, and checks that it is left empty.
static RUN: LazyLock<Value> = LazyLock::new(|| {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("tmp")).unwrap();
    let mut command = sandbox.command(&["probe", "expat", "libxml2", "xerces", "-o", "run.json"]);
    Ran::of(command.env("TMPDIR", sandbox.path("tmp"))).exits(0).says(&["Growth", "MB/s"]);
    assert_eq!(fs::read_dir(sandbox.path("tmp")).unwrap().count(), 0);
    sandbox.json("run.json")
});

fn of_each(name: &str) -> Vec<&'static Value> {
    let find = |run: &'static Value| items(&run["probes"]).iter().find(|it| it["name"] == name);
    items(&RUN["processors"]).iter().map(|run| find(run).unwrap()).collect()
}

fn results(name: &str) -> Vec<&'static Value> {
    of_each(name).into_iter().map(|probe| &probe["result"]).collect()
}

#[test]
fn only_xerces_expands_nested_entities_until_it_is_stopped() {
    assert_eq!(results("nested-entities"), ["refused", "refused", "timeout"]);
}

#[test]
fn only_xerces_reads_the_external_file() {
    assert_eq!(results("external-entity"), ["not-read", "not-read", "read"]);
}

#[test]
fn a_parser_that_expands_everything_delivers_the_stated_content() {
    for probe in items(&RUN["processors"][2]["probes"]) {
        let Some(all) = probe["measurements"].as_array() else { continue };
        assert_eq!(all[0]["result"], "survived", "{probe}");
        for measurement in all.iter().filter(|it| it["result"] == "survived") {
            assert_eq!(measurement["delivered"], measurement["content"], "{probe}");
        }
    }
}

#[test]
fn memory_is_what_the_document_adds() {
    let peak = |name| of_each(name)[0]["measurements"][0]["peak_memory"].as_u64().unwrap();
    assert!(peak("nested-entities") < 2_000_000);
    assert!(peak("throughput") > 20_000_000);
}

#[test]
fn diff_fails_on_a_result_and_never_on_a_timing() {
    let sandbox = Sandbox::new();
    sandbox.write("old.json", RUN.to_string());
    let diff_with = |pointer: &str, value: Value| {
        let mut run = RUN.clone();
        *run["processors"][0]["probes"].pointer_mut(pointer).unwrap() = value;
        sandbox.write("new.json", run.to_string());
        sandbox.run(&["diff", "old.json", "new.json", "--processor", "expat"])
    };
    diff_with("/11/measurements/0/cpu_seconds", json!(100)).exits(0).says(&["to 100.0 s"]);
    diff_with("/10/result", json!("read")).exits(1).says(&["1 regression", "not-read → read"]);
}

#[test]
fn a_validating_mode_is_not_a_default() {
    Sandbox::new().run(&["probe", "xerces:validating"]).exits(2).says(&["plain mode"]);
}

#[test]
fn a_card_rounds_no_small_value_to_nothing() {
    let sandbox = Sandbox::new();
    fs::copy(repo("tests/fixtures/probes.json"), sandbox.path("run.json")).unwrap();
    let mut run = sandbox.json("run.json");
    let probe = &mut run["processors"][0]["probes"][0];
    probe["megabytes_per_second"] = 0.3.into();
    probe["measurements"][0]["cpu_seconds"] = 0.00002.into();
    probe["measurements"][0]["delivered"] = 1.into();
    probe["measurements"][1]["cpu_seconds"] = 0.000001.into();
    sandbox.write("run.json", run.to_string());
    sandbox.run(&["report", "run.json", "-o", "site"]).exits(0);
    let page = fs::read_dir(sandbox.path("site/processors")).unwrap().next().unwrap().unwrap();
    let page = fs::read_to_string(page.path()).unwrap();
    for figure in ["8.2 kB", "0.02 ms", "&lt; 0.01 ms", "&lt; 0.1%", "300 kB/s"] {
        assert!(page.contains(figure), "{figure}");
    }
}
