//! Fetches a feed from an allowed address, within limits of time and size.

use std::{
    env,
    io::{self, ErrorKind, Read, Write},
    time::{Duration, Instant},
};

use flate2::read::ZlibDecoder;
use ureq::{
    Agent, Body, Proxy,
    config::Config,
    http::{HeaderName, Response, StatusCode, Uri, header},
    tls::{Certificate, RootCerts, TlsConfig},
    unversioned::{
        resolver::{DefaultResolver, ResolvedSocketAddrs, Resolver},
        transport::{DefaultConnector, NextTimeout},
    },
};
use url::Url;

use crate::{Address, AddressError, AllowedAddresses, Delivery, proxy, redirects::RedirectChain};

const MOST_REDIRECTS: usize = 10;
const USER_AGENT: &str = concat!("xmlassay/", env!("CARGO_PKG_VERSION"), " (feed validator)");
const ACCEPT: &str = "application/atom+xml, application/rss+xml, application/rdf+xml, \
    application/xml;q=0.9, text/xml;q=0.9, */*;q=0.1";

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The bytes of a feed, after decompression.
    pub size: usize,
    /// For one whole transfer, with its redirects.
    pub time: Duration,
}

impl Limits {
    /// For one person's own fetch: room for any real feed, and an early end to a gzip bomb.
    pub fn generous(seconds: u32) -> Self {
        Self { size: 128 << 20, time: Duration::from_secs(seconds.into()) }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum FetchError {
    #[error(transparent)]
    Address(#[from] AddressError),
    #[error("{0} is not a public address, and the validator was started without --allow-private")]
    Private(String),
    #[error("the server answered HTTP {0}")]
    Status(StatusCode),
    #[error("it redirects more than {MOST_REDIRECTS} times")]
    Redirects,
    #[error("the feed is over the limit of {} MiB", .0 >> 20)]
    Size(usize),
    #[error("it timed out after {} s", .0.as_secs())]
    Time(Duration),
    #[error("the feed is compressed with `{0}`, which was not asked for")]
    Coding(String),
    #[error("there is no room for the feed")]
    Room,
    #[error("{0}")]
    Transport(String),
    #[error("it redirects to {to}: {cause}")]
    Redirected { to: String, cause: Box<Self> },
}

#[derive(Debug)]
pub struct Fetcher {
    agent: Agent,
    allowed: AllowedAddresses,
    limits: Limits,
}

impl Fetcher {
    pub fn new(allowed: AllowedAddresses, limits: Limits) -> Self {
        let config = Agent::config_builder()
            .user_agent(USER_AGENT)
            .accept(ACCEPT)
            .tls_config(TlsConfig::builder().root_certs(roots()).build())
            .http_status_as_error(false)
            .max_redirects(0)
            .max_idle_connections(0)
            .build();
        let agent = Agent::with_parts(config, DefaultConnector::new(), GuardedResolver(allowed));
        Self { agent, allowed, limits }
    }

    /// Writes the feed to `out`, which may refuse it with [`ErrorKind::OutOfMemory`].
    pub fn fetch(&self, address: &Address, out: &mut impl Write) -> Result<Delivery, FetchError> {
        let mut chain = RedirectChain::new(address)?;
        match self.follow(&mut chain, out) {
            Ok(content_type) => Ok(chain.into_delivery(content_type)),
            Err(cause) => Err(chain.locate(cause)),
        }
    }

    /// Returns the feed's `Content-Type`.
    fn follow(
        &self,
        chain: &mut RedirectChain,
        out: &mut impl Write,
    ) -> Result<Option<String>, FetchError> {
        let deadline = Instant::now() + self.limits.time;
        for _ in 0..=MOST_REDIRECTS {
            let response =
                self.get(&chain.request(), deadline).map_err(|error| self.explain(error))?;
            let status = response.status();
            chain.note_answer(status);
            match (status.as_u16(), text_of(&response, header::LOCATION)) {
                (200 | 203, _) => {
                    let content_type = text_of(&response, header::CONTENT_TYPE);
                    return self.read(response, out).map(|()| content_type);
                }
                (301 | 302 | 303 | 307 | 308, Some(to)) => chain.redirect(&to)?,
                _ => return Err(FetchError::Status(status)),
            }
        }
        Err(FetchError::Redirects)
    }

    fn get(&self, url: &Url, deadline: Instant) -> Result<Response<Body>, ureq::Error> {
        let proxy = match self.allowed {
            AllowedAddresses::Anywhere => proxy::choose(url, |name| env::var(name).ok()),
            AllowedAddresses::Only(_) => None,
        };
        let request = self.agent.get(url.as_str()).config();
        let request = request.proxy(proxy.as_deref().map(Proxy::new).transpose()?);
        let left = deadline.saturating_duration_since(Instant::now());
        request.timeout_global(Some(left)).build().call()
    }

    fn read(&self, response: Response<Body>, out: &mut impl Write) -> Result<(), FetchError> {
        // ureq undoes gzip, and then removes this header.
        let coding = text_of(&response, header::CONTENT_ENCODING).unwrap_or_default();
        let most = self.limits.size as u64;
        if response.body().content_length().is_some_and(|length| length > most) {
            return Err(FetchError::Size(self.limits.size));
        }
        let body = response.into_body().into_reader();
        let body: Box<dyn Read> = match &*coding.to_ascii_lowercase() {
            "" | "identity" => Box::new(body),
            "deflate" => Box::new(ZlibDecoder::new(body)),
            _ => return Err(FetchError::Coding(coding)),
        };
        match io::copy(&mut body.take(most + 1), out) {
            Ok(length) if length > most => Err(FetchError::Size(self.limits.size)),
            Ok(_) => Ok(()),
            Err(error) => Err(self.explain(error.into())),
        }
    }

    fn explain(&self, error: ureq::Error) -> FetchError {
        match error {
            ureq::Error::Timeout(_) => FetchError::Time(self.limits.time),
            ureq::Error::Io(error) => match error.kind() {
                ErrorKind::OutOfMemory => FetchError::Room,
                ErrorKind::UnexpectedEof => {
                    FetchError::Transport("the server closed the connection too early".into())
                }
                _ => FetchError::Transport(error.to_string()),
            },
            ureq::Error::Other(error) => match error.downcast() {
                Ok(ours) => *ours,
                Err(error) => FetchError::Transport(error.to_string()),
            },
            other => FetchError::Transport(other.to_string()),
        }
    }
}

fn text_of(response: &Response<Body>, name: HeaderName) -> Option<String> {
    response.headers().get(name).map(|value| String::from_utf8_lossy(value.as_bytes()).into())
}

/// The system's certificate authorities, or Mozilla's on a system that has none.
fn roots() -> RootCerts {
    let found = rustls_native_certs::load_native_certs().certs;
    let found: Vec<_> = found.iter().map(|it| Certificate::from_der(it).to_owned()).collect();
    if found.is_empty() { RootCerts::WebPki } else { RootCerts::new_with_certs(&found) }
}

/// Refuses addresses that are not allowed. ureq connects to the very ones that this returns, so
/// a name can't resolve to one address for the check and to another for the connection.
#[derive(Debug)]
struct GuardedResolver(AllowedAddresses);

impl Resolver for GuardedResolver {
    fn resolve(
        &self,
        uri: &Uri,
        config: &Config,
        timeout: NextTimeout,
    ) -> Result<ResolvedSocketAddrs, ureq::Error> {
        let addresses = DefaultResolver::default().resolve(uri, config, timeout)?;
        match self.0 {
            AllowedAddresses::Only(is_allowed)
                if !addresses.iter().all(|it| is_allowed(it.ip())) =>
            {
                let host = uri.host().unwrap_or_default();
                Err(ureq::Error::Other(FetchError::Private(host.into()).into()))
            }
            _ => Ok(addresses),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{
        io::{BufRead, BufReader},
        net::{Ipv4Addr, TcpListener},
        thread,
    };

    use super::*;

    #[test]
    fn the_address_is_judged_again_at_a_redirect() {
        let [allowed, barred] =
            ["127.0.0.1:0", "127.0.0.2:0"].map(|it| TcpListener::bind(it).unwrap());
        let [from, to] =
            [&allowed, &barred].map(|it| format!("http://{}/", it.local_addr().unwrap()));
        let reply = format!("HTTP/1.1 302 Found\r\nLocation: {to}\r\nContent-Length: 0\r\n\r\n");
        thread::spawn(move || {
            let (mut stream, _) = allowed.accept().unwrap();
            BufReader::new(&stream).lines().find(|line| line.as_ref().unwrap().is_empty());
            stream.write_all(reply.as_bytes()).unwrap();
        });

        let limits = Limits { size: 1 << 20, time: Duration::from_secs(60) };
        let fetcher = Fetcher::new(AllowedAddresses::Only(|it| it == Ipv4Addr::LOCALHOST), limits);
        let error = fetcher.fetch(&Address::new(&from), &mut Vec::new()).unwrap_err().to_string();
        assert!(error.starts_with(&format!("it redirects to {to}: 127.0.0.2 is not")), "{error}");
        barred.set_nonblocking(true).unwrap();
        assert_eq!(barred.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
    }
}
