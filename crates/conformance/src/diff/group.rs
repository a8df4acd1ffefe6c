//! Changes that are likely to have one cause.
//!
//! One fault in a library shows on many routes, and under many keys of their notes. What gives it away
//! is that these symptoms come on the same documents.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashSet},
    ptr,
};

use fixedbitset::FixedBitSet;
use xmlassay_events::Mode;
use xmlassay_generate::Sample;

use super::{
    Blame, Change, Difference, Effect, Exported, Kind,
    difference::Cause,
    symptom::{self, Symptom},
};
use crate::{Divergence, Origin, Run, Test};

/// A group of another route that is this many times the size of a symptom may well cover it by chance.
const CHANCE: usize = 10;

/// So may any that holds this share of all documents.
const COMMON: usize = 4;

#[derive(Debug)]
pub struct Group {
    pub modes: BTreeSet<Mode>,
    /// The example's first.
    pub routes: Vec<String>,
    /// Each document once, the example's first. No other generated one is among them.
    pub ids: Vec<String>,
    /// How many of those there are.
    pub generated: usize,
    /// Its kind and its effect are the group's. If it is about notes, it has one key.
    pub example: Change,
    /// One for each of its symptoms, the example's first.
    pub signs: Vec<Sign>,
    /// The example's place among the diff's changes.
    pub place: usize,
    /// The example's test, if it is one.
    pub test: Option<Test>,
    /// Each side's events or notes around the example's first difference, where they could be had.
    pub events: Option<[Vec<String>; 2]>,
    /// Where the example's content first differs, where that could be had.
    pub divergence: Option<Divergence>,
    /// The example's document, where that could be had and is wanted.
    pub sample: Option<Sample>,
    /// The example as it is to be exported, if that is wanted and it could be shrunk.
    pub export: Option<Exported>,
    /// What a bisection found.
    pub blame: Option<Blame>,
}

/// What a group has of one symptom.
#[derive(Debug)]
pub struct Sign {
    /// That of one of the changes. If it is about notes, it has one key.
    pub difference: Difference,
    pub changes: usize,
}

/// A symptom, with the changes of others that it accounts for.
struct Cluster<'a> {
    first: &'a Symptom<'a>,
    /// Each change, with the symptom for which it is here. Those of one symptom stand together.
    members: Vec<(usize, &'a Symptom<'a>)>,
    documents: FixedBitSet,
}

/// `compared` is the number of documents.
pub fn by_cause(changes: &[Change], compared: usize, run: &Run) -> Vec<Group> {
    let (mut symptoms, documents) = symptom::of(changes);
    // What the parser does comes before what is made of it, and a part after its whole.
    symptoms.sort_by_key(|it| {
        (!it.stands_alone(), it.kind, it.effect == Effect::Change, Reverse(it.size()))
    });
    let mut clusters: Vec<Cluster<'_>> = Vec::new();
    for symptom in &symptoms {
        let places = places_for(symptom, &clusters, compared, &documents);
        for (&member, &place) in symptom.members.iter().zip(places.iter().flatten()) {
            clusters[place].members.push((member, symptom));
            clusters[place].documents.grow_and_insert(documents[member]);
        }
        if places.is_none() {
            let members = symptom.members.iter().map(|&member| (member, symptom)).collect();
            clusters.push(Cluster {
                first: symptom,
                members,
                documents: symptom.documents.clone(),
            });
        }
    }

    let mut causes = vec![0; changes.len()];
    clusters.iter().flat_map(|it| it.documents.ones()).for_each(|document| causes[document] += 1);
    let group = |cluster: &Cluster<'_>| {
        let (symptom, mut places) = (cluster.first, cluster.first.members.iter().copied());
        // The best example shows nothing else, and is one that gave the group its effect.
        let rank = |&it: &usize| {
            (
                changes[it].effect != symptom.effect,
                changes[it].is_generated(),
                causes[documents[it]],
            )
        };
        let place = if symptom.stands_alone() { places.next() } else { places.min_by_key(rank) };
        Group::of(cluster, place.expect("a symptom has a change"), changes, run)
    };
    let mut groups: Vec<_> = clusters.iter().map(group).collect();
    groups.sort_by_key(|Group { example, ids, generated, .. }| {
        let size = Reverse((ids.len(), *generated));
        (!example.kind().is_substantial(), example.effect, example.kind(), size)
    });
    groups
}

