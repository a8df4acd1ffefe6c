//! Each command that we print runs as it stands, and shows what we said that it would.

use serde_json::Value;

use crate::support::{Ran, Sandbox, items};

/// The commands in a screen's `run` lines.
fn commands(ran: &Ran) -> Vec<&str> {
    let all = Vec::from_iter(ran.stdout.lines().filter_map(|it| it.strip_prefix("  run       ")));
    assert!(!all.is_empty(), "{}", ran.stdout);
    all
}

/// The outcome that `try` gives for each processor.
fn outcomes(tried: &Ran) -> Vec<&str> {
    let headings = tried.stdout.lines().filter(|line| !line.starts_with(' '));
    let said = headings.filter_map(|line| Some(line.split_once(": ")?.1));
    said.filter_map(|it| it.split([',', ' ']).next()).collect()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

/// Runs the command of each group of a diff, and returns the kinds and sources of their examples.
fn reproduce_diff(sandbox: &Sandbox, arguments: &[&str]) -> Vec<String> {
    let found =
        sandbox.run(&[&["diff", "--generate", "0", "--format", "json"], arguments].concat());
    assert_ne!(found.code, Some(2), "{}", found.stderr);
    let found = found.json();
    let reproduce = |group: &Value| {
        let (example, tried) = (&group["example"], sandbox.shell(text(&group["command"])).exits(0));
        let [kind, source, summary] = ["kind", "source", "summary"].map(|key| text(&example[key]));
        let sides = ["old", "new"].map(|key| text(&example[key]));
        match (kind, source) {
            (_, "profile") => {
                let listed = tried.json();
                assert_ne!(listed["processors"][0]["profile"], listed["processors"][1]["profile"]);
            }
            (_, "probe") => _ = tried.says(&sides.map(|it| it.split(':').next().unwrap())),
            ("outcome", _) => {
                assert_eq!(outcomes(&tried), sides.map(|it| it.split([' ', ',']).next().unwrap()));
            }
            ("content", _) => {
                let lines = Vec::from_iter(items(&group["events"]).iter().map(|it| text(&it[1])));
                assert!(!lines.is_empty());
                tried.says(&lines);
            }
            ("chunking", _) => {
                let effect = summary.split(':').next().unwrap();
                tried.says(&[&format!("with --chunks {}: {effect}", text(&example["chunks"]))]);
            }
            _ => _ = tried.says(&sides.map(|it| it.split([':', '`']).next().unwrap())),
        }
        format!("{kind} {source}")
    };
    items(&found["groups"]).iter().map(reproduce).collect()
}

fn prepare() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.suite(&[
        ("doctype", "TYPE='valid'", "<!DOCTYPE a><a><?p?></a>"),
        ("malformed", "TYPE='not-wf'", "<a></b>"),
    ]);
    sandbox.write("my docs/it's.xml", "<x:a><?p?></x:a>");
    sandbox
}

#[test]
fn those_of_a_diff() {
    let sandbox = prepare();
    for (fault, kinds) in [
        ("REJECTS_DOCTYPES", &["outcome suite"][..]),
        ("DROPS_INSTRUCTIONS", &["content suite"]),
        ("REJECTS_LATE_CUTS", &["chunking suite"]),
        ("REWORDS_AND_MOVES", &["position suite", "message suite"]),
    ] {
        let shim = sandbox.altered(fault);
        assert_eq!(reproduce_diff(&sandbox, &["expat", &shim, "--suite", "suite"]), kinds);
    }
    let sound = sandbox.altered("SPLITS_TEXT");
    let options = ["--suite", "suite", "--corpus", "my docs", "--profile", "namespaces=never"];
    let found = reproduce_diff(&sandbox, &[&["expat", &sound], &options[..]].concat());
    assert_eq!(found, ["outcome profile", "outcome corpus"]);
}

