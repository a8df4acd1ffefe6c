//! The processors that a command names, and the options that hold for all of them.

use std::{
    io::{self, Write},
    time::Duration,
};

use anyhow::{Result, ensure};
use clap::Args;
use rayon::prelude::*;
use xmlassay_conformance::ProcessorRun;
use xmlassay_events::{Edition, Mode};
use xmlassay_host::{Limits, Processor, Spec, Unavailable};
use xmlassay_report::text::DIM;
use xmlassay_shims::SHIMS;
use xmlassay_text::Plain;

use crate::{host::host, profile::Claim};

#[derive(Clone, Debug, Default, Args)]
#[command(next_help_heading = "Processor options")]
pub struct ProcessorOptions {
    /// Judge by this edition of XML 1.0, 4 or 5, whatever the profile claims
    #[arg(long, value_name = "N")]
    pub edition: Option<Edition>,

    /// What your own shim@, worker@, command@ or java-sax@ claims: a list of edition=4|5, xml11,
    /// namespaces=never|optional|always, general-entities, parameter-entities, validation and
    /// chunks. no- before a word withdraws it
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    profile: Vec<Claim>,

    /// The CPU time that one document may take [default: 5]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,

    /// The memory that a worker may use [default: 1024]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u32).range(1..))]
    memory: Option<u32>,

    /// How many workers run at once [default: one for each core]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

fn seconds(text: &str) -> Result<Duration> {
    let time = Duration::try_from_secs_f64(text.parse()?)?;
    ensure!(!time.is_zero(), "it must be above zero");
    Ok(time)
}

/// A running parser, and the modes in which it is wanted.
#[derive(Debug)]
pub struct Selected {
    pub spec: Spec,
    pub processor: Processor,
    pub modes: Vec<Mode>,
}

/// The processors to run, and those that were passed over.
#[derive(Debug, Default)]
pub struct Selection {
    pub selected: Vec<Selected>,
    pub skipped: Vec<(Spec, anyhow::Error)>,
}

impl ProcessorOptions {
    /// Sizes the thread pool. Call it before anything runs in parallel.
    pub fn start_threads(&self) -> Result<()> {
        let threads = self.jobs.map_or(0, usize::from);
        Ok(rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()?)
    }

    pub fn limits(&self) -> Limits {
        let default = Limits::default();
        Limits {
            cpu: self.timeout.unwrap_or(default.cpu),
            memory: self.memory.map_or(default.memory, |mib| u64::from(mib) << 20),
            ..default
        }
    }

    /// The options that bear on a result, for a command that is to reproduce it.
    pub fn repeated(&self) -> [(&'static str, Option<String>); 4] {
        let claims: Vec<_> = self.profile.iter().map(Claim::to_string).collect();
        [
            ("--edition", self.edition.map(|it| u32::from(it).to_string())),
            ("--profile", (!claims.is_empty()).then(|| claims.join(","))),
            ("--timeout", self.timeout.map(|it| it.as_secs_f64().to_string())),
            ("--memory", self.memory.map(|it| it.to_string())),
        ]
    }

    /// Refuses a `--profile` that none of these processors would take.
    pub fn check_profile<'a>(&self, specs: impl IntoIterator<Item = &'a Spec>) -> Result<()> {
        ensure!(
            self.profile.is_empty() || specs.into_iter().any(Spec::is_users),
            "--profile is only for shim@, worker@, command@ and java-sax@; --edition is for any"
        );
        Ok(())
    }

    pub fn open(&self, spec: &Spec) -> Result<Selected> {
        let mut processor = host()?.open(spec, self.limits())?;
        let profile = &mut processor.identity.profile;
        if spec.is_users() {
            self.profile.iter().try_for_each(|claim| claim.apply(profile))?;
        }
        profile.edition = self.edition.unwrap_or(profile.edition);
        Ok(Selected { spec: spec.clone(), modes: spec.modes(profile)?, processor })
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
            specs.extend(SHIMS.iter().map(|shim| Spec::named(shim.name)));
        }
        let opened: Vec<_> = specs.par_iter().with_max_len(1).map(|spec| self.open(spec)).collect();
        let mut selection = Selection::default();
        for (spec, opened) in specs.into_iter().zip(opened) {
            match opened {
                Ok(selected) => selection.add(selected),
                Err(error) if named.is_empty() => selection.skipped.push((spec, error)),
                Err(error) => return Err(error),
            }
        }
        Ok(selection)
    }
}

impl Selected {
    /// How the command line names one mode. A parser that has only one needs no mode named.
    pub fn label(&self, mode: Mode) -> String {
        let mode = self.processor.identity.profile.validation.then_some(mode);
        Spec { mode, ..self.spec.clone() }.to_string()
    }

    pub fn empty_run(&self, mode: Mode) -> ProcessorRun {
        ProcessorRun::new(self.processor.identity.clone(), mode, self.label(mode))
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

    pub fn write_skipped(&self, out: &mut impl Write) -> io::Result<()> {
        self.skipped.iter().try_for_each(|(spec, error)| {
            writeln!(out, "{DIM}Skipped {spec}: {}{DIM:#}", Plain(obstacle(spec, error)))
        })
    }
}

/// One line on why a processor cannot run.
pub fn obstacle(spec: &Spec, error: &anyhow::Error) -> String {
    match error.downcast_ref::<Unavailable>() {
        Some(unavailable) => unavailable.to_string(),
        None => format!("it does not start; `xmlassay test {spec}` says why"),
    }
}
