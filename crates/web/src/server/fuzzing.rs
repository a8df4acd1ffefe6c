//! For the programs in `fuzz`: the steps of a request, without any that needs the network.

use std::{io, net::Ipv4Addr, sync::LazyLock};

use http_body_util::Full;
use hyper::{HeaderMap, Request, StatusCode, body::Bytes, header, header::HeaderValue};
use tokio::runtime::{self, Runtime};
use xmlassay_feed::json;

pub use super::{client::Client, reply::Output};
use super::{
    feed::Feed,
    memory::{Budget, MIB},
    page::Pages,
    reply::{self, Refusal},
    soap,
    submission::Submission,
};
use crate::Address;
pub use crate::{discovery::feeds as linked_feeds, redirects::RedirectChain};

static PAGES: LazyLock<Pages> = LazyLock::new(|| Pages::new(MIB));
static BUDGET: LazyLock<Budget> = LazyLock::new(|| Budget::for_bodies_of(MIB));
static RUNTIME: LazyLock<Runtime> =
    LazyLock::new(|| runtime::Builder::new_current_thread().build().expect("it needs no I/O"));

/// What stands in for the answer of any host.
#[derive(Clone, Copy)]
pub struct Served<'a> {
    pub content_type: &'a str,
    pub bytes: &'a [u8],
}

pub struct Answer {
    /// The address that was taken from the request.
    pub address: Option<Address>,
    /// The link that asks for the same page.
    pub link: Option<String>,
    pub output: Output,
    pub body: Vec<u8>,
}

/// The verdict or the refusal, as `/check.cgi` would word it.
pub fn answer(request: Request<Vec<u8>>, served: Served) -> io::Result<Answer> {
    let mut submission = Submission::from_head(&request.clone().map(Full::<Bytes>::from));
    let feed = read(&request, &mut submission, served);
    let output = submission.output.unwrap_or_else(|| Output::accepted_by(request.headers()));
    let (mut body, mut document) = (Vec::new(), json::Document::default());
    match feed {
        Ok(feed) => {
            let options = feed.options(&submission);
            let report = feed.validate(&options);
            match output {
                Output::Html => {
                    PAGES.result(&mut body, &submission, report, None, &options.secrets)?
                }
                Output::Json => document.add(submission.name(), &report),
                Output::Soap => soap::response(&mut body, submission.name(), "localhost", &report)?,
            }
        }
        Err(refusal) => match output {
            Output::Html => PAGES.refusal(&mut body, &submission, &refusal.to_string())?,
            Output::Json => document.add_failure(submission.name(), refusal.to_string()),
            Output::Soap => soap::fault(&mut body, StatusCode::BAD_REQUEST, &refusal.to_string())?,
        },
    }
    if output == Output::Json {
        document.write(&mut body)?;
    }
    let link = submission.link().inspect(|it| drop(reply::see_other(it)));
    Ok(Answer { address: submission.url, link, output, body })
}

fn read(
    request: &Request<Vec<u8>>,
    submission: &mut Submission,
    served: Served,
) -> Result<Feed, Refusal> {
    if !request.body().is_empty() {
        let _context = RUNTIME.enter();
        let content_type = request.headers().get(header::CONTENT_TYPE);
        let content_type = content_type.and_then(|it| it.to_str().ok()).unwrap_or_default();
        let buffer = || BUDGET.buffer(Client::at(Ipv4Addr::LOCALHOST.into()));
        let body = request.body().clone().into();
        *submission = submission.clone().with_body(body, content_type, buffer)?;
    }
    submission.settle()?;
    match (submission.contents.first(), &submission.url) {
        (Some(content), _) => Ok(Feed::Sent(content.clone())),
        (None, Some(address)) => served.at(address),
        (None, None) => Err(Refusal::NoFeed),
    }
}

impl Served<'_> {
    fn at(self, address: &Address) -> Result<Feed, Refusal> {
        let mut chain = RedirectChain::new(address)?;
        chain.note_answer(StatusCode::OK);
        let content_type = HeaderValue::from_str(self.content_type);
        let headers = HeaderMap::from_iter(content_type.map(|it| (header::CONTENT_TYPE, it)));
        let delivery = chain.into_delivery(headers, Vec::new());
        Ok(Feed::Fetched(Bytes::copy_from_slice(self.bytes), delivery.into()))
    }
}
