//! The part of the conversation in which one document is fed in many ways.

use xmlassay_events::{
    Ending, Fed, Job, Parsed, Sink,
    wire::{self, FromWorker},
};

use super::{Connection, Watchdog};

/// A worker that needs a copy of the document for each feeding gets about this many bytes at once.
const COPIES: usize = 1 << 20;

/// The size of a frame that has no fields.
const BARE: usize = wire::PREFIX + 1;

impl Connection {
    /// Sends the first of `jobs`, which differ only in their cuts, and says how many. Each needs a
    /// [`Connection::receive_feeding`].
    pub fn send_feedings(&mut self, jobs: &[Job<'_>]) -> usize {
        let document = jobs[0].document;
        self.may_repeat = false;
        if !self.takes_feedings {
            let count = (COPIES / document.bytes.len().max(1)).clamp(1, jobs.len());
            self.send(&jobs[..count]);
            return count;
        }
        self.encoder.feed(document, jobs.iter().map(|job| job.document.cuts));
        self.flush();
        jobs.len()
    }

    pub fn receive_feeding<S: Sink>(&mut self, job: &Job<'_>, sink: S) -> Fed<S> {
        let mut watchdog = self.watchdog(job);
        match self.take_repetition(&mut watchdog) {
            Ok(true) => Fed::AsBefore,
            Ok(false) => {
                self.may_repeat = self.takes_feedings;
                Fed::Parsed(self.receive_under(&mut watchdog, job, sink))
            }
            Err(ending) => {
                self.sound = false;
                Fed::Parsed(Parsed { sink, ending, delivered: 0 })
            }
        }
    }

    /// Reads the next frame only if it says that the feeding went as the one before.
    fn take_repetition(&mut self, watchdog: &mut Watchdog) -> Result<bool, Ending> {
        if !self.may_repeat || self.next_size(watchdog)? != BARE {
            return Ok(false);
        }
        self.fill(BARE, watchdog)?;
        let frame = &self.inbox[self.unread.start..][wire::PREFIX..BARE];
        let repeats = matches!(self.decoder.worker_frame(frame), Ok((FromWorker::AsBefore, _)));
        self.unread.start += if repeats { BARE } else { 0 };
        Ok(repeats)
    }
}
