//! The options that several commands share, and the driver that they set up.

use std::{env, num::NonZeroUsize, path::PathBuf, time::Duration};

use anyhow::{Context, Result, ensure};
use clap::{
    Args,
    builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser},
};
use xmlassay_conformance::{
    checks::{self, Label, route::RouteChoice},
    chunks::Chunks,
};
use xmlassay_driver::{Claim, Driver, Host, RunRequest, Settings, SuiteChoice};
use xmlassay_events::Edition;
use xmlassay_shims::SHIMS;

use crate::{output::Output, progress};

#[derive(Clone, Debug, Default, Args)]
#[command(next_help_heading = "Processor options")]
pub struct ProcessorOptions {
    /// Judge by this edition of XML 1.0, 4 or 5, whatever the profile claims
    #[arg(long, value_name = "N")]
    edition: Option<Edition>,

    /// What your own shim@, worker@, command@ or java-sax@ claims: a list of edition=4|5, xml11,
    /// namespaces=never|optional|always, general-entities, parameter-entities, validation and
    /// chunks. no- before a word withdraws it
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    profile: Vec<Claim>,

    /// The CPU time that one document may take [default: 5]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,

    /// The memory that a worker may use [default: 1024]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u32).range(1..))]
    memory: Option<u32>,

    /// How many workers run at once [default: one for each core]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Suite options")]
pub struct SuiteOptions {
    /// A folder, a catalog file, the W3C's archive, `extra` for our own suite, or `all` for the W3C's and ours
    /// [default: the W3C's, fetched on first use; diff adds ours to it]
    #[arg(long, value_name = "PATH", value_parser = suite_choice())]
    suite: Option<SuiteChoice>,

    /// Run only the tests whose ID matches; * and ? are wildcards
    #[arg(long, value_name = "GLOB")]
    only: Vec<String>,

    /// Also feed each document in pieces, which must make no difference: a list of sizes in bytes,
    /// at-OFFSET, weak-spots and every-split
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    chunks: Vec<Chunks>,

    /// The ways to call the library, as `xmlassay list PROCESSOR` names them, or `all`
    /// [default: main; diff takes all]
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    route: Vec<String>,

    /// Also run these checks, with their default settings
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = optional_check())]
    check: Vec<Label>,
}

impl ProcessorOptions {
    /// A driver that shows its progress, and lets `output` replace none of its inputs.
    pub fn driver(self, output: Output<'_>) -> Result<Driver> {
        let Self { edition, profile, timeout, memory, jobs } = self;
        let jobs = jobs.and_then(|count| NonZeroUsize::new(count.into()));
        let driver = Driver::new(host()?, Settings { edition, profile, timeout, memory, jobs })?;
        Ok(driver.on_progress(progress::bar()).sparing_inputs_from(output.path()))
    }
}

impl SuiteOptions {
    pub fn request(self, corpus: Option<PathBuf>) -> RunRequest {
        let Self { suite, only, chunks, route, check } = self;
        let routes = (!route.is_empty()).then(|| RouteChoice::of_words(&route));
        RunRequest { suite: suite.unwrap_or_default(), only, chunks, routes, corpus, checks: check }
    }
}

/// This binary as the host of every parser that it knows.
pub fn host() -> Result<Host> {
    Ok(Host::new(env::current_exe().context("cannot find the xmlassay binary")?, SHIMS))
}

/// Reads `--suite`. A folder that is called `extra` or `all` is written `./extra` or `./all`.
pub fn suite_choice() -> impl TypedValueParser<Value = SuiteChoice> {
    PathBufValueParser::new().map(|path| match path.to_str() {
        Some("extra") => SuiteChoice::Extra,
        Some("all") => SuiteChoice::All,
        _ => SuiteChoice::Path(path),
    })
}

fn optional_check() -> impl TypedValueParser<Value = Label> {
    let names = PossibleValuesParser::new(checks::optional().iter().map(|it| it.name));
    names.try_map(|name| {
        checks::optional().into_iter().find(|it| it.name == name).ok_or("no such check")
    })
}

fn seconds(text: &str) -> Result<Duration> {
    let time = Duration::try_from_secs_f64(text.parse()?)?;
    ensure!(!time.is_zero(), "it must be above zero");
    Ok(time)
}
