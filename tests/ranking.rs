//! What `compare` ranks on, and what reports say of each processor.

use serde_json::Value;

use crate::support::{Sandbox, items, repo};

fn count(value: &Value) -> u64 {
    value.as_u64().unwrap()
}

fn points(run: &Value) -> Vec<u64> {
    items(&run["processors"]).iter().map(|it| count(&it["overall"]["adjusted"])).collect()
}

/// The sentences of the first processor in a report of these files.
fn synopsis(sandbox: &Sandbox, files: &[&str]) -> String {
    let template =
        "{% for it in processors[0].synopsis %}{{ it.text }} {{ it.command }}\n{% endfor %}";
    sandbox.write("synopsis.txt", template);
    sandbox.run(&[&["report", "--template", "synopsis.txt"], files].concat()).exits(0).stdout
}

#[test]
fn our_tests_rank_and_leave_the_rest_of_the_run_file_as_it_was() {
    let sandbox = Sandbox::new();
    let shown = sandbox.run(&["compare", "qt", "expat", "-o", "run.json"]).exits(0).stdout;
    let row = |start: &str| shown.lines().find(|it| it.starts_with(start)).unwrap();
    assert!(row("1").contains("expat") && row("2").contains("qt"), "{shown}");
    assert!(row("qt").contains("declares a prefix twice"), "{shown}");

    let run = sandbox.json("run.json");
    sandbox.run(&["test", "qt", "-o", "alone.json"]).exits(1);
    let alone = sandbox.json("alone.json");
    assert_eq!([&run["suite"], &run["tests"]], [&alone["suite"], &alone["tests"]]);
    let (qt, alone) = (&run["processors"][0], &alone["processors"][0]);
    for field in ["core", "totals", "results"] {
        assert!(qt[field] == alone[field], "{field}");
    }
    assert_eq!(qt["core"]["of"], 1292);

    let ours = &sandbox.compare(&["qt", "--suite", "extra"])["processors"][0];
    assert!(qt["extra"] == ours["results"]);
    for field in ["pass", "of", "adjusted"] {
        let sum = count(&qt["core"][field]) + count(&ours["core"][field]);
        assert_eq!(qt["overall"][field], sum);
    }
}

#[test]
fn junit_and_a_diff_see_only_the_suite_of_the_run() {
    let sandbox = Sandbox::new();
    sandbox.compare(&["expat"]);
    sandbox.run(&["test", "expat", "-o", "gate.json"]).exits(1);
    sandbox.run(&["diff", "gate.json", "run.json"]).exits(0);
    let [compared, gated] = ["run.json", "gate.json"]
        .map(|file| sandbox.run(&["report", file, "--format", "junit"]).exits(0).stdout);
    assert!(compared == gated);
}

#[test]
fn a_merge_ranks_on_our_tests_only_if_every_processor_ran_them() {
    let sandbox = Sandbox::new();
    sandbox.run(&["compare", "qt", "-o", "qt.json"]).exits(0);
    sandbox.run(&["compare", "expat", "-o", "expat.json"]).exits(0);
    sandbox.run(&["test", "expat", "-o", "gate.json"]).exits(1);
    let report = |files: &[&str]| sandbox.run(&[&["report"], files].concat()).exits(0);
    report(&["qt.json", "expat.json"]).says(&["1  expat", "Core: the 1,292 of those"]);
    report(&["qt.json", "gate.json", "expat.json"]).says(&["1  expat", "2  qt"]);
    sandbox.run(&["compare", "expat", "--suite", "all", "-o", "all.json"]).exits(0);
    report(&["qt.json", "all.json"]).says(&["3,120 tests", "1  expat", "2  qt"]);
    report(&["qt.json", "gate.json"]).says(&["1  qt", "our own were not run on expat."]);
}

#[test]
fn a_run_of_the_first_release_is_ranked_on_its_core() {
    let sandbox = Sandbox::new();
    let template = "{% for it in processors %}\
        {{ it.overall == it.core and it.core.of > 0 and it.without_dtd is none }}{% endfor %}";
    sandbox.write("same.txt", template);
    let old = repo("tests/fixtures/run-format-1.json").display().to_string();
    let said = sandbox.run(&["report", &old, "--template", "same.txt"]).exits(0).stdout;
    assert!(
        said.to_lowercase().replace("true", "").trim().is_empty() && !said.is_empty(),
        "{said}"
    );
}

