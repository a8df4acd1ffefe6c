//! The user's own programs, which run through the shell in the current folder.

use anyhow::{Result, bail, ensure};
use xmlassay_events::{
    Diagnostic, Document, Ending, Event, Job, NoEntities, Options, Parser, Position, Sink, Status,
};

use crate::{Host, Limits, Processor, driver::Launch, worker::Role};

/// Some parsers refuse any DOCTYPE, and some demand one.
const SMALLEST: [&[u8]; 2] = [b"<a/>\n", b"<!DOCTYPE a [<!ELEMENT a EMPTY>]><a/>\n"];

/// A program that speaks the wire protocol.
pub fn open_worker(host: &Host, line: &str, limits: Limits) -> Result<Processor> {
    Processor::start(Launch::shell(host, line), limits)
}

/// A program that takes a file, and is judged by its exit status.
pub fn open_command(host: &Host, line: &str, limits: Limits) -> Result<Processor> {
    ensure!(line.contains("{}"), "the command needs {{}} where the file's name goes");
    let processor = Processor::start(Launch::own(host, Role::Command(line)), limits)?;

    // A missing script or a wrong option ends in the same status as a rejection, and would pass
    // every test that is not well-formed.
    let mut complaint = String::new();
    for bytes in SMALLEST {
        let options = Options::default();
        let document = Document { bytes, base: "file:///document.xml", cuts: &[], options };
        let parsed = processor.parse_one(Job { document, resolver: &NoEntities }, Said::default)?;
        match (parsed.ending, parsed.sink.0) {
            (Ending::Returned(Status::ShimError), Some(why)) | (Ending::Garbled(why), _) => {
                bail!("it {why}")
            }
            (Ending::Returned(Status::Rejected), Some(said)) => complaint = said,
            _ => return Ok(processor),
        }
    }
    bail!("it fails even on <a/>, so it does not seem to be parsing:\n{complaint}")
}

/// What a command printed.
#[derive(Default)]
struct Said(Option<String>);

impl Sink for Said {
    fn event(&mut self, _: Event<'_>, _: Option<Position>) {}

    fn diagnostic(&mut self, diagnostic: Diagnostic) {
        self.0 = Some(diagnostic.message);
    }
}
