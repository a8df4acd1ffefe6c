//! Planted faults in chunks are found, and each is blamed on the feeding that shows it.

use serde_json::Value;

use crate::support::{Ran, Sandbox, items, result};

const PROLOG: &str = "<?xml version='1.0'?>\n<!DOCTYPE root [\n<!-- it's ]> here -->\n\
    <!ENTITY % p '<!ENTITY q \"r\">'>%p;<!ENTITY name 'va>lue'><?in subset?>\n\
    <!ATTLIST root z CDATA #IMPLIED>]>\n<root xmlns:n='urn:n'>";
const CONTENT: &str = "<n:item a='1&#32;é>' b=\"x\r\ny\">&name;&#x1F30A;€🌊\r\n<empty/>\
    <![CDATA[ü]]]\r\n]]><!--a-b--><?pi d?a?></n:item>";

/// Faults that need a single cut, so that feeding byte by byte cannot find them.
const AT_ONE_CUT: &[&str] = &[
    "x\r|\ny",
    "🌊\r|\n",
    "]\r|\n",
    "&|name",
    "&name|;",
    "&name;|",
    "&#|32",
    "&#x|1F",
    "%|p;",
    "%p|;",
    "€|",
    "<|![CDATA",
    "<![|CDATA",
    "<![CDATA|[",
    "<![CDATA[|",
    "]|]><!--",
    "]]|><!--",
    "<!-|-a",
    "b-|->",
    "b--|>",
    "<|?pi",
    "d?|a",
    "a?|>",
    "<empty/|>",
    "<|/",
    "é>|'",
    "it'|s",
    "]>| here",
    "va>|lue",
    "<|!DOCTYPE",
    "root [|",
    "subset?>|",
    "#IMPLIED>]|>",
    "subset?|>",
    "</root>|",
];

/// Faults of kinds that the choice of cuts knows nothing about.
const UNFORESEEN: &[(&str, &str)] = &[
    ("xml|ns:", ""),
    ("n:|item", ""),
    ("#IMP|LIED", ""),
    ("1.|0", ""),
    ("1F3|0A", ""),
    ("|", "at offset 200"),
    ("|>", "a later cut"),
    ("]|]", "after one byte"),
    ("|", "after a piece without markup"),
];

struct Torn {
    sandbox: Sandbox,
    shim: String,
}

impl Torn {
    fn new(document: impl AsRef<[u8]>) -> Self {
        let sandbox = Sandbox::new();
        sandbox.suite(&[("a", "TYPE='invalid'", "")]);
        sandbox.write("suite/a.xml", document);
        Self { shim: sandbox.shim("torn", "tests/shims/torn.c", &["-lexpat"]), sandbox }
    }

    fn run(&self, [at, condition, does]: [&str; 3], arguments: &[&str]) -> Ran {
        let mut command = self.sandbox.command(arguments);
        command.args([&self.shim, "--suite", "suite"]);
        Ran::of(command.envs([("TORN_AT", at), ("TORN_IF", condition), ("TORN_DOES", does)]))
    }

    /// What the run file says of the document in chunks.
    fn chunking(&self, fault: [&str; 3], options: &[&str]) -> Value {
        self.run(fault, &[&["compare", "-o", "run.json"], options].concat()).exits(0);
        result(&self.sandbox.json("run.json")["processors"][0], "a")["chunking"].clone()
    }

    #[track_caller]
    fn assert_finds(&self, at: &str, condition: &str) {
        let tried =
            self.run([at, condition, "add a comment"], &["try", "--chunks=weak-spots", "a"]);
        assert!(tried.stdout.contains("with --chunks"), "{at:?}, {condition}: {tried:?}");
    }
}

fn document(padding: usize) -> String {
    format!("{PROLOG}{}{CONTENT}</root>\n", "<p>words</p>".repeat(padding))
}

