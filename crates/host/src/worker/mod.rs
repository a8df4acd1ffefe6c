//! The workers' end, which runs in the program that [`Host::new`](crate::Host::new) is given.

mod callbacks;
mod channel;
mod command;
mod confine;
mod entities;
mod extensions;
mod feedings;
mod load;
pub(crate) mod notes;
mod pace;
mod role;
pub(crate) mod runtime;

use std::ffi::OsString;

use anyhow::{Context, Result, bail};
use channel::Channel;
use entities::Entities;
use feedings::Feedings;
use load::Loaded;
use pace::Pace;
pub(crate) use role::Role;
use xmlassay_events::wire::{Decoder, FromDriver, Hello};
use xmlassay_shim_kit::{Recipe, Shim};

use crate::BadTable;

/// Serves the driver on standard input until it hangs up, or returns `None` at once if this program
/// was not started as a worker. `arguments` are all of the program's, its name included.
pub fn main(shims: &[Shim], arguments: &[OsString]) -> Option<Result<()>> {
    let ([_, first], rest) = arguments.split_first_chunk()?;
    (first == role::MARK).then(|| work(shims, rest))
}

fn work(shims: &[Shim], arguments: &[OsString]) -> Result<()> {
    let (role, rest) = Role::read(arguments).context("only xmlassay starts a worker")?;
    match role {
        Role::BuiltIn => serve(|| linked(&xmlassay_shim_anyxml::SHIM), rest),
        Role::Linked(name) => {
            let shim = shims.iter().find(|shim| shim.name == name);
            serve(|| linked(shim.with_context(|| format!("{name} is not linked in"))?), rest)
        }
        Role::File(file) => serve(|| Loaded::from_file(file), rest),
        Role::Command(line) => command::serve(line),
        Role::Runtime(folder) => runtime::exec(folder, rest),
    }
}

fn linked(shim: &Shim) -> Result<Loaded> {
    let Recipe::Linked(table) = shim.recipe else { bail!("{} is not linked in", shim.name) };
    Loaded::from_table(table())
}

fn serve(load: impl FnOnce() -> Result<Loaded>, readable: &[OsString]) -> Result<()> {
    // Loading runs the shim's code, which must not find the socket on standard input.
    let mut channel = Channel::from_stdin()?;
    let mut shim = match load() {
        Ok(shim) => shim,
        Err(error) => {
            let BadTable(fault) = error.downcast()?;
            channel.out.bad_table(&fault);
            return Ok(channel.flush()?);
        }
    };
    shim.identity.confinement = confine::apply(readable);
    let extensions = extensions::for_hello(shim.extensions);
    channel.out.hello(&Hello { identity: shim.identity.clone(), extensions });
    channel.flush()?;

    let (mut decoder, mut frame, mut pace) = (Decoder::default(), Vec::new(), Pace::new());
    while channel.read(&mut frame)? {
        let (batch, mut feedings) = match decoder.driver_frame(&frame)? {
            FromDriver::Parse(batch) => (batch, None),
            FromDriver::Feed(batch) => (batch, Some(Feedings::default())),
            FromDriver::Extensions(_) => continue,
            FromDriver::Entity(_) => bail!("the driver sent an entity that was not asked for"),
        };
        for (index, document) in batch.iter().enumerate() {
            match &mut feedings {
                Some(feedings) => feedings.parse(&shim, document, &mut channel)?,
                None => callbacks::parse(&shim, document, &mut Entities::default(), &mut channel)?,
            }
            if pace.is_due(batch.get(index + 1)) {
                channel.flush()?;
            }
        }
    }
    Ok(())
}
