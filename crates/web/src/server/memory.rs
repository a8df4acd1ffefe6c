//! A bound on the bytes that requests hold: their bodies, fetched feeds and unsent replies.

use std::io::{self, ErrorKind, Write};

use super::{
    client::Client,
    resource::{Resource, Share},
};

pub const MIB: usize = 1 << 20;
/// Bytes are charged in steps, since a reply is written a few at a time.
const STEP: usize = 16 << 10;

pub struct Budget {
    all: Resource,
    /// Buffers of over 1 MiB are charged here too, so that they can't crowd out the small ones.
    large: Resource,
}

impl Budget {
    pub fn for_bodies_of(size: usize) -> Self {
        let size = size.max(8 * MIB);
        Self { all: Resource::new(8 * size), large: Resource::new(6 * size) }
    }

    pub fn buffer(&self, client: Client) -> Buffer {
        Buffer {
            bytes: Vec::new(),
            of_all: self.all.empty_share(client),
            of_large: self.large.empty_share(client),
        }
    }
}

/// Bytes that are charged as they are written, so that a length that is only promised costs
/// nothing. A write that the budget can't bear fails with [`ErrorKind::OutOfMemory`].
pub struct Buffer {
    bytes: Vec<u8>,
    of_all: Share,
    of_large: Share,
}

impl Write for Buffer {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        let charge = (self.bytes.len() + more.len()).next_multiple_of(STEP);
        let has_room =
            (charge <= MIB || self.of_large.grow_to(charge)) && self.of_all.grow_to(charge);
        if has_room { self.bytes.write(more) } else { Err(ErrorKind::OutOfMemory.into()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl AsRef<[u8]> for Buffer {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_buffers_leave_room_for_small_ones_and_for_others_and_all_is_given_back() {
        let budget = Budget::for_bodies_of(8 * MIB);
        let fill = |client: u8, size: usize| {
            let buffer = || budget.buffer(Client::at([127, 0, 0, client].into()));
            let filled = |mut it: Buffer| it.write_all(&vec![0; size]).ok().map(|()| it);
            Vec::from_iter((0..100).map_while(|_| filled(buffer())))
        };
        for _ in 0..2 {
            let held = [fill(1, 8 * MIB), fill(1, MIB), fill(2, 8 * MIB), fill(2, MIB)];
            assert_eq!(held.each_ref().map(Vec::len), [6, 16, 3, 8]);
        }
    }
}
