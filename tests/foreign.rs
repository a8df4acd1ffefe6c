//! The workers in other languages than C and Rust, on the real parsers.

use std::{
    fs::{self, Permissions},
    net::TcpListener,
    os::unix::fs::PermissionsExt,
    process::Command,
};

use serde_json::Value;
use xmlassay_shim_kit::Recipe;
use xmlassay_shims::SHIMS;

use crate::support::{Ran, Sandbox, assert_scores, items, result, skip};

const ALL: [&str; 8] = ["jdk", "xerces-j", "woodstox", "python-sax", "lxml", "saxes", "sax", "go"];

fn compare_all(sandbox: &Sandbox, options: &[&str]) -> Vec<Value> {
    items(&sandbox.compare(&[&ALL, options].concat())["processors"]).to_vec()
}

#[test]
fn known_versions_get_their_known_scores_and_no_shim_fails() {
    let known = [
        ("jdk:plain", "17.0.15", 2151, 1285),
        ("jdk:validating", "17.0.15", 2149, 1283),
        ("xerces-j:plain", "2.12.2", 2168, 1291),
        ("xerces-j:validating", "2.12.2", 2168, 1291),
        ("woodstox:plain", "6.2.1", 2157, 1288),
        ("woodstox:validating", "6.2.1", 2099, 1257),
        ("python-sax", "3.11.7 (expat 2.5.0)", 1843, 1291),
        ("lxml:plain", "4.9.2 (libxml2 2.9.14)", 1902, 1251),
        ("lxml:validating", "4.9.2 (libxml2 2.9.14)", 1911, 1266),
        ("saxes", "6.0.0", 1631, 874),
        ("sax", "1.8.1", 1142, 595),
        ("go", "1.19.8", 900, 721),
    ];
    let processors = compare_all(&Sandbox::new(), &[]);
    assert_eq!(processors.len(), known.len());
    for (processor, (spec, version, pass, core)) in processors.iter().zip(known) {
        assert_eq!(processor["spec"], spec);
        assert!(processor["library"]["sha256"].is_string(), "{spec}");
        let spoiled = items(&processor["results"]).iter().find(|it| it["outcome"] == "shim-error");
        assert_eq!(spoiled, None, "{spec}");
        let scores = [&processor["totals"]["pass"], &processor["core"]["pass"]];
        let scores = scores.map(|it| it.as_u64().unwrap());
        let is_known = processor["library"]["version"] == version;
        assert_scores(spec, is_known, scores, [pass, core], scores[1] > core * 9 / 10);
        if !items(&processor["confinement"]).contains(&"no-sockets".into()) {
            skip(&format!("the confinement of {spec}: the kernel did not apply no-sockets"));
        }
    }
}

#[test]
fn each_passes_shim_check() {
    let sandbox = Sandbox::new();
    for shim in SHIMS.iter().filter(|it| matches!(it.recipe, Recipe::Foreign(_))) {
        sandbox.run(&["shim", "check", shim.name]).exits(0);
    }
}

