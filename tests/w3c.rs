//! The real suite on the real libraries.

use std::sync::LazyLock;

use serde_json::Value;
use xmlassay_conformance::Test;

use crate::support::{Sandbox, assert_scores, items};

pub static RUN: LazyLock<Value> =
    LazyLock::new(|| Sandbox::new().compare(&["expat", "libxml2", "xerces", "anyxml"]));

#[test]
fn every_test_is_run_and_the_right_ones_are_scored() {
    let applicable = [1903, 1974, 1974, 2240, 2240, 1974, 1974];
    assert_eq!(items(&RUN["processors"]).len(), applicable.len());
    for (processor, applicable) in items(&RUN["processors"]).iter().zip(applicable) {
        let count = |verdict| processor["totals"][verdict].as_u64().unwrap();
        assert_eq!(items(&processor["results"]).len(), 2585);
        assert_eq!(count("pass") + count("fail"), applicable, "{}", processor["spec"]);
        assert_eq!(processor["core"]["of"], 1292);
    }
}

#[test]
fn known_versions_get_their_known_scores() {
    let known = [
        ("expat", "2.5.0", 1901, 1291),
        ("libxml2:plain", "2.9.14", 1961, 1289),
        ("libxml2:validating", "2.9.14", 1945, 1283),
        ("xerces:plain", "3.2.4", 2226, 1286),
        ("xerces:validating", "3.2.4", 2216, 1282),
        ("anyxml:plain", "0.16.2", 1920, 1290),
        ("anyxml:validating", "0.16.2", 1961, 1290),
    ];
    for (processor, (spec, version, pass, core)) in items(&RUN["processors"]).iter().zip(known) {
        let scores = ["totals", "core"].map(|of| processor[of]["pass"].as_u64().unwrap());
        assert_eq!(processor["spec"], spec);
        let is_known = processor["library"]["version"] == version;
        assert_scores(spec, is_known, scores, [pass, core], scores[1] > 1270);
    }
}

#[test]
fn the_disputed_tests_are_in_the_suite() {
    let tests: Vec<Test> = serde_json::from_value(RUN["tests"].clone()).unwrap();
    assert_eq!(tests.iter().filter(|test| test.is_disputed()).count(), 8);
}