#[test]
fn those_of_a_diff_of_runs_that_were_saved_with_different_options() {
    let sandbox = prepare();
    let sound = sandbox.altered("SPLITS_TEXT");
    for (file, profile) in [("old.json", "xml11"), ("new.json", "xml11,namespaces=never")] {
        let options = ["--suite", "suite", "--corpus", "my docs", "--profile", profile, "-o", file];
        sandbox.run(&[&["compare", &sound], &options[..]].concat()).exits(0);
    }
    let ran = sandbox.run(&["diff", "old.json", "new.json"]).exits(1);
    let tried = sandbox.shell(commands(&ran).last().unwrap()).exits(0);
    assert_eq!(outcomes(&tried), ["rejected", "accepted"]);

    let merged = sandbox.run(&["report", "old.json", "new.json"]).exits(0);
    let mut seen = sandbox.shell(commands(&merged)[0]).exits(0);
    seen = seen.says(&["unbound prefix", "start x:a"]);
    assert_eq!(outcomes(&seen).len(), 2);
}

#[test]
fn those_of_a_sweep_and_of_its_diff() {
    let sandbox = Sandbox::new();
    let shim = sandbox.shim(
        "planted",
        "tests/shims/planted.c",
        &["-DFAULT=CRASHES_ON_SURROGATE", "-lexpat"],
    );
    let options = ["--context", "text", "--edition", "5", "--timeout", "9", "--memory", "500"];
    sandbox.run(&[&["sweep", "expat", "-o", "old.json"], &options[..]].concat()).exits(0);
    let ran = sandbox.run(&[&["sweep", &shim, "-o", "new.json"], &options[..]].concat()).exits(1);
    let [command] = commands(&ran)[..] else { panic!("{}", ran.stdout) };
    assert!(command.contains("--edition 5 --timeout 9 --memory 500"), "{command}");
    assert_eq!(outcomes(&sandbox.shell(command).exits(0)), ["crash"]);
    assert_eq!(reproduce_diff(&sandbox, &["old.json", "new.json"]), ["outcome sweep"]);
}

#[test]
fn that_of_a_diff_of_probes() {
    let sandbox = Sandbox::new();
    let shims = ["ACCEPTS_EVERYTHING", "REJECTS_DOCTYPES"].map(|fault| sandbox.altered(fault));
    for (shim, file) in shims.iter().zip(["old.json", "new.json"]) {
        sandbox.run(&["probe", shim, "--profile", "no-chunks", "-o", file]).exits(0);
        // Every change in a probe has the same command, so one is enough.
        let mut run = sandbox.json(file);
        run["processors"][0]["probes"].as_array_mut().unwrap().truncate(1);
        sandbox.write(file, run.to_string());
    }
    assert_eq!(reproduce_diff(&sandbox, &["old.json", "new.json"]), ["outcome probe"]);
}

#[test]
fn those_of_a_corpus_and_of_patterns() {
    let sandbox = prepare();
    let sound = sandbox.altered("SPLITS_TEXT");
    let options = ["--suite", "suite", "--corpus", "my docs", "--profile", "namespaces=never"];
    let ran = sandbox.run(&[&["compare", "expat", &sound], &options[..]].concat()).exits(0);
    assert_eq!(outcomes(&sandbox.shell(commands(&ran)[0]).exits(0)), ["rejected", "accepted"]);

    sandbox.write(
        "commands.j2",
        "{% for it in processors[0].patterns %}{{ it.command }}\n{% endfor %}",
    );
    let (rejecting, chunking) =
        (sandbox.altered("REJECTS_DOCTYPES"), sandbox.altered("REJECTS_CHUNKS"));
    for (arguments, claimed) in [
        (
            &["expat", "--edition", "5", "--only", "x-ibm-1-0.5-valid-P04-*"][..],
            "rejected, a failure",
        ),
        (&[&rejecting, "--suite", "suite"], "rejected, a failure"),
        (&[&chunking, "--suite", "suite", "--chunks", "2"], "rejected in chunks, accepted whole"),
    ] {
        sandbox.compare(arguments);
        let printed =
            sandbox.run(&["report", "run.json", "--template", "commands.j2"]).exits(0).stdout;
        assert!(!printed.is_empty());
        printed.lines().for_each(|command| _ = sandbox.shell(command).exits(0).says(&[claimed]));
    }
}
