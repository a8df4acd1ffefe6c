//! Running the binary, and making what it runs on.

mod cache;
mod skips;

use std::{
    ffi::OsStr,
    fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};

use serde_json::Value;
use tempfile::TempDir;

pub use self::skips::{assert_scores, skip};

pub const BINARY: &str = env!("CARGO_BIN_EXE_xmlassay");

/// A program that is xmlassay or runs it, with the tests' cache in place of the user's.
pub fn with_test_cache(program: &str) -> Command {
    let mut command = Command::new(program);
    command.env("XDG_CACHE_HOME", &*cache::CACHE).env_remove("CLICOLOR_FORCE");
    command
}

/// A path below the top of the repository.
pub fn repo(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path).canonicalize().unwrap()
}

/// A temporary folder in which commands run.
pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::with_prefix("é test ").unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    pub fn command(&self, arguments: &[impl AsRef<OsStr>]) -> Command {
        let mut command = with_test_cache(BINARY);
        command.args(arguments).current_dir(self.0.path());
        command
    }

    pub fn run(&self, arguments: &[impl AsRef<OsStr>]) -> Ran {
        Ran::of(&mut self.command(arguments))
    }

    /// Runs `compare` and returns its run file.
    pub fn compare(&self, arguments: &[&str]) -> Value {
        self.run(&[&["compare", "-o", "run.json"], arguments].concat()).exits(0);
        self.json("run.json")
    }

    /// Compiles C source from the repository into `NAME.so`, and returns it as a processor.
    pub fn shim(&self, name: &str, source: &str, flags: &[&str]) -> String {
        let mut cc = Command::new("cc");
        cc.args(["-shared", "-fPIC", "-Wall", "-Wextra", "-Werror", "-I"]).arg(repo("c-headers"));
        Ran::of(cc.arg(repo(source)).args(flags).arg("-o").arg(self.path(&format!("{name}.so"))))
            .exits(0);
        format!("shim@{name}.so")
    }

    /// Writes `suite/catalog.xml` and its documents, from each test's ID, attributes and text.
    pub fn suite(&self, tests: &[(&str, &str, &str)]) {
        let mut catalog = String::from("<TESTCASES PROFILE='small'>\n");
        for (id, attributes, document) in tests {
            self.write(&format!("suite/{id}.xml"), document);
            catalog += &format!(
                "<TEST ID='{id}' URI='{id}.xml' SECTIONS='2.1' {attributes}>About {id}.</TEST>\n"
            );
        }
        self.write("suite/catalog.xml", catalog + "</TESTCASES>");
    }
}

/// A command that has ended.
#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let Output { status, stdout, stderr } = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: status.code(), stdout: text(stdout), stderr: text(stderr) }
    }

    /// Checks the exit code, and that only a job that could not be done wrote to standard error.
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}{}", self.stdout, self.stderr);
        assert_eq!(self.stderr.is_empty(), code != 2, "{}", self.stderr);
        self
    }

    /// Checks that standard output or standard error holds each phrase.
    #[track_caller]
    pub fn says(self, phrases: &[&str]) -> Self {
        let all = format!("{}{}", self.stdout, self.stderr);
        for phrase in phrases {
            assert!(all.contains(phrase), "no {phrase:?} in:\n{all}");
        }
        self
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

/// The result for one test, from one processor of a run file.
pub fn result<'a>(processor: &'a Value, id: &str) -> &'a Value {
    items(&processor["results"]).iter().find(|result| result["id"] == id).unwrap()
}

impl Sandbox {
    /// expat with one of the faults of `tests/shims/altered.c`, as a processor.
    pub fn altered(&self, fault: &str) -> String {
        self.shim(
            &fault.to_lowercase(),
            "tests/shims/altered.c",
            &[&format!("-DFAULT={fault}"), "-lexpat"],
        )
    }

    /// expat with one assignment to its profile, such as `chunks=false`, as a processor.
    pub fn claiming(&self, claim: &str) -> String {
        self.shim("claiming", "tests/shims/altered.c", &[&format!("-DCLAIM={claim}"), "-lexpat"])
    }

    /// Holds a file against the schema of JUnit's XML.
    #[track_caller]
    pub fn assert_is_junit(&self, name: &str) {
        let mut xmllint = Command::new("xmllint");
        xmllint.args(["--noout", "--schema"]).arg(repo("tests/fixtures/junit.xsd"));
        let ran = Ran::of(xmllint.arg(name).current_dir(self.0.path()));
        assert_eq!(ran.code, Some(0), "{}", ran.stderr);
    }

    /// Runs a line of shell, in which `xmlassay` is the binary.
    pub fn shell(&self, line: &str) -> Ran {
        let script = format!("xmlassay() {{ \"$0\" \"$@\"; }}; {line}");
        let mut shell = with_test_cache("sh");
        shell.args(["-c", &script, BINARY]).current_dir(self.0.path());
        Ran::of(&mut shell)
    }
}
