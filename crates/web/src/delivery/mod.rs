//! The checks that only HTTP makes possible.

mod charset;

use std::net::IpAddr;

use mime::Mime;
use ureq::http::{HeaderMap, StatusCode, header};
use url::Url;
use xmlassay_feed::{
    FeedBytes, Format, Options, Report, Secrets, declared_encoding, is_feed,
    transport::{LinkedFeed, NoHttps, PageWithFeeds, PermanentRedirect, UnexpectedContentType},
};
use xmlassay_text::{counted, shorten};

use crate::{Address, discovery, download::text_of};

/// As much of a file as tells a feed from anything else.
const START: usize = 64 << 10;

/// How a feed arrived.
#[derive(Clone, Debug)]
pub struct Delivery {
    /// As it was given, with its login.
    pub(crate) address: Address,
    /// Each address that was asked, and its answer. The last one sent the feed.
    pub(crate) hops: Vec<(Url, StatusCode)>,
    /// What the name of the last host resolved to, unless a proxy looked it up.
    pub(crate) resolved: Vec<IpAddr>,
    /// Those of the last answer.
    pub(crate) headers: HeaderMap,
    /// The passwords in those addresses.
    pub(crate) secrets: Secrets,
}

impl Delivery {
    /// Has `validate` judge the bytes as HTTP describes them, and adds what HTTP showed.
    pub fn validate<'a, E>(
        &self,
        bytes: impl Into<FeedBytes<'a>>,
        options: &Options,
        validate: impl FnOnce(FeedBytes<'a>, &Options) -> Result<Report<'a>, E>,
    ) -> Result<Report<'a>, E> {
        // After a temporary redirect, the feed still lives at the address that was asked for.
        let moves = self.hops.iter().take_while(|(_, it)| matches!(it.as_u16(), 301 | 308)).count();
        let homes: Vec<_> = self.hops[moves..].iter().map(|(url, _)| url).collect();
        let (home, last) = (homes[0], homes[homes.len() - 1]);
        let content_type = text_of(&self.headers, header::CONTENT_TYPE);
        let content_type = content_type.as_deref();
        let charset = content_type.and_then(charset_of);
        let options = &mut Options { charset: charset.clone(), ..options.clone() };
        options.secrets.extend(&self.secrets);
        if options.base.is_none() {
            options.base = Some(home.to_string());
            options.has_password = !self.address.secrets().is_empty();
            options.aliases = homes[1..].iter().map(ToString::to_string).collect();
        }

        // The validation may spend the bytes.
        let bytes = bytes.into();
        let start = bytes[..bytes.len().min(START)].to_vec();
        let disagreement = charset.and_then(|it| {
            charset::disagreement(&it, &bytes, declared_encoding(&bytes).as_deref())
        });
        let mut report = validate(bytes, options)?;
        if report.format.is_none() && !is_feed(&start) {
            name_linked_feeds(&mut report, last, options);
            return Ok(report);
        }
        let unsuitable = report.format.and_then(|it| unsuitable_type(content_type, it));
        // JSON is UTF-8, whatever the server says.
        let disagreement = disagreement.filter(|_| report.format.is_none_or(is_xml));
        let first = &self.hops[0].0;
        report.amend(options, |remarks, _| {
            if self.address.fallback().is_some_and(|it| it == *first) && last.scheme() == "http" {
                remarks.about_address(first.as_str()).report(&NoHttps);
            }
            if moves > 0 {
                remarks.about_address(home.as_str()).report(&PermanentRedirect);
            }
            if let Some(detail) = unsuitable {
                remarks.report_with(&UnexpectedContentType, detail);
            }
            if let Some((message, detail)) = disagreement {
                remarks.report_with(message, detail);
            }
        });
        Ok(report)
    }
}

/// If what came is a web page that links to feeds, their list is all that is worth saying of it.
fn name_linked_feeds(report: &mut Report, address: &Url, options: &Options) {
    let feeds = discovery::feeds(&report.text, address);
    if feeds.is_empty() {
        return;
    }
    report.findings.clear();
    // No `--allow` makes a page a valid feed.
    report.amend(&Options { allow: Vec::new(), ..options.clone() }, |remarks, _| {
        remarks.report_with(&PageWithFeeds, counted(feeds.len(), "feed"));
    });
    report.amend(options, |remarks, _| {
        for feed in &feeds {
            remarks.about_address(feed.as_str()).report_with(&LinkedFeed, feed);
        }
    });
}

/// The media type in a `Content-Type` header, in lower case, however malformed its parameters are.
pub(crate) fn essence_of(content_type: &str) -> String {
    content_type.split(';').next().unwrap_or_default().trim().to_ascii_lowercase()
}

pub(crate) fn charset_of(content_type: &str) -> Option<String> {
    // HTTP allows space before a semicolon, and the `mime` crate doesn't.
    let parts: Vec<_> = content_type.split(';').map(str::trim).collect();
    let media_type: Mime = parts.join(";").parse().ok()?;
    media_type
        .get_param(mime::CHARSET)
        .map(|it| shorten(it.as_str(), 80))
        .filter(|it| !it.is_empty())
}

fn is_xml(format: &Format) -> bool {
    !format.media_type.ends_with("json")
}

fn unsuitable_type(content_type: Option<&str>, format: &Format) -> Option<String> {
    let own = format.media_type;
    let served = match &*essence_of(content_type.unwrap_or_default()) {
        "application/xml" | "text/xml" if is_xml(format) => return None,
        given if given == own || format.other_media_types.contains(&given) => return None,
        "" => "with no media type".into(),
        given => format!("as `{}`", shorten(given, 80)),
    };
    Some(format!("{served}, where {format} calls for `{own}`"))
}
