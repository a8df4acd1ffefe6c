//! `bisect`, in a repository whose commits choose the faults of a shim.

use std::{
    fs,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use serde_json::{Value, json};

use crate::support::{Ran, Sandbox, items, repo};

const SOUND: &str = "-DFAULT=SPLITS_TEXT";
const ONE: &str = "-DFAULT=REJECTS_DOCTYPES";
const TWO: &str = "-DFAULT=REJECTS_DOCTYPES -DSECOND_FAULT=DROPS_INSTRUCTIONS";
const BROKEN: &str = "-DFAULT=UNKNOWN";

/// A repository at the top of a sandbox.
struct History {
    sandbox: Sandbox,
}

impl History {
    /// With one commit for each of these flags, and their hashes.
    fn of(flags: &[&str]) -> (Self, Vec<String>) {
        let history = Self { sandbox: Sandbox::new() };
        let tests = [
            ("doctype", "TYPE='invalid'", "<!DOCTYPE a><a/>"),
            ("pi", "TYPE='invalid'", "<a><?p?></a>"),
        ];
        history.sandbox.suite(&tests);
        fs::create_dir(history.sandbox.path("tmp")).unwrap();
        history.git(&["init", "--quiet", "--initial-branch=main"]);
        let hashes = flags.iter().map(|it| history.commit(it)).collect();
        (history, hashes)
    }

    fn git(&self, arguments: &[&str]) -> String {
        let mut git = Command::new("git");
        git.args([
            "-c",
            "user.name=Tester",
            "-c",
            "user.email=tester@example.org",
            "-c",
            "commit.gpgSign=false",
        ]);
        Ran::of(git.args(arguments).current_dir(self.sandbox.path("")))
            .exits(0)
            .stdout
            .trim()
            .into()
    }

    fn commit(&self, flags: &str) -> String {
        self.sandbox.write("flags", flags);
        self.git(&["add", "flags"]);
        self.git(&["commit", "--quiet", "--allow-empty", "-m", &format!("Build with {flags}")]);
        self.git(&["rev-parse", "HEAD"])
    }

    fn command(&self, ends: [&str; 2], build: &str) -> Command {
        let options = [
            "--suite",
            "suite",
            "--route",
            "main",
            "--no-growth",
            "--generate",
            "100",
            "--build",
            build,
        ];
        let mut command =
            self.sandbox.command(&[&["bisect", "shim@built.so"], &ends[..], &options].concat());
        command.env("TMPDIR", self.sandbox.path("tmp")).env("PROJECT", repo(""));
        command
    }

    fn bisect(&self, ends: [&str; 2], more: &[&str]) -> Ran {
        let build = r#"cc -shared -fPIC -I "$PROJECT/c-headers" $(cat flags) "$PROJECT/tests/shims/altered.c" -lexpat -o built.so"#;
        Ran::of(self.command(ends, build).args(more))
    }

    /// All that a user could notice.
    fn state(&self) -> String {
        let files =
            self.sandbox.shell("find . -path ./tmp -prune -o -type f -exec cksum {} + | sort");
        files.exits(0).stdout
    }

    fn leftovers(&self) -> usize {
        fs::read_dir(self.sandbox.path("tmp")).unwrap().count()
    }
}

/// The first test and the commit of each group that has a test.
fn blames(report: &Value) -> Vec<[&str; 2]> {
    let of_tests = items(&report["groups"]).iter().filter(|it| it["example"]["source"] == "suite");
    of_tests.map(|it| [&it["ids"][0], &it["commit"]].map(|it| it.as_str().unwrap())).collect()
}

#[test]
fn each_cause_gets_its_commit_and_the_checkout_stays_as_it_was() {
    let (history, hashes) =
        History::of(&[SOUND, SOUND, SOUND, ONE, ONE, BROKEN, ONE, ONE, TWO, TWO]);
    history.sandbox.write("flags", "work that is not committed");
    let before = history.state();
    let report = history.bisect([&hashes[0], "HEAD"], &["--format", "json"]).exits(0).json();
    assert_eq!(blames(&report), [["doctype", &hashes[3]], ["pi", &hashes[8]]]);
    assert!(
        items(&report["groups"])
            .iter()
            .all(|it| it["commit"] == hashes[3] || it["commit"] == hashes[8])
    );
    assert!(
        report["groups"][0]["command"]
            .as_str()
            .unwrap()
            .contains("shim@good/built.so shim@bad/built.so")
    );
    assert_eq!((history.state(), history.leftovers()), (before, 0));
}

#[test]
fn commits_that_do_not_build_leave_a_range() {
    let (history, hashes) = History::of(&[SOUND, BROKEN, BROKEN, ONE]);
    let report = history.bisect([&hashes[0], "HEAD"], &["--format", "json"]).exits(0).json();
    assert_eq!(report["groups"][0]["range"], json!(hashes[1..]));
    let range = format!("one of the 3 commits from {:.12} to {:.12}", hashes[1], hashes[3]);
    history.bisect([&hashes[0], "HEAD"], &[]).exits(0).says(&[&range, "were skipped"]);
}

#[test]
fn a_commit_that_is_broken_for_a_while_takes_no_blame() {
    const DROPS: &str = "-DFAULT=DROPS_INSTRUCTIONS";
    for fault in ["ABORTS_ON_EVERYTHING", "GIVES_UP_ON_SUCCESS", "REJECTS_EVERYTHING"] {
        let broken = &*format!("-DFAULT={fault}");
        for (flags, test, cause) in [
            ([SOUND, DROPS, DROPS, broken, broken, DROPS, DROPS], "pi", 1),
            ([SOUND, SOUND, broken, broken, SOUND, ONE, ONE], "doctype", 5),
        ] {
            let (history, hashes) = History::of(&flags);
            let report =
                history.bisect([&hashes[0], "HEAD"], &["--format", "json"]).exits(0).json();
            assert_eq!(blames(&report), [[test, &hashes[cause]]], "{fault}");
        }
    }
}

#[test]
fn a_shallow_clone_is_searched_and_a_partial_one_refused() {
    let (history, _) = History::of(&[SOUND, SOUND, ONE]);
    history.git(&["config", "uploadpack.allowFilter", "true"]);
    let origin = format!("file://{}", history.sandbox.path("").display());
    let bisect = |folder: &str| {
        let mut command = history.command(["origin/main~", "origin/main"], "cat flags; false");
        Ran::of(command.current_dir(history.sandbox.path(folder))).exits(2)
    };
    history.git(&["clone", "--quiet", "--depth=2", &origin, "shallow"]);
    history.git(&["-C", "shallow", "switch", "--quiet", "--orphan", "other"]);
    history.git(&["-C", "shallow", "branch", "--quiet", "-D", "main"]);
    bisect("shallow").says(&["cannot build origin/main~", SOUND]);
    history.git(&["clone", "--quiet", "--filter=blob:none", &origin, "partial"]);
    bisect("partial").says(&["partial clone"]);
}

#[test]
fn it_looks_into_a_branch_that_was_merged() {
    let (history, hashes) = History::of(&[SOUND]);
    history.git(&["switch", "--quiet", "--create", "side"]);
    let side = [SOUND, ONE, ONE].map(|it| history.commit(it));
    history.git(&["switch", "--quiet", "main"]);
    history.git(&["commit", "--quiet", "--allow-empty", "-m", "Go on"]);
    history.git(&["merge", "--quiet", "-m", "Merge", "side"]);
    let named = format!("{:.12} Build with {ONE}\n   1. regression in outcome", side[1]);
    history.bisect([&hashes[0], "main"], &[]).exits(0).says(&[&named]);
}

#[test]
fn what_cannot_be_searched_is_refused_with_its_cause() {
    let (history, hashes) = History::of(&[SOUND, SOUND, BROKEN]);
    history.bisect([&hashes[0], &hashes[1]], &[]).exits(0).says(&["No change"]);
    history.bisect([&hashes[0], "main"], &[]).exits(2).says(&["cannot build main", "UNKNOWN"]);
    history.bisect(["main", &hashes[0]], &[]).exits(2).says(&["name the older one first"]);
    history.bisect(["main", "HEAD"], &[]).exits(2).says(&["are one commit"]);
    history.bisect(["nowhere", "main"], &[]).exits(2).says(&["`nowhere` is no commit"]);
    for outside in ["expat@/usr", "shim@../built.so", "command@true {}"] {
        let line = ["bisect", outside, &hashes[0], "main", "--build", "true"];
        history.sandbox.run(&line).exits(2).says(&["no build in a checkout"]);
    }
    Ran::of(&mut history.command([&hashes[0], "main"], "true")).exits(2).says(&["built.so"]);
}

#[test]
fn a_search_that_is_killed_leaves_nothing_behind() {
    let (history, hashes) = History::of(&[SOUND, ONE]);
    let (before, marks) = (history.state(), Sandbox::new());
    let mut command = history.command([&hashes[0], "main"], r#"touch "$MARK"; sleep 600"#);
    let mut search =
        command.env("MARK", marks.path("building")).stderr(Stdio::null()).spawn().unwrap();
    let wait_for = |holds: &dyn Fn() -> bool| {
        assert!((0..3000).any(|_| holds() || (thread::sleep(Duration::from_millis(20)), false).1));
    };
    wait_for(&|| marks.path("building").exists());
    search.kill().and_then(|()| search.wait()).unwrap();
    wait_for(&|| history.leftovers() == 0);
    assert_eq!(history.state(), before);
}
