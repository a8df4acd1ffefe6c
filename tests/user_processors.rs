//! A user's own processors: commands, and the shim and the worker that the manual prints.

use std::{env, fs, net::TcpListener, path::Path};

use serde_json::Value;

use crate::support::{BINARY, Ran, Sandbox, items, repo, result, with_test_cache};

const XMLLINT: &str = "command@xmllint --noout --noent --loaddtd {}";

/// The manual's blocks of code in one language.
fn blocks(language: &str) -> Vec<String> {
    let page = fs::read_to_string(repo("docs/own-parser.md")).unwrap();
    let fenced = page.split("```").skip(1).step_by(2);
    fenced.filter_map(|it| Some(it.strip_prefix(language)?.strip_prefix('\n')?.into())).collect()
}

/// Saves the manual's program as `file`, runs its commands, and returns the processor's run.
fn follow_manual(language: &str, file: &str) -> Value {
    let sandbox = Sandbox::new();
    sandbox.write(file, &blocks(language)[0]);
    let commands = blocks("sh").into_iter().rfind(|it| it.contains(file)).unwrap();
    let folder = Path::new(BINARY).parent().unwrap();
    let path = format!("{}:{}", folder.display(), env::var("PATH").unwrap());
    let script = format!("{} -o run.json", commands.trim_end());
    let mut shell = with_test_cache("sh");
    Ran::of(shell.args(["-ec", &script]).env("PATH", path).current_dir(sandbox.path(""))).exits(0);
    sandbox.json("run.json")["processors"][0].take()
}

fn failures(processor: &Value) -> Vec<&str> {
    let results = items(&processor["results"]).iter();
    let failed = results.filter(|it| it["verdict"] == "fail" || it["outcome"] == "shim-error");
    failed.map(|it| it["id"].as_str().unwrap()).collect()
}

/// Any other failure would be the manual's own.
#[track_caller]
fn assert_fails_only_as_expat_does(processor: &Value) {
    assert_eq!(processor["core"]["of"], 1292);
    let failures = failures(processor);
    assert!(failures.iter().all(|id| ["rmt-e2e-38", "hst-lhs-007"].contains(id)), "{failures:?}");
}

#[test]
fn the_manuals_shim_works() {
    assert_fails_only_as_expat_does(&follow_manual("c", "my_shim.c"));
}

#[test]
fn the_manuals_rust_is_that_of_the_example() {
    let example = repo("examples/rust-parser/tests/conformance/main.rs");
    assert_eq!(blocks("rust"), [fs::read_to_string(example).unwrap()]);
}

#[test]
fn the_manuals_worker_works() {
    assert_fails_only_as_expat_does(&follow_manual("python", "worker.py"));
}

#[test]
fn a_command_reads_the_entities_and_twins_of_a_suite_in_memory() {
    let sandbox = Sandbox::new();
    let only = ["--only", "*-ext-sa-00?", "--only", "not-wf-not-sa-00?", "-o", "run.json"];
    let profile = ["--profile", "General_Entities, parameter-entities"];
    sandbox
        .run(&[&["compare", XMLLINT], &only[..], &profile].concat())
        .exits(0)
        .says(&["output was not checked"]);

    let processor = &sandbox.json("run.json")["processors"][0];
    assert_eq!(failures(processor), [""; 0]);
    // The fault of each is in an entity, and the twin repairs it there.
    for id in ["not-wf-ext-sa-002", "not-wf-not-sa-001"] {
        assert_eq!(result(processor, id)["reason"], "confirmed", "{id}");
    }
    assert_eq!(result(processor, "valid-ext-sa-001")["output"], Value::Null);
}

#[test]
fn a_command_that_rejects_everything_does_so_for_the_wrong_reason() {
    let run = Sandbox::new().compare(&["command@false {}", "--only", "not-wf-sa-001"]);
    assert_eq!(result(&run["processors"][0], "not-wf-sa-001")["reason"], "wrong");
}

