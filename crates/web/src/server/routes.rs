//! Decides what a request asks for, and whether it may.

use std::{net::IpAddr, sync::Arc};

use hyper::{Method, Request, StatusCode, body::Incoming, header, http::uri::Authority};

use super::{
    State, check,
    client::Client,
    reply::{self, Output, Refusal, Reply},
    submission::Submission,
};

const STYLE: &str = include_str!("../../assets/style.css");
const ICON: &str = include_str!("../../assets/icon.svg");
/// What the page's form is posted with, and so what is left in the address bar.
const FORM_QUERY: &str = "redirect=1";

pub async fn answer(request: Request<Incoming>, client: Client, state: &Arc<State>) -> Reply {
    let query = request.uri().query().unwrap_or_default();
    let is_read = matches!(*request.method(), Method::GET | Method::HEAD);
    let found =
        |media_type, body: &'static str| reply::new(StatusCode::OK, media_type, body.into());
    let refusal = match request.uri().path() {
        _ if !is_addressed_to_us(&request, state) => Refusal::ForeignHost,
        "/" if is_read && query.is_empty() => return reply::page(|out| state.pages.home(out)),
        "/check.cgi" if is_read && matches!(query, "" | FORM_QUERY) => {
            return reply::page(|out| state.pages.no_address(out));
        }
        "/" | "/check.cgi" if is_read || request.method() == Method::POST => {
            let submission = Submission::from_head(&request);
            return check::answer(request, submission, client, state).await;
        }
        "/" | "/check.cgi" => Refusal::Method,
        "/style.css" if is_read => return found("text/css; charset=UTF-8", STYLE),
        "/icon.svg" if is_read => return found("image/svg+xml", ICON),
        _ => Refusal::NotFound,
    };
    refuse(refusal, request, client, state).await
}

/// Refuses a request without reading its body.
pub async fn refuse(
    refusal: Refusal,
    request: Request<Incoming>,
    client: Client,
    state: &Arc<State>,
) -> Reply {
    let submission = Submission::from_head(&request);
    let output = submission.output.unwrap_or_else(|| Output::accepted_by(request.headers()));
    reply::refuse(refusal, output, submission, client, state).await
}

/// A web page can point its own name at loopback, and then read what we answer. Its name gives it
/// away.
fn is_addressed_to_us(request: &Request<Incoming>, state: &State) -> bool {
    !state.address.ip().to_canonical().is_loopback()
        || request.headers().get_all(header::HOST).iter().all(|host| {
            Authority::try_from(host.as_bytes())
                .is_ok_and(|it| is_ours(it.host(), &state.settings.hosts))
        })
}

fn is_ours(host: &str, others: &[String]) -> bool {
    match host.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(address) if address.to_canonical().is_loopback() => true,
        _ => others
            .iter()
            .map(String::as_str)
            .chain(["localhost"])
            .any(|it| it.eq_ignore_ascii_case(host)),
    }
}
