//! Follows a feed's links, and has [`xmlassay_feed::links`] judge what is there.
//!
//! There are three steps, so that a server need not hold a report while the network is slow:
//! [`Plan::new`], [`Plan::follow`] and [`Survey::amend`].

mod client;
mod feeds;
mod files;
mod hosts;
mod images;
mod routes;
mod session;
mod socket;

use std::{
    collections::HashMap,
    sync::{
        Mutex,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

pub use xmlassay_feed::links::Episodes;
use xmlassay_feed::{
    Options, Report, Secrets,
    links::{self, Depth, Errand, Needs, Observations, Serving},
};

use self::client::Client;
pub use self::routes::Reach;
use crate::{Delivery, download::coding_of};

/// The links that are followed at once, on all hosts together.
const WORKERS: usize = 8;

/// What following the links of one feed may take.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub reach: Reach,
    /// For all the requests about one link, and again for the waits that one host may ask for.
    pub timeout: Duration,
    /// For all the links together.
    pub deadline: Option<Instant>,
    /// The most that are sent. Each redirect and each retry counts.
    pub requests: usize,
}

/// The links that are due, each once.
#[derive(Debug)]
pub struct Plan {
    episodes: Episodes,
    visits: Vec<Visit>,
    delivery: Option<Delivery>,
    /// Where the feed is said to be, which earns that host no trust.
    base: Option<String>,
    size: usize,
}

#[derive(Debug)]
struct Visit {
    /// The ways in which the feed writes one address.
    spellings: Vec<String>,
    as_file: Option<Needs>,
    as_feed: Option<Depth>,
}

/// What was found behind the links.
#[derive(Debug)]
pub struct Survey {
    episodes: Episodes,
    seen: Observations,
    /// The passwords in the addresses that the feed was fetched from.
    secrets: Secrets,
}

impl Plan {
    /// `delivery` is how the feed arrived, if it was fetched.
    pub fn new(
        report: &Report,
        options: &Options,
        delivery: Option<&Delivery>,
        episodes: Episodes,
    ) -> Self {
        let (mut visits, mut places, mut spelled) = (Vec::new(), HashMap::new(), HashMap::new());
        for (address, errand) in links::due(&report.contents, options, episodes) {
            let place = *spelled.entry(address).or_insert_with(|| {
                let place = *places.entry(normal_form(address)).or_insert_with(|| {
                    visits.push(Visit { spellings: Vec::new(), as_file: None, as_feed: None });
                    visits.len() - 1
                });
                visits[place].spellings.push(address.into());
                place
            });
            match errand {
                Errand::File(needs) => *visits[place].as_file.get_or_insert_default() |= needs,
                Errand::Feed(depth) => {
                    visits[place].as_feed = visits[place].as_feed.max(Some(depth))
                }
            }
        }
        let delivery = delivery.filter(|_| report.format.is_some()).cloned();
        Self { episodes, visits, delivery, base: options.base.clone(), size: report.text.len() }
    }

    /// How many addresses there are to follow.
    pub fn addresses(&self) -> usize {
        self.visits.len()
    }

    /// Blocks until all is done. `on_done` is called once for each address, from any thread.
    pub fn follow(&self, bounds: Bounds, on_done: impl Fn() + Sync) -> Survey {
        self.follow_in_turns(bounds, |_| Some(()), on_done)
    }

    /// As `follow`, for a server. A linked feed is validated only while what `turn` gives for its
    /// size is held, and is left unchecked if that gives nothing.
    pub fn follow_in_turns<T>(
        &self,
        bounds: Bounds,
        turn: impl Fn(usize) -> Option<T> + Sync,
        on_done: impl Fn() + Sync,
    ) -> Survey {
        let client = Client::new(bounds, self.delivery.as_ref());
        let serving = self.delivery.as_ref().map(|delivery| Serving {
            is_compressed: coding_of(&delivery.headers).is_some(),
            size: self.size,
            caching: feeds::revalidate(&client, delivery),
        });
        let seen = Mutex::new(Observations { serving, ..Observations::default() });
        let next = AtomicUsize::new(0);
        let work = || {
            while let Some(visit) = self.visits.get(next.fetch_add(1, Ordering::Relaxed)) {
                self.observe(visit, &client, &turn, &seen);
                on_done();
            }
        };
        thread::scope(|scope| {
            for _ in 0..WORKERS.min(self.visits.len()) {
                scope.spawn(work);
            }
        });
        let secrets = self.delivery.as_ref().map(|it| it.secrets.clone()).unwrap_or_default();
        Survey { episodes: self.episodes, seen: seen.into_inner().expect(UNPOISONED), secrets }
    }

    fn observe<T>(
        &self,
        visit: &Visit,
        client: &Client,
        turn: &impl Fn(usize) -> Option<T>,
        seen: &Mutex<Observations>,
    ) {
        let address = &visit.spellings[0];
        let file = visit.as_file.map(|needs| files::observe(client, address, needs));
        let (delivery, base) = (self.delivery.as_ref(), self.base.as_deref());
        let feed =
            visit.as_feed.map(|depth| feeds::trace(client, address, depth, delivery, base, turn));
        let mut seen = seen.lock().expect(UNPOISONED);
        for spelling in &visit.spellings {
            seen.files.extend(file.clone().map(|it| (spelling.clone(), it)));
            seen.feeds.extend(feed.clone().map(|it| (spelling.clone(), it)));
        }
    }
}

impl Survey {
    /// Whether an image could be read at an address, as the feed writes it.
    pub fn found_image_at(&self, address: &str) -> bool {
        let file = self.seen.files.get(address).and_then(|it| it.as_ref().ok());
        file.is_some_and(|it| matches!(it.image, Some(Ok(_))))
    }

    /// The report and the options must be like those that the plan was made from.
    pub fn amend(&self, report: &mut Report, options: &Options) {
        let mut options = options.clone();
        options.secrets.extend(&self.secrets);
        links::judge(report, &options, self.episodes, &self.seen);
    }
}

const UNPOISONED: &str = "nothing panics while it holds a lock";

/// The same for all spellings of one address.
fn normal_form(address: &str) -> String {
    let Ok(mut url) = url::Url::parse(address) else { return address.into() };
    url.set_fragment(None);
    url.into()
}
