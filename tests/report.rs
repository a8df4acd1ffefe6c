//! `report` and `suite docs`. What needs a browser is in `browser/report.test.js`.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Ran, Sandbox, items};

const HOSTILE: &str =
    "</td><script>alert(1)</script> ]]> & \" ` | @someone \u{0}\u{1b}[2J\n# \u{FFFF}";

/// A suite that expat fails in three ways, since its catalog lies, and a run of it.
fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.suite(&[
        ("good", "TYPE='valid'", "<a/>"),
        ("bad", "TYPE='not-wf'", "<a>"),
        ("long-mismatch", "TYPE='valid'", "<abcdef></b>"),
        ("short-mismatch", "TYPE='valid'", "<a></b>"),
        ("accepted", "TYPE='not-wf'", "<a/>"),
        ("japanese", "TYPE='valid'", "<?xml version='1.0' encoding='EUC-JP'?><a/>"),
        ("optional", "TYPE='error'", "<a/>"),
    ]);
    save(&sandbox, "run.json", &["expat"]);
    sandbox
}

fn save(sandbox: &Sandbox, file: &str, arguments: &[&str]) {
    sandbox.run(&[&["compare", "--suite", "suite", "-o", file], arguments].concat()).exits(0);
}

/// Saves `run.json` under another name, with a change to its first processor.
fn alter(sandbox: &Sandbox, file: &str, change: impl FnOnce(&mut Value)) {
    let mut run = sandbox.json("run.json");
    change(&mut run["processors"][0]);
    sandbox.write(file, run.to_string());
}

fn render(sandbox: &Sandbox, template: &str, arguments: &[&str]) -> Ran {
    sandbox.write("template.txt", template);
    sandbox.run(&[&["report", "--template", "template.txt"], arguments].concat())
}

fn hostile() -> Sandbox {
    let sandbox = sandbox();
    alter(&sandbox, "run.json", |processor| {
        processor["spec"] = HOSTILE.into();
        processor["library"]["version"] = HOSTILE.into();
        for index in [2, 3] {
            processor["results"][index]["diagnostics"][0]["message"] = HOSTILE.into();
        }
    });
    sandbox
}

#[test]
fn failures_are_grouped_by_cause_with_the_smallest_example() {
    let sandbox = sandbox();
    let patterns = [
        "2  Rejects well-formed XML: mismatched tag (short-mismatch)",
        "1  Accepts malformed XML in 2.1 Well-formed documents (accepted)",
        "1  Cannot read EUC-JP (japanese)",
    ];
    sandbox.run(&["test", "expat", "--suite", "suite"]).exits(1).says(&patterns);
    sandbox.run(&["report", "run.json", "--suite", "suite"]).exits(0).says(&patterns);
}

#[test]
fn runs_of_different_suites_are_refused() {
    let sandbox = sandbox();
    sandbox.run(&["compare", "expat", "--suite", "extra", "-o", "extra.json"]).exits(0);
    (sandbox.run(&["report", "run.json", "extra.json", "-o", "site"]).exits(2)).says(&[
        "different suites",
        "run.json is of small",
        "extra.json is of xmlassay extra",
    ]);
    assert!(!sandbox.path("site").exists());
}

const SCORES: &str =
    "{% for it in processors %}{{ it.label }} {{ it.score.pass }}/{{ it.score.of }};{% endfor %}";

#[test]
fn the_same_build_appears_once_and_another_apart() {
    let sandbox = sandbox();
    save(&sandbox, "other.json", &["libxml2:plain"]);
    let merged = render(&sandbox, SCORES, &["run.json", "other.json", "run.json"]).exits(0);
    assert_eq!(merged.stdout, "libxml2:plain 3/6;expat 2/6;");

    alter(&sandbox, "newer.json", |it| it["library"]["sha256"] = "other".into());
    alter(&sandbox, "flaky.json", |it| it["results"][0]["verdict"] = "fail".into());
    let merged = render(&sandbox, SCORES, &["run.json", "newer.json", "flaky.json"]).exits(0);
    assert_eq!(
        merged.stdout,
        "expat (run.json) 2/6;expat (newer.json) 2/6;expat (flaky.json) 1/6;"
    );
}

