//! What a bisection found, in words.

use serde::Serialize;
use xmlassay_conformance::diff::{self, Commit};
use xmlassay_text::counted;

#[derive(Debug, Serialize)]
pub struct Bisection<'a> {
    pub good: &'a Commit,
    pub bad: &'a Commit,
    builds: usize,
    skipped: &'a [Commit],
}

/// Its fields are a group's.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Blame<'a> {
    commit: &'a str,
    /// Each commit that may be the cause, with the oldest first, if some of them had to be skipped.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    range: Vec<&'a str>,
    /// For people.
    pub blame: String,
}

impl<'a> Bisection<'a> {
    pub(super) fn of(bisection: &'a diff::Bisection) -> Self {
        let diff::Bisection { ends: [good, bad], builds, skipped } = bisection;
        Self { good, bad, builds: *builds, skipped }
    }

    pub(super) fn notes(&self) -> Vec<String> {
        let skipped = Vec::from_iter(self.skipped.iter().map(|it| &it.hash[..12]));
        let skipped = (!skipped.is_empty()).then(|| {
            format!(
                "These commits did not build, or were too broken to compare, and were skipped: {}.",
                skipped.join(", ")
            )
        });
        let search = format!(
            "The search took {}. The commands expect one of {:.12} in a folder `good`, and one of {:.12} in `bad`.",
            counted(self.builds, "build"),
            self.good.hash,
            self.bad.hash
        );
        [search].into_iter().chain(skipped).collect()
    }
}

impl<'a> Blame<'a> {
    pub(super) fn of(diff::Blame { commit, unbuilt }: &'a diff::Blame) -> Self {
        let (range, blame) = match &unbuilt[..] {
            [] => (Vec::new(), format!("{:.12} {}", commit.hash, commit.subject)),
            [first, ..] => (
                unbuilt.iter().chain([commit]).map(|it| &*it.hash).collect(),
                format!(
                    "one of the {} from {:.12} to {:.12}, of which only the last could be built and compared",
                    counted(unbuilt.len() + 1, "commit"),
                    first.hash,
                    commit.hash
                ),
            ),
        };
        Self { commit: &commit.hash, range, blame }
    }
}