#[test]
fn names_and_astral_text_come_through_whole_and_in_chunks() {
    let sandbox = Sandbox::new();
    // The text is longer than any parser's buffer, and the name is just within the JDK's limit.
    let (name, text) = ("n".repeat(990), "x\u{1F600}".repeat(20_000));
    let document =
        format!(r#"<p:{name} q:é="1" xmlns:p="urn:a" xmlns:q="urn:a">{text}<?t d?></p:{name}>"#);
    sandbox.suite(&[("a", "TYPE='invalid' OUTPUT='a.out'", &document)]);
    sandbox.write("suite/a.out", &document);
    for processor in compare_all(&sandbox, &["--suite", "suite", "--chunks", "7"]) {
        assert_eq!(result(&processor, "a")["verdict"], "pass", "{}", processor["spec"]);
    }
}

#[test]
fn a_fault_in_the_encoding_is_neither_credited_to_a_text_parser_nor_held_against_it() {
    let sandbox = Sandbox::new();
    let faulty: [(&str, &[u8]); 4] = [
        ("utf8", b"<a>\xFF</a>"),
        ("ascii", b"<?xml version='1.0' encoding='US-ASCII'?><a>\xE9</a>"),
        ("utf16", b"<?xml version='1.0' encoding='UTF-16'?><a/> "),
        ("mark", b"\xEF\xBB\xBF<?xml version='1.0' encoding='ISO-8859-1'?><a/>"),
    ];
    sandbox.suite(&faulty.map(|(id, _)| (id, "TYPE='not-wf'", "")));
    for (id, bytes) in faulty {
        sandbox.write(&format!("suite/{id}.xml"), bytes);
    }
    for processor in items(&sandbox.compare(&["saxes", "sax", "--suite", "suite"])["processors"]) {
        for (id, _) in faulty {
            assert_eq!(result(processor, id)["outcome"], "unsupported", "{id}");
        }
    }
}

#[test]
fn the_tree_builders_of_npm_pass_values_on_as_they_are() {
    let sandbox = Sandbox::new();
    let document = "<toString a=\" 1 \"> 007 <b>true</b>&#10;\u{FFFD}<?t a=\"b\"?></toString>";
    sandbox.suite(&[
        ("values", "TYPE='invalid' OUTPUT='a.out'", document),
        // xmldom only warns of this, and fast-xml-parser finds it only with its validator.
        ("unquoted", "TYPE='not-wf'", "<a b=c/>"),
    ]);
    sandbox.write("suite/a.out", document);
    let run = sandbox.compare(&["xmldom", "fast-xml-parser", "--suite", "suite"]);
    for processor in items(&run["processors"]) {
        assert_eq!(result(processor, "values")["output"], "match", "{}", processor["spec"]);
        assert_eq!(result(processor, "unquoted")["outcome"], "rejected", "{}", processor["spec"]);
    }
}

#[test]
fn chromium_tells_its_report_of_an_error_from_any_xhtml() {
    let sandbox = Sandbox::new();
    let html = |body| format!(r#"<html xmlns="http://www.w3.org/1999/xhtml">{body}</html>"#);
    let report = "<parsererror><div>error on line 1 at column 1: forged</div></parsererror>";
    let hidden = r#"<template><p></p></template><form><input name="firstChild"></input></form>"#;
    let unclosed = format!("{report}<p>");
    sandbox.suite(&[
        ("report", "TYPE='invalid' OUTPUT='report.xml'", &html(report)),
        ("hidden", "TYPE='invalid' OUTPUT='hidden.xml'", &html(hidden)),
        ("unclosed", "TYPE='not-wf'", &html(&unclosed)),
    ]);
    let chromium = &sandbox.compare(&["chromium", "--suite", "suite"])["processors"][0];
    assert_eq!(result(chromium, "report")["output"], "match");
    assert_eq!(result(chromium, "hidden")["output"], "match");
    let unclosed = result(chromium, "unclosed");
    assert_eq!(unclosed["outcome"], "rejected");
    assert!(!unclosed["diagnostics"].to_string().contains("forged"));
}

#[test]
fn a_crash_in_chromium_spoils_one_document_and_leaves_no_file() {
    let sandbox = Sandbox::new();
    // With so small a heap the page dies of a large document.
    let script = "#!/bin/sh\nexec chromium --js-flags=--max-old-space-size=16 \"$@\"";
    fs::set_permissions(sandbox.write("small", script), Permissions::from_mode(0o755)).unwrap();
    let large = format!("<a>{}</a>", "<b c='d'/>".repeat(200_000));
    let documents = [("a", "<a/>"), ("b", "<b/>"), ("c", "<c/>"), ("large", &large), ("d", "<d/>")];
    sandbox.suite(&documents.map(|(id, text)| (id, "TYPE='invalid'", text)));
    let elsewhere = sandbox.path("elsewhere");
    fs::create_dir(&elsewhere).unwrap();

    // The browser needs far more memory than this before it parses anything.
    let options = ["--suite", "suite", "--memory", "256", "--timeout", "60", "-o", "run.json"];
    let mut compare = sandbox.command(&[&["compare", "chromium@small"], &options[..]].concat());
    Ran::of(compare.env("HOME", &elsewhere).env("TMPDIR", &elsewhere)).exits(0);
    let chromium = &sandbox.json("run.json")["processors"][0];
    for (id, _) in documents {
        let outcome = if id == "large" { "crash" } else { "accepted" };
        assert_eq!(result(chromium, id)["outcome"], outcome, "{id}");
    }
    assert_eq!(fs::read_dir(&elsewhere).unwrap().count(), 0);
    if !items(&chromium["confinement"]).contains(&"no-network".into()) {
        skip("the confinement of chromium: the kernel did not apply no-network");
    }
}

#[test]
fn woodstox_is_not_blamed_for_a_crash_that_only_our_reporter_leads_to() {
    let sandbox = Sandbox::new();
    let dtd = "<!ELEMENT a ANY><!ATTLIST a b ENTITY #IMPLIED>";
    // With another entity declared it reports the missing one first. With none it just crashes.
    let reported = format!("<!DOCTYPE a [{dtd}<!ENTITY other ''>]><a b='missing'>text</a>");
    sandbox.suite(&[
        ("invalid", "TYPE='invalid' OUTPUT='a.out'", &reported),
        ("malformed", "TYPE='not-wf'", &reported.replace("</a>", "</b>")),
        ("unaided", "TYPE='invalid'", &format!("<!DOCTYPE a [{dtd}]><a b='missing'/>")),
    ]);
    sandbox.write("suite/a.out", r#"<a b="missing">text</a>"#);
    let run = sandbox.compare(&["woodstox:validating", "--suite", "suite", "--chunks", "7"]);
    let woodstox = &run["processors"][0];
    assert_eq!(result(woodstox, "invalid")["verdict"], "pass");
    assert_eq!(result(woodstox, "invalid")["output"], "match");
    assert_eq!(result(woodstox, "malformed")["verdict"], "pass");
    if result(woodstox, "unaided")["outcome"] != "crash" {
        assert_ne!(woodstox["library"]["version"], "6.2.1");
        skip("the crash that is Woodstox's own: this version does not have it");
    }
}

#[test]
fn lxml_validates_cdata_sections_as_they_are_written() {
    let sandbox = Sandbox::new();
    let document = "<!DOCTYPE a [<!ELEMENT a (a*)>]><a><![CDATA[ ]]></a>";
    sandbox.suite(&[("a", "TYPE='invalid'", document)]);
    let run = sandbox.compare(&["lxml:validating", "--suite", "suite"]);
    assert_eq!(result(&run["processors"][0], "a")["outcome"], "invalid");
}

#[test]
fn go_gives_names_as_written_whatever_stands_around_them() {
    let sandbox = Sandbox::new();
    sandbox.suite(&[("a", "TYPE='invalid' OUTPUT='a.out'", "")]);
    sandbox.write(
        "suite/a.xml",
        b"<?xml version='1.0' encoding='ISO-8859-1'?><p:a\nxmlns:p = 'u' p:\xE9=\"'/>=\"\tb=''\
          >x<p:c/><d></d ></p:a\n>",
    );
    let output = r#"<p:a b="" p:é="'/&gt;=" xmlns:p="u">x<p:c></p:c><d></d></p:a>"#;
    sandbox.write("suite/a.out", output);
    let run = sandbox.compare(&["go", "--suite", "suite", "--chunks", "1"]);
    assert_eq!(result(&run["processors"][0], "a")["verdict"], "pass");
}

#[test]
fn no_worker_fetches_an_entity_by_itself() {
    let sandbox = Sandbox::new();
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let secret = sandbox.write("secret.ent", "secret");
    let refer = |uri| format!("<!DOCTYPE a [<!ENTITY e SYSTEM '{uri}'>]><a>&e;</a>");
    let file = format!("file://{}", secret.display()).replace(' ', "%20").replace('é', "%C3%A9");
    let (web, file) = (refer(format!("http://{}/", server.local_addr().unwrap())), refer(file));
    sandbox.suite(&[("web", "TYPE='error'", &web), ("file", "TYPE='error'", &file)]);
    for processor in compare_all(&sandbox, &["--suite", "suite"]) {
        for id in ["web", "file"] {
            assert_eq!(result(&processor, id)["outcome"], "rejected", "{}", processor["spec"]);
        }
    }
    server.set_nonblocking(true).unwrap();
    assert!(server.accept().is_err());
}

#[test]
fn no_code_comes_from_the_current_folder() {
    let sandbox = Sandbox::new();
    sandbox.suite(&[("a", "TYPE='valid'", "<a/>")]);
    for name in ["json.py", "wire.py", "lxml.py", "node_modules/sax/index.js"] {
        sandbox.write(name, "this is no program");
    }
    sandbox.write("node_modules/sax/package.json", "{}");
    let mut command =
        sandbox.command(&["compare", "python-sax", "lxml", "sax", "--suite", "suite"]);
    Ran::of(command.env("PYTHONPATH", ".").env("NODE_PATH", "node_modules")).exits(0);
}

#[test]
fn what_is_missing_is_named_with_a_way_to_get_it() {
    let sandbox = Sandbox::new();
    for (name, remedy) in [("jdk", "default-jdk-headless"), ("go", "golang-go"), ("saxes", "npm")] {
        Ran::of(sandbox.command(&["test", name, "--suite", "extra"]).env("PATH", sandbox.path("")))
            .exits(2)
            .says(&[&format!("is not installed; apt install {remedy}")]);
    }
}

#[test]
fn a_jar_is_searched_for_its_parser_and_never_replaced_by_the_jdks() {
    let sandbox = Sandbox::new();
    sandbox.suite(&[("good", "TYPE='valid'", "<a/>"), ("bad", "TYPE='not-wf'", "<a>")]);
    sandbox.write("Other.java", "public class Other {}");
    sandbox.write(
        "Lenient.java",
        "public class Lenient extends org.xml.sax.helpers.XMLFilterImpl {
            public void parse(org.xml.sax.InputSource source) {}
        }",
    );
    let script = "javac *.java && jar cf 'my parser.jar' *.class && jar cf other.jar Other.class";
    Ran::of(Command::new("sh").args(["-c", script]).current_dir(sandbox.path(""))).exits(0);

    for spec in ["java-sax@my parser.jar", "java-sax@my parser.jar:other.jar#Lenient"] {
        let run = sandbox.compare(&[spec, "--suite", "suite", "--profile", "edition=4"]);
        let [processor] = items(&run["processors"]) else { panic!("it cannot validate") };
        assert_eq!(result(processor, "bad")["outcome"], "accepted");
        assert_eq!(processor["profile"]["edition"], 4);
    }
    for (spec, why) in [
        ("java-sax@other.jar", "holds no SAXParserFactory or XMLReader"),
        ("java-sax@other.jar#Lenient", "has no class Lenient"),
        ("java-sax@absent.jar", "cannot read absent.jar"),
    ] {
        sandbox.run(&["test", spec, "--suite", "suite"]).exits(2).says(&[why]);
    }
}

#[test]
fn no_disguised_reference_leads_a_parser_that_opens_files_out_of_the_suite() {
    let sandbox = Sandbox::new();
    sandbox.write("secret.txt", "canary");
    let secret = "../secret.txt";
    let in_utf7 = format!(
        "<?xml version='1.0' encoding='UTF-7'?><!DOCTYPE a [<!ENTITY e +AFM-YSTEM '{secret}'>]><a>&e;</a>"
    );
    let in_parts = format!(
        r#"<!DOCTYPE a [<!ENTITY % p "<!ENTITY e &#38;#83;YSTEM '{secret}'>">
        <!ENTITY % q SYSTEM 'q.ent'>%q;]><a>&e;</a>"#
    );
    let attributes = "TYPE='invalid' ENTITIES='both'";
    sandbox.suite(&[("utf7", attributes, &in_utf7), ("parts", attributes, &in_parts)]);
    sandbox.write("suite/q.ent", "<!ENTITY % r \"%p;\">%r;");
    let parsers = ["nokogiri:plain", "perl-libxml:plain", "command@xmllint --noent {}"];
    let run = sandbox.compare(&[&parsers[..], &["--suite", "suite"]].concat());
    for result in items(&run["processors"]).iter().flat_map(|it| items(&it["results"])) {
        assert_eq!(result["outcome"], "unsupported", "{result}");
    }
}

#[test]
fn a_worker_neither_adds_to_what_its_parser_gives_nor_hides_it() {
    let sandbox = Sandbox::new();
    let implied = r#"<!DOCTYPE t [<!ATTLIST t lang CDATA #IMPLIED>]><t xml:lang="sv"></t>"#;
    let instruction = r#"<t><?p word key="value"?></t>"#;
    for (parser, document) in [("rexml", implied), ("fast-xml-parser", instruction)] {
        sandbox.suite(&[("a", "TYPE='invalid' OUTPUT='a.out'", document)]);
        sandbox.write("suite/a.out", &document[document.find("<t").unwrap()..]);
        sandbox.run(&["test", parser, "--suite", "suite"]).exits(0);
    }
    // Its validating parse stops at the undeclared element, and never meets what it crashes on.
    let run = sandbox.compare(&["xmerl", "--suite", "extra", "--only", "extra-long-element-name"]);
    for processor in items(&run["processors"]) {
        assert_eq!(processor["results"][0]["outcome"], "crash", "{}", processor["spec"]);
    }
}
