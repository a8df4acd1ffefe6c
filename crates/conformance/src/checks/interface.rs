//! The check that records what a shared library offers to the programs that are linked to it.

use std::collections::BTreeSet;

use anyhow::Result;
use xmlassay_events::{Interface, Meter};

use super::{Check, Label, Ruling};
use crate::{
    ProcessorRun, Run, Runner,
    baseline::Baseline,
    diff::{Change, Diff, Difference, Effect, Pair},
};

#[derive(Debug)]
pub struct InterfaceCheck;

/// Something that a program which was linked to the old build may need, and the new lacks.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Loss {
    Soname([Option<String>; 2]),
    Symbol,
    Version,
}

impl Check for InterfaceCheck {
    const LABEL: Label = Label { name: "interface", title: "Interface", unit: "exported symbol" };
    type Plan = ();
    type Record = Option<Interface>;

    fn usual_plan() -> Option<()> {
        Some(())
    }

    fn steps((): &(), _: &ProcessorRun) -> usize {
        0
    }

    fn run<P: Meter>((): &(), runner: &Runner<'_, P>, _: &ProcessorRun) -> Result<Self::Record> {
        Ok(runner.parser.interface()?)
    }

    fn diff(pair: Pair<'_>, diff: &mut Diff) {
        let [Some(old), Some(new)] = pair.sides.map(|it| it.records.interface.as_ref()) else {
            return;
        };
        // Programs link to no file that lacks a soname. Every mode has the same library.
        if old.soname.is_none() || !pair.is_one_parser() || diff.count_of(Self::LABEL) > 0 {
            return;
        }
        diff.count(Self::LABEL, old.symbols.len());
        diff.changes.extend(losses(old, new).into_iter().map(|(id, loss)| {
            let difference = Difference::Interface(loss);
            Change::new(id.into(), Self::LABEL.name, pair.mode(), Effect::Regression, difference)
        }));
        diff.added_symbols = names(new).difference(&names(old)).map(|&it| it.into()).collect();
    }

    /// Only another build says what it should be.
    fn rule<'a>(_: &'a Run, _: &'a ProcessorRun, _: &Baseline) -> Vec<Ruling<'a>> {
        Vec::new()
    }
}

/// Each with the name of what went.
fn losses<'a>(old: &'a Interface, new: &Interface) -> Vec<(&'a str, Loss)> {
    let sonames = [old, new].map(|it| it.soname.clone());
    let soname = (old.soname != new.soname).then_some(("soname", Loss::Soname(sonames)));
    let (new_names, new_versions) = (names(new), versions(new));
    let gone = old.symbols.iter().filter_map(|symbol| match split(symbol) {
        (name, _) if !new_names.contains(name) => Some(name),
        // A program that asks for no version takes any, and a whole version that went is one loss.
        (_, Some(version)) if new_versions.contains(version) && !new.symbols.contains(symbol) => {
            Some(symbol.as_str())
        }
        _ => None,
    });
    let symbols = BTreeSet::from_iter(gone).into_iter().map(|it| (it, Loss::Symbol));
    let versions = versions(old).into_iter().filter(|it| !new_versions.contains(it));
    soname.into_iter().chain(symbols).chain(versions.map(|it| (it, Loss::Version))).collect()
}

fn names(interface: &Interface) -> BTreeSet<&str> {
    interface.symbols.iter().map(|it| split(it).0).collect()
}

fn versions(interface: &Interface) -> BTreeSet<&str> {
    interface.symbols.iter().filter_map(|it| split(it).1).collect()
}

fn split(symbol: &str) -> (&str, Option<&str>) {
    symbol.split_once('@').map_or((symbol, None), |(name, version)| (name, Some(version)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_linked_program_could_miss_is_lost() {
        let interface = |symbols: &str| Interface {
            soname: None,
            symbols: symbols.split(' ').map(String::from).collect(),
        };
        for (old, new, lost) in [
            ("a", "a b", &[][..]),
            ("a", "a@V1", &[]),
            ("a@V1", "a@V1 a@V2", &[]),
            ("a b@V1 c@V1", "c@V1", &[("a", Loss::Symbol), ("b", Loss::Symbol)]),
            ("a@V1 b@V1", "a b", &[("V1", Loss::Version)]),
            ("a@V1 b@V1", "a@V2 b@V1", &[("a@V1", Loss::Symbol)]),
        ] {
            assert_eq!(losses(&interface(old), &interface(new)), lost, "{old} to {new}");
        }
    }
}
