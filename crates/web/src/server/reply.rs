//! Replies: their formats, their headers, and the reasons for giving no verdict.

use std::{
    io::{self, ErrorKind},
    sync::Arc,
};

use http_body_util::Full;
use hyper::{
    HeaderMap, Response, StatusCode,
    body::Bytes,
    header::{self, HeaderValue},
};
use strum::EnumString;
use xmlassay_feed::json;
use xmlassay_text::Plain;

use super::{State, client::Client, soap, submission::Submission};
use crate::FetchError;

pub type Reply = Response<Full<Bytes>>;

pub const HTML: &str = "text/html; charset=UTF-8";
/// The seconds after which a client that found no room should try again.
const RETRY_AFTER: &str = "5";
const POLICY: &str = "default-src 'none'; style-src 'self'; img-src 'self' data:; \
    form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

#[derive(Clone, Copy, Debug, PartialEq, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Output {
    Html,
    Json,
    #[strum(serialize = "soap12")]
    Soap,
}

impl Output {
    /// For a request that has not said. A browser accepts HTML by name, and SOAP clients don't.
    pub fn accepted_by(headers: &HeaderMap) -> Self {
        match headers.get(header::ACCEPT).and_then(|it| it.to_str().ok()) {
            Some(types) if types.contains("text/html") => Self::Html,
            Some(types) if types.contains("application/json") => Self::Json,
            _ => Self::Soap,
        }
    }

    pub fn media_type(self) -> &'static str {
        match self {
            Self::Html => HTML,
            Self::Json => "application/json",
            Self::Soap => "application/soap+xml; charset=UTF-8",
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("there is no feed to check: give its address (`url`), its text (`rawdata`) or a file")]
    NoFeed,
    #[error("{0}")]
    Malformed(String),
    #[error("the `Host` header names another site; start the validator with `--host` to allow it")]
    ForeignHost,
    #[error("there is no such page")]
    NotFound,
    #[error("the method must be GET or POST")]
    Method,
    #[error("the request's body took too long to arrive")]
    TooSlow,
    #[error("the request is over the limit of {} MiB", .0 >> 20)]
    TooLarge(usize),
    #[error("the request's body must not be compressed")]
    Compressed,
    #[error("the validator is busy, or your address has used up its share; try again in a moment")]
    Busy,
    #[error("cannot fetch the feed: {0}")]
    Fetch(FetchError),
    #[error("the validator failed: {0}")]
    Internal(String),
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::OutOfMemory => Self::Busy,
            _ => Self::Internal(error.to_string()),
        }
    }
}

impl From<FetchError> for Refusal {
    fn from(error: FetchError) -> Self {
        Self::Fetch(error)
    }
}

