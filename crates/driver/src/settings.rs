use std::{num::NonZeroUsize, time::Duration};

use xmlassay_conformance::Overrides;
use xmlassay_events::Edition;
use xmlassay_host::Limits;

use crate::Claim;

/// What holds for every processor of one driver.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// The edition of XML 1.0 to judge by, whatever a profile claims.
    pub edition: Option<Edition>,
    /// Changes to what the user's own processors claim.
    pub profile: Vec<Claim>,
    /// The CPU time that one document may take.
    pub timeout: Option<Duration>,
    /// The memory that a worker may use, in MiB.
    pub memory: Option<u32>,
    /// How many workers run at once, if not one for each core.
    pub jobs: Option<NonZeroUsize>,
}

impl Settings {
    pub(crate) fn limits(&self) -> Limits {
        let default = Limits::default();
        Limits {
            cpu: self.timeout.unwrap_or(default.cpu),
            memory: self.memory.map_or(default.memory, |mib| u64::from(mib) << 20),
            ..default
        }
    }

    /// Those that bear on the results of one processor.
    pub(crate) fn overrides(&self, takes_profile: bool) -> Overrides {
        Overrides {
            edition: self.edition,
            profile: takes_profile.then(|| self.profile.iter().map(Claim::to_string).collect()),
            timeout: self.timeout.map(|it| it.as_secs_f64()),
            memory: self.memory,
        }
    }
}
