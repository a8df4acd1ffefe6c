//! Writes and reads the frames of a connection.

use std::{
    io::{ErrorKind, Read, Write},
    ops::Range,
};

use xmlassay_events::{Ending, wire};

use super::{Connection, Watchdog};

const READ_SIZE: usize = 64 * 1024;

impl Connection {
    pub(super) fn flush(&mut self) {
        // If the worker is dead or not listening, the next read finds that out and says why.
        let _ = self.socket.write_all(self.encoder.bytes());
        self.encoder.clear();
    }

    /// Where the next frame lies in the inbox.
    pub(super) fn next_frame(&mut self, watchdog: &mut Watchdog) -> Result<Range<usize>, Ending> {
        let size = self.next_size(watchdog)?;
        watchdog.admit(size)?;
        self.fill(size, watchdog)?;
        let start = self.unread.start;
        self.unread.start += size;
        Ok(start + wire::PREFIX..start + size)
    }

    /// The size of the next frame, which stays unread.
    pub(super) fn next_size(&mut self, watchdog: &mut Watchdog) -> Result<usize, Ending> {
        self.fill(wire::PREFIX, watchdog)?;
        Ok(wire::frame_size(&self.inbox[self.unread.clone()]).expect("the prefix was read"))
    }

    #[inline]
    pub(super) fn fill(&mut self, wanted: usize, watchdog: &mut Watchdog) -> Result<(), Ending> {
        if self.unread.len() >= wanted { Ok(()) } else { self.read(wanted, watchdog) }
    }

    fn read(&mut self, wanted: usize, watchdog: &mut Watchdog) -> Result<(), Ending> {
        self.inbox.copy_within(self.unread.clone(), 0);
        self.unread = 0..self.unread.len();
        self.inbox.resize(wanted.max(READ_SIZE), 0);
        while self.unread.len() < wanted {
            match self.socket.read(&mut self.inbox[self.unread.end..]) {
                Ok(count @ 1..) => self.unread.end += count,
                Err(error)
                    if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => {}
                Ok(0) | Err(_) => {
                    // Its CPU time goes from the kernel's books once it is reaped.
                    watchdog.look();
                    return Err(Ending::Crash(self.process.post_mortem()));
                }
            }
            watchdog.check()?;
        }
        Ok(())
    }
}
