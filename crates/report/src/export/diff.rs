use xmlassay_conformance::{
    TestType,
    answer::{Specimen, Status},
    diff::{Change, Diff, Difference, Effect, Exported, Kind, Original},
};

use super::{Claim, Entry, Export, elsewhere, id, version};
use crate::{
    answer,
    diff::{View, command, invocations, shown},
    divergence::reading,
    markdown::code,
};

/// The examples that are to be exported, each with the place of its group.
pub fn examples(diff: &Diff) -> impl Iterator<Item = (usize, &Exported)> {
    diff.groups
        .iter()
        .enumerate()
        .filter_map(|(place, group)| Some((place, group.export.as_ref()?)))
}

/// There is one of `specimens` for each of the [`examples`].
pub fn of_diff(diff: &Diff, view: &View<'_>, specimens: &[Specimen]) -> Export {
    let entries = examples(diff).zip(specimens).map(|((place, exported), specimen)| {
        let mut entry = entry(diff, place + 1, exported, specimen);
        let blame = view.groups[place].blame.as_ref();
        entry.facts.extend(blame.map(|it| ("Commit", code(&it.blame))));
        entry
    });
    let entries: Vec<_> = entries.collect();
    let mut export = Export::of("xmlassay diff", &entries);
    let is_free = |it: &&Entry<'_>| it.claim.as_ref().is_some_and(|it| it.kind == TestType::Error);
    export.note(
        entries.iter().filter(is_free).count(),
        "Without a right answer, so for `diff --suite` to compare and not for `test` to score",
    );
    let causes = view.groups.iter().filter(|it| it.kind.is_substantial()).count();
    export.note(causes - entries.len(), "Left out, since no document could be shrunk to show it");
    export
}

fn entry<'a>(
    diff: &Diff,
    number: usize,
    exported: &'a Exported,
    specimen: &'a Specimen,
) -> Entry<'a> {
    let Exported { change, events, divergence, original } = exported;
    let (words, events) = shown(change, divergence.as_ref(), events.as_ref());
    let sides = match (&change.difference, divergence) {
        (Difference::Content(..), Some(divergence)) => {
            Some([0, 1].map(|side| reading(divergence, side)))
        }
        // What is said of each side was true of the test, and the events say more.
        (Difference::Content(..), None) if !events.is_empty() => None,
        _ => Some([words.old, words.new]),
    };
    let mut facts = vec![
        ("Old version", version(&diff.old.name, &diff.old.library)),
        ("New version", version(&diff.new.name, &diff.new.library)),
        ("Called", format!("in {} mode, on the route {}", change.mode, change.route())),
    ];
    let sides = sides.iter().flatten().map(|it| code(it));
    facts.extend(["The old gives", "The new gives"].into_iter().zip(sides));
    let claim = match original {
        Some(Original { test, output }) => {
            facts.push(("The test", format!("{}, whose type is {}", code(&test.id), test.kind)));
            let said = format!("{} ({})", test.description, test.clause());
            facts.push(("It says", code(&said)));
            Claim::of_test(test, output.as_deref())
        }
        None => {
            facts.push(("The specification", specification(change, specimen)));
            Claim::of_answer(specimen.kind, specimen.answer, specimen)
        }
    };
    let [old, new] = invocations(change, diff);
    let mut places = Vec::new();
    let processors =
        [(old, "OLD"), (new, "NEW")].map(|(it, name)| elsewhere(it, name, &mut places));
    Entry {
        id: id(&diff.new.name, number, change.effect.as_str()),
        sample: &specimen.sample,
        claim: Some(claim),
        title: format!("A {} in {}: {}", change.effect, change.kind(), code(&words.summary)),
        facts,
        events,
        command: command(change, diff, processors),
        places,
    }
}

/// A freedom does not reach so far that a build could be blamed for nothing.
fn specification(change: &Change, specimen: &Specimen) -> String {
    let said = answer::explanation(specimen.answer);
    let is_free = matches!(specimen.answer.status, Status::Free(_));
    match change.kind() {
        _ if !is_free || change.effect == Effect::Change => said,
        Kind::Chunking => said + " But the result may not depend on how it is cut into chunks.",
        Kind::Outcome => said + " But a parser must either accept it or reject it.",
        _ => said,
    }
}
