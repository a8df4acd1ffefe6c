//! The ABI and the protocol grow, and what was built for their first release keeps working.

use std::fs;

use serde_json::Value;

use crate::support::{Sandbox, items, repo, result};

fn run_suite(sandbox: &Sandbox, spec: &str) -> Value {
    sandbox.compare(&[spec])["processors"][0].take()
}

/// Any other failure would be the host's.
#[track_caller]
fn assert_fails_only_as_expat_does(processor: &Value) {
    assert_eq!(processor["core"]["of"], 1292);
    for result in items(&processor["results"]) {
        let is_known = result["id"] == "rmt-e2e-38" || result["id"] == "hst-lhs-007";
        assert!(result["verdict"] != "fail" || is_known, "{result}");
        assert_ne!(result["outcome"], "shim-error", "{result}");
    }
}

#[test]
fn a_shim_on_the_first_header_runs_the_suite() {
    let sandbox = Sandbox::new();
    // Its #include is in quotes, and so takes the header that lies beside it.
    let shim = sandbox.shim("first", "tests/fixtures/abi-1/my_shim.c", &["-lexpat"]);
    assert_fails_only_as_expat_does(&run_suite(&sandbox, &shim));
}

#[test]
fn a_worker_of_the_first_protocol_runs_the_suite() {
    let sandbox = Sandbox::new();
    fs::copy(repo("tests/fixtures/abi-1/worker.py"), sandbox.path("worker.py")).unwrap();
    assert_fails_only_as_expat_does(&run_suite(&sandbox, "worker@python3 worker.py"));
}

#[test]
fn the_host_reads_as_much_of_a_table_as_both_sides_know() {
    let sandbox = Sandbox::new();
    sandbox.suite(&[("a", "TYPE='invalid'", "<a/>")]);
    let shim = |size: &str, inits: u8| {
        let flags = [&format!("-DSIZE={size}"), &format!("-DINITS={inits}"), "-lexpat"];
        sandbox.shim("extended", "tests/shims/extended.c", &flags)
    };
    for (size, inits) in [
        ("offsetof(xa_shim, init)", 0),
        ("offsetof(xa_shim, init) + 2", 0),
        ("offsetof(xa_shim, get_extension)", 1),
        ("sizeof(xa_shim)", 1),
        ("sizeof table", 1),
    ] {
        let run = sandbox.compare(&[&shim(size, inits), "--suite", "suite"]);
        assert_eq!(result(&run["processors"][0], "a")["outcome"], "accepted", "{size}");
    }
    let short = shim("offsetof(xa_shim, init) - 1", 0);
    sandbox.run(&["list", &short]).exits(2).says(&["a faulty table", "is too small"]);
}

#[test]
fn a_worker_is_told_that_an_unknown_extension_is_not_taken_up() {
    let sandbox = Sandbox::new();
    sandbox.suite(&[("a", "TYPE='invalid'", "<a/>")]);
    let hello = r#"send(b"H", 1, json.dumps(identity))"#;
    let offer = format!(
        r#"identity["extensions"] = ["org.example.unknown"]
{hello}
outgoing.flush()
assert incoming.read(9) == b"\5\0\0\0X\0\0\0\0""#
    );
    let worker = fs::read_to_string(repo("tests/fixtures/abi-1/worker.py")).unwrap();
    assert!(worker.contains(hello));
    sandbox.write("worker.py", worker.replace(hello, &offer));
    let run = sandbox.compare(&["worker@python3 worker.py", "--suite", "suite"]);
    assert_eq!(result(&run["processors"][0], "a")["outcome"], "accepted");
    assert!(!run.to_string().contains("org.example.unknown"));
}