#[test]
fn the_file_name_is_one_word_whatever_it_holds() {
    let sandbox = Sandbox::new();
    let name = "-a b'c\"d $(touch x) `touch x` *;\n.xml";
    sandbox.write(&format!("corpus/{name}"), "<found/>");
    sandbox.suite(&[("a", "TYPE='valid'", "<found/>")]);
    for line in ["grep -q found {}", "grep -q found '{}'", "grep -q found <\"{}\""] {
        let run = sandbox.compare(&[
            &format!("command@{line}"),
            "--suite",
            "suite",
            "--corpus",
            "corpus",
        ]);
        let file = &run["processors"][0]["corpus"][0];
        assert_eq!((&file["id"], &file["outcome"]), (&name.into(), &"accepted".into()), "{line}");
    }
    assert!(!sandbox.path("x").exists());
}

#[test]
fn a_signal_is_a_crash_and_a_loop_a_timeout() {
    let sandbox = Sandbox::new();
    sandbox.suite(&[("a", "TYPE='not-wf'", "<fault>")]);
    for (action, outcome) in [
        ("kill -SEGV $$", "crash"),
        ("sh -c 'kill -ABRT $$'; exit", "crash"),
        ("while :; do :; done", "timeout"),
        ("exit 255", "rejected"),
    ] {
        let spec = format!("command@if grep -q fault {{}}; then {action}; fi");
        let run = sandbox.compare(&[&spec, "--suite", "suite", "--timeout", "0.3"]);
        assert_eq!(result(&run["processors"][0], "a")["outcome"], outcome, "{action}");
    }
}

#[test]
fn a_command_cannot_reach_the_network() {
    let sandbox = Sandbox::new();
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let document = format!("<!DOCTYPE a SYSTEM 'http://{}/'><a/>", server.local_addr().unwrap());
    sandbox.suite(&[("a", "TYPE='error'", &document)]);
    let run = sandbox.compare(&[XMLLINT, "--suite", "suite", "--timeout", "0.5"]);
    server.set_nonblocking(true).unwrap();
    assert!(server.accept().is_err() || items(&run["processors"][0]["confinement"]).is_empty());
}

#[test]
fn what_cannot_start_is_an_error() {
    let sandbox = Sandbox::new();
    sandbox.suite(&[("a", "TYPE='not-wf'", "<a>")]);
    sandbox.write("not-executable", "");
    for (spec, why) in [
        ("command@no-such-parser {}", "could not be started"),
        ("command@./not-executable {}", "could not be started"),
        ("command@sh no-such-script {}", "no-such-script"),
        ("command@xmllint --no-such-option {}", "fails even on <a/>"),
        ("command@xmllint --noout", "needs {}"),
        ("command", "needs a command"),
        ("worker@no-such-worker", "did not start"),
        ("worker@printf '\\1\\0\\0\\0L' >&0", "not a hello"),
        (
            r#"worker@printf '\114\0\0\0H\1\0\0\0\103\0\0\0{"name":"","language":"","library":{},"profile":{"validates":true}}' >&0"#,
            "claims `validates`",
        ),
        ("worker@echo misplaced; sleep 600", "stood still for 10s and sent no hello"),
    ] {
        sandbox.run(&["compare", spec, "--suite", "suite"]).exits(2).says(&[why]);
    }
}

#[test]
fn a_profile_decides_which_tests_bind_a_users_processor_and_no_other() {
    let sandbox = Sandbox::new();
    sandbox.suite(&[("a", "TYPE='not-wf' VERSION='1.1'", "<a>")]);
    let verdicts = |profile| {
        let run =
            sandbox.compare(&[XMLLINT, "anyxml:plain", "--suite", "suite", "--profile", profile]);
        [0, 1].map(|index| result(&run["processors"][index], "a")["verdict"].clone())
    };
    assert_eq!(verdicts("xml11"), ["pass", "not-applicable"]);
    assert_eq!(verdicts("xml11,no-xml11"), ["not-applicable"; 2]);

    for (spec, profile, why) in [
        (XMLLINT, "xml1", "did you mean `xml11`"),
        (XMLLINT, "edition=3", "4 or 5"),
        (XMLLINT, "namespaces", "namespaces=never"),
        (XMLLINT, "validation", "cannot claim validation"),
        ("anyxml", "xml11", "--profile is only for"),
    ] {
        sandbox
            .run(&["test", spec, "--suite", "suite", "--profile", profile])
            .exits(2)
            .says(&[why]);
    }
}
