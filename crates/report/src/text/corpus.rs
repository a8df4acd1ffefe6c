use std::io::{self, Write};

use xmlassay_conformance::Run;
use xmlassay_text::{Plain, counted};

use super::{BOLD, NOTE, field};
use crate::{data::corpus::View, disagreement::Disputes};

/// Where the processors disagree about the user's own files, if the run has any.
pub fn corpus(out: &mut impl Write, run: &Run) -> io::Result<()> {
    let Some(corpus) = View::of(run) else { return Ok(()) };
    let Disputes { disagreements, set_apart } = &corpus.disputes;
    writeln!(
        out,
        "\n{BOLD}{}{BOLD:#}: the processors disagree on {} of {}",
        Plain(&corpus.folder),
        counted(disagreements.iter().map(|group| group.files.len()).sum(), "file"),
        corpus.files
    )?;
    field(out, "run by", &Plain(corpus.processors.join(", ")).to_string())?;

    for group in disagreements {
        let files = counted(group.files.len(), "file");
        writeln!(out, "\n{files} in dispute about {BOLD}{}{BOLD:#}", group.about)?;
        field(out, "example", &Plain(&group.files[0]).to_string())?;
        field(out, "answer", group.why.as_deref().unwrap_or_default())?;
        for camp in &group.camps {
            field(out, "-", &format!("{}: {}", camp.specs.join(", "), camp.view))?;
        }
        field(out, "run", &Plain(&group.command).to_string())?;
    }

    if !set_apart.is_empty() {
        let files = counted(set_apart.iter().map(|it| it.files.len()).sum(), "more file");
        writeln!(
            out,
            "\nThey also differ on {files}, but only where the specifications leave them free to."
        )?;
    }
    for it in set_apart {
        writeln!(out, "\n{} with {}", counted(it.files.len(), "file"), it.reason)?;
        field(out, "run", &Plain(&it.command).to_string())?;
    }

    for (id, why) in corpus.unreadable {
        writeln!(out, "{NOTE}Skipped {}: {}{NOTE:#}", Plain(id), Plain(why.unwrap_or_default()))?;
    }
    corpus.note.iter().try_for_each(|note| writeln!(out, "{NOTE}{}{NOTE:#}", Plain(note)))
}
