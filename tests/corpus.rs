//! What reports say of the disputes about a corpus.

use crate::support::Sandbox;

fn compare(sandbox: &Sandbox, file: &str, processors: &[&str]) {
    sandbox.suite(&[("a", "TYPE='valid'", "<a/>")]);
    let options = ["compare", "--suite", "suite", "--corpus", "docs", "-o", file];
    sandbox.run(&[&options, processors].concat()).exits(0);
}

fn markdown(sandbox: &Sandbox, runs: &[&str]) -> String {
    sandbox.run(&[&["report", "--format", "markdown"], runs].concat()).exits(0).stdout
}

#[track_caller]
fn assert_has(text: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(text.contains(phrase), "no {phrase:?} in:\n{text}");
    }
}

#[test]
fn a_dispute_about_content_shows_what_each_read_and_a_command_that_works() {
    let sandbox = Sandbox::new();
    sandbox.write("docs/a.xml", "<a>\n<b c='x&#9;y'/>\n<d e=''/></a>");
    let [flat, bare] = ["FLATTENS_TABS", "DROPS_EMPTY_VALUES"].map(|it| sandbox.altered(it));
    compare(&sandbox, "run.json", &["expat", &flat, &bare]);

    let command = format!("xmlassay try docs/a.xml expat {bare} {flat} --root docs --events");
    let tab = r#"attribute c "x\ty" on <b>, near line 2"#;
    let views = [
        &format!(r#"{tab}; attribute e "" on <d>, near line 3"#),
        &format!("{tab}; no attribute e on <d>, near line 3"),
        r#"attribute c "x y" on <b>, near line 2"#,
        &command,
    ];
    assert_has(&markdown(&sandbox, &["run.json"]), &views);
    sandbox.run(&["report", "run.json"]).exits(0).says(&views);
    sandbox.run(&["report", "run.json", "-o", "site"]).exits(0);
    let page = sandbox.read("site/index.html");
    assert!(!page.contains("on <b>"));
    assert_has(&page.replace("&quot;", "\"").replace("&lt;", "<").replace("&gt;", ">"), &views);
    sandbox.shell(&command).exits(0).says(&[r#"c="x\ty""#, r#"c="x y""#]);
}

#[test]
fn a_long_document_and_a_long_value_are_shown_where_they_differ() {
    let sandbox = Sandbox::new();
    let (siblings, padding) = ("<b c='1'/>\n".repeat(5000), "ab".repeat(5000));
    sandbox.write("docs/a.xml", format!("<a>{siblings}<b c='{padding}&#9;{padding}'/></a>"));
    compare(&sandbox, "run.json", &["expat", &sandbox.altered("FLATTENS_TABS")]);
    let report = markdown(&sandbox, &["run.json"]);
    assert_has(&report, &["\"…abab", r"ab\tab", "ab ab", "…\" on <b>, near line 5001"]);
    assert!(sandbox.read("run.json").len() < 10_000);
}

#[test]
fn the_section_names_the_processors_that_ran_it() {
    let sandbox = Sandbox::new();
    sandbox.write("docs/a.xml", "<a><?p d?></a>");
    compare(&sandbox, "one.json", &["expat"]);
    compare(&sandbox, "other.json", &[&sandbox.altered("DROPS_INSTRUCTIONS")]);
    sandbox.compare(&["libxml2:plain", "--suite", "suite"]);
    let runs = ["one.json", "other.json", "run.json"];
    assert_has(
        &markdown(&sandbox, &runs),
        &["run by ` expat, shim@drops_instructions.so `.", "only the command shows", "--events"],
    );
    sandbox.run(&[&["report", "-o", "site"], &runs[..]].concat()).exits(0);
    assert_has(&sandbox.read("site/index.html"), &["run by expat, shim@drops_instructions.so."]);
}
