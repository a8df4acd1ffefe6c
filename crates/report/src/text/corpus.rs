use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, Write},
    path::Path,
};

use xmlassay_conformance::{Run, disagreement::disagreements};
use xmlassay_text::{Plain, counted};

use super::{BOLD, NOTE, field};
use crate::shell::command;

/// Where the processors disagree about the user's own files, if the run has any.
pub fn corpus(out: &mut impl Write, run: &Run) -> io::Result<()> {
    let Some(folder) = &run.corpus else { return Ok(()) };
    let groups = disagreements(run);
    let results = || run.processors.iter().flat_map(|processor| &processor.corpus);
    let files = results().map(|file| &file.id).collect::<BTreeSet<_>>().len();
    let disputed = counted(groups.iter().map(|group| group.files.len()).sum(), "file");
    writeln!(
        out,
        "\n{BOLD}{}{BOLD:#}: the processors disagree on {disputed} of {files}",
        Plain(folder)
    )?;

    for group in groups {
        writeln!(
            out,
            "\n{} in dispute about {BOLD}{}{BOLD:#}",
            counted(group.files.len(), "file"),
            group.about
        )?;
        field(out, "example", &Plain(&group.files[0]).to_string())?;
        for camp in &group.camps {
            field(out, "-", &format!("{}: {}", camp.specs.join(", "), camp.view))?;
        }
        let file = Path::new(folder).join(&group.files[0]).display().to_string();
        let mut words = vec!["xmlassay", "try", &file];
        words.extend(group.camps.iter().map(|camp| camp.specs[0].as_str()));
        words.extend(["--root", folder, "--events"]);
        let chunks = run.processors.iter().flat_map(|it| &it.chunks).map(ToString::to_string);
        let chunks = Vec::from_iter(chunks.collect::<BTreeSet<_>>()).join(",");
        if !chunks.is_empty() {
            words.extend(["--chunks", &chunks]);
        }
        field(out, "run", &Plain(command(words)).to_string())?;
    }

    let unreadable: BTreeMap<_, _> = results()
        .filter(|it| it.observation.is_withheld())
        .map(|it| (&it.id, it.observation.explanation()))
        .collect();
    for (id, why) in unreadable {
        writeln!(out, "{NOTE}Skipped {}: {}{NOTE:#}", Plain(id), Plain(why.unwrap_or_default()))?;
    }
    unserved_note(run).iter().try_for_each(|note| writeln!(out, "{NOTE}{}{NOTE:#}", Plain(note)))
}

/// Says how many files of the corpus name entities that it doesn't hold.
pub fn unserved_note(run: &Run) -> Option<String> {
    let results = run.processors.iter().flat_map(|processor| &processor.corpus);
    let files: BTreeMap<_, _> =
        results.filter_map(|it| Some((&it.id, it.unserved.first()?))).collect();
    let (count, (_, example)) = (counted(files.len(), "file"), files.first_key_value()?);
    Some(format!(
        "In {count}, entities that are not in the corpus read as empty, such as {example}."
    ))
}
