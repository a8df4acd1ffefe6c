//! Changes that are likely to have one cause.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet, HashSet},
};

use xmlassay_events::Mode;

use super::{Change, Effect};
use crate::{Origin, Run, Test};

#[derive(Debug)]
pub struct Group {
    pub modes: BTreeSet<Mode>,
    /// Each document once, in the order in which they were run.
    pub ids: Vec<String>,
    /// Its kind and its effect are the group's.
    pub example: Change,
    /// The example's test, if it is one.
    pub test: Option<Test>,
    /// Each side's events around the example's first difference, where they could be had.
    pub events: Option<[Vec<String>; 2]>,
}

pub fn by_cause(changes: &[Change], run: &Run) -> Vec<Group> {
    let mut causes: BTreeMap<_, BTreeMap<Effect, Vec<&Change>>> = BTreeMap::new();
    for change in changes {
        causes
            .entry((change.kind(), change.difference.cause()))
            .or_default()
            .entry(change.effect)
            .or_default()
            .push(change);
    }
    let mut groups = Vec::new();
    for mut effects in causes.into_values() {
        // Documents with no expected result go with the tests that show what their cause is worth.
        if effects.len() == 2
            && let Some(undecided) = effects.remove(&Effect::Change)
        {
            effects.values_mut().for_each(|decided| decided.extend(&undecided));
        }
        groups.extend(effects.into_values().map(|members| Group::of(&members, run)));
    }
    groups.sort_by_key(|Group { example, ids, .. }| {
        (!example.kind().is_substantial(), example.effect, example.kind(), Reverse(ids.len()))
    });
    groups
}

impl Group {
    fn of(members: &[&Change], run: &Run) -> Self {
        let example = members[0].clone();
        let test = match example.case.as_ref().map(|case| &case.origin) {
            Some(Origin::Test { id, .. }) => run.tests.iter().find(|test| test.id == *id),
            _ => None,
        };
        let mut seen = HashSet::new();
        let documents = members.iter().filter(|it| seen.insert((it.source, &it.id)));
        Self {
            modes: members.iter().map(|it| it.mode).collect(),
            ids: documents.map(|it| it.id.clone()).collect(),
            example,
            test: test.cloned(),
            events: None,
        }
    }
}
