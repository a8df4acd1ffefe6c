//! The suite and the parsers that the snapshots show, and what keeps them alike on every machine.

use std::{fs, ops::Deref};

use serde_json::Value;
use xmlassay_files::sha256;

use crate::support::{Sandbox, repo};

/// Each test's ID, attributes and text. `tests/shims/sample.c` reacts to the names of elements.
const TESTS: &[(&str, &str, &str)] = &[
    ("good", "TYPE='valid' OUTPUT='good.out'", "<!DOCTYPE a [<!ELEMENT a ANY>]><a>one<?p d?></a>"),
    ("output", "TYPE='invalid' OUTPUT='output.out'", "<a><b>one</b></a>"),
    ("instruction", "TYPE='invalid'", "<a><?q?></a>"),
    ("mended", "TYPE='invalid'", "<mended/>"),
    ("mended-too", "TYPE='invalid'", "<mended>as well</mended>"),
    ("snowman", "TYPE='invalid'", "<a>☃</a>"),
    ("cut", "TYPE='invalid'", "<cut/>"),
    ("crash", "TYPE='invalid'", "<crash/>"),
    ("mismatch", "TYPE='not-wf'", "<mismatch></b>"),
    ("accepted", "TYPE='not-wf'", "<a/>"),
    ("optional", "TYPE='error'", "<a/>"),
    ("later", "TYPE='invalid' VERSION='1.1'", "<?xml version='1.1'?><a/>"),
];

/// A sandbox with `suite`, the corpus `docs`, and two releases of a parser: `old.so` and `new.so`.
pub struct Sample(Sandbox);

impl Deref for Sample {
    type Target = Sandbox;

    fn deref(&self) -> &Sandbox {
        &self.0
    }
}

impl Sample {
    pub fn new() -> Self {
        let sandbox = Sandbox::new();
        sandbox.suite(TESTS);
        sandbox.write("suite/good.out", "<a>one<?p d?></a>");
        sandbox.write("suite/output.out", "<a><b>two</b></a>");
        sandbox.write("docs/calm.xml", "<a/>");
        sandbox.write("docs/winter/snow.xml", "<a b='☃'/>");
        sandbox.shim("old", "tests/shims/sample.c", &["-lexpat"]);
        sandbox.shim("new", "tests/shims/sample.c", &["-DUPDATED", "-lexpat"]);
        fs::copy(repo("tests/fixtures/probes.json"), sandbox.path("probes.json")).unwrap();
        Self(sandbox)
    }

    /// Runs xmlassay with these words, checks its exit code, and returns what it printed.
    #[track_caller]
    pub fn output(&self, line: &str, exit: i32) -> String {
        self.run(&Vec::from_iter(line.split_whitespace())).exits(exit).stdout
    }

    /// Holds what a command prints against the snapshot `name`.
    #[track_caller]
    pub fn shows(&self, name: &str, line: &str, exit: i32) {
        self.matches(name, line, &self.output(line, exit));
    }

    /// Holds `text`, which the command `line` made, against the snapshot `name`.
    pub fn matches(&self, name: &str, line: &str, text: &str) {
        let mut settings = insta::Settings::new();
        settings.set_snapshot_path("expected");
        settings.set_prepend_module_to_snapshot(false);
        settings.set_omit_expression(true);
        settings.set_description(format!("xmlassay {line}"));
        settings.bind(|| insta::assert_snapshot!(name, self.portable(text)));
    }

    /// Holds the run file that a command saves against the snapshot `name`.
    #[track_caller]
    pub fn saves(&self, name: &str, line: &str, exit: i32) {
        let line = format!("{line} -o saved.json");
        self.output(&line, exit);
        let mut run = self.json("saved.json");
        for processor in run["processors"].as_array_mut().unwrap() {
            // The kernel decides this, and `faults.rs` checks it.
            assert!(processor["confinement"].is_array());
            processor["confinement"] = Value::from("[confinement]");
        }
        self.matches(name, &line, &format!("{run:#}"));
    }

    /// Puts names in place of what depends on the folder, the compiler or the system.
    fn portable(&self, text: &str) -> String {
        let folder = self.path("").canonicalize().unwrap();
        let mut text = text.replace(folder.to_str().unwrap(), "[sandbox]");
        for file in ["old.so", "new.so"] {
            let digest = sha256(&self.path(file)).unwrap();
            text = text.replace(&digest, &format!("[sha256 of {file}]"));
            text = text.replace(&digest[..12], &format!("[short sha256 of {file}]"));
        }
        let list = self.run(&["list", "shim@old.so", "--format", "json"]).exits(0).json();
        let expat = list["processors"][0]["library"]["loads"][0].as_str().unwrap();
        text.replace(expat, "[expat]").replace(" (core dumped)", "")
    }
}
