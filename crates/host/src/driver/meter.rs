//! Measures what a parser spends on one document.

use std::{io, path::Path, time::Duration};

use xmlassay_events::{Cost, Document, Interface, Job, Meter, NoEntities, Parsed, Sink};

use super::{Connection, Limits, Processor};
use crate::{Scratch, native};

impl Meter for Processor {
    fn interface(&self) -> io::Result<Option<Interface>> {
        let Some(path) = &self.identity.library.path else { return Ok(None) };
        native::interface(Path::new(path)).map_err(io::Error::other)
    }

    fn time<S: Sink>(&self, job: Job<'_>, sink: S) -> io::Result<(Parsed<S>, Duration)> {
        let idle = self.idle().pop();
        let mut worker = idle.map_or_else(|| self.fresh(), Ok)?;
        let timed = worker.time(&job, sink);
        if worker.is_sound() {
            self.idle().push(worker);
        }
        Ok(timed)
    }

    fn scratch(&self) -> io::Result<Box<dyn AsRef<Path>>> {
        Ok(Box::new(Scratch::new().map_err(io::Error::other)?))
    }

    fn measure<S: Sink>(
        &self,
        document: Document<'_>,
        folder: &Path,
        cpu: Duration,
        sink: S,
    ) -> io::Result<(Parsed<S>, Cost)> {
        // A worker need not honour `mute`, and events that pass through cost us no memory.
        let limits = Limits { cpu, events: 1 << 40, ..self.limits };
        let (mut worker, _) =
            Connection::open(&self.launch, Some(folder), limits).map_err(io::Error::other)?;

        // The first document loads classes and fills tables. The second shows what any document
        // costs, which for a command is a whole process.
        let empty = Document { bytes: b"<a/>", cuts: &[], ..document };
        let mut overhead = Cost::default();
        for _ in 0..2 {
            let (parsed, cost) = worker.measure(&job(empty), None::<S>);
            if !worker.is_sound() {
                return Ok((Parsed { sink, ending: parsed.ending, delivered: 0 }, cost));
            }
            overhead = cost;
        }
        let (parsed, cost) = worker.measure(&job(document), sink);
        // Less than the overhead cannot be told from the overhead's own noise.
        let cpu = cost.cpu.saturating_sub(overhead.cpu).max(overhead.cpu.min(cost.cpu));
        Ok((parsed, Cost { cpu, ..cost }))
    }
}

fn job(document: Document<'_>) -> Job<'_> {
    Job { document, resolver: &NoEntities }
}
