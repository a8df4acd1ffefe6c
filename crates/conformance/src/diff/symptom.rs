//! Changes that look alike.

use std::collections::{BTreeMap, HashMap};

use fixedbitset::FixedBitSet;
use xmlassay_events::Route;

use super::{Change, Difference, Effect, Kind, difference::Cause};
use crate::checks::growth::SIZES;

/// What some documents show in one way. One cause may have many symptoms, on many routes.
pub struct Symptom<'a> {
    pub kind: Kind,
    pub cause: Cause,
    pub effect: Effect,
    /// Its changes' places in the list of all.
    pub members: Vec<usize>,
    pub documents: FixedBitSet,
    /// That of its first change.
    pub route: &'a str,
    /// `main` shows it, or a check that has no routes.
    pub is_on_main: bool,
    /// It is of shapes that differ even at their smallest, and so hardly for their size.
    pub is_at_any_size: bool,
}

/// The symptoms, and for each change a number that stands for its document.
pub fn of(changes: &[Change]) -> (Vec<Symptom<'_>>, Vec<usize>) {
    let mut numbers = HashMap::new();
    let mut number = |change| {
        let (Change { source, id, .. }, next): (&Change, _) = (change, numbers.len());
        *numbers.entry((source, id)).or_insert(next)
    };
    let documents: Vec<_> = changes.iter().map(&mut number).collect();

    let mut alike: BTreeMap<_, BTreeMap<Effect, Vec<usize>>> = BTreeMap::new();
    for (place, change) in changes.iter().enumerate() {
        for cause in change.difference.causes() {
            // "Other text" on two routes may have two causes, and one complaint hardly has.
            let is_vague =
                matches!(cause, Cause::Content(_) | Cause::Note(_) | Cause::Recovery { .. });
            let route = Some(change.route()).filter(|it| is_vague && *it != Route::MAIN);
            let effects = alike.entry((change.kind(), route, cause)).or_default();
            effects.entry(change.effect).or_default().push(place);
        }
    }
    let mut symptoms = Vec::new();
    for ((kind, _, cause), mut effects) in alike {
        // Documents with no expected result go with most of the tests that show what it is worth.
        if effects.len() > 1
            && let Some(undecided) = effects.remove(&Effect::Change)
        {
            let most = effects.values_mut().max_by_key(|decided| decided.len());
            most.expect("there was another effect").extend(undecided);
        }
        symptoms.extend(effects.into_iter().map(|(effect, members)| {
            Symptom {
            kind,
            cause: cause.clone(),
            effect,
            documents: members.iter().map(|&place| documents[place]).collect(),
            route: changes[members[0]].route(),
            is_at_any_size: members.iter().all(|&place| {
                matches!(changes[place].difference, Difference::AtSize { n, .. } if n == SIZES[0])
            }),
            is_on_main: members.iter().any(|&place| changes[place].route() == Route::MAIN),
            members,
        }
        }));
    }
    (symptoms, documents)
}

impl Symptom<'_> {
    /// The subject of its note, if it is about one. What a function answers depends on the route that
    /// led to it, and where the parser is does not.
    pub fn subject(&self) -> Option<(Option<&str>, &str)> {
        let Cause::Note(key) = &self.cause else { return None };
        Some(((self.kind != Kind::Delivery).then_some(self.route), key.subject()))
    }

    /// Whether it is of shapes, and `other` of documents whose outcome changed in the same way.
    pub fn echoes(&self, other: &Self) -> bool {
        match (&self.cause, &other.cause) {
            (&Cause::AtSize([was, now]), &Cause::Complaint { outcome, is_gone, .. }) => {
                (was.max(now), was > now) == (outcome, is_gone)
            }
            _ => false,
        }
    }

    pub fn size(&self) -> usize {
        self.documents.count_ones(..)
    }
}
