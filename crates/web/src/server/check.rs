//! `/check.cgi`: from a request to a verdict.

use std::sync::Arc;

use hyper::{
    Request, StatusCode,
    body::{Bytes, Incoming},
    header,
};
use xmlassay_feed::json;

use super::{
    State, body,
    client::Client,
    feed::Feed,
    links,
    reply::{self, Output, Refusal, Reply},
    soap,
    submission::{Scope, Submission},
};
use crate::Address;

/// `submission` has been read from the query alone.
pub async fn answer(
    request: Request<Incoming>,
    mut submission: Submission,
    client: Client,
    state: &Arc<State>,
) -> Reply {
    // Until the body has been read, we may not know what kind of reply it asks for.
    let accepted = Output::accepted_by(request.headers());
    match check(request, &mut submission, client, state).await {
        Ok(reply) => reply,
        Err(refusal) => {
            let output = submission.output.unwrap_or(accepted);
            reply::refuse(refusal, output, submission, client, state).await
        }
    }
}

/// Leaves in `submission` as much as has been read of it.
async fn check(
    request: Request<Incoming>,
    submission: &mut Submission,
    client: Client,
    state: &Arc<State>,
) -> Result<Reply, Refusal> {
    let (head, incoming) = request.into_parts();
    let text_of = |name| head.headers.get(name).and_then(|it| it.to_str().ok());
    if text_of(header::CONTENT_ENCODING).is_some_and(|it| !it.eq_ignore_ascii_case("identity")) {
        return Err(Refusal::Compressed);
    }
    let body = body::receive(incoming, client, state).await?;
    if !body.as_ref().is_empty() {
        let content_type = text_of(header::CONTENT_TYPE).unwrap_or_default().to_owned();
        let (query, shared, size) = (submission.clone(), state.clone(), body.as_ref().len());
        let read = move || {
            query.with_body(Bytes::from_owner(body), &content_type, || shared.memory.buffer(client))
        };
        *submission = state.validators.turn(client, size).await?.run(read).await?;
    }
    let output = submission.settle()?;
    if submission.wants_redirect
        && output == Output::Html
        && let Some(link) = submission.link()
    {
        return Ok(reply::see_other(&link));
    }

    let feed = match (submission.contents.first(), &submission.url) {
        (Some(content), _) => Feed::Sent(content.clone()),
        (None, Some(url)) => fetch(url.clone(), client, state).await?,
        (None, None) => return Err(Refusal::NoFeed),
    };
    let (options, feed) = (feed.options(submission), Arc::new(feed));
    let followed = match submission.scope {
        Scope::Feed => None,
        Scope::Links => links::follow(feed.clone(), options.clone(), output, client, state).await?,
    };
    let host = text_of(header::HOST).map_or_else(|| state.address.to_string(), Into::into);
    let (submission, shared, size) = (submission.clone(), state.clone(), feed.size());
    let judge = move || {
        let mut report = feed.validate(&options);
        let mut cover = None;
        if let Some(followed) = &followed {
            followed.survey.amend(&mut report, &options);
            cover = followed.cover.as_ref().map(AsRef::as_ref);
        }
        let mut body = shared.memory.buffer(client);
        match output {
            Output::Html => {
                shared.pages.result(&mut body, &submission, report, cover, &options.secrets)?
            }
            Output::Json => {
                let mut document = json::Document::default();
                document.add(submission.name(), &report);
                document.write(&mut body)?;
            }
            Output::Soap => soap::response(&mut body, submission.name(), &host, &report)?,
        }
        Ok(reply::new(StatusCode::OK, output.media_type(), Bytes::from_owner(body)))
    };
    state.validators.turn(client, size).await?.run(judge).await
}

async fn fetch(url: Address, client: Client, state: &Arc<State>) -> Result<Feed, Refusal> {
    let shared = state.clone();
    let fetch = move || {
        let mut bytes = shared.memory.buffer(client);
        let delivery = shared.fetcher.fetch(&url, &mut bytes)?;
        Ok(Feed::Fetched(Bytes::from_owner(bytes), delivery.into()))
    };
    state.fetchers.run(client, fetch).await
}