#[test]
fn weak_spots_are_cut_in_a_small_document_and_far_into_a_large_one() {
    for padding in [0, 1000] {
        let torn = Torn::new(document(padding));
        AT_ONE_CUT.iter().for_each(|at| torn.assert_finds(at, "the only cut"));
    }
    Torn::new(document(1000)).assert_finds("]]|>", "after 4 KiB");
}

#[test]
fn weak_spots_are_cut_in_utf16() {
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let text = format!("\u{FEFF}{}", document(100));
        let torn = Torn::new(Vec::from_iter(text.encode_utf16().flat_map(bytes)));
        for at in ["&#x|1F", "]]|><!--", "b--|>", "it'|s"] {
            torn.assert_finds(at, "the only cut");
        }
        torn.assert_finds("\r|\n", "the only cut, at an odd offset");
    }
}

#[test]
fn faults_of_other_kinds_are_found_too() {
    let torn = Torn::new(document(100));
    UNFORESEEN.iter().for_each(|(at, condition)| torn.assert_finds(at, condition));
}

#[test]
fn a_diff_names_a_feeding_that_shows_the_fault_by_itself() {
    let torn = Torn::new(document(1000));
    let fault = ["]]|><!--", "the only cut", "reject"];
    let diff = ["diff", "--no-growth", "--generate=0", "--format=json", "expat"];
    let feeding = format!("at-{}", document(1000).find("]]><!--").unwrap() + 2);
    assert_eq!(torn.run(fault, &diff).exits(1).json()["changes"][0]["chunks"], *feeding);
    torn.run(fault, &["try", "--chunks", &feeding, "a"]).says(&["rejected in chunks"]);
}

/// By that offset a worker has begun to hold its answers back.
#[test]
fn one_feeding_among_many_alike_is_blamed_alone() {
    let torn = Torn::new(document(0));
    for (does, outcome) in [
        ("crash", "crash"),
        ("hang", "timeout"),
        ("flood", "limit"),
        ("reject", "rejected"),
        ("add a comment", "accepted"),
        ("halve characters", "accepted"),
    ] {
        let timeout = if does == "hang" { "--timeout=0.2" } else { "--timeout=5" };
        let fault = torn.chunking(["|", "at offset 200", does], &["--chunks=every-split", timeout]);
        let [departure] = items(&fault["departures"]) else { panic!("{does}: {fault}") };
        assert_eq!([&departure["chunks"], &departure["outcome"]], ["at-200", outcome], "{does}");
    }
}

#[test]
fn each_of_several_feedings_that_go_wrong_alike_is_recorded() {
    let torn = Torn::new("<a>xxx</a>");
    let fault = torn.chunking(["x|", "", "add a comment"], &["--chunks=every-split"]);
    let feedings = Vec::from_iter(items(&fault["departures"]).iter().map(|it| &it["chunks"]));
    assert_eq!(feedings, ["at-4", "at-5", "at-6"]);
}

#[test]
fn a_worker_cannot_refer_to_an_answer_that_it_has_not_given() {
    let sandbox = Sandbox::new();
    sandbox.write("a.xml", "<a/>");
    let hello = r#"{"name": "w", "language": "", "library": {}, "profile": {"chunks": true},
        "extensions": ["xmlassay.feedings"]}"#;
    let worker = format!(
        r#"import os, struct
def send(frame): os.write(0, struct.pack("<I", len(frame)) + frame)
hello, incoming = b'''{hello}''', open(0, "rb")
send(b"H" + struct.pack("<II", 1, len(hello)) + hello)
while prefix := incoming.read(4):
    tag = incoming.read(*struct.unpack("<I", prefix))[:1]
    if tag != b"X": send(b"=" if tag == b"M" else b"." + bytes(12))"#
    );
    sandbox.write("worker.py", worker);
    let tried = sandbox.run(&["try", "a.xml", "worker@python3 worker.py", "--chunks", "at-1"]);
    tried.says(&["with --chunks at-1: shim-error in chunks"]);
}
