//! Reads a submission from a query, a form or a bare body.

use std::{convert::Infallible, io::Write, str::FromStr};

use futures_util::{future, stream};
use hyper::{
    Request,
    body::{Body, Bytes},
};
use percent_encoding::percent_decode;
use tokio::runtime::Handle;
use xmlassay_text::shorten;

use super::{
    memory::Buffer,
    reply::{Output, Refusal},
    submission::{Content, LONGEST_URL, Origin, Scope, Submission},
};
use crate::{
    Address,
    delivery::{charset_of, essence_of},
};

const MOST_FIELDS: usize = 64;

impl Submission {
    pub fn from_head(request: &Request<impl Body>) -> Self {
        let lacks_body = !request.body().is_end_stream();
        let depth = request.uri().path().matches('/').count().saturating_sub(1);
        let query = request.uri().query().unwrap_or_default();
        Self { lacks_body, depth, ..Self::default() }.with_form(query.as_bytes())
    }

    /// Blocks, so it belongs in a pool.
    pub fn with_body(
        mut self,
        body: Bytes,
        content_type: &str,
        buffer: impl Fn() -> Buffer,
    ) -> Result<Self, Refusal> {
        self.lacks_body = false;
        // `curl --data-binary` calls any file a form, but a form begins with a field's name.
        let is_in_name = |it: &&u8| it.is_ascii_alphanumeric() || b"_%&+-.[]".contains(it);
        let is_form = body.iter().find(|it| !is_in_name(it)).is_none_or(|&it| it == b'=');
        self = match &*essence_of(content_type) {
            "application/x-www-form-urlencoded" if is_form => self.with_form(&{ body }),
            "multipart/form-data" => {
                Handle::current().block_on(self.with_parts(body, content_type))?
            }
            _ => {
                let origin = Origin::Body { charset: charset_of(content_type) };
                self.contents = vec![Content { bytes: body, origin }];
                self.output.get_or_insert(Output::Soap);
                return Ok(self);
            }
        };
        // The feed has taken the body's place in memory, so it takes its place in the budget.
        for content in &mut self.contents {
            let mut kept = buffer();
            kept.write_all(&content.bytes)?;
            content.bytes = Bytes::from_owner(kept);
        }
        Ok(self)
    }

    /// Libraries would decode the fields as UTF-8, and so lose the bytes that were sent.
    fn with_form(mut self, form: &[u8]) -> Self {
        let decode = |part: Option<&[u8]>| -> Vec<u8> {
            let spaced =
                part.unwrap_or_default().iter().map(|&it| if it == b'+' { b' ' } else { it });
            percent_decode(&spaced.collect::<Vec<_>>()).collect()
        };
        for (index, field) in form.split(|&it| it == b'&').enumerate() {
            if !self.has_room_for_field(index) {
                break;
            }
            let mut halves = field.splitn(2, |&it| it == b'=');
            let (name, value) = (decode(halves.next()), decode(halves.next()));
            self.set(&name, value.into(), Origin::Field);
        }
        self
    }

    async fn with_parts(mut self, body: Bytes, content_type: &str) -> Result<Self, Refusal> {
        let body = stream::once(future::ok::<_, Infallible>(body));
        let mut parts = multer::Multipart::new(body, multer::parse_boundary(content_type)?);
        while let Some((index, part)) = parts.next_field_with_idx().await?
            && self.has_room_for_field(index)
        {
            // A file is the feed, whatever its field is called.
            let (name, origin) = match part.file_name().filter(|it| !it.is_empty()) {
                Some(file) => ("rawdata".into(), Origin::File { name: shorten(file, 255) }),
                None => (part.name().unwrap_or_default().to_owned(), Origin::Field),
            };
            self.set(name.as_bytes(), part.bytes().await?, origin);
        }
        Ok(self)
    }

    fn set(&mut self, name: &[u8], value: Bytes, origin: Origin) {
        match name {
            // A browser sends the fields that were left empty too.
            _ if value.is_empty() && matches!(origin, Origin::Field) => {}
            b"rawdata" => self.contents.push(Content { bytes: value, origin }),
            b"url" if value.len() > LONGEST_URL => {
                self.fault = Some("the address is over 8 KiB long")
            }
            b"url" => self.url = Some(Address::new(String::from_utf8_lossy(&value).trim())),
            b"redirect" => self.wants_redirect = true,
            b"output" => match keyword(&value) {
                Some(output) => self.output = Some(output),
                None => self.fault = Some("`output` must be `soap12`, `json` or `html`"),
            },
            b"profile" => match keyword(&value) {
                Some(profile) => self.profile = Some(profile),
                None => self.fault = Some("`profile` must be `podcast`, `apple` or `spotify`"),
            },
            b"online" => match &*value {
                b"1" => self.scope = Scope::Links,
                b"0" => self.scope = Scope::Feed,
                _ => self.fault = Some("`online` must be `1` or `0`"),
            },
            b"use" => match keyword(&value) {
                Some(input) => self.preferred = Some(input),
                None => self.fault = Some("`use` must be `url`, `text` or `file`"),
            },
            _ => {}
        }
    }

    fn has_room_for_field(&mut self, index: usize) -> bool {
        if index >= MOST_FIELDS {
            self.fault = Some("the form has too many fields");
        }
        index < MOST_FIELDS
    }
}

fn keyword<T: FromStr>(value: &[u8]) -> Option<T> {
    str::from_utf8(value).ok()?.parse().ok()
}

impl From<multer::Error> for Refusal {
    fn from(error: multer::Error) -> Self {
        let complaint = shorten(&error.to_string(), 200);
        Self::Malformed(format!("the multipart form is malformed: {complaint}"))
    }
}