#[test]
fn no_claim_moves_the_score() {
    let sandbox = Sandbox::new();
    // Qt would find a doubled declaration if it were not asked for namespaces.
    sandbox.run(&["shim", "build", "qt", "-o", "qt.so"]).exits(0);
    let usual = points(&sandbox.compare(&["shim@qt.so"]));
    let least = "namespaces=never,no-xml11,no-general-entities,no-parameter-entities,no-chunks";
    for claims in [least, "edition=4", "edition=5,xml11,namespaces=always"] {
        assert_eq!(
            points(&sandbox.compare(&["shim@qt.so", "--profile", claims])),
            usual,
            "{claims}"
        );
    }
}

#[test]
fn a_parser_gains_nothing_by_taking_no_chunks() {
    let sandbox = Sandbox::new();
    let (faulty, modest) = (sandbox.altered("REJECTS_CHUNKS"), sandbox.claiming("chunks=false"));
    let run = sandbox.compare(&[&faulty, &modest, "--chunks", "7", "--only", "valid-sa-0*"]);
    let cores: Vec<_> =
        items(&run["processors"]).iter().map(|it| count(&it["core"]["pass"])).collect();
    assert!(cores[0] < cores[1]);
    assert_eq!(points(&run), [cores[1]; 2]);
}

#[test]
fn the_score_without_a_dtd_leaves_out_every_document_that_has_one() {
    let sandbox = Sandbox::new();
    let entity = "<!DOCTYPE a [<!ENTITY e 'x'>]><a>&e;</a>";
    sandbox.suite(&[
        ("plain", "TYPE='invalid'", "<a/>"),
        ("broken", "TYPE='not-wf'", "<a></b>"),
        ("entity", "TYPE='invalid'", entity),
        ("wide", "TYPE='invalid'", ""),
        ("later", "TYPE='invalid' VERSION='1.1'", "<?xml version='1.1'?><a/>"),
    ]);
    let wide =
        format!("\u{FEFF}{entity}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    sandbox.write("suite/wide.xml", wide);
    let saxes = &sandbox.compare(&["saxes", "--suite", "suite"])["processors"][0];
    let score = |name: &str| ["adjusted", "of"].map(|it| count(&saxes[name][it]));
    assert_eq!([score("overall"), score("without_dtd")], [[2, 4], [2, 2]]);
    sandbox.run(&["report", "run.json"]).exits(0).says(&["leaves out the DTD"]);
}

#[test]
fn a_binding_names_its_library_in_each_format() {
    let sandbox = Sandbox::new();
    let run = sandbox.compare(&["lxml:plain", "libxml2:plain", "--only", "valid-sa-001"]);
    assert_eq!(run["processors"][0]["engine"], "libxml2");
    assert_eq!(run["processors"][1].get("engine"), None);
    for format in ["text", "markdown"] {
        sandbox.run(&["report", "run.json", "--format", format]).says(&["built on libxml2"]);
    }
}

#[test]
fn the_synopsis_counts_each_kind_of_fault_and_says_what_was_not_tried() {
    let sandbox = Sandbox::new();
    sandbox.suite(&[
        ("good", "TYPE='invalid'", "<a/>"),
        ("lax", "TYPE='not-wf'", "<a/>"),
        ("lax-too", "TYPE='not-wf'", "<b/>"),
        ("strict", "TYPE='invalid'", "<a></b>"),
        ("misread", "TYPE='invalid' OUTPUT='misread.out'", "<a b='1'/>"),
    ]);
    sandbox.write("suite/misread.out", r#"<a b="2"></a>"#);
    sandbox.compare(&["expat", "--suite", "suite"]);
    let said = synopsis(&sandbox, &["run.json"]);
    let lines: Vec<_> = said.lines().map(str::trim_end).collect();
    assert_eq!(
        lines,
        [
            "It wrongly accepts 2 malformed documents, under Well-formed documents.",
            "It wrongly rejects 1 well-formed document, saying for instance “mismatched tag”.",
            "It misreads 1 document, in attribute values.",
            "It was not probed with huge, deep and external input for this report. \
             xmlassay probe expat",
            "No hunt for faults that no test lists was given to this report. \
             xmlassay hunt expat",
        ]
    );
}

#[test]
fn the_synopsis_has_what_the_probes_found() {
    let probes = repo("tests/fixtures/probes.json").display().to_string();
    let said = synopsis(&Sandbox::new(), &[&probes]);
    assert!(
        said.starts_with("With its default settings it runs out of time on many attributes."),
        "{said}"
    );
}

#[test]
fn the_synopsis_has_what_a_hunt_in_that_very_build_found() {
    let sandbox = Sandbox::new();
    sandbox.compare(&["quick-xml", "--only", "valid-sa-001"]);
    sandbox
        .run(&["hunt", "quick-xml", "--generate", "200", "--format", "json", "-o", "hunt.json"])
        .exits(1);
    let mut hunt = sandbox.json("hunt.json");
    let (findings, said) =
        (items(&hunt["findings"]), synopsis(&sandbox, &["run.json", "--hunt", "hunt.json"]));
    assert!(said.contains(&format!("found {} kinds of document", findings.len())), "{said}");

    hunt["processors"][0]["library"]["version"] = "0.1".into();
    sandbox.write("other.json", hunt.to_string());
    for (file, why) in
        [("other.json", "none of the builds"), ("run.json", "not the JSON of a hunt")]
    {
        sandbox.run(&["report", "run.json", "--hunt", file]).exits(2).says(&[file, why]);
    }
}

#[test]
fn a_hunt_in_one_command_says_nothing_of_another() {
    let sandbox = Sandbox::new();
    sandbox.compare(&["command@xmllint --noout {}", "--only", "valid-sa-001"]);
    let lax = "command@xmllint --recover --noout {}";
    sandbox.run(&["hunt", lax, "--generate", "5", "--format", "json", "-o", "hunt.json"]);
    sandbox
        .run(&["report", "run.json", "--hunt", "hunt.json"])
        .exits(2)
        .says(&["none of the builds"]);
}

#[test]
fn each_format_counts_both_suites_and_says_what_never_reached_a_parser() {
    let sandbox = Sandbox::new();
    let run = sandbox.compare(&["saxes"]);
    let saxes = &run["processors"][0];
    let results = items(&saxes["results"]).iter().chain(items(&saxes["extra"]));
    let failures = results.filter(|it| it["verdict"] == "fail").count();
    let caveat = "26 could not be put to it";
    sandbox.run(&["report", "run.json"]).says(&[&format!(" {failures} fail,"), caveat]);
    let markdown = sandbox.run(&["report", "run.json", "--format", "markdown"]);
    let markdown = markdown.says(&[&format!(" {failures} failures"), caveat]).stdout;
    for row in markdown.lines().filter(|it| it.starts_with('|')).take(3) {
        assert_eq!(row.replace(r"\|", "").matches('|').count(), 10, "{row}");
    }
    assert!(synopsis(&sandbox, &["run.json"]).contains("It earns no point on 26 ranked tests"));
}

#[test]
fn each_format_says_that_a_parser_was_stopped() {
    let sandbox = Sandbox::new();
    sandbox.run(&["compare", &sandbox.altered("ABORTS_ON_EVERYTHING"), "-o", "run.json"]).exits(2);
    let notice = "3,084 tests were not run";
    for format in ["text", "markdown"] {
        sandbox.run(&["report", "run.json", "--format", format]).says(&[notice, "stopped with"]);
    }
    sandbox.run(&["report", "run.json", "-o", "site"]).exits(0);
    let page = sandbox.read("site/index.html");
    assert!(page.contains(notice) && page.contains("It was stopped, with"));
}

#[test]
fn asking_for_a_test_of_ours_says_how_to_get_it() {
    let sandbox = Sandbox::new();
    let only = |glob| {
        sandbox.run(&["compare", "expat", "--only", "valid-sa-001", "--only", glob]).exits(2)
    };
    only("extra-xmlns-*").says(&["`extra-xmlns-*` matches only", "add --suite all"]);
    only("absent").says(&["no test's ID matches `absent`"]);
}