#[test]
fn partial_runs_add_up_and_are_compared_only_where_they_overlap() {
    let sandbox = sandbox();
    save(&sandbox, "good.json", &["expat", "--only", "good"]);
    save(&sandbox, "rest.json", &["expat", "--only", "*mismatch"]);
    assert_eq!(render(&sandbox, SCORES, &["good.json", "rest.json"]).stdout, "expat 1/3;");

    save(&sandbox, "other.json", &["libxml2:plain", "--only", "bad"]);
    let merged = render(&sandbox, SCORES, &["run.json", "other.json"]);
    assert_eq!(merged.stdout, "expat 1/1;libxml2:plain 1/1;");
    sandbox.run(&["report", "run.json", "other.json"]).exits(0).says(&["1 of 7", "libxml2:plain."]);
    sandbox.run(&["report", "good.json", "other.json"]).exits(2).says(&["no test in common"]);
}

#[test]
fn a_sweep_joins_the_run_of_its_processor_or_stands_alone() {
    let sandbox = sandbox();
    let mut run = sandbox.json("run.json");
    (run["suite"], run["tests"]) = (json!({ "name": "", "sha256": "" }), json!([]));
    let lane = json!({ "version": "1.0", "encoding": "utf-8", "context": "text" });
    let range = json!({ "version": "1.0", "encoding": "utf-8", "context": "text",
        "from": 1, "to": 8, "fault": "accepted", "document": "<r>\\001</r>" });
    run["processors"][0]["results"] = json!([]);
    run["processors"][0]["sweep"] = json!({ "cases": 9, "lanes": [lane], "wrong": [range] });
    sandbox.write("sweep.json", run.to_string());

    let template = "{% for it in processors %}{{ it.score.of }} {{ it.sweep.wrong }};{% endfor %}";
    assert_eq!(render(&sandbox, template, &["sweep.json", "run.json"]).stdout, "6 8;");
    for format in ["text", "markdown", "junit"] {
        sandbox
            .run(&["report", "sweep.json", "--format", format])
            .exits(0)
            .says(&["U+0001..U+0008"]);
    }
    save(&sandbox, "other.json", &["libxml2:plain"]);
    sandbox.run(&["report", "sweep.json", "other.json", "-o", "site"]).exits(0);
    assert!(sandbox.read("site/processors/expat.html").contains("U+0001..U+0008"));
}

#[test]
fn pages_replace_only_their_own_files() {
    let sandbox = sandbox();
    let report = |run| sandbox.run(&["report", run, "--format", "html", "-o", "site"]);
    sandbox.write("site/tests/notes.html", "mine");
    sandbox.write("site/index.html", "mine");
    report("run.json").exits(2).says(&["site/index.html is in the way"]);
    assert_eq!(sandbox.read("site/index.html"), "mine");
    assert!(!sandbox.path("site/assets").exists());

    fs::remove_file(sandbox.path("site/index.html")).unwrap();
    report("run.json").exits(0).says(&["Wrote site/index.html"]);
    sandbox.write("site/tests/accepted.html", "edited");
    save(&sandbox, "good.json", &["expat", "--only", "good"]);
    report("good.json").exits(0);
    assert!(!sandbox.path("site/tests/bad.html").exists());
    assert_eq!(sandbox.read("site/tests/accepted.html"), "edited");
    assert_eq!(sandbox.read("site/tests/notes.html"), "mine");
}

#[test]
fn a_report_never_overwrites_its_run() {
    let sandbox = sandbox();
    for format in ["html", "markdown"] {
        sandbox.run(&["report", "run.json", "--format", format, "-o", "./run.json"]).exits(2);
    }
    assert_eq!(items(&sandbox.json("run.json")["tests"]).len(), 7);
}

#[test]
fn sources_come_only_from_the_suite_that_was_run() {
    let sandbox = sandbox();
    let report =
        |more: &[&str]| sandbox.run(&[&["report", "run.json", "-o", "site"], more].concat());
    let has_source = || sandbox.read("site/tests/long-mismatch.html").contains("abcdef");
    report(&["--suite", "suite"]).exits(0);
    assert!(has_source());
    report(&[]).exits(0).says(&["Sources and twins are not shown", "--suite"]);
    assert!(!has_source());

    let mut run = sandbox.json("run.json");
    run["tests"][0]["path"] = "../run.json".into();
    sandbox.write("forged.json", run.to_string());
    sandbox.run(&["report", "forged.json", "--suite", "suite"]).exits(2).says(&["damaged"]);

    sandbox.write("suite/good.xml", "<changed/>");
    report(&["--suite", "suite"]).exits(2).says(&["the run is of small"]);
}

