//! Whatever a shim does, it spoils one test and leaves nothing behind.

use std::{
    fs,
    os::unix::process::CommandExt,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use serde_json::{Value, json};

use crate::support::{Sandbox, items, result, skip};

const VALID: &str = "TYPE='valid' OUTPUT='ok.out'";

/// Sets up a suite in which the order stands between two harmless documents.
fn prepare(order: &str) -> (Sandbox, String) {
    let sandbox = Sandbox::new();
    let document = format!("<{order}/>{}", " ".repeat(1000));
    sandbox.suite(&[
        ("before", VALID, "<ok/>"),
        ("order", VALID, &document),
        ("after", VALID, "<ok/>"),
    ]);
    sandbox.write("suite/ok.out", "<ok></ok>");
    let shim = sandbox.shim("misbehaving", "tests/shims/misbehaving.c", &[]);
    (sandbox, shim)
}

/// The processor's run, once it is checked that the order's neighbours passed.
fn obey(order: &str, options: &[&str]) -> Value {
    let (sandbox, shim) = prepare(order);
    let run = sandbox.compare(&[&[&shim, "--suite", "suite"], options].concat());
    let processor = &run["processors"][0];
    for neighbour in ["before", "after"] {
        assert_eq!(result(processor, neighbour)["verdict"], "pass", "{processor}");
    }
    processor.clone()
}

#[track_caller]
fn assert_fails(order: &str, options: &[&str], outcome: &str, detail: &str) {
    let processor = obey(order, options);
    let result = result(&processor, "order");
    assert_eq!(
        (&result["outcome"], &result["verdict"]),
        (&json!(outcome), &json!("fail")),
        "{result}"
    );
    assert!(result["detail"].as_str().unwrap().contains(detail), "{result}");
}

#[test]
fn dying_is_a_crash() {
    assert_fails("crash", &[], "crash", "SIGSEGV");
    assert_fails("abort", &[], "crash", "SIGABRT");
    assert_fails("exit", &[], "crash", "exit status: 0");
}

#[test]
fn what_a_dying_worker_printed_is_shown_as_text() {
    let (sandbox, shim) = prepare("abort");
    sandbox.run(&["test", &shim, "--suite", "suite"]).exits(1).says(&[r"last \u{1b}[31mwords"]);
}

#[test]
fn looping_and_waiting_are_timeouts() {
    assert_fails("loop", &["--timeout", "0.2"], "timeout", "");
    assert_fails("sleep", &["--timeout", "0.2"], "timeout", "no answer");
}

#[test]
fn eating_memory_and_flooding_events_hit_limits() {
    assert_fails("memory", &["--memory", "100"], "limit", "100 MiB of memory");
    assert_fails("flood", &[], "limit", "of events");
}

#[test]
fn printing_and_reading_standard_input_do_no_harm() {
    for order in ["print", "stdin"] {
        assert_eq!(result(&obey(order, &[]), "order")["verdict"], "pass");
    }
}

#[test]
fn bad_events_are_recorded_and_not_repaired() {
    for (order, flaw) in
        [("utf8", "invalid-utf8"), ("unclosed", "unbalanced"), ("surplus", "unbalanced")]
    {
        let processor = obey(order, &[]);
        let result = result(&processor, "order");
        assert_eq!(result["flaws"], json!([flaw]));
        assert_eq!((&result["outcome"], &result["output"]), (&json!("accepted"), &json!("differ")));
    }
}

#[test]
fn a_crash_that_a_fresh_worker_does_not_repeat_is_not_counted() {
    assert_eq!(obey("poison", &[])["totals"]["pass"], 3);
}

#[test]
fn a_shims_own_failure_is_neither_a_rejection_nor_a_passed_gate() {
    for order in ["give-up", "status"] {
        let processor = obey(order, &[]);
        let result = result(&processor, "order");
        assert_eq!(
            (&result["outcome"], &result["verdict"]),
            (&json!("shim-error"), &json!("informative"))
        );
    }
    let (sandbox, shim) = prepare("give-up");
    sandbox
        .run(&["test", &shim, "--suite", "suite"])
        .exits(2)
        .says(&["SHIM ERROR", "my own fault"]);
}

#[test]
fn the_recorded_confinement_is_the_one_that_holds() {
    for (order, restriction) in
        [("read", "landlock"), ("write", "landlock"), ("socket", "no-sockets")]
    {
        let processor = obey(order, &[]);
        let confined = items(&processor["confinement"]).contains(&json!(restriction));
        let expected = if confined { "rejected" } else { "accepted" };
        assert_eq!(result(&processor, "order")["outcome"], expected, "{order}");
        if !confined {
            skip(&format!("the ban on `{order}`: the kernel did not apply {restriction}"));
        }
    }
}

/// How many running processes have the sandbox as their folder.
fn processes_in(sandbox: &Sandbox) -> usize {
    let folder = sandbox.path("").canonicalize().unwrap();
    let all = fs::read_dir("/proc").unwrap().flatten();
    all.filter(|it| fs::read_link(it.path().join("cwd")).is_ok_and(|cwd| cwd == folder)).count()
}

#[track_caller]
fn wait_until(mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !condition() {
        assert!(Instant::now() < deadline, "it never happened");
        thread::sleep(Duration::from_millis(20));
    }
}

#[test]
fn no_worker_and_no_child_of_one_outlives_the_driver() {
    for signal in ["-INT", "-KILL"] {
        let (sandbox, shim) = prepare("fork");
        let mut command = sandbox.command(&[
            "compare",
            &shim,
            "--suite",
            "suite",
            "--timeout",
            "100",
            "-o",
            "run.json",
        ]);
        let mut driver = command.stdout(Stdio::null()).process_group(0).spawn().unwrap();
        // The driver, the guard, the worker and its child. For a moment, the catalog's worker and
        // its guard make four as well.
        let mut times_seen = 0;
        wait_until(|| {
            times_seen = if processes_in(&sandbox) == 4 { times_seen + 1 } else { 0 };
            times_seen == 25
        });
        let script = format!("kill {signal} {}", driver.id());
        assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
        assert!(!driver.wait().unwrap().success());
        wait_until(|| processes_in(&sandbox) == 0);
        assert!(!sandbox.path("run.json").exists());
    }
}
