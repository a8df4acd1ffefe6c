//! From the names of processors to running parsers.

use rayon::prelude::*;
use xmlassay_conformance::{Overrides, ProcessorRun};
use xmlassay_events::{Identity, Mode};
use xmlassay_host::{Limits, Processor, Spec};

use crate::{Driver, Error, Result};

/// A running parser, and the modes in which it is wanted.
#[derive(Debug)]
pub struct Selected {
    pub spec: Spec,
    pub processor: Processor,
    pub modes: Vec<Mode>,
    overrides: Overrides,
}

/// The processors to run, and those that were passed over.
#[derive(Debug, Default)]
pub struct Selection {
    pub selected: Vec<Selected>,
    pub skipped: Vec<(Spec, Error)>,
}

impl Driver {
    pub fn open(&self, spec: &Spec) -> Result<Selected> {
        self.open_within(spec, self.settings.limits())
    }

    pub(crate) fn open_within(&self, spec: &Spec, limits: Limits) -> Result<Selected> {
        let (settings, is_users) = (&self.settings, self.host.is_users(spec));
        let overrides = settings.overrides(is_users);
        let open = || {
            let mut processor = self.host.open(spec, limits)?;
            let profile = &mut processor.identity.profile;
            if is_users {
                settings.profile.iter().try_for_each(|claim| claim.apply(profile))?;
            }
            profile.edition = settings.edition.unwrap_or(profile.edition);
            Ok(Selected { spec: spec.clone(), modes: spec.modes(profile)?, processor, overrides })
        };
        let selected = open().map_err(Error::Open)?;
        self.spare_parser(&selected)?;
        Ok(selected)
    }

    /// Opens every processor that is named or, if none is, all that this machine can run.
    pub fn select(&self, named: &[Spec]) -> Result<Selection> {
        self.check_profile(named)?;
        let mut specs: Vec<Spec> = Vec::new();
        for spec in named {
            if !specs.contains(spec) {
                specs.push(spec.clone());
            }
        }
        if specs.is_empty() {
            specs.extend(self.host.shims().iter().map(|shim| Spec::named(shim.name)));
        }
        let open = || specs.par_iter().with_max_len(1).map(|spec| self.open(spec)).collect();
        let opened: Vec<_> = self.threads.install(open);
        let mut selection = Selection::default();
        for (spec, opened) in specs.into_iter().zip(opened) {
            match opened {
                Ok(selected) => selection.add(selected),
                Err(error @ Error::Open(_)) if named.is_empty() => {
                    selection.skipped.push((spec, error))
                }
                Err(error) => return Err(error),
            }
        }
        Ok(selection)
    }

    /// Refuses a profile that none of these processors would take.
    pub(crate) fn check_profile<'a>(
        &self,
        specs: impl IntoIterator<Item = &'a Spec>,
    ) -> Result<()> {
        let is_taken =
            self.settings.profile.is_empty() || specs.into_iter().any(|it| self.host.is_users(it));
        is_taken.then_some(()).ok_or(Error::ProfileNotTaken)
    }
}

impl Selected {
    /// A run with no results yet. A parser that has only one mode needs none named in its label.
    pub fn empty_run(&self, mode: Mode) -> ProcessorRun {
        let identity = &self.processor.identity;
        let spec = Spec { mode: identity.profile.validation.then_some(mode), ..self.spec.clone() };
        let mut run = ProcessorRun::new(identity.clone(), mode, spec.to_string());
        run.overrides = self.overrides.clone();
        run
    }

    pub(crate) fn identities(all: &[Self]) -> impl Iterator<Item = (&Identity, Mode)> {
        all.iter().flat_map(|it| it.modes.iter().map(|&mode| (&it.processor.identity, mode)))
    }

    /// Each processor in each of its modes, with its run as yet empty.
    pub(crate) fn each(all: &[Self]) -> impl Iterator<Item = (&Processor, ProcessorRun)> {
        all.iter().flat_map(|it| it.modes.iter().map(|&mode| (&it.processor, it.empty_run(mode))))
    }
}

impl Selection {
    /// Leaves out the modes that an earlier name covers, as `libxml2:plain` does one of `libxml2`.
    fn add(&mut self, mut new: Selected) {
        let is_same =
            |it: &&Selected| it.spec.name == new.spec.name && it.spec.place == new.spec.place;
        let covered: Vec<_> =
            self.selected.iter().filter(is_same).flat_map(|it| &it.modes).collect();
        new.modes.retain(|mode| !covered.contains(&mode));
        if !new.modes.is_empty() {
            self.selected.push(new);
        }
    }
}
