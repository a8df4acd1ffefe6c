//! A library's interface in words.

use std::io::{self, Write};

use xmlassay_conformance::{ProcessorRun, checks::interface::Loss};
use xmlassay_text::{Plain, counted};

use crate::{diff::Description, results::title, text::BOLD};

pub fn screen(out: &mut impl Write, processor: &ProcessorRun) -> io::Result<()> {
    let Some(interface) = &processor.records.interface else { return Ok(()) };
    let (title, soname) =
        (Plain(title(processor)), Plain(interface.soname.as_deref().unwrap_or("it")));
    writeln!(
        out,
        "{BOLD}{title}{BOLD:#}: {soname} exports {}",
        counted(interface.symbols.len(), "symbol")
    )
}

pub fn change(loss: &Loss) -> Description {
    let sides = || ["exports it", "lacks it"].map(String::from);
    match loss {
        Loss::Soname(names) => {
            let [old, new] = names.clone().map(|it| it.unwrap_or("none".into()));
            (format!("the soname goes from {old} to {new}"), [old, new])
        }
        Loss::Symbol => ("exported symbols go".into(), sides()),
        Loss::Version => ("symbol versions go".into(), sides()),
    }
}
