//! What we read reaches no further than its folder, and stays as it is.

use std::os::unix::fs::symlink;

use crate::support::{Sandbox, items, result};

const XMLLINT: &str = "command@xmllint --noent --loaddtd --xinclude {}";

const WINDOWS: &str = "<?xml version='1.0' encoding='windows-1252'?>";

fn naming(system: &str) -> String {
    format!("<!DOCTYPE a [<!ENTITY e SYSTEM '{system}'>]><a>&e;</a>")
}

fn prepare() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.suite(&[("a", "TYPE='valid'", "<a/>")]);
    sandbox.write("secret.ent", "the-secret");
    sandbox
}

#[test]
fn a_catalog_whose_entities_lie_outside_its_folder_is_refused() {
    let sandbox = prepare();
    symlink("../secret.ent", sandbox.path("suite/link.ent")).unwrap();
    for system in ["../secret.ent", "file:///secret.ent", "link.ent", "urn:example:a"] {
        for attributes in ["TYPE='invalid' ENTITIES='general'", "TYPE='not-wf'"] {
            sandbox.suite(&[("far", attributes, &naming(system))]);
            let ran = sandbox.run(&["test", "expat", "--suite", "suite"]).exits(2);
            ran.says(&["test far", system, "outside the catalog's folder"]);
        }
    }
    // The parser that reads catalogs takes neither of these as it stands.
    let xml11 =
        format!("<?xml version='1.1'?>{}", naming("../secret.ent").replace("&e;", "&#1;&e;"));
    for document in [xml11, format!("{WINDOWS}{}", naming("../secret.ent"))] {
        sandbox.suite(&[("far", "TYPE='invalid' ENTITIES='general'", &document)]);
        sandbox.run(&["test", "expat", "--suite", "suite"]).exits(2).says(&["outside"]);
    }
    sandbox.suite(&[("unused", "TYPE='invalid'", &naming("../secret.ent").replace("&e;", ""))]);
    sandbox.run(&["test", XMLLINT, "--suite", "suite"]).exits(0);
}

#[test]
fn a_test_that_binds_nobody_gets_no_entity_from_outside_either() {
    let sandbox = prepare();
    sandbox.write("suite/inside.ent", "inside");
    let tests = [("inside", naming("inside.ent")), ("outside", naming("../secret.ent"))];
    sandbox
        .suite(&tests.each_ref().map(|(id, it)| (*id, "TYPE='error' ENTITIES='general'", &**it)));
    let parsers = ["expat", "libxml2:plain", "xerces:plain", "anyxml:plain"];
    let run = sandbox.compare(&[&parsers[..], &["--suite", "suite"]].concat());
    for processor in items(&run["processors"]) {
        assert!(result(processor, "inside")["content"]["text"].is_string());
        assert!(result(processor, "outside")["content"]["text"].is_null());
    }
}

#[test]
fn every_parser_finds_entities_in_a_folder_whose_name_needs_escapes() {
    let sandbox = Sandbox::new();
    let mut catalog = String::from("<TESTCASES>");
    for (id, folder, uri) in [("a", "my cases", "my%20cases"), ("b", "é 100%", "é 100%25")] {
        sandbox.write(&format!("{folder}/1.xml"), "<!DOCTYPE a SYSTEM 'dtd/a.dtd'><a>&e;</a>");
        sandbox.write(&format!("{folder}/dtd/a.dtd"), "<!ELEMENT a ANY><!ENTITY e SYSTEM 'e.ent'>");
        sandbox.write(&format!("{folder}/dtd/e.ent"), "text");
        catalog += &format!(
            "<TEST ID='{id}' TYPE='valid' ENTITIES='both' URI='{uri}/1.xml' OUTPUT='out'/>"
        );
    }
    sandbox.write("out", "<a>text</a>");
    sandbox.write("catalog.xml", catalog + "</TESTCASES>");
    let run = sandbox.compare(&["--suite", "catalog.xml"]);
    let readers =
        items(&run["processors"]).iter().filter(|it| it["profile"]["parameter_entities"] == true);
    assert!(readers.clone().count() > 10);
    for processor in readers {
        assert_eq!(processor["totals"]["pass"], 2, "{processor}");
    }
}

#[test]
fn a_command_gets_a_new_copy_of_each_file() {
    let sandbox = prepare();
    let files = [
        ("docs/a.xml", naming("e.ent")),
        ("docs/b.xml", naming("e.ent")),
        ("docs/e.ent", "one".into()),
    ];
    files.iter().for_each(|(path, text)| _ = sandbox.write(path, text));
    let vandal =
        r#"command@xmllint --noent {} && for it in "$(dirname {})"/*; do echo two >"$it"; done"#;
    let run = sandbox.compare(&[vandal, "--suite", "suite", "--corpus", "docs", "--jobs", "1"]);
    for file in items(&run["processors"][0]["corpus"]) {
        assert!(
            file["diagnostics"][0]["message"].as_str().unwrap().ends_with("<a>one</a>"),
            "{file}"
        );
    }
    sandbox.run(&["try", "docs/a.xml", vandal]).exits(0);
    files.iter().for_each(|(path, text)| assert_eq!(sandbox.read(path), *text));
    assert_eq!(sandbox.read("suite/a.xml"), "<a/>");
}

