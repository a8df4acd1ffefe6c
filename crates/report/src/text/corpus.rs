use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, Write},
};

use xmlassay_conformance::{Case, Invocation, Origin, Run};
use xmlassay_text::{Plain, counted};

use super::{BOLD, NOTE, field};
use crate::{
    disagreement::Disputes,
    reproduce::{self, Shown},
    results::unserved,
};

/// Where the processors disagree about the user's own files, if the run has any.
pub fn corpus(out: &mut impl Write, run: &Run) -> io::Result<()> {
    let Some(folder) = &run.corpus else { return Ok(()) };
    let Disputes { disagreements: groups, set_apart } = Disputes::of(run);
    let results = || run.processors.iter().flat_map(|processor| &processor.records.corpus);
    let files = results().map(|file| &file.id).collect::<BTreeSet<_>>().len();
    let disputed = counted(groups.iter().map(|group| group.files.len()).sum(), "file");
    writeln!(
        out,
        "\n{BOLD}{}{BOLD:#}: the processors disagree on {disputed} of {files}",
        Plain(folder)
    )?;

    let command = |path: &str, speakers: &[Invocation]| {
        let origin = Origin::File { folder: folder.clone(), path: path.into() };
        let chunks = BTreeSet::from_iter(run.processors.iter().flat_map(|it| &it.chunks).copied());
        let case = Case { chunks: Vec::from_iter(chunks), ..origin.into() };
        Plain(reproduce::case(&case, speakers, Shown::Events)).to_string()
    };
    for group in groups {
        writeln!(
            out,
            "\n{} in dispute about {BOLD}{}{BOLD:#}",
            counted(group.files.len(), "file"),
            group.about
        )?;
        field(out, "example", &Plain(&group.files[0]).to_string())?;
        field(out, "answer", group.why.as_deref().unwrap_or_default())?;
        for camp in &group.camps {
            field(out, "-", &format!("{}: {}", camp.specs.join(", "), camp.view))?;
        }
        let speakers: Vec<_> = group.camps.iter().map(|camp| camp.speaker.clone()).collect();
        field(out, "run", &command(&group.files[0], &speakers))?;
    }

    if !set_apart.is_empty() {
        let files = counted(set_apart.iter().map(|it| it.files.len()).sum(), "more file");
        writeln!(
            out,
            "\nThey also differ on {files}, but only where the specifications leave them free to."
        )?;
    }
    for it in &set_apart {
        writeln!(out, "\n{} with {}", counted(it.files.len(), "file"), it.reason)?;
        field(out, "run", &command(&it.files[0], &it.speakers))?;
    }

    let unreadable: BTreeMap<_, _> = results()
        .filter(|it| it.observation.is_withheld())
        .map(|it| (&it.id, it.observation.explanation()))
        .collect();
    for (id, why) in unreadable {
        writeln!(out, "{NOTE}Skipped {}: {}{NOTE:#}", Plain(id), Plain(why.unwrap_or_default()))?;
    }
    let note = run.unserved().map(|(files, example)| unserved(files, example));
    note.iter().try_for_each(|note| writeln!(out, "{NOTE}{}{NOTE:#}", Plain(note)))
}
