use anyhow::Result;
use clap::Args;
use xmlassay_conformance::{checks::Standing, diff::Kind};
use xmlassay_driver::BisectRequest;
use xmlassay_host::Spec;
use xmlassay_report::diff::obstacle;

use crate::{diff_options::DiffOptions, exit::Exit};

/// Name the commit behind each change between two revisions of a parser
///
/// Run it in the parser's git repository. It compares the revisions as `diff` does, and then searches the
/// commits between them for every cause at once. Each is built in a temporary checkout, so yours stays as
/// it is. A commit that doesn't build is skipped.
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  xmlassay bisect expat R_2_7_0 R_2_7_1 --build 'cmake -S expat -B build && cmake --build build'
  xmlassay bisect libxml2@out v2.13.0 HEAD --build 'meson setup out && ninja -C out' --route main")]
pub struct Bisect {
    /// NAME[:MODE][@PATH], where PATH is the place of the build in a checkout [default: anywhere in it]
    #[arg(value_name = "NAME")]
    parser: Spec,

    /// The older revision
    good: String,

    /// The newer revision
    bad: String,

    /// A line of shell that builds the parser as a shared library, run at the top of a clean checkout
    #[arg(long, value_name = "COMMAND")]
    build: String,

    #[command(flatten)]
    options: DiffOptions,
}

impl Bisect {
    pub fn run(self) -> Result<Exit> {
        let Self { parser, good, bad, build, options } = self;
        let found = options.run(|driver, diff| {
            let (repository, revisions) = (".".into(), [good, bad]);
            Ok(driver.bisect(&BisectRequest { repository, parser, revisions, build, diff })?)
        })?;
        match found.standing(Kind::ALL) {
            Standing::Failed => Ok(Exit::Success),
            standing => Exit::of(standing, || obstacle(&found, standing)),
        }
    }
}
