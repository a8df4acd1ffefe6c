//! Asks for the feed again on condition, and finds where its links to feeds lead.

use std::io::Read;

use ureq::http::{HeaderMap, StatusCode, header};
use url::Url;
use xmlassay_feed::{
    Options,
    links::{Caching, Content, Depth, Destination, Failure, Identity, Obstacle, Outcome},
    validate,
};

use super::{
    client::{Appetite, Ask, Client},
    files::succeeded,
    normal_form,
    session::Session,
};
use crate::{
    Delivery,
    delivery::charset_of,
    download::{self, text_of},
};

/// The bytes of another feed that are read, which hold its title and its first items.
const MOST_READ: usize = 512 << 10;
/// How many feeds are read on the way that `itunes:new-feed-url` shows.
const MOST_MOVES: usize = 4;

/// Asks as a reader does that has the feed already.
pub fn revalidate(client: &Client, delivery: &Delivery) -> Outcome<Caching> {
    let validators = |headers: &HeaderMap| {
        [header::ETAG, header::LAST_MODIFIED].map(|name| text_of(headers, name))
    };
    let known = validators(&delivery.headers);
    let conditions = [header::IF_NONE_MATCH, header::IF_MODIFIED_SINCE].into_iter().zip(&known);
    let headers: Vec<_> =
        conditions.filter_map(|(name, it)| Some((name, it.as_deref()?))).collect();
    let Some((last, _)) = delivery.hops.last().filter(|_| !headers.is_empty()) else {
        return Ok(Caching::NoValidator);
    };
    let ask = Ask { headers: &headers, ..Ask::default() };
    Session::new(client).ask(last.as_str(), &ask, |response, _| {
        if response.status() == StatusCode::NOT_MODIFIED {
            return Ok(Caching::NotModified);
        }
        succeeded(&response)?;
        Ok(if validators(response.headers()) == known { Caching::Resent } else { Caching::Changed })
    })
}

/// What one address leads to.
struct Stop {
    hops: Vec<(Url, StatusCode)>,
    destination: Outcome<Destination>,
    /// Its `itunes:new-feed-url`, unless that names the feed itself.
    onward: Option<String>,
}

/// Follows a link to a feed, and as deep as is asked in search of a loop.
pub fn trace<T>(
    client: &Client,
    address: &str,
    depth: Depth,
    delivery: Option<&Delivery>,
    base: Option<&str>,
    turn: &impl Fn(usize) -> Option<T>,
) -> Outcome<Destination> {
    let hops = delivery.map_or(&[][..], |it| &it.hops);
    if let Some(index) = hops.iter().position(|(url, _)| url.as_str() == without_login(address)) {
        return Ok(returned_by(&hops[index..]));
    }
    let session = &mut Session::new(client);
    let first = read(session, address, turn)?;
    if let Some(((here, _), (there, _))) = hops.last().zip(first.hops.last())
        && here == there
    {
        return Ok(returned_by(&first.hops));
    }
    let identity = match first.destination? {
        Destination::Feed(identity) => identity,
        other => return Ok(other),
    };
    let own = hops.iter().map(|(url, _)| url.as_str()).chain(base).chain([address]);
    let mut visited: Vec<_> = own.map(without_login).collect();
    let mut onward = first.onward.filter(|_| depth == Depth::Moves);
    for _ in 1..MOST_MOVES {
        let Some(next) = onward else { break };
        if visited.contains(&without_login(&next)) {
            return Ok(Destination::Loop(Some(identity)));
        }
        onward = match read(session, &next, turn).and_then(|it| it.destination.map(|_| it.onward)) {
            // A fault further on is that feed's, and not this one's.
            Err(Failure::Broken(_)) => None,
            other => other?,
        };
        visited.push(without_login(&next));
    }
    Ok(Destination::Feed(identity))
}

/// For a way that ends at this feed. After a temporary redirect, apps keep the first address.
fn returned_by(hops: &[(Url, StatusCode)]) -> Destination {
    let redirects = &hops[..hops.len() - 1];
    let is_permanent = redirects.iter().all(|(_, status)| matches!(status.as_u16(), 301 | 308));
    if is_permanent && !redirects.is_empty() { Destination::Loop(None) } else { Destination::Here }
}

fn read<T>(
    session: &mut Session,
    address: &str,
    turn: &impl Fn(usize) -> Option<T>,
) -> Outcome<Stop> {
    let explain = session.explain();
    let ask = Ask { appetite: Appetite::Large, ..Ask::default() };
    session.ask(address, &ask, |response, chain| {
        succeeded(&response)?;
        let (head, body) = response.into_parts();
        let mut bytes = Vec::new();
        let mut body = download::decoded(&head.headers, body)?.take(MOST_READ as u64);
        body.read_to_end(&mut bytes).map_err(&explain)?;
        let charset = text_of(&head.headers, header::CONTENT_TYPE).and_then(|it| charset_of(&it));
        let (destination, onward) = match turn(bytes.len()) {
            Some(_turn) => identify(&bytes, charset),
            None => (Err(Obstacle::Other("the validator was too busy".into()).into()), None),
        };
        let hops = chain.hops().to_vec();
        let is_new = |it: &String| hops.iter().all(|(url, _)| url.as_str() != without_login(it));
        Ok(Stop { onward: onward.filter(is_new), hops, destination })
    })
}

fn identify(bytes: &[u8], charset: Option<String>) -> (Outcome<Destination>, Option<String>) {
    let report = validate(bytes, &Options { charset, ..Options::default() });
    let (identity, content) = (Identity::of(&report.contents), Content::of(bytes));
    let may_go_on = bytes.len() == MOST_READ && matches!(content, Content::Xml | Content::Json);
    let destination = match (report.format, identity.is_blank()) {
        (Some(_), false) => Ok(Destination::Feed(identity)),
        _ if may_go_on => {
            let cause = format!("its first {} KiB do not show which feed it is", MOST_READ >> 10);
            Err(Obstacle::Other(cause).into())
        }
        (Some(_), true) => Ok(Destination::Feed(identity)),
        (None, _) => Ok(Destination::NoFeed(content)),
    };
    (destination, report.contents.new_feed_url.map(|it| it.text.into()))
}

fn without_login(address: &str) -> String {
    let Ok(mut url) = Url::parse(address) else { return address.into() };
    // These fail only on a URL that can have no credentials.
    let _ = (url.set_username(""), url.set_password(None));
    normal_form(url.as_str())
}
