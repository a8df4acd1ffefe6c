use std::path::{Path, PathBuf};

use anyhow::Result;
use xmlassay_shim_kit::{Recipe, Shim, UsersParser, Worker};
use xmlassay_text::did_you_mean;

use crate::{
    Exported, Limits, Processor, Spec, UnknownProcessor, driver::Launch, native, open::open, place,
    worker::Role,
};

/// Starts parsers, each in worker processes.
#[derive(Clone, Debug)]
pub struct Host {
    worker: PathBuf,
    shims: &'static [Shim],
}

impl Host {
    /// `worker` is the program that is started as a worker. Before it does anything else, it must
    /// call [`worker::main`](crate::worker::main) with the same `shims`.
    pub fn new(worker: impl Into<PathBuf>, shims: &'static [Shim]) -> Self {
        Self { worker: worker.into(), shims }
    }

    /// The parsers that are known by name.
    pub fn shims(&self) -> &'static [Shim] {
        self.shims
    }

    /// Starts the parser that `spec` names.
    pub fn open(&self, spec: &Spec, limits: Limits) -> Result<Processor> {
        open(self, spec, limits)
    }

    /// Starts anyxml, which reads catalogs, whatever [`Host::shims`] holds.
    pub fn open_built_in(&self) -> Result<Processor> {
        Processor::start(Launch::own(self, Role::BuiltIn), Limits::default())
    }

    /// The compiled shim for `spec`. One for a folder or a library file loads that very library,
    /// unless it is to be `portable`. One for the system or a .deb loads what is installed where it
    /// runs.
    pub fn export(&self, spec: &Spec, portable: bool) -> Result<Exported> {
        native::export(self.shim(&spec.name)?, spec, portable)
    }

    /// Whether the parser is one that the user brings, of which we know nothing.
    pub fn is_users(&self, spec: &Spec) -> bool {
        ["shim", "worker", "command"].contains(&spec.name.as_str())
            || self.worker_for_users(&spec.name).is_some()
    }

    /// The files that the WHERE of `spec` names: a library, a package, the words of a command, or the
    /// code in a folder.
    pub fn files(&self, spec: &Spec) -> Vec<PathBuf> {
        let extensions = self.foreign_workers().flat_map(|worker| worker.code_extensions);
        place::files(spec, &extensions.copied().collect::<Vec<_>>())
    }

    pub(crate) fn program(&self) -> &Path {
        &self.worker
    }

    pub(crate) fn shim(&self, name: &str) -> Result<&'static Shim, UnknownProcessor> {
        self.shims.iter().find(|shim| shim.name == name).ok_or_else(|| UnknownProcessor {
            name: name.into(),
            suggestion: did_you_mean(name, self.shims.iter().map(|shim| shim.name)),
        })
    }

    /// The worker that takes a user's own parser under this name.
    pub(crate) fn worker_for_users(
        &self,
        name: &str,
    ) -> Option<(&'static Worker, &'static UsersParser)> {
        let mut all = self.foreign_workers().filter_map(|it| Some((it, it.users_parser.as_ref()?)));
        all.find(|(_, parser)| parser.name == name)
    }

    fn foreign_workers(&self) -> impl Iterator<Item = &'static Worker> {
        self.shims.iter().filter_map(|shim| match &shim.recipe {
            Recipe::Foreign(recipe) => Some(recipe.worker),
            Recipe::Native(_) | Recipe::Linked(_) => None,
        })
    }
}
