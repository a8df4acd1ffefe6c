//! Nothing that we write costs the user a file.

use std::{fs, os::unix::fs::symlink};

use crate::support::Sandbox;

fn prepare() -> Sandbox {
    let sandbox = Sandbox::new();
    let document = "<!DOCTYPE a SYSTEM 'a.dtd'><a/>";
    sandbox.suite(&[("a", "TYPE='valid' ENTITIES='parameter' OUTPUT='a.out'", document)]);
    sandbox.write("suite/a.out", "<a></a>");
    sandbox.write("suite/a.dtd", "<!ELEMENT a EMPTY>");
    sandbox.write("docs/a.xml", document);
    sandbox.write("docs/a.dtd", "<!ENTITY % more SYSTEM 'more.txt'>%more;");
    sandbox.write("docs/more.txt", "<!ELEMENT a EMPTY>");
    sandbox
}

#[test]
fn a_stream_is_added_to() {
    let sandbox = prepare();
    for (output, redirection) in [
        ("/dev/stdout", ">>log"),
        ("/dev/stderr", "2>>log"),
        ("/dev/fd/3", "3>>log"),
        ("log", ">>log"),
    ] {
        for (command, written) in
            [("compare expat", r#"{"format":1"#), ("diff expat expat", "No change")]
        {
            sandbox.write("log", "earlier\n");
            sandbox
                .shell(&format!("xmlassay {command} --suite suite -o {output} {redirection}"))
                .exits(0);
            let log = sandbox.read("log");
            assert!(log.starts_with("earlier\n") && log.contains(written), "{output}: {log}");
        }
    }
    sandbox
        .shell("{ xmlassay compare expat --suite suite -o /dev/stdout; echo later; } >log")
        .exits(0);
    let log = sandbox.read("log");
    assert!(log.starts_with("small") && log.ends_with("}\nlater\n"), "{log}");
}

#[test]
fn no_input_of_any_kind_is_replaced() {
    let sandbox = prepare();
    sandbox.compare(&["expat", "--suite", "suite", "--corpus", "docs"]);
    sandbox.altered("SPLITS_TEXT");
    sandbox.write("parse.sh", "xmllint --noout \"$1\"");
    sandbox.write("page.j2", "{% include 'part.j2' %}");
    sandbox.write("part.j2", "part");
    symlink("docs/a.xml", sandbox.path("link")).unwrap();
    let library = sandbox.json("run.json")["processors"][0]["library"]["path"].take();
    fs::create_dir(sandbox.path("build")).unwrap();
    fs::copy(library.as_str().unwrap(), sandbox.path("build/libexpat.so.1")).unwrap();

    let corpus = ["docs/a.xml", "docs/a.dtd", "docs/more.txt", "link"];
    let suite = ["suite/catalog.xml", "suite/a.xml", "suite/a.out", "suite/a.dtd"];
    for (command, inputs) in [
        ("compare expat --suite suite --corpus docs", &corpus[..]),
        ("diff expat expat --suite suite --corpus docs", &corpus),
        ("diff run.json run.json", &corpus),
        ("report run.json --format junit", &corpus),
        ("compare expat --suite suite", &suite),
        ("test expat --suite suite/catalog.xml", &suite),
        ("diff run.json expat --suite suite", &suite),
        ("report run.json --suite suite --format junit", &suite),
        ("suite docs --suite suite --format markdown", &suite),
        ("report run.json --template page.j2", &["run.json", "page.j2", "part.j2"]),
        ("compare shim@splits_text.so --suite suite", &["splits_text.so"]),
        ("sweep shim@splits_text.so", &["splits_text.so"]),
        ("probe expat@build", &["build/libexpat.so.1"]),
        ("shim build expat@build", &["build/libexpat.so.1"]),
        ("test 'command@sh parse.sh {}' --suite suite", &["parse.sh"]),
    ] {
        for input in inputs {
            let before = fs::read(sandbox.path(input)).unwrap();
            let ran = sandbox.shell(&format!("xmlassay {command} -o {input}")).exits(2);
            assert_eq!(ran.says(&["which is an input"]).stdout, "", "{command}");
            assert!(fs::read(sandbox.path(input)).unwrap() == before, "{command} -o {input}");
        }
    }
    let new_baseline =
        "xmlassay test expat --suite suite --baseline new --update-baseline -o ./new";
    sandbox.shell(new_baseline).exits(2).says(&["which is an input"]);
}

#[test]
fn an_earlier_output_among_the_inputs_is_replaced() {
    let sandbox = prepare();
    for output in ["docs/run.json", "suite/run.json", "docs/run.json", "suite/run.json"] {
        sandbox
            .run(&["compare", "expat", "--suite", "suite", "--corpus", "docs", "-o", output])
            .exits(0);
    }
}

#[test]
fn a_bad_path_is_found_before_the_work() {
    let sandbox = prepare();
    for command in ["sweep", "probe", "compare", "test"] {
        for output in
            ["absent/run.json", "absent/", "docs", "docs/a.xml/run.json", "/proc/run.json"]
        {
            let ran = sandbox.run(&[command, "expat", "-o", output]).exits(2);
            assert_eq!(ran.says(&["cannot write", output]).stdout, "", "{command}");
        }
    }
}

/// A limit on the size of files kills the process in the middle of a page, with SIGXFSZ.
#[test]
fn a_report_that_is_killed_as_it_writes_can_be_written_again() {
    let sandbox = prepare();
    sandbox.compare(&["expat", "--suite", "suite"]);
    let report = "xmlassay report run.json --no-sources -o site";
    let killed = sandbox.shell(&format!("ulimit -c 0; ulimit -f 4; {report}"));
    assert!(killed.code.is_none_or(|code| code > 128), "{killed:?}");
    sandbox.shell(report).exits(0);
    sandbox.shell("cd site; sha256sum --quiet -c .xmlassay-files; ! find . | grep draft").exits(0);
}
