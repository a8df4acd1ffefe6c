//! xmlassay's jobs as a library: load a suite, run parsers, hold them to a baseline, and diff them.
//!
//! It prints nothing, and works on threads of its own. `xmlassay-report` puts its results in words.

mod alone;
mod bisect;
mod diff;
mod disputes;
mod error;
mod examine;
mod gate;
mod hunt;
mod inputs;
mod profile;
mod progress;
mod run;
mod selection;
mod settings;
mod shim;
mod shrink;
mod suites;

use std::{num::NonZeroUsize, path::PathBuf};

pub use bisect::BisectRequest;
pub use diff::{DiffRequest, Side};
pub use error::{Error, Result};
pub use examine::{Detail, Examined, Subject};
pub use gate::{Gate, GateRequest};
pub use hunt::{HuntRequest, Hunted};
pub use profile::Claim;
pub use progress::Progress;
use rayon::{ThreadPool, ThreadPoolBuilder};
pub use run::RunRequest;
pub use selection::{Selected, Selection};
pub use settings::Settings;
pub use suites::{Archive, SuiteChoice, W3C_URL};
pub use xmlassay_conformance as conformance;
pub use xmlassay_host::{Host, Spec, worker};

pub struct Driver {
    host: Host,
    threads: ThreadPool,
    settings: Settings,
    progress: Box<dyn Fn(Progress<'_>) + Send + Sync>,
    /// The one name of the file that the caller is going to write.
    output: Option<PathBuf>,
}

impl Driver {
    pub fn new(host: Host, settings: Settings) -> Result<Self> {
        let count = settings.jobs.map_or(0, NonZeroUsize::get);
        let threads = ThreadPoolBuilder::new().num_threads(count).build()?;
        Ok(Self { host, threads, settings, progress: Box::new(|_| {}), output: None })
    }

    /// Has each run tell `progress` how far it is, from any thread.
    pub fn on_progress(self, progress: impl Fn(Progress<'_>) + Send + Sync + 'static) -> Self {
        Self { progress: Box::new(progress), ..self }
    }

    pub fn host(&self) -> &Host {
        &self.host
    }
}
