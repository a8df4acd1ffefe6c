//! A feed in hand, and how each way of getting one is read.

use std::convert::Infallible;

use encoding_rs::{Encoding, UTF_8};
use hyper::body::Bytes;
use xmlassay_feed::{Options, Report, transport::EncodingNotChecked, validate};

use super::submission::{Content, Origin, Submission};
use crate::Delivery;

pub enum Feed {
    Sent(Content),
    Fetched(Bytes, Box<Delivery>),
}

impl Feed {
    pub fn options(&self, submission: &Submission) -> Options {
        let mut options = Options { profile: submission.profile, ..Options::default() };
        match (self, &submission.url) {
            (Self::Fetched(_, delivery), _) => options.secrets = delivery.secrets.clone(),
            (Self::Sent(_), Some(address)) => {
                options.base = address.url().ok().map(ToString::to_string);
                options.secrets = address.secrets().clone();
                options.has_password = !options.secrets.is_empty();
            }
            (Self::Sent(_), None) => {}
        }
        options
    }

    pub fn size(&self) -> usize {
        let (Self::Sent(Content { bytes, .. }) | Self::Fetched(bytes, _)) = self;
        bytes.len()
    }

    pub fn delivery(&self) -> Option<&Delivery> {
        match self {
            Self::Fetched(_, delivery) => Some(delivery),
            Self::Sent(_) => None,
        }
    }

    pub fn validate(&self, options: &Options) -> Report<'_> {
        match self {
            Self::Fetched(bytes, delivery) => {
                let validate = |bytes, options: &_| Ok::<_, Infallible>(validate(bytes, options));
                let Ok(report) = delivery.validate(bytes, options, validate);
                report
            }
            Self::Sent(Content { bytes, origin }) => match origin {
                Origin::Field => validate_field(bytes, options),
                Origin::File { .. } => validate(bytes, options),
                Origin::Body { charset } => {
                    validate(bytes, &Options { charset: charset.clone(), ..options.clone() })
                }
            },
        }
    }
}

/// A form's field holds either text, which was encoded anew as UTF-8 whatever it declares, or the
/// bytes of a file. Those are not UTF-8, or else they have the escapes of ISO-2022-JP.
fn validate_field<'a>(bytes: &'a [u8], options: &Options) -> Report<'a> {
    if str::from_utf8(bytes).is_err() || bytes.contains(&0x1B) {
        return validate(bytes, options);
    }
    let mut report = validate(bytes, &Options { charset: Some("UTF-8".into()), ..options.clone() });
    if let Some(label) = report.declared_encoding.clone() {
        match Encoding::for_label_no_replacement(label.as_bytes()) {
            Some(encoding) if encoding == UTF_8 => {}
            Some(_) => {
                report.amend(options, |remarks, _| remarks.report_with(&EncodingNotChecked, &label))
            }
            // No file could be in it, and that deserves its error.
            None => return validate(bytes, options),
        }
    }
    report
}