#[test]
fn a_command_gets_no_file_that_names_one_outside_the_folder() {
    let sandbox = prepare();
    sandbox.write("docs/in.ent", "inside");
    sandbox.write("docs/sub/a&b", "inside");
    symlink("../secret.ent", sandbox.path("docs/link.ent")).unwrap();
    let absolute = sandbox.path("secret.ent").display().to_string();
    let absolute = absolute.replace("é test ", "%C3%A9%20test%20");
    sandbox.write("docs/far.dtd", format!("<!ENTITY e SYSTEM '{absolute}'>"));
    sandbox.write("docs/built.dtd", format!("<!ENTITY % k 'SYSTEM'><!ENTITY e %k; '{absolute}'>"));
    let include = |href: &str| {
        format!(
            "<a xmlns:i='http://www.w3.org/2001/XInclude'><i:include parse='text' href='{href}'/></a>"
        )
    };
    let wide = format!("\u{FEFF}{}", naming(&absolute));
    sandbox.write("docs/wide.xml", Vec::from_iter(wide.encode_utf16().flat_map(u16::to_le_bytes)));
    for (name, document) in [
        ("relative", naming("../secret.ent")),
        ("absolute", naming(&absolute)),
        ("uri", naming(&format!("file://localhost{absolute}"))),
        ("link", naming("link.ent")),
        ("malformed", format!("<?xml?>{}", naming(&absolute))),
        ("nested", "<!DOCTYPE a SYSTEM 'far.dtd'><a>&e;</a>".into()),
        ("built", "<!DOCTYPE a SYSTEM 'built.dtd'><a>&e;</a>".into()),
        ("included", include(&absolute)),
        ("built-in-1252", format!("{WINDOWS}<!DOCTYPE a SYSTEM 'built.dtd'><a>&e;</a>")),
        ("built-malformed", "<?xml?><!DOCTYPE a SYSTEM 'built.dtd'><a>&e;</a>".into()),
        ("included-by-reference", include(&absolute.replace('/', "&#47;"))),
        ("included-by-base", include("secret.ent").replace("<a ", "<a xml:base='../' ")),
        ("included-twice", include("included.xml").replace("parse='text'", "")),
        ("fine-entity", naming("in.ent")),
        (
            "fine-in-1252",
            format!("{WINDOWS}<!DOCTYPE a [<!ENTITY % p ''><!ENTITY e 'inside'>]><a>&e;</a>"),
        ),
        ("fine-comment", format!("<!--{}--><a>inside</a>", naming("../secret.ent"))),
        ("fine-base", include("a&amp;b").replace("<a ", "<a xml:base='sub/' ")),
        ("fine-included", include("in.ent")),
    ] {
        sandbox.write(&format!("docs/{name}.xml"), document);
    }
    let ran = sandbox
        .run(&["compare", XMLLINT, "--suite", "suite", "--corpus", "docs", "-o", "run.json"]);
    ran.exits(0)
        .says(&["Skipped relative.xml: it names ../secret.ent, which is outside the folder"]);
    assert!(!sandbox.read("run.json").contains("the-secret"));
    for file in items(&sandbox.json("run.json")["processors"][0]["corpus"]) {
        match file["id"].as_str().unwrap().starts_with("fine") {
            true => assert!(file.to_string().contains("inside</a>"), "{file}"),
            false => assert_eq!(file["outcome"], "unsupported", "{file}"),
        }
    }
}

#[test]
fn a_template_includes_nothing_from_outside_its_folder() {
    let sandbox = prepare();
    sandbox.compare(&["expat", "--suite", "suite"]);
    sandbox.write("theme/parts/own", "own");
    symlink("../secret.ent", sandbox.path("theme/link")).unwrap();
    let render = |name: &str| {
        sandbox.write("theme/page.j2", format!("{{% include '{name}' %}}"));
        sandbox.run(&["report", "run.json", "--template", "theme/page.j2"])
    };
    assert_eq!(render("parts/../parts/own").exits(0).stdout, "own");
    for name in ["../secret.ent", "link", &sandbox.path("secret.ent").display().to_string()] {
        assert_eq!(render(name).exits(2).says(&["outside the template's folder"]).stdout, "");
    }
}

#[test]
fn runs_that_read_other_bytes_do_not_disagree() {
    for (changed, text) in [("docs/a.xml", "<b/>"), ("docs/e.ent", "two"), ("docs/e.ent", "")] {
        let sandbox = prepare();
        sandbox.write("docs/a.xml", naming("e.ent"));
        sandbox.write("docs/b.xml", "<a/>");
        sandbox.write("docs/e.ent", "one");
        let options = ["--suite", "suite", "--corpus", "docs", "-o"];
        sandbox.run(&[&["compare", "expat"], &options[..], &["one.json"]].concat()).exits(0);
        match text {
            "" => std::fs::remove_file(sandbox.path(changed)).unwrap(),
            _ => _ = sandbox.write(changed, text),
        }
        sandbox.run(&[&["compare", "anyxml:plain"], &options[..], &["two.json"]].concat()).exits(0);
        sandbox.run(&["report", "one.json", "two.json"]).exits(0).says(&[
            "without 1 file that changed between the runs, such as a.xml",
            "disagree on 0 files of 1",
        ]);
    }
}

#[test]
fn runs_of_a_suite_whose_entity_changed_are_not_held_against_each_other() {
    let sandbox = Sandbox::new();
    sandbox.suite(&[("a", "TYPE='invalid' ENTITIES='general'", &naming("e.ent"))]);
    for text in ["one", "two"] {
        sandbox.write("suite/e.ent", text);
        sandbox
            .run(&["compare", "expat", "--suite", "suite", "-o", &format!("{text}.json")])
            .exits(0);
    }
    sandbox.run(&["report", "one.json", "two.json"]).exits(2).says(&["different suites: e.ent"]);
    sandbox.run(&["diff", "one.json", "two.json"]).exits(2).says(&["its entity e.ent changed"]);
}
