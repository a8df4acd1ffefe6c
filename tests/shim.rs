//! `shim check`, `shim build` and `shim header`.

use std::fs;

use xmlassay_shims::SHIMS;

use crate::support::{Ran, Sandbox, items, repo};

fn check_flawed(flaw: &str) -> Ran {
    let sandbox = Sandbox::new();
    let flags = [&format!("-DFLAW={flaw}"), "-lexpat"];
    sandbox.run(&["shim", "check", &sandbox.shim("flawed", "tests/shims/flawed.c", &flags)])
}

#[track_caller]
fn has_one_fault(ran: Ran, check: &str, phrases: &[&str]) {
    ran.exits(1).says(&[&format!("FAULT   {check}\n"), ": 1 fault\n"]).says(phrases);
}

#[test]
fn every_shipped_shim_passes() {
    for shim in SHIMS {
        Sandbox::new().run(&["shim", "check", shim.name]).exits(0).says(&["no faults"]);
    }
}

#[test]
fn a_command_is_checked_by_its_outcomes_alone() {
    let sandbox = Sandbox::new();
    let parser = "import sys, xml.sax as sax\n\
                  parser = sax.make_parser()\n\
                  parser.setFeature(sax.handler.feature_external_ges, True)\n\
                  parser.parse(sys.argv[1])";
    sandbox.write("parse.py", parser);
    let check = |profile| {
        sandbox.run(&[
            "shim",
            "check",
            "command@/usr/bin/python3 -IS parse.py {}",
            "--profile",
            profile,
        ])
    };
    check("edition=4,general-entities").exits(0).says(&["skipped UTF-8: it reports no events"]);
    has_one_fault(check("edition=4"), "general entities", &["to true"]);
}

#[test]
fn the_shim_that_the_flaws_are_added_to_passes() {
    assert!(!check_flawed("NONE").exits(0).stdout.contains("skipped"));
}

#[test]
fn a_faulty_table_is_a_fault() {
    has_one_fault(check_flawed("NEWER_ABI"), "ABI", &["ABI version 2", "needs version 1"]);
    has_one_fault(check_flawed("SHORT_TABLE"), "ABI", &["struct_size"]);
    has_one_fault(check_flawed("NO_PARSE"), "ABI", &["no parse function"]);
}

#[test]
fn broken_rules_of_the_abi_are_found() {
    for (flaw, check, phrase) in [
        ("DROPS_ATTRIBUTES", "a simple document", "spell \"<a>d<e>f</e></a>\""),
        ("DROPS_END_OF_DOCTYPE", "balanced events", "<!DOCTYPE a><a/>"),
        ("SPLITS_CHARACTERS", "UTF-8", "(210011 bytes)"),
        ("REPORTS_DECLARATION", "XML declaration", "<?xml version='1.0'?><a/>"),
        ("IGNORES_STATUS", "statuses", "rejects nothing"),
        ("GIVES_UP_ON_EMPTY", "statuses", "nothing to parse"),
        ("LOSES_LAST_CHUNK", "chunks", "(cut after byte 1)"),
        ("LOSES_BASE", "parameter entities", "with dtd/p.ent"),
        ("DROPS_XMLNS", "namespaces", "declarations among the attributes"),
    ] {
        has_one_fault(check_flawed(flaw), check, &[phrase]);
    }
    has_one_fault(check_flawed("DROPS_ENDS"), "balanced events", &["don't pair up"]);
}

#[test]
fn state_between_documents_is_found_and_ends_the_check() {
    for (flaw, phrase) in [
        ("STAYS_FAILED", "was accepted at first, and is now rejected"),
        ("CRASHES_AFTER_FAILURE", "a fresh worker can parse"),
        ("COUNTS_LINES_ON", "other positions"),
    ] {
        has_one_fault(check_flawed(flaw), "state", &[phrase, "skipped edition"]);
    }
}

