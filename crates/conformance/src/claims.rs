//! A profile as a list of words, so that two can be held against each other.

use xmlassay_events::{Namespaces, Profile};

/// What a parser claims within one mode, in the words of `--profile`.
pub fn claims(profile: Profile) -> Vec<String> {
    // Validation is the claim to a whole mode.
    let Profile {
        edition,
        xml11,
        namespaces,
        validation: _,
        general_entities,
        parameter_entities,
        chunks,
        events,
    } = profile;
    let others = [
        ("xml11", xml11),
        ("namespaces=optional", namespaces == Namespaces::Optional),
        ("namespaces=always", namespaces == Namespaces::Always),
        ("general-entities", general_entities),
        ("parameter-entities", parameter_entities),
        ("chunks", chunks),
        ("events", events),
    ];
    let others = others.into_iter().filter(|(_, holds)| *holds).map(|(word, _)| word.to_owned());
    [format!("edition={}", u32::from(edition))].into_iter().chain(others).collect()
}

/// A claim that came or went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClaimChange {
    pub claim: String,
    pub is_lost: bool,
}

impl ClaimChange {
    /// Those that are lost come first.
    pub fn between(old: &[String], new: &[String]) -> Vec<Self> {
        let lost = old.iter().filter(|it| !new.contains(it)).map(|it| (it.clone(), true));
        let gained = new.iter().filter(|it| !old.contains(it)).map(|it| (it.clone(), false));
        lost.chain(gained).map(|(claim, is_lost)| Self { claim, is_lost }).collect()
    }
}
