//! The twins are what they claim to be, and they expose rejections for the wrong reason.

use std::{path::Path, process::Command, sync::LazyLock};

use serde_json::Value;
use xmlassay_conformance::{
    Reason, Run, Suite, Test, TestType, Verdict, suite::Files, twins::Twin,
};

use crate::{
    support::{Ran, Sandbox, items, repo, result},
    w3c::RUN,
};

const EXTRA: &str = "crates/conformance/extra";

fn typed(run: &Value) -> Run {
    Run::from_json(run.to_string().as_bytes()).unwrap()
}

/// The suite in a folder, with the tests of a run of it.
fn suite_in(folder: &Path, catalog: &str, run: &Run) -> Suite {
    Suite {
        id: run.suite.clone(),
        tests: run.tests.clone(),
        files: Files::folder(folder).unwrap(),
        catalog: catalog.into(),
        is_vetted: true,
    }
}

fn extra(run: &Run) -> Suite {
    suite_in(&repo(EXTRA), "catalog.xml", run)
}

fn w3c(sandbox: &Sandbox, run: &Run) -> Suite {
    sandbox.run(&["suite", "fetch", "--unpack", "xmlconf"]).exits(0);
    suite_in(&sandbox.path("xmlconf"), "xmlconf.xml", run)
}

fn holds(bytes: &[u8], text: &str) -> bool {
    String::from_utf8_lossy(bytes).replace('\0', "").contains(text)
}

/// Checks the reason that a parser which rejects some twins gets for each test.
#[track_caller]
fn gets(parser: &str, reason: &str, ids: &[&str]) {
    static SMALL: LazyLock<Value> = LazyLock::new(|| {
        let parsers =
            ["tinyxml2", "mxml", "gmarkup", "go", "roxmltree", "xmloxide", "qt", "quick-xml"];
        Sandbox::new().compare(&parsers)
    });
    let processor = items(&SMALL["processors"]).iter().find(|it| it["spec"] == parser).unwrap();
    for id in ids {
        assert_eq!(result(processor, id)["reason"], reason, "{parser} on {id}");
    }
}

#[test]
fn conforming_parsers_fault_each_original_and_accept_its_twin() {
    let run = typed(&RUN);
    let references = || run.processors.iter().filter(|it| it.identity.name != "anyxml");
    for (kind, needed) in [(TestType::NotWf, 0.95), (TestType::Invalid, 0.90)] {
        let (mut tests, mut verified) = (0.0, 0.0);
        for (index, test) in run.tests.iter().enumerate().filter(|(_, test)| test.kind == kind) {
            // An invalid test has a reason only in validating mode, and only a valid twin confirms it.
            let reasons: Vec<_> =
                references().filter_map(|it| it.results()[index].reason).collect();
            assert!(!reasons.contains(&Reason::Unchecked), "{} has no twin", test.id);
            assert!(
                reasons.is_empty() || reasons.contains(&Reason::Confirmed),
                "{}: {reasons:?}",
                test.id
            );
            tests += 1.0;
            verified += f64::from(u8::from(!reasons.is_empty()));
        }
        assert!(verified / tests >= needed, "{verified} of {tests} {kind} tests");
    }
}

#[test]
fn expat_rejects_for_the_right_reasons() {
    let run = typed(&RUN);
    let reasons: Vec<_> = run.processors[0].results().iter().filter_map(|it| it.reason).collect();
    let confirmed = reasons.iter().filter(|&&reason| reason == Reason::Confirmed).count();
    assert_eq!(confirmed, reasons.len());
}

#[test]
fn rejecting_every_doctype_earns_nothing() {
    let sandbox = Sandbox::new();
    let run = typed(&sandbox.compare(&[&sandbox.altered("REJECTS_DOCTYPES")]));
    let suite = w3c(&sandbox, &run);

    let has_doctype = |bytes: &[u8]| holds(bytes, "<!DOCTYPE");
    let mut wrong = 0;
    for (test, result) in suite.tests.iter().zip(run.processors[0].results()) {
        let Some(twin) = Twin::of(test, &suite).filter(|_| result.reason.is_some()) else {
            continue;
        };
        let original = suite.file(test, &test.path).unwrap();
        let patched = twin.files.iter().find(|(path, _)| *path == test.path);
        if has_doctype(patched.map_or(&original, |(_, bytes)| bytes)) {
            let expected =
                if has_doctype(&original) { Reason::Wrong } else { Reason::Inconclusive };
            assert_eq!(result.reason, Some(expected), "{}", test.id);
            wrong += usize::from(expected == Reason::Wrong);
        }
    }
    assert!(wrong > 900, "{wrong}");
}

