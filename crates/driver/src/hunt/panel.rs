//! Chooses the parsers that confirm another's faults.

use std::collections::HashMap;

use xmlassay_conformance::{
    Runner,
    hunt::{Examiner, PANEL_SIZE, Panel},
};
use xmlassay_events::{Identity, Mode};
use xmlassay_host::{Limits, Processor, Spec};

use crate::{Driver, Selected};

/// The conforming parsers, each of which is started when it is first wanted.
pub struct Bench<'a> {
    driver: &'a Driver,
    /// One that this machine cannot run is `None`.
    started: HashMap<&'static str, Option<Processor>>,
}

impl<'a> Bench<'a> {
    pub fn new(driver: &'a Driver) -> Self {
        Self { driver, started: HashMap::new() }
    }

    /// The first that share their code neither with `parser` nor with each other.
    pub fn panel_for(&mut self, parser: &Selected) -> Panel<'_, Processor> {
        let (host, tested) = (self.driver.host(), &parser.processor.identity);
        let own = host
            .shims()
            .iter()
            .filter(|it| [&parser.spec.name, &tested.name].iter().any(|name| *name == it.name));
        let (mut engines, mut chosen) = (Vec::from_iter(own.map(|it| it.engine)), Vec::new());
        for shim in host.shims().iter().filter(|it| it.is_conforming) {
            if chosen.len() == PANEL_SIZE || engines.contains(&shim.engine) {
                continue;
            }
            let start = || host.open(&Spec::named(shim.name), Limits::default()).ok();
            let member = self.started.entry(shim.name).or_insert_with(start);
            if member.as_ref().is_some_and(|it| !loads(tested, &it.identity)) {
                engines.push(shim.engine);
                chosen.push(shim.name);
            }
        }
        let members = chosen.into_iter().flat_map(|name| &self.started[name]);
        Panel::of(members.map(|it| Examiner::new(Runner::new(it, Mode::Plain))).collect())
    }
}

/// Whether a user's own shim is built on the library of a member.
fn loads(tested: &Identity, member: &Identity) -> bool {
    let mut loaded = tested.library.path.iter().chain(&tested.library.loads);
    loaded.any(|it| Some(it) == member.library.path.as_ref())
}
