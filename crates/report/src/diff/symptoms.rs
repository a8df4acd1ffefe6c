//! What a group has besides the symptom that it is named after.
//!
//! Grouping is a guess, so a symptom that a group took in may be a change of its own. Each is therefore
//! named somewhere, though a large cause has too many to name them all wherever they occur.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::Serialize;
use xmlassay_conformance::diff::{Difference, Group};
use xmlassay_text::{Plain, number};

use super::describe;

/// So many of a group's symptoms are named even if other groups have more of them.
const NAMED: usize = 3;

/// The width at which a list of them goes on in a new line.
const WIDTH: usize = 100;

/// The most frequent first.
#[derive(Debug, Serialize)]
#[serde(transparent)]
pub struct Symptoms {
    all: Vec<String>,
    #[serde(skip)]
    named: Vec<String>,
}

impl Symptoms {
    /// Those of each group.
    pub(super) fn of(groups: &[Group]) -> Vec<Self> {
        let each = groups.iter().map(|group| {
            Vec::from_iter(group.signs.iter().map(|it| (name(&it.difference), it.changes)))
        });
        Self::of_counts(&Vec::from_iter(each))
    }

    /// Each group's names, its own first, with how often it has them.
    fn of_counts(groups: &[Vec<(String, usize)>]) -> Vec<Self> {
        let totals = Vec::from_iter(groups.iter().map(|group| {
            let mut totals = BTreeMap::<&str, usize>::new();
            group.iter().for_each(|(name, count)| *totals.entry(name).or_default() += count);
            totals
        }));
        let mut most = BTreeMap::new();
        for (&name, &count) in totals.iter().flatten() {
            most.entry(name).and_modify(|it| *it = count.max(*it)).or_insert(count);
        }
        let symptoms = |(group, totals): (&Vec<(String, _)>, &BTreeMap<&str, usize>)| {
            let mut all = Vec::from_iter(totals.iter().filter(|(name, _)| **name != group[0].0));
            all.sort_by_key(|(_, count)| Reverse(**count));
            let named = all
                .iter()
                .enumerate()
                .filter(|(place, (name, count))| *place < NAMED || most[**name] == **count);
            Self {
                named: named.map(|(_, (name, _))| name.to_string()).collect(),
                all: all.iter().map(|(name, _)| name.to_string()).collect(),
            }
        };
        groups.iter().zip(&totals).map(symptoms).collect()
    }

    /// The list in lines, without those that belong rather to other groups.
    pub fn lines(&self) -> Vec<String> {
        let left = self.all.len() - self.named.len();
        let rest =
            (left > 0).then(|| format!("and {} more, named under other causes", number(left)));
        let mut lines: Vec<String> = Vec::new();
        for item in self.named.iter().map(|it| Plain(it).to_string()).chain(rest) {
            lines.last_mut().into_iter().for_each(|line| line.push(';'));
            match lines.last_mut().filter(|line| line.len() + item.len() < WIDTH) {
                Some(line) => *line += &format!(" {item}"),
                None => lines.push(item),
            }
        }
        lines
    }
}

fn name(difference: &Difference) -> String {
    match difference {
        Difference::Notes(_, keys) => keys[0].key.subject().into(),
        _ => describe(difference).0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_symptom_is_named_by_the_group_that_has_most_of_it() {
        let groups = [
            &[("own", 9), ("a", 5), ("b", 5), ("c", 5), ("d", 2), ("rare", 1), ("own", 1)][..],
            &[("other", 3), ("d", 2), ("d", 1)],
            &[("alone", 1)],
        ];
        let groups =
            groups.map(|it| it.iter().map(|&(name, count)| (name.into(), count)).collect());
        let all = Symptoms::of_counts(&groups);
        assert_eq!(all[0].all, ["a", "b", "c", "d", "rare"]);
        assert_eq!(all[0].lines(), ["a; b; c; rare; and 1 more, named under other causes"]);
        assert_eq!(all[1].lines(), ["d"]);
        assert!(all[2].lines().is_empty());
    }
}