#[test]
fn accepting_or_rejecting_everything_gets_the_score_that_it_deserves() {
    let sandbox = Sandbox::new();
    let run = typed(&sandbox.compare(&[
        &sandbox.altered("ACCEPTS_EVERYTHING"),
        &sandbox.altered("REJECTS_EVERYTHING"),
    ]));
    let [accepts, rejects] = &run.processors[..] else { panic!("two were run") };
    for (index, test) in run.tests.iter().enumerate().filter(|(_, test)| test.is_core()) {
        let is_malformed = test.kind == TestType::NotWf;
        assert_eq!(
            accepts.results()[index].verdict == Verdict::Pass,
            !is_malformed && test.output.is_none()
        );
        assert_eq!(rejects.results()[index].verdict == Verdict::Pass, is_malformed);
    }
    assert!(rejects.core.pass > 800);
    assert_eq!(rejects.core.adjusted, 0);
    assert_eq!(run.ranking()[0].1.spec, accepts.spec);
}

#[test]
fn rejecting_and_quoting_everything_earns_nothing() {
    let sandbox = Sandbox::new();
    let shim = sandbox.shim("quoting", "tests/shims/quoting.c", &["-lexpat"]);
    let core = &typed(&sandbox.compare(&[&shim])).processors[0].core;
    assert!(core.pass > 800);
    assert_eq!(core.adjusted, 0);
}

#[test]
fn quoting_the_patched_text_does_not_hide_a_wrong_reason() {
    // They read no entity declarations.
    for parser in ["go", "gmarkup", "mxml"] {
        gets(parser, "wrong", &["not-wf-sa-073", "ibm-not-wf-P41-ibm41n12.xml"]);
    }
    gets("mxml", "wrong", &["not-wf-sa-084", "not-wf-sa-090", "not-wf-sa-171"]);
    // It takes instructions only at the start of a document.
    gets("tinyxml2", "wrong", &["not-wf-sa-003", "pi", "ibm-not-wf-P16-ibm16n01.xml"]);
}

#[test]
fn finding_the_fault_keeps_the_point_when_the_twin_trips_over_something_else() {
    gets("tinyxml2", "inconclusive", &["not-wf-sa-004"]);
    gets("go", "inconclusive", &["o-p68fail1"]);
    gets("mxml", "inconclusive", &["o-p01fail3"]);
    gets("quick-xml", "inconclusive", &["ibm-not-wf-P68-ibm68n02.xml"]);
}

#[test]
fn a_twin_keeps_the_construct_where_the_test_has_it() {
    gets("tinyxml2", "wrong", &["not-wf-sa-149", "not-wf-sa-150", "not-wf-sa-151", "o-p22fail2"]);
    // It takes nothing before the first markup, and nothing after the root.
    gets("mxml", "wrong", &["not-wf-sa-147", "sgml02", "not-wf-sa-151"]);
    // It ends a notation declaration at the first `>`, even in a literal.
    gets("roxmltree", "wrong", &["o-p12fail4"]);
}

#[test]
fn a_twin_needs_no_more_of_a_parser_than_its_test() {
    gets("xmloxide", "confirmed", &["ibm-not-wf-P41-ibm41n14.xml"]);
    gets("gmarkup", "confirmed", &["x-ibm-1-0.5-not-wf-P04-ibm04n05.xml"]);
    gets("go", "confirmed", &["ibm-not-wf-P68-ibm68n01.xml"]);
    gets("qt", "confirmed", &["o-p12fail5"]);
}

#[test]
fn a_twin_stands_alone_if_its_test_does() {
    let sandbox = Sandbox::new();
    let run = typed(&RUN);
    let suite = w3c(&sandbox, &run);

    let stands_alone = |bytes: &[u8]| {
        String::from_utf8_lossy(bytes).replace('"', "'").contains("standalone='yes'")
    };
    for test in suite.tests.iter().filter(|test| test.kind == TestType::Invalid) {
        for (path, patched) in Twin::of(test, &suite).unwrap().files {
            let original = suite.files.read(&path).unwrap();
            assert_eq!(stands_alone(&patched), stands_alone(&original), "{}", test.id);
        }
    }
}