impl Refusal {
    fn status(&self) -> StatusCode {
        match self {
            Self::NoFeed | Self::Malformed(_) => StatusCode::BAD_REQUEST,
            Self::ForeignHost => StatusCode::FORBIDDEN,
            Self::NotFound => StatusCode::NOT_FOUND,
            Self::Method => StatusCode::METHOD_NOT_ALLOWED,
            Self::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Self::TooLarge(_) => StatusCode::PAYLOAD_TOO_LARGE,
            Self::Compressed => StatusCode::UNSUPPORTED_MEDIA_TYPE,
            Self::Busy => StatusCode::SERVICE_UNAVAILABLE,
            Self::Fetch(error) => status_of(error),
            Self::Internal(_) => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }
}

fn status_of(error: &FetchError) -> StatusCode {
    match error {
        FetchError::Address(_) => StatusCode::BAD_REQUEST,
        FetchError::Private(_) => StatusCode::FORBIDDEN,
        FetchError::Size(_) => StatusCode::PAYLOAD_TOO_LARGE,
        FetchError::Room => StatusCode::SERVICE_UNAVAILABLE,
        FetchError::Time(_) => StatusCode::GATEWAY_TIMEOUT,
        FetchError::Redirected { cause, .. } => status_of(cause),
        _ => StatusCode::BAD_GATEWAY,
    }
}

pub fn new(status: StatusCode, media_type: &'static str, body: Bytes) -> Reply {
    let mut reply = Response::new(Full::new(body));
    *reply.status_mut() = status;
    let headers = [
        (header::CONTENT_TYPE, media_type),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::X_DNS_PREFETCH_CONTROL, "off"),
        (header::CACHE_CONTROL, "private, no-cache"),
    ];
    for (name, value) in headers {
        reply.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    reply
}

pub fn see_other(link: &str) -> Reply {
    let mut reply = new(StatusCode::SEE_OTHER, HTML, Bytes::new());
    let link = HeaderValue::from_str(link).expect("a link is percent-encoded");
    reply.headers_mut().insert(header::LOCATION, link);
    reply
}

pub fn page(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> Reply {
    new(StatusCode::OK, HTML, small(write))
}

/// A body that holds no feed, and so is not charged to the budget.
fn small(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> Bytes {
    let mut body = Vec::new();
    write(&mut body).expect("a vector takes every write");
    body.into()
}

pub async fn refuse(
    refusal: Refusal,
    output: Output,
    submission: Submission,
    client: Client,
    state: &Arc<State>,
) -> Reply {
    let (mut status, mut media_type) = (refusal.status(), output.media_type());
    let reason = refusal.to_string();
    let body = match output {
        // The names of the fields are for programs.
        Output::Html if matches!(refusal, Refusal::NoFeed) => {
            let reason =
                "the form is empty: give the feed's address, paste its text or choose a file";
            refusal_page(reason.into(), submission, client, state).await
        }
        Output::Html => refusal_page(reason, submission, client, state).await,
        Output::Json => {
            let mut document = json::Document::default();
            document.add_failure(submission.name(), reason);
            small(|out| document.write(out))
        }
        Output::Soap => {
            let fault = small(|out| soap::fault(out, status, &reason));
            media_type = "text/xml; charset=UTF-8";
            // SOAP gives every fault this status. What HTTP itself refuses keeps its own.
            if matches!(refusal, Refusal::NoFeed | Refusal::Malformed(_) | Refusal::Fetch(_)) {
                status = StatusCode::INTERNAL_SERVER_ERROR;
            }
            fault
        }
    };
    let mut reply = new(status, media_type, body);
    let advice = match refusal.status() {
        StatusCode::METHOD_NOT_ALLOWED => Some((header::ALLOW, "GET, HEAD, POST")),
        StatusCode::SERVICE_UNAVAILABLE => Some((header::RETRY_AFTER, RETRY_AFTER)),
        _ => None,
    };
    // The rest of the request's body may be unread, and then no other request can follow it.
    for (name, value) in advice.into_iter().chain([(header::CONNECTION, "close")]) {
        reply.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    reply
}

/// The whole reply to a connection whose request there is no room to wait for.
pub fn busy_unasked() -> String {
    let (status, reason) = (Refusal::Busy.status(), format!("{}\n", Refusal::Busy));
    format!(
        "HTTP/1.1 {status}\r\nretry-after: {RETRY_AFTER}\r\nconnection: close\r\n\
         content-type: text/plain\r\ncontent-length: {}\r\n\r\n{reason}",
        reason.len()
    )
}

/// Pasted text comes back in it, as long as there is room.
async fn refusal_page(
    reason: String,
    submission: Submission,
    client: Client,
    state: &Arc<State>,
) -> Bytes {
    if submission.pasted().is_none() {
        return small(|out| state.pages.refusal(out, &submission, &reason));
    }
    let without_text = small(|out| state.pages.refusal(out, &submission.emptied(), &reason));
    let shared = state.clone();
    let with_text = move || {
        let mut body = shared.memory.buffer(client);
        shared.pages.refusal(&mut body, &submission, &reason)?;
        Ok(Bytes::from_owner(body))
    };
    // These have a pool of their own, since the refusal may be that another is full.
    state.refusal_pages.run(client, with_text).await.unwrap_or(without_text)
}

/// Spells out the characters that XML or HTML can't hold, or that would reorder what is shown.
pub fn visible(text: &str) -> String {
    if text.bytes().all(|it| matches!(it, b' '..=b'~')) {
        return text.into();
    }
    let mut shown = String::with_capacity(text.len());
    for piece in text.split_inclusive(['\t', '\n']) {
        let plain = piece.trim_end_matches(['\t', '\n']);
        shown.extend([&Plain(plain).to_string(), &piece[plain.len()..]]);
    }
    shown
}
