//! The entities that one document has asked the driver for.

use std::{
    collections::{HashMap, hash_map::Entry},
    ffi::CString,
};

use anyhow::{Result, bail};
use xmlassay_abi::xa_entity;
use xmlassay_events::{
    ExternalId,
    wire::{Decoder, FromDriver},
};

use super::Channel;

/// The driver's answer for each base and ID, since a route or a list of feedings reads a document
/// many times. The shim holds pointers into the boxes.
#[derive(Default)]
pub struct Entities(HashMap<[Option<Vec<u8>>; 3], Option<Box<Served>>>);

/// An entity, and the memory that it points into.
struct Served {
    entity: xa_entity,
    _uri: CString,
    _bytes: Vec<u8>,
}

impl Entities {
    pub fn fetch(
        &mut self,
        base: Option<&[u8]>,
        id: ExternalId<&[u8]>,
        channel: &mut Channel,
    ) -> Result<Option<&xa_entity>> {
        let served = match self.0.entry([base, id.public, id.system].map(|it| it.map(Vec::from))) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(ask(base, id, channel)?),
        };
        Ok(served.as_ref().map(|served| &served.entity))
    }
}

fn ask(
    base: Option<&[u8]>,
    id: ExternalId<&[u8]>,
    channel: &mut Channel,
) -> Result<Option<Box<Served>>> {
    channel.out.resolve(base, id);
    channel.flush()?;
    let (mut decoder, mut frame) = (Decoder::default(), Vec::new());
    channel.read(&mut frame)?;
    let FromDriver::Entity(entity) = decoder.driver_frame(&frame)? else {
        bail!("the driver did not answer with an entity");
    };
    let Some(entity) = entity else { return Ok(None) };
    let (uri, bytes) = (CString::new(entity.uri)?, entity.bytes.into_owned());
    let entity = xa_entity { uri: uri.as_ptr(), bytes: bytes.as_ptr(), len: bytes.len() };
    Ok(Some(Box::new(Served { entity, _uri: uri, _bytes: bytes })))
}
