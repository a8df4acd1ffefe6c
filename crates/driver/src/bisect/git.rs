//! What a bisection asks of git. Nothing here writes to the user's repository.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use xmlassay_conformance::diff::Commit;
use xmlassay_host::tool_output;
use xmlassay_text::Plain;

/// Inside a hook these are set, and would turn a command in our checkout on the user's.
pub const LOCATING_VARIABLES: [&str; 5] =
    ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY"];

pub struct Repository {
    /// Its `.git`.
    folder: PathBuf,
}

impl Repository {
    /// The one that `folder` lies in.
    pub fn around(folder: &Path) -> Result<Self> {
        let found = tool_output(
            Command::new("git").current_dir(folder).args(["rev-parse", "--absolute-git-dir"]),
        );
        Ok(Self {
            folder: found
                .context("cannot find a git repository here")?
                .trim_end_matches('\n')
                .into(),
        })
    }

    pub fn commit(&self, revision: &str) -> Result<Commit> {
        let object = format!("{revision}^{{commit}}");
        let hash = self.ask(&["rev-parse", "--verify", "--quiet", "--end-of-options", &object]);
        let hash = hash
            .ok()
            .with_context(|| format!("`{}` is no commit of this repository", Plain(revision)))?;
        let subject = self.ask(&["log", "-1", "--no-show-signature", "--format=%s", &hash])?;
        Ok(Commit { hash, subject })
    }

    pub fn ensure_leads_to(&self, good: &Commit, bad: &Commit) -> Result<()> {
        ensure!(good != bad, "the two revisions are one commit");
        let base = self
            .ask(&["merge-base", &good.hash, &bad.hash])
            .ok()
            .context("the revisions share no history")?;
        ensure!(
            base != bad.hash,
            "the first revision comes after the second: name the older one first"
        );
        ensure!(
            base == good.hash,
            "the first revision is no ancestor of the second: start from {base:.12}, where they part"
        );
        Ok(())
    }

    /// The commits that lead to `bad` and to none of `goods`, itself included. The first halves them best.
    pub fn suspects(&self, bad: &str, goods: &[String]) -> Result<Vec<String>> {
        self.list("--bisect-all", bad, goods)
    }

    /// The same, with the oldest first.
    pub fn history(&self, bad: &str, goods: &[String]) -> Result<Vec<String>> {
        self.list("--topo-order", bad, goods).map(|all| all.into_iter().rev().collect())
    }

    /// Makes a repository of its own in `folder`, which borrows the objects of this one. A worktree
    /// would leave its record behind if we were killed.
    pub fn check_out(&self, hash: &str, folder: &Path) -> Result<()> {
        tool_output(
            git()
                .args(["clone", "--quiet", "--shared", "--no-checkout", "--"])
                .args([&*self.folder, folder]),
        )?;
        // The clone of a shallow repository borrows nothing, and has only its branches.
        let objects =
            self.ask(&["rev-parse", "--path-format=absolute", "--git-path", "objects"])?;
        fs::write(folder.join(".git/objects/info/alternates"), objects)?;
        let there = |arguments: &[&str]| tool_output(git().current_dir(folder).args(arguments));
        there(&["-c", "core.hooksPath=/dev/null", "checkout", "--quiet", "--detach", hash])?;
        ensure!(
            there(&["status", "--porcelain"])?
                .lines()
                .all(|it| !it.starts_with(" D") && !it.starts_with("D ")),
            "the repository lacks files of {hash:.12}, as a partial clone does: use a whole one"
        );
        Ok(())
    }

    fn list(&self, order: &str, bad: &str, goods: &[String]) -> Result<Vec<String>> {
        let arguments =
            ["rev-list", order, bad, "--not"].into_iter().chain(goods.iter().map(String::as_str));
        let lines = self.ask(&Vec::from_iter(arguments.chain(["--"])))?;
        Ok(lines.lines().filter_map(|line| line.split(' ').next()).map(String::from).collect())
    }

    fn ask(&self, arguments: &[&str]) -> Result<String> {
        Ok(tool_output(git().arg("--git-dir").arg(&self.folder).args(arguments))?.trim_end().into())
    }
}

fn git() -> Command {
    let mut git = Command::new("git");
    LOCATING_VARIABLES.iter().for_each(|name| _ = git.env_remove(name));
    git
}
