use xmlassay_conformance::{
    answer::Specimen,
    diff::{Change, Diff},
};

use super::{Entry, Export, id};
use crate::{
    answer,
    diff::{View, command},
    markdown::code,
};

/// The examples that are to be exported, as the groups have them.
pub fn examples(diff: &Diff) -> impl Iterator<Item = (usize, &Change)> {
    diff.groups
        .iter()
        .enumerate()
        .filter_map(|(place, group)| Some((place, group.export.as_ref()?)))
}

/// There is one of `specimens` for each of the [`examples`].
pub fn of_diff<'a>(diff: &Diff, view: &View<'_>, specimens: &'a [Specimen]) -> Export {
    let entry = |((place, change), specimen): ((usize, &Change), &'a Specimen)| {
        let group = &view.groups[place];
        // Only a group's own example has been parsed again for the values of its notes.
        let own = crate::diff::Change::of(change);
        let shown = if diff.groups[place].example.is_generated() { &group.example } else { &own };
        let mut facts = vec![
            ("Old version", code(&view.old.build())),
            ("New version", code(&view.new.build())),
            ("Called", format!("in {} mode, on the route {}", change.mode, change.route())),
            ("The old gives", code(&shown.old)),
            ("The new gives", code(&shown.new)),
            ("The specification", answer::explanation(specimen.answer)),
        ];
        facts.extend(group.blame.as_ref().map(|it| ("Commit", code(&it.blame))));
        Entry {
            id: id(&diff.new.name, place + 1, group.effect.as_str()),
            specimen,
            answer: specimen.answer,
            kind: Some(specimen.kind),
            has_output: true,
            title: format!("A {} in {}: {}", group.effect, group.kind, code(&shown.summary)),
            facts,
            command: command(change, diff),
        }
    };
    let entries: Vec<_> = examples(diff).zip(specimens).map(entry).collect();
    let mut export = Export::of("xmlassay diff", &entries);
    let causes = view.groups.iter().filter(|it| it.kind.is_substantial()).count();
    export.note(causes - entries.len(), "Left out, since no document could be shrunk to show it");
    export
}
