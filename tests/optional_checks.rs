//! `--check` adds a check to `compare`, `test` and `diff`.

use crate::support::Sandbox;

#[test]
fn a_check_that_is_asked_for_by_name_is_run_shown_saved_and_gated() {
    let sandbox = Sandbox::new();
    sandbox.suite(&[("a", "TYPE='valid'", "<a/>")]);
    let shim = sandbox.shim("planted", "tests/shims/planted.c", &["-lexpat"]);
    let gate = ["test", &shim, "--suite", "suite"];
    sandbox.run(&gate).exits(0);
    sandbox
        .run(&[&gate[..], &["--check", "sweep", "-o", "run.json"]].concat())
        .exits(1)
        .says(&["1 pass, 0 fail", "U+2603"]);
    sandbox.run(&["report", "run.json", "--format", "junit"]).exits(0).says(&["sweep: text"]);
    sandbox
        .run(&["diff", "run.json", "run.json", "--check", "sweep"])
        .exits(0)
        .says(&["No change in 1 document and 6,684,672 sweep cases"]);
    sandbox.run(&["compare", "--check", "suite"]).exits(2).says(&["sweep, probe"]);
}
