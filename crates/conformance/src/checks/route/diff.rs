//! Which routes two builds can be compared on, and their changes on one.

use super::{RouteCheck, RouteChoice, RouteRun};
use crate::{
    ProcessorRun,
    checks::Check,
    diff::{Change, Diff, Difference, Effect, Gap, Needs, Omission, Pair, Record},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Presence {
    Has,
    Lacks,
    /// The side is a saved run, and the build may well have it.
    NotSaved,
}

impl Diff {
    /// The routes besides `main` that are to be given to [`Diff::add_route`]. Each other is accounted
    /// for, as a change or as left out.
    pub fn shared_routes<'a>(&mut self, pair: Pair<'a>, needs: &Needs) -> Vec<&'a str> {
        let choice = needs.routes.as_ref().unwrap_or(&RouteChoice::All);
        let [old, new] = pair.sides.map(|it| it.identity.route_names(pair.mode()).skip(1));
        let mut names: Vec<_> = new.collect();
        names.extend(old.filter(|it| !names.contains(it)).collect::<Vec<_>>());
        names.retain(|name| {
            let presences = [0, 1].map(|side| presence(pair.sides[side], needs.saved[side], name));
            let omission = match presences {
                _ if !choice.has(name) => Some(Omission::NotAsked),
                _ if !pair.is_one_parser() => Some(Omission::OtherParser),
                _ if presences.contains(&Presence::NotSaved) => Some(Omission::NotSaved),
                _ => unlike_shims(pair),
            };
            match omission {
                Some(why) => {
                    let is_asked = needs.routes.is_some() || why == Omission::OtherShim;
                    self.omit_route(name, why, is_asked && why != Omission::NotAsked);
                }
                None if presences.contains(&Presence::Lacks) => {
                    self.add_route_change(pair, name, presences[1] == Presence::Lacks);
                }
                None => return true,
            }
            false
        });
        names
    }

    /// Compares the two sides on one route.
    pub fn add_route(&mut self, pair: Pair<'_>, sides: [&RouteRun; 2]) {
        let route = Some(sides[1].name.as_str());
        let tests = sides.map(|it| it.results.iter().map(Record::of_test).collect());
        self.add_tests(pair, route, tests);
        let files = sides.map(|it| it.corpus.iter().map(Record::of_file).collect());
        self.add_files(pair, route, files);
    }

    /// With `is_gap`, the diff cannot pass without the route.
    pub fn omit_route(&mut self, name: &str, why: Omission, is_gap: bool) {
        self.omitted_routes.entry(why).or_default().insert(name.into());
        self.gaps.extend(is_gap.then_some(Gap::Check(RouteCheck::LABEL)));
    }

    fn add_route_change(&mut self, pair: Pair<'_>, name: &str, is_lost: bool) {
        let effect = if is_lost { Effect::Regression } else { Effect::Change };
        let difference = Difference::Route { name: name.into(), is_lost };
        self.changes.push(Change::new(name.into(), "profile", pair.mode(), effect, difference));
    }
}

fn presence(side: &ProcessorRun, is_saved: bool, name: &str) -> Presence {
    let is_offered = side.identity.route_names(side.mode).any(|it| it == name);
    let saved = &side.records.route_runs;
    match is_offered {
        _ if is_saved && saved.iter().any(|it| it.name == name) => Presence::Has,
        _ if is_saved && (is_offered || saved.is_empty()) => Presence::NotSaved,
        true => Presence::Has,
        false => Presence::Lacks,
    }
}

/// A difference between the shims would pass for one between the libraries.
fn unlike_shims(pair: Pair<'_>) -> Option<Omission> {
    let [old, new] = pair.sides.map(|it| &it.identity);
    if old.routes.is_empty() || new.routes.is_empty() {
        return Some(Omission::NoRoutes);
    }
    let digests = old.shim_digest.as_ref().zip(new.shim_digest.as_ref());
    digests.filter(|(old, new)| old != new).map(|_| Omission::OtherShim)
}
