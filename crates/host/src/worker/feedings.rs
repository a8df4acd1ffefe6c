//! Parses one document in many ways, and keeps to itself what the driver has already heard.

use std::mem;

use anyhow::Result;
use xmlassay_events::{Document, wire::Gist};

use super::{Channel, Entities, Loaded, callbacks};

#[derive(Default)]
pub struct Feedings {
    entities: Entities,
    /// That of the feeding before. It is empty, as no parse's is, if its frames could not be held.
    before: Gist,
    latest: Gist,
}

impl Feedings {
    /// Parses the next feeding. Its last frames are left for the caller to flush.
    pub fn parse(
        &mut self,
        shim: &Loaded,
        fed: &Document<'_>,
        channel: &mut Channel,
    ) -> Result<()> {
        mem::swap(&mut self.before, &mut self.latest);
        channel.hold();
        callbacks::parse(shim, fed, &mut self.entities, channel)?;
        let Some(start) = channel.release() else {
            self.latest = Gist::default();
            return Ok(());
        };
        self.latest.read(&channel.out.bytes()[start..]);
        if self.latest == self.before {
            channel.out.truncate(start);
            channel.out.as_before();
        }
        Ok(channel.flush_if_full()?)
    }
}