/// The cluster that each of a symptom's changes belongs to, unless it has a cause of its own.
fn places_for(
    symptom: &Symptom<'_>,
    clusters: &[Cluster<'_>],
    compared: usize,
    documents: &[usize],
) -> Option<Vec<usize>> {
    let is_common = |it: &Cluster<'_>| it.size() > compared.div_ceil(COMMON).max(CHANCE);
    let candidates = || {
        let all = clusters.iter().enumerate().filter(|(_, it)| it.may_account_for(symptom));
        all.filter(|(_, it)| {
            it.is_about_reading() || it.first.kind == symptom.kind || !is_common(it)
        })
    };
    let is_same = |it: &Cluster<'_>| {
        it.is_like(symptom)
            || symptom.is_at_any_size && symptom.echoes(it.first)
            || symptom.subject().is_some_and(|own| it.first.subject() == Some(own))
    };
    if let Some((place, _)) = candidates().find(|(_, it)| is_same(it)) {
        return Some(vec![place; symptom.members.len()]);
    }
    let size = symptom.size();
    let is_telling = |cluster: &Cluster<'_>| {
        let is_near = cluster.first.route == symptom.route || cluster.size() <= CHANCE * size;
        // One position that moves takes many others with it.
        cluster.is_about_reading()
            || symptom.kind == Kind::Delivery && cluster.first.kind == Kind::Delivery
            || is_near && !is_common(cluster)
    };
    let telling: Vec<_> = candidates().filter(|(_, it)| is_telling(it)).collect();
    let holding = |&member: &usize| {
        telling.iter().find(|(_, it)| it.documents.contains(documents[member])).map(|it| it.0)
    };
    symptom.members.iter().map(holding).collect()
}

impl Symptom<'_> {
    /// The part of a change's difference that is this symptom.
    fn part_of(&self, change: &Change) -> Difference {
        let mut difference = change.difference.clone();
        if let (Difference::Notes(_, keys), Cause::Note(key)) = (&mut difference, &self.cause) {
            keys.retain(|it| it.key == *key);
        }
        difference
    }

    /// Whether it is a group whatever else its documents show.
    fn stands_alone(&self) -> bool {
        match (&self.cause, self.kind) {
            (Cause::Complaint { outcome, .. }, _) if outcome.is_breakdown() => true,
            (Cause::Route { .. }, _) => true,
            _ if self.is_at_any_size => false,
            (_, Kind::Outcome | Kind::Content) => self.is_on_main,
            // Where the whole document has another outcome, nothing says what its chunks should have.
            (_, Kind::Chunking) => self.effect != Effect::Change,
            (_, kind) => kind != Kind::Delivery,
        }
    }
}

impl Cluster<'_> {
    fn size(&self) -> usize {
        self.documents.count_ones(..)
    }

    /// Whether `main` reads its documents otherwise, from which anything else on them may follow.
    fn is_about_reading(&self) -> bool {
        self.first.is_on_main && self.first.kind <= Kind::Content
    }

    /// A group of `main` must not list many documents on which `main` shows nothing.
    fn is_like(&self, symptom: &Symptom<'_>) -> bool {
        let (own, other) = (&self.first.documents, &symptom.documents);
        let shared = own.intersection_count(other);
        2 * shared >= own.union_count(other)
            && (!self.first.is_on_main || 4 * shared >= 3 * symptom.size())
    }

    fn may_account_for(&self, symptom: &Symptom<'_>) -> bool {
        let Symptom { kind, effect, .. } = *self.first;
        !symptom.stands_alone()
            && (symptom.effect == Effect::Change || symptom.effect == effect)
            && (kind <= Kind::Chunking || kind == Kind::Delivery && symptom.kind == kind)
    }
}

impl Group {
    pub(super) fn can_absorb(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|Self { example, blame, .. }| {
            (example.kind(), example.effect, example.route(), example.difference.causes(), blame)
        });
        other.example.is_generated() && own == others
    }

    pub(super) fn absorb(&mut self, other: Self) {
        self.generated += 1 + other.generated;
        self.modes.extend(other.modes);
        self.signs.extend(other.signs.into_iter().skip(1));
        for (own, others) in [(&mut self.ids, &other.ids[1..]), (&mut self.routes, &other.routes)] {
            own.extend(Vec::from_iter(others.iter().filter(|it| !own.contains(it)).cloned()));
        }
    }

    fn of(cluster: &Cluster<'_>, place: usize, changes: &[Change], run: &Run) -> Self {
        let difference = cluster.first.part_of(&changes[place]);
        let example = Change { difference, ..changes[place].clone() };
        let by_symptom = cluster.members.chunk_by(|one, next| ptr::eq(one.1, next.1));
        let signs = by_symptom.map(|all| {
            let (member, symptom) = all[0];
            Sign { difference: symptom.part_of(&changes[member]), changes: all.len() }
        });
        let test = match example.case.as_ref().map(|case| &case.origin) {
            Some(Origin::Test { id, .. }) => run.tests.iter().find(|test| test.id == *id),
            _ => None,
        };
        let members = || {
            [place].into_iter().chain(cluster.members.iter().map(|it| it.0)).map(|it| &changes[it])
        };
        let (mut documents, mut routes) = (HashSet::new(), HashSet::new());
        let mut distinct = members().filter(|it| documents.insert((it.source, &it.id)));
        let first = distinct.next();
        let (generated, named): (Vec<_>, Vec<_>) = distinct.partition(|it| it.is_generated());
        Self {
            modes: members().map(|it| it.mode).collect(),
            routes: members()
                .map(Change::route)
                .filter(|it| routes.insert(*it))
                .map(String::from)
                .collect(),
            ids: first.into_iter().chain(named).map(|it| it.id.clone()).collect(),
            generated: generated.len(),
            example,
            signs: signs.collect(),
            place,
            test: test.cloned(),
            events: None,
            divergence: None,
            sample: None,
            export: None,
            blame: None,
        }
    }
}
