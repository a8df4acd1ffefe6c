//! Finds the first commit of each of many changes, and tries no commit twice.

use std::collections::HashMap;

use crate::Result;

/// Some changes, and what is known of where they begin.
#[derive(Debug)]
pub struct Span {
    /// Their places in the list of all.
    pub changes: Vec<usize>,
    /// A commit that shows them, and those that are known not to.
    pub bad: String,
    pub goods: Vec<String>,
}

/// Whether a commit shows each change, as far as that could be told.
pub type Shown = Vec<Option<bool>>;

/// Divides `all` until each span has no commit left to try but its `bad`.
///
/// `suspects` lists the commits of a span, with the one that halves it best first.
pub fn divide(
    all: Span,
    suspects: impl Fn(&Span) -> Result<Vec<String>>,
    mut try_commit: impl FnMut(&str) -> Result<Shown>,
) -> Result<Vec<Span>> {
    let (mut open, mut closed, mut tried) =
        (vec![all], Vec::new(), HashMap::<String, Shown>::new());
    while let Some(span) = open.pop() {
        let tells = |shown: &Shown| span.changes.iter().any(|&it| shown[it].is_some());
        let mut suspects = suspects(&span)?;
        suspects.retain(|it| *it != span.bad && tried.get(it).is_none_or(tells));
        // One that another span has had built costs nothing.
        let Some(commit) = suspects.iter().find(|it| tried.contains_key(*it)).or(suspects.first())
        else {
            closed.push(span);
            continue;
        };
        if !tried.contains_key(commit) {
            tried.insert(commit.clone(), try_commit(commit)?);
        }
        open.extend(
            span.parts(commit, &tried[commit]).into_iter().filter(|it| !it.changes.is_empty()),
        );
    }
    Ok(closed)
}

impl Span {
    /// The changes that begin after `commit`, those that it shows, and those that it says nothing of.
    fn parts(&self, commit: &str, shown: &Shown) -> [Self; 3] {
        [Some(false), Some(true), None].map(|wanted| Self {
            changes: self.changes.iter().copied().filter(|&it| shown[it] == wanted).collect(),
            bad: if wanted == Some(true) { commit.into() } else { self.bad.clone() },
            goods: self
                .goods
                .iter()
                .cloned()
                .chain((wanted == Some(false)).then(|| commit.into()))
                .collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In a line of commits from 0 to 1,000: the last commit of each span, and how many were built.
    fn search(causes: &[usize], unbuilt: &[usize]) -> (Vec<String>, usize) {
        let number = |commit: &String| commit.parse::<usize>().unwrap();
        let suspects = |span: &Span| {
            let (good, bad) = (span.goods.iter().map(number).max().unwrap(), number(&span.bad));
            let mut all = Vec::from_iter(good + 1..=bad);
            all.sort_by_key(|it| it.abs_diff((good + bad) / 2));
            Ok(all.iter().map(usize::to_string).collect())
        };
        let mut built = Vec::new();
        let all = Span {
            changes: (0..causes.len()).collect(),
            bad: "1000".into(),
            goods: vec!["0".into()],
        };
        let spans = divide(all, suspects, |commit| {
            let commit = commit.parse().unwrap();
            assert!(!built.contains(&commit));
            built.push(commit);
            Ok(causes
                .iter()
                .map(|&it| (!unbuilt.contains(&commit)).then_some(commit >= it))
                .collect())
        });
        (spans.unwrap().into_iter().map(|it| it.bad).collect(), built.len())
    }

    #[test]
    fn causes_share_the_builds_on_their_way() {
        assert_eq!(search(&[700, 700], &[]), (vec!["700".into()], 10));
        let (found, builds) = search(&[700, 1, 704, 1000], &[]);
        assert_eq!(found, ["1", "700", "704", "1000"]);
        assert!(builds < 32, "{builds}");
    }

    #[test]
    fn commits_that_do_not_build_are_stepped_around() {
        assert_eq!(search(&[700], &[500, 501, 750]).0, ["700"]);
        assert_eq!(search(&[700], &[699, 700, 701]).0, ["702"]);
    }
}
