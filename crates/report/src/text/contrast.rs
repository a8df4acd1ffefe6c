use std::io::{self, Write};

use xmlassay_conformance::{answer::Answer, diff::Contrast};
use xmlassay_text::{Plain, counted};

use super::{BOLD, field};
use crate::{answer, diff::describe, sample};

/// A shrunk document, and how the processors of these names differ on it.
pub fn contrast(out: &mut impl Write, contrast: &Contrast, names: [String; 2]) -> io::Result<()> {
    let (summary, sides) = describe(&contrast.difference);
    let document = &contrast.sample.document;
    writeln!(out, "{BOLD}{}{BOLD:#}, in {}", Plain(summary), counted(document.len(), "byte"))?;
    field(out, "document", &sample::shown(document))?;
    field(out, "answer", &answer::explanation(Answer::of_sample(&contrast.sample)))?;
    field(out, "chunks", &contrast.chunks.map(|it| it.to_string()).unwrap_or_default())?;
    names.iter().zip(sides).try_for_each(|(name, side)| field(out, "-", &format!("{name}: {side}")))
}
