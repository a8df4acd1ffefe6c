//! The parser that reads the feeds: the default one, or a processor in its worker.

use anyhow::{Context, Result, bail, ensure};
use xmlassay_events::{
    Document, Ending, Entity, ExternalId, Job, Mode, Namespaces, Parser, Resolver, Status,
};
use xmlassay_feed::{Options, Report};
use xmlassay_host::{Limits, Processor, Spec};

use crate::options::host;

pub struct FeedParser(Option<Processor>);

impl FeedParser {
    pub fn open(spec: Option<&Spec>) -> Result<Self> {
        let Some(spec) = spec else { return Ok(Self(None)) };
        ensure!(spec.mode != Some(Mode::Validating), "a feed has no DTD to validate against");
        let processor = host()?.open(spec, Limits::default())?;
        let profile = processor.identity.profile;
        ensure!(profile.events, "{spec} reports no events, so it cannot read a feed");
        ensure!(
            profile.namespaces != Namespaces::Never,
            "{spec} has no namespaces, which feeds need"
        );
        Ok(Self(Some(processor)))
    }

    pub fn validate<'a>(
        &self,
        name: &str,
        bytes: &'a [u8],
        options: &Options,
    ) -> Result<Report<'a>> {
        let Some(processor) = &self.0 else { return Ok(xmlassay_feed::validate(bytes, options)) };
        let parsing = xmlassay_events::Options { namespaces: true, ..Default::default() };
        let document = Document { bytes, base: "file:///feed.xml", cuts: &[], options: parsing };
        let report = xmlassay_feed::validate_with(bytes, options, |new_sink| {
            let parsed = processor.parse_one(Job { document, resolver: &Unread }, new_sink)?;
            match parsed.ending {
                Ending::Returned(Status::Finished | Status::Rejected) => Ok(parsed.sink),
                Ending::Returned(Status::Unsupported) => bail!("it cannot take such a document"),
                Ending::Returned(Status::Exhausted) => bail!("it ran out of memory"),
                Ending::Returned(Status::Panicked) => bail!("it panicked"),
                Ending::Returned(Status::ShimError) => bail!("its shim failed"),
                Ending::Crash(how)
                | Ending::Timeout(how)
                | Ending::Limit(how)
                | Ending::Garbled(how)
                | Ending::Withheld(how) => {
                    bail!("{how}")
                }
            }
        });
        report.with_context(|| format!("{} did not get through {name}", processor.identity.name))
    }
}

/// Makes every external entity empty. Refusing one would make many parsers call a well-formed
/// feed ill-formed, as they would any that names the DTD of RSS 0.91.
struct Unread;

impl Resolver for Unread {
    fn resolve(&self, base: &str, _: ExternalId<&str>) -> Option<Entity<'_>> {
        Some(Entity { uri: base.into(), bytes: Vec::new().into() })
    }
}