#[test]
fn a_patch_applies_only_to_the_bytes_that_it_was_written_for() {
    let sandbox = Sandbox::new();
    sandbox.write("xmltest/not-wf/sa/003.xml", "<another></document>");
    sandbox.write("catalog.xml", "<TESTCASES><TEST ID='not-wf-sa-003' TYPE='not-wf' URI='xmltest/not-wf/sa/003.xml'/></TESTCASES>");
    let run = sandbox.compare(&["expat", "--suite", "catalog.xml"]);
    assert_eq!(run["processors"][0]["results"][0]["reason"], "unchecked");
}

#[test]
fn each_fault_of_our_own_suite_has_a_twin_that_conforming_parsers_accept() {
    let arguments = ["expat", "libxml2", "xerces", "anyxml", "--suite", "extra"];
    let run = typed(&Sandbox::new().compare(&arguments));
    let suite = extra(&run);
    // The other invalid tests are so only because they leave their elements undeclared.
    let declares_elements = |test: &Test| {
        let subset = Path::new(&test.path).with_extension("dtd");
        let mut files = [&test.path, subset.to_str().unwrap()].into_iter();
        files.any(|path| suite.files.read(path).is_ok_and(|it| holds(&it, "<!ELEMENT")))
    };
    for (index, test) in suite.tests.iter().enumerate() {
        let needs_twin = test.kind == TestType::NotWf
            || test.kind == TestType::Invalid && declares_elements(test);
        assert_eq!(Twin::of(test, &suite).is_some(), needs_twin, "{}", test.id);
        if !needs_twin {
            continue;
        }
        // A parser that misses the fault doesn't get the twin. One fault is found by anyxml alone,
        // which has faults of its own that some twins show.
        let reasons = || {
            (run.processors.iter())
                .filter_map(|it| Some((&it.identity.name, it.results()[index].reason?)))
        };
        assert!(reasons().any(|(_, reason)| reason == Reason::Confirmed), "{}", test.id);
        for (name, reason) in reasons().filter(|(name, _)| *name != "anyxml") {
            assert_eq!(reason, Reason::Confirmed, "{name} on {}", test.id);
        }
    }
}

#[test]
fn rejecting_everything_earns_nothing_on_our_own_suite() {
    let sandbox = Sandbox::new();
    let rejecting = sandbox.altered("REJECTS_EVERYTHING");
    let quoting = sandbox.shim("quoting", "tests/shims/quoting.c", &["-lexpat"]);
    for processor in typed(&sandbox.compare(&[&rejecting, &quoting, "--suite", "extra"])).processors
    {
        let passes: Vec<_> =
            processor.results().iter().filter(|it| it.verdict == Verdict::Pass).collect();
        assert!(passes.len() > 150, "{}", processor.spec);
        for result in passes {
            assert_eq!(result.reason, Some(Reason::Wrong), "{} on {}", processor.spec, result.id);
        }
    }
}

#[test]
fn rejecting_every_doctype_earns_nothing_on_our_own_suite() {
    let sandbox = Sandbox::new();
    let run = typed(&sandbox.compare(&[&sandbox.altered("REJECTS_DOCTYPES"), "--suite", "extra"]));
    let suite = extra(&run);
    let mut wrong = 0;
    for (test, result) in suite.tests.iter().zip(run.processors[0].results()) {
        if result.reason.is_some() && holds(&suite.file(test, &test.path).unwrap(), "<!DOCTYPE") {
            assert_eq!(result.reason, Some(Reason::Wrong), "{}", test.id);
            wrong += 1;
        }
    }
    assert!(wrong > 80, "{wrong}");
}

#[test]
fn our_twins_are_found_in_each_form_of_our_suite_and_in_no_other() {
    let sandbox = Sandbox::new();
    let reason_in = |suite| {
        let run = sandbox.compare(&["expat", "--suite", suite, "--only", "extra-xml-lang-twice"]);
        run["processors"][0]["results"][0]["reason"].clone()
    };
    assert_eq!(reason_in("extra"), "confirmed");
    assert_eq!(reason_in("all"), "confirmed");

    Ran::of(Command::new("cp").arg("-r").arg(repo(EXTRA)).arg(sandbox.path("copy"))).exits(0);
    let catalog = sandbox.read("copy/catalog.xml");
    let (earlier, _) = catalog.rsplit_once("<TESTCASES").unwrap();
    sandbox.write("copy/catalog.xml", format!("{earlier}</TESTSUITE>"));
    assert_eq!(reason_in("copy"), "confirmed");

    sandbox.write("copy/catalog.xml", catalog.replace("xmlassay extra", "Borrowed tests"));
    assert_eq!(reason_in("copy"), "unchecked");
}