#[test]
fn junit_is_valid_whatever_the_parser_said() {
    let sandbox = hostile();
    sandbox.run(&["report", "run.json", "--format", "junit", "-o", "junit.xml"]).exits(0);
    sandbox.assert_is_junit("junit.xml");
    let parsed = sandbox.run(&["try", "junit.xml", "expat", "--events"]).exits(0);
    assert!(!parsed.stdout.contains("start script"));
    parsed.says(&["<script>alert(1)</script> ]]> &"]);
}

#[test]
fn markdown_keeps_the_parsers_words_in_their_cells() {
    let markdown = hostile().run(&["report", "run.json", "--format", "markdown"]).exits(0).stdout;
    let rows: Vec<_> = markdown.lines().filter(|line| line.starts_with('|')).collect();
    let cells: Vec<_> =
        rows.iter().map(|row| row.replace("\\|", "").matches('|').count() - 1).collect();
    assert_eq!(cells, [8, 8, 8, 3, 3, 3, 3, 3], "{markdown}");
    assert!(rows[2].contains("`` </td><script>") && rows[2].contains(r"\</td\>\<script\>"));
    assert!(!markdown.contains(|c: char| c.is_control() && c != '\n'));
}

#[test]
fn a_template_escapes_as_its_name_or_its_output_says() {
    let sandbox = hostile();
    let label = "\u{FEFF}{{ processors[0].label }}";
    for (file, start) in [("a.HTML.j2", "&lt;/td&gt;"), ("a.md", r"\</td\>"), ("a.j2", "</td>")] {
        sandbox.write(file, label);
        let text = sandbox.run(&["report", "run.json", "--template", file]).exits(0).stdout;
        assert!(text.starts_with(start) && !text.contains(char::is_control), "{text}");
    }
    sandbox.run(&["report", "run.json", "--template", "a.j2", "-o", "page.html"]).exits(0);
    assert!(sandbox.read("page.html").starts_with("&lt;/td&gt;"));

    sandbox.write("a.json", "{{ {'label': processors[0].label} }}");
    let json = sandbox.run(&["report", "run.json", "--template", "a.json"]).exits(0).json();
    assert_eq!(json, json!({ "label": HOSTILE }));
}

#[test]
fn an_error_in_a_template_names_its_line() {
    let sandbox = sandbox();
    sandbox.write("part.txt", "\n\n\n{{ 1|missing }}");
    for (template, place) in [
        ("a\r\n{% for %}", "template.txt, line 2: syntax error"),
        ("a\nb\n{{ suite.nmae }}", "template.txt, line 3: undefined value"),
        ("{% include 'part.txt' %}", "part.txt, line 4: unknown filter"),
    ] {
        render(&sandbox, template, &["run.json", "-o", "out.txt"]).exits(2).says(&[place]);
        assert!(!sandbox.path("out.txt").exists());
    }
}

#[test]
fn the_manual_names_every_field_that_a_template_sees() {
    let template = "{% set p, t = processors[0], tests[3] %}
        {% for object in [p, p.score, p.patterns[0], p.doubts[0], p.results[0], t, t.answers[0],
            t.files[0], t.files[0].lines[0], t.files[0].lines[0].pieces[0], sections[0]] %}
        {{ object|join(' ') }} {% endfor %}";
    let fields = render(&sandbox(), template, &["run.json", "--suite", "suite"]).exits(0).stdout;
    let manual = include_str!("../docs/templates.md");
    let missing = fields.split_whitespace().filter(|field| !manual.contains(&format!("`{field}`")));
    assert_eq!(missing.collect::<Vec<_>>(), [""; 0]);
    assert!(fields.contains("disagreement"));
}

#[test]
fn the_suite_is_documented_by_section() {
    let docs = Sandbox::new().run(&["suite", "docs"]).exits(0).stdout;
    assert_eq!(docs.matches("](https://www.w3.org/").count(), 2585);
    assert_eq!(docs.matches("**disputed**").count(), 8);
    let place = |text| docs.find(text).unwrap();
    assert!(place("## 2.9 ") < place("## 2.10 ") && place("## 2.10 ") < place("## 3 "));
    for (id, link) in [
        ("not-wf-sa-002 ", "TR/xml/#sec-common-syn"),
        ("rmt-e2e-15a ", "XML/xml-V10-2e-errata#E15"),
        ("rmt-ns10-001 ", "TR/xml-names/"),
        ("ibm-not-wf-P85-ibm85n03.xml ", "TR/2006/REC-xml-20060816/#CharClasses"),
    ] {
        assert!(docs[place(id)..].lines().next().unwrap().contains(link), "{id}");
    }
}
