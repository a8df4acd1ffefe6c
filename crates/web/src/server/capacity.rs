//! How many sockets one client may have in use, given the files that the process may open.

use rustix::process::{Resource::Nofile, Rlimit, getrlimit, setrlimit};

/// For the listener, the runtime and the standard streams.
const OWN_FILES: usize = 32;
/// Its socket, and the look-ups of names, which the system goes on with after we have given up.
const FILES_OF_A_FETCH: usize = 4;
/// The same for each of its workers, and the connections that it keeps.
const FILES_OF_A_SURVEY: usize = 100;

/// What one client may have at once. All clients together may have twice that.
#[derive(Clone, Copy)]
pub struct Capacity {
    pub connections: usize,
    /// Further connections, which are kept only to be told that the server is busy.
    pub refusals: usize,
    pub fetches: usize,
    /// Feeds whose links are being followed.
    pub surveys: usize,
}

impl Capacity {
    const FULL: Self = Self { connections: 512, refusals: 256, fetches: 32, surveys: 8 };

    /// Raises the limit on open files as far as is needed. If that is not allowed, all shrinks to
    /// fit, since whoever took the last file would keep everyone else out.
    pub fn claim() -> Self {
        let needed = Self::FULL.files();
        let allowed = raise_file_limit(OWN_FILES + needed).saturating_sub(OWN_FILES);
        let scaled = |full: usize| (full * allowed / needed).max(1);
        Self {
            connections: scaled(Self::FULL.connections),
            refusals: scaled(Self::FULL.refusals),
            fetches: scaled(Self::FULL.fetches),
            surveys: scaled(Self::FULL.surveys),
        }
    }

    /// For all clients together.
    fn files(self) -> usize {
        let Self { connections, refusals, fetches, surveys } = self;
        2 * (connections + refusals + fetches * FILES_OF_A_FETCH + surveys * FILES_OF_A_SURVEY)
    }
}

/// Returns how many of the `wanted` files may now be open.
fn raise_file_limit(wanted: usize) -> usize {
    let capped = |limit: Option<u64>| limit.unwrap_or(u64::MAX).min(wanted as u64);
    let Rlimit { current, maximum } = getrlimit(Nofile);
    let (before, after) = (capped(current), capped(maximum));
    let is_raised =
        before < after && setrlimit(Nofile, Rlimit { current: Some(after), maximum }).is_ok();
    (if is_raised { after } else { before }) as usize
}
