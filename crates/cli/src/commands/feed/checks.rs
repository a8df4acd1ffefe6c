//! What each feed goes through once it has been read.

use anyhow::{Context, Error, Result, anyhow};
use xmlassay_feed::{ExternalParser, FeedBytes, Options, Report, previous::Previous};
use xmlassay_host::Processor;
use xmlassay_web::{Limits, LoadedFeed};

use super::online::Online;

pub struct Checks<'a> {
    pub parser: Option<ExternalParser<Processor>>,
    pub previous: Option<Previous>,
    pub online: &'a Online,
    pub limits: Limits,
}

pub struct Checked<'a> {
    pub report: Report<'a>,
    /// What was asked for and could not be done. With any, the feed does not pass.
    pub gaps: Vec<Error>,
}

impl Checks<'_> {
    pub fn run<'a>(
        &self,
        name: &str,
        feed: &'a mut LoadedFeed,
        options: &Options,
    ) -> Result<Checked<'a>> {
        let mut gaps = Vec::new();
        let delivery = feed.delivery().cloned();
        let mut report = feed.validate(options, |bytes, options| {
            let mut report = self.validate(name, bytes, options)?;
            if let Some(previous) = &self.previous
                && let Err(cause) = previous.compare(&mut report, options)
            {
                gaps.push(anyhow!("{name} was not compared with its earlier copy: {cause}"));
            }
            anyhow::Ok(report)
        })?;
        self.online.check(&mut report, delivery.as_ref(), options, self.limits);
        if report.online.as_ref().is_some_and(|it| it.unchecked > 0) {
            gaps.push(anyhow!("not all the links of {name} could be checked"));
        }
        Ok(Checked { report, gaps })
    }

    fn validate<'a>(
        &self,
        name: &str,
        bytes: FeedBytes<'a>,
        options: &Options,
    ) -> Result<Report<'a>> {
        let Some(parser) = &self.parser else { return Ok(xmlassay_feed::validate(bytes, options)) };
        let report = parser.validate(bytes.keep(), options);
        report.with_context(|| format!("{} did not get through {name}", parser.identity().name))
    }
}
