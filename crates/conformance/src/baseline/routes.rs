//! The failures of the routes besides `main`, in a table for each: `[routes.MODE.NAME]`.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use toml_edit::{Item, Table, TableLike};
use xmlassay_events::Mode;

use super::{Baseline, Entry, Shortfall, Surprise, mode, table};
use crate::{ProcessorRun, Test, checks::route::RouteFault};

pub const ROUTES: &str = "routes";

pub type Known = BTreeMap<(Mode, String), BTreeMap<String, Entry>>;

pub fn read(modes: &dyn TableLike) -> Result<Known> {
    fn as_table(item: &Item) -> Result<&dyn TableLike> {
        item.as_table_like().context("a route's table is written [routes.MODE.NAME]")
    }
    let mut known = Known::new();
    for (key, routes) in modes.iter() {
        for (name, entries) in as_table(routes)?.iter() {
            let entries = table::read(as_table(entries)?);
            let entries = entries.with_context(|| format!("in [{ROUTES}.{key}.{name}]"))?;
            known.insert((mode(key)?, name.to_lowercase()), entries);
        }
    }
    Ok(known)
}

impl Baseline {
    /// The routes that it covers, each in its mode.
    pub fn routes(&self) -> impl Iterator<Item = (Mode, &str)> {
        self.routes.keys().map(|(mode, name)| (*mode, name.as_str()))
    }

    pub fn route_surprise(&self, run: &ProcessorRun, fault: &RouteFault<'_>) -> Option<Surprise> {
        let known = self.routes.get(&(run.mode, fault.route.into()));
        let listed = known.and_then(|it| it.get(&fault.test.id)).copied();
        let now =
            fault.failure.map(|it| Entry { shortfall: Shortfall::Failed(it), in_chunks: None });
        (fault.was_tried() && listed != now).then_some(Surprise { listed, now })
    }

    /// A route with no failure gets a table too, so that a build cannot lose it unseen.
    pub(super) fn update_routes(&mut self, run: &ProcessorRun, tests: &[Test]) {
        for route in &run.records.route_runs {
            let faults = route.beside_main(run, tests);
            let changes =
                faults.filter_map(|it| Some((&*it.test.id, self.route_surprise(run, &it)?.now)));
            let changes: Vec<_> = changes.collect();
            let routes = inner(self.document.as_table_mut(), ROUTES, true);
            let entries = inner(inner(routes, &run.mode.to_string(), true), &route.name, false);
            table::edit(entries, &changes);
            let known = table::read(entries).expect("it has just been written");
            self.routes.insert((run.mode, route.name.clone()), known);
        }
    }
}

/// The table under `key`, in any letter case, which is made if need be.
fn inner<'a>(outer: &'a mut dyn TableLike, key: &str, is_implicit: bool) -> &'a mut dyn TableLike {
    let written = outer.iter().map(|(it, _)| it).find(|it| it.eq_ignore_ascii_case(key));
    let (key, mut table) = (written.unwrap_or(key).to_owned(), Table::new());
    table.set_implicit(is_implicit);
    let item = outer.entry(&key).or_insert(table.into());
    item.as_table_like_mut().expect("parsing checked that it is a table")
}
