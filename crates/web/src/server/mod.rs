//! The server. One thread does all the talking to clients, so a slow one costs only its socket and
//! the bytes that it has sent. Validating and fetching each have a few threads, taken in turn.
//! All that a client can hold is a share of some [`resource`], so none can keep the others out.

mod admission;
mod body;
mod capacity;
mod check;
mod client;
mod connection;
mod feed;
mod fields;
#[cfg(feature = "fuzzing")]
pub mod fuzzing;
mod links;
mod memory;
mod page;
mod pool;
mod reply;
mod resource;
mod routes;
mod soap;
mod submission;
mod validators;

use std::{io, net::SocketAddr, sync::Arc, time::Duration};

use socket2::SockRef;
use tokio::{
    net::TcpListener,
    runtime::{self, Runtime},
    signal::unix::{Signal, SignalKind, signal},
    sync::watch,
    time,
};

pub use self::client::{TrustedProxy, TrustedProxyError};
use self::{
    admission::Places, capacity::Capacity, memory::Budget, page::Pages, pool::Pool,
    resource::Resource, validators::Validators,
};
use crate::{AllowedAddresses, Fetcher, Limits};

/// The connections that the system holds until we accept them, so that a burst drops nobody's.
const BACKLOG: i32 = 4096;
/// One client's requests that are begun before the other sockets are attended to.
const REQUESTS_IN_A_ROW: usize = 4;
/// One client's refusals whose pages are being written with its pasted text.
const REFUSAL_PAGES: usize = 2;
/// How long a client may be silent, how long a job waits for its turn, and how long a shutdown
/// waits for the requests in progress.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Debug)]
pub struct Settings {
    pub allowed: AllowedAddresses,
    /// For a request's body, and for a fetch.
    pub limits: Limits,
    /// Names that the `Host` header may give on loopback, besides loopback's own.
    pub hosts: Vec<String>,
    pub trusted_proxies: Vec<TrustedProxy>,
}

impl Settings {
    fn patience(&self) -> Duration {
        PATIENCE.min(self.limits.time)
    }
}

/// What all requests share.
struct State {
    settings: Settings,
    address: SocketAddr,
    fetcher: Fetcher,
    cover_fetcher: Fetcher,
    pages: Pages,
    places: Places,
    thread: Resource,
    memory: Budget,
    validators: Validators,
    fetchers: Pool,
    surveys: Pool,
    refusal_pages: Pool,
}

pub struct Server {
    runtime: Runtime,
    listener: TcpListener,
    signals: [Signal; 2],
    state: Arc<State>,
}

impl Server {
    /// From here on, SIGTERM and SIGINT are the server's to handle.
    pub fn new(listener: std::net::TcpListener, settings: Settings) -> io::Result<Self> {
        let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
        let _context = runtime.enter();
        listener.set_nonblocking(true)?;
        SockRef::from(&listener).listen(BACKLOG)?;
        let capacity = Capacity::claim();
        let for_covers = Limits { size: links::LARGEST_COVER, time: settings.patience() };
        let state = State {
            address: listener.local_addr()?,
            fetcher: Fetcher::new(settings.allowed, settings.limits),
            cover_fetcher: Fetcher::new(settings.allowed, for_covers),
            pages: Pages::new(settings.limits.size),
            places: Places::new(capacity),
            thread: Resource::new(REQUESTS_IN_A_ROW),
            memory: Budget::for_bodies_of(settings.limits.size),
            validators: Validators::for_feeds_of(settings.limits.size),
            fetchers: Pool::new(capacity.fetches),
            surveys: Pool::new(capacity.surveys),
            refusal_pages: Pool::new(REFUSAL_PAGES),
            settings,
        };
        Ok(Self {
            listener: TcpListener::from_std(listener)?,
            signals: [signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?],
            state: state.into(),
            runtime,
        })
    }

    pub fn address(&self) -> SocketAddr {
        self.state.address
    }

    /// Serves until a signal comes, and then finishes the requests in progress.
    pub fn run(self) {
        let Self { runtime, listener, signals: [mut terminate, mut interrupt], state } = self;
        runtime.block_on(async {
            let stop = watch::Sender::new(false);
            tokio::select! {
                () = admission::accept(listener, &state, &stop) => {}
                _ = terminate.recv() => {}
                _ = interrupt.recv() => {}
            }
            stop.send_replace(true);
            tokio::select! {
                () = stop.closed() => {}
                () = time::sleep(PATIENCE) => {}
                _ = interrupt.recv() => {}
            }
        });
        runtime.shutdown_background();
    }
}
