use std::io::{self, Write};

use anyhow::Result;
use clap::Args;
use xmlassay_conformance::shim_check::{Fault, Finding, Sample};
use xmlassay_host::Spec;
use xmlassay_report::text::{BAD, BOLD, DIM, GOOD, field};
use xmlassay_text::Plain;

use crate::{exit::Exit, options::ProcessorOptions, output::Output, stdout::stdout};

/// How much of a document is shown.
const SHOWN: usize = 120;

/// Find what is wrong with a shim or a worker itself, as opposed to its parser
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  xmlassay shim check shim@my_shim.so
  xmlassay shim check worker@'python3 my_worker.py'")]
pub struct Check {
    processor: Spec,

    #[command(flatten)]
    options: ProcessorOptions,
}

impl Check {
    pub fn run(self) -> Result<Exit> {
        let findings = self.options.driver(Output::default())?.check_shim(&self.processor)?;
        let (mut out, mut faults) = (stdout(), 0);
        for (name, finding) in &findings {
            match finding {
                Finding::Passed => writeln!(out, "{GOOD}ok{GOOD:#}      {name}")?,
                Finding::Skipped(why) => writeln!(out, "{DIM}skipped {name}: {why}{DIM:#}")?,
                Finding::Failed(fault) => {
                    faults += 1;
                    writeln!(out, "{BAD}FAULT{BAD:#}   {BOLD}{name}{BOLD:#}")?;
                    write_fault(&mut out, fault)?;
                }
            }
        }
        let count = match faults {
            0 => "no faults".into(),
            1 => "1 fault".into(),
            _ => format!("{faults} faults"),
        };
        writeln!(out, "\n{}: {count}", Plain(&self.processor))?;
        out.flush()?;
        Ok(Exit::found_if(faults > 0))
    }
}

fn write_fault(out: &mut impl Write, fault: &Fault) -> io::Result<()> {
    field(out, "problem", &fault.problem)?;
    for sample in &fault.samples {
        field(out, "document", &format!("{}{}", escaped(&sample.bytes), manner(sample)))?;
        for (path, text) in &sample.entities {
            field(out, "", &format!("with {path}: {text}"))?;
        }
    }
    field(out, "change", fault.remedy)
}

/// The start of a document, as `printf` would take it.
fn escaped(bytes: &[u8]) -> String {
    let shown = bytes.iter().take(SHOWN).map(|&byte| match byte {
        b' '..=b'~' => char::from(byte).to_string(),
        _ => byte.escape_ascii().to_string(),
    });
    match bytes.len() {
        0 => "(empty)".into(),
        1..=SHOWN => shown.collect(),
        size => format!("{}… ({size} bytes)", shown.collect::<String>()),
    }
}

/// How it was parsed, where that is out of the ordinary.
fn manner(sample: &Sample) -> String {
    match sample.cuts[..] {
        [] if sample.options.validate => "  (validating)".into(),
        [] => String::new(),
        [cut] => format!("  (cut after byte {cut})"),
        _ => "  (a byte at a time)".into(),
    }
}