#[test]
fn claiming_too_much_is_found() {
    has_one_fault(check_flawed("CLAIMS_FIFTH_EDITION"), "edition", &["`edition` to 4"]);
    has_one_fault(check_flawed("CLAIMS_XML11"), "XML 1.1", &["`xml11` to false"]);
    has_one_fault(check_flawed("CLAIMS_VALIDATION"), "validation", &["(validating)"]);
    has_one_fault(check_flawed("CLAIMS_NAMESPACES_ALWAYS"), "namespaces", &["to optional"]);
    has_one_fault(
        check_flawed("SKIPS_STANDALONE_SUBSET"),
        "parameter entities",
        &["standalone='yes'"],
    );
    check_flawed("READS_NO_ENTITIES").exits(1).says(&[
        "`general_entities` to false",
        "`parameter_entities` to false",
        ": 2 faults",
    ]);
}

#[test]
fn claiming_too_little_is_found() {
    has_one_fault(check_flawed("HIDES_NAMESPACES"), "namespaces", &["to optional"]);
    has_one_fault(check_flawed("HIDES_GENERAL_ENTITIES"), "general entities", &["to true"]);
    has_one_fault(check_flawed("HIDES_PARAMETER_ENTITIES"), "parameter entities", &["to true"]);

    let sandbox = Sandbox::new();
    for (parser, claim, check, remedy) in [
        ("xerces", "edition=4", "edition", "`edition` to 5"),
        ("xerces", "xml11=false", "XML 1.1", "`xml11` to true"),
        ("xerces", "validation=false", "validation", "`validation` to true"),
        ("libxml2", "namespaces=XA_NAMESPACES_OPTIONAL", "namespaces", "to always"),
    ] {
        sandbox.run(&["shim", "build", parser, "-o", "honest.so"]).exits(0);
        let honest = sandbox.path("honest.so");
        let flags = [&format!("-DCLAIM={claim}"), "-Wl,--no-as-needed", honest.to_str().unwrap()];
        let shim = sandbox.shim("modest", "tests/shims/modest.c", &flags);
        has_one_fault(sandbox.run(&["shim", "check", &shim]), check, &[remedy]);
    }
}

#[test]
fn a_file_that_is_no_shim_is_an_error_and_not_a_fault() {
    let sandbox = Sandbox::new();
    sandbox.write("notes.so", "not a library");
    let library = sandbox.shim("library", "tests/shims/facade.c", &[]);
    for (processor, cause) in [
        ("shim@notes.so", "notes.so is not a shared library"),
        (&library, "it does not export xmlassay_shim"),
        ("shim@.", "is not a file"),
        ("shim@absent.so", "cannot read absent.so"),
    ] {
        sandbox.run(&["shim", "check", processor]).exits(2).says(&[cause]);
    }
}

#[test]
fn a_built_shim_runs_with_no_compiler_and_gives_the_same_results() {
    let sandbox = Sandbox::new();
    sandbox.run(&["shim", "build", "expat", "-o", "expat.so"]).exits(0).says(&["libexpat.so.1"]);
    let mut bare = sandbox.command(&["compare", "shim@expat.so", "--suite=extra", "-o=bare.json"]);
    Ran::of(bare.env("PATH", "").env("XDG_CACHE_HOME", sandbox.path("cache"))).exits(0);

    let (bare, usual) = (sandbox.json("bare.json"), sandbox.compare(&["expat", "--suite=extra"]));
    let (bare, usual) = (&bare["processors"][0], &usual["processors"][0]);
    assert!(items(&bare["results"]).len() > 100);
    assert_eq!(bare["results"], usual["results"]);
    assert_eq!(bare["library"]["sha256"], usual["library"]["sha256"]);
}

#[test]
fn only_a_whole_native_shim_can_be_built() {
    let sandbox = Sandbox::new();
    sandbox.run(&["shim", "build", "anyxml", "-o", "a.so"]).exits(2).says(&["no C or C++ library"]);
    sandbox.run(&["shim", "build", "libxml2:plain", "-o", "a.so"]).exits(2).says(&["every mode"]);
    assert!(!sandbox.path("a.so").exists());
}

#[test]
fn the_binary_prints_its_header() {
    let printed = Sandbox::new().run(&["shim", "header"]).exits(0).stdout;
    assert_eq!(printed, fs::read_to_string(repo("c-headers/xmlassay.h")).unwrap());
}
