//! Gets a feed for someone at their own machine, who may name any URL or file.

use std::{
    ffi::OsStr,
    fs::File,
    io::{self, ErrorKind, Read},
    path::Path,
};

use xmlassay_feed::{FeedBytes, Options, Report, limits};

use crate::{
    Address, AllowedAddresses, Delivery, FetchError, Fetcher, Limits, address::is_url, download,
};

/// A URL, a file, or `-` for standard input.
pub struct Location<'a> {
    name: String,
    kind: Kind<'a>,
}

enum Kind<'a> {
    Url(Box<Address>),
    File(&'a Path),
    StandardInput,
}

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error("cannot fetch {name}")]
    Fetch { name: String, source: FetchError },
    #[error("cannot read {name}")]
    Read { name: String, source: io::Error },
    #[error("cannot read {name}: there is no such file; to fetch it, give the address as {url}")]
    NoScheme { name: String, url: String },
}

/// A feed, and how it arrived if it was fetched.
pub struct LoadedFeed {
    bytes: Vec<u8>,
    delivery: Option<Delivery>,
}

/// No more is read than it takes to show that a feed is over the limit.
const MOST_READ: u64 = limits::SIZE as u64 + 1;

impl<'a> Location<'a> {
    pub fn new(given: &'a OsStr) -> Self {
        let (text, path) = (given.to_string_lossy(), Path::new(given));
        let address = Address::new(&text);
        if is_url(&text) {
            return Self { name: address.name().into(), kind: Kind::Url(address.into()) };
        }
        // What names no file may be a mistyped address, with a password.
        let name = if path.exists() { &text } else { address.name() };
        let kind = if given == "-" { Kind::StandardInput } else { Kind::File(path) };
        Self { name: name.into(), kind }
    }

    /// As it was given, but without any password.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The limits are on fetching.
    pub fn load(&self, limits: Limits) -> Result<LoadedFeed, LoadError> {
        let cannot_fetch = |source| LoadError::Fetch { name: self.name.clone(), source };
        let cannot_read = |source| LoadError::Read { name: self.name.clone(), source };
        match &self.kind {
            Kind::Url(address) => fetch(address, limits).map_err(cannot_fetch),
            Kind::File(path) => read_file(path).map_err(|error| match meant_address(path) {
                Some(url) if error.kind() == ErrorKind::NotFound => {
                    LoadError::NoScheme { name: self.name.clone(), url }
                }
                _ => cannot_read(error),
            }),
            Kind::StandardInput => read(io::stdin(), 0).map_err(cannot_read),
        }
    }
}

impl LoadedFeed {
    pub fn delivery(&self) -> Option<&Delivery> {
        self.delivery.as_ref()
    }

    /// Has `validate` judge the feed, and adds what HTTP showed. That may spend the bytes, so it
    /// can be done only once.
    pub fn validate<'a, E>(
        &'a mut self,
        options: &Options,
        validate: impl FnOnce(FeedBytes<'a>, &Options) -> Result<Report<'a>, E>,
    ) -> Result<Report<'a>, E> {
        let bytes = FeedBytes::Spendable(&mut self.bytes);
        match &self.delivery {
            Some(delivery) => delivery.validate(bytes, options, validate),
            None => validate(bytes, options),
        }
    }
}

fn fetch(address: &Address, limits: Limits) -> Result<LoadedFeed, FetchError> {
    let mut bytes = Vec::new();
    let delivery = Fetcher::new(AllowedAddresses::Anywhere, limits).fetch(address, &mut bytes)?;
    Ok(LoadedFeed { bytes, delivery: Some(delivery) })
}

/// The address that `example.org/feed.xml` stands for, unless there is a folder `example.org`.
fn meant_address(path: &Path) -> Option<String> {
    const FILE_EXTENSIONS: [&str; 7] = ["xml", "rss", "atom", "rdf", "json", "html", "txt"];
    let first = Path::new(path.iter().next()?);
    let is_file = |it: &OsStr| FILE_EXTENSIONS.iter().any(|known| it.eq_ignore_ascii_case(known));
    let address = Address::new(path.to_str()?);
    let url = address
        .url()
        .ok()
        .filter(|_| !first.exists() && !first.extension().is_some_and(is_file))?;
    Some(address.secrets().hide(url.as_str()).into())
}

fn read_file(path: &Path) -> io::Result<LoadedFeed> {
    let file = File::open(path)?;
    read(&file, file.metadata()?.len())
}

fn read(reader: impl Read, expected_size: u64) -> io::Result<LoadedFeed> {
    let mut bytes = Vec::with_capacity(expected_size.min(MOST_READ) as usize);
    download::copy(reader.take(MOST_READ), &mut bytes)?;
    Ok(LoadedFeed { bytes, delivery: None })
}
