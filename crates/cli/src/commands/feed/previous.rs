//! `--previous`.

use std::{convert::Infallible, ffi::OsStr};

use anyhow::{Context, Result, anyhow, bail, ensure};
use xmlassay_feed::{
    Options,
    previous::{Incomparable, Previous},
    validate,
};
use xmlassay_text::counted;
use xmlassay_web::{Limits, Location};

use super::sources::Source;

/// Reads the earlier copy of the one feed. That feed's report will quote it, and so must mask its
/// passwords too.
pub fn load(given: &OsStr, feeds: &mut [Source], limits: Limits) -> Result<Previous> {
    let count = counted(feeds.len(), "feed");
    let [feed] = feeds else { bail!("--previous is the earlier copy of one feed, not of {count}") };
    ensure!(
        given != "-" || feed.given != "-",
        "standard input can hold only one of the two copies"
    );
    let location = Location::new(given);
    let mut loaded = location.load(limits).context("--previous")?;
    let mut secrets = feed.options.secrets.clone();
    let Ok(report) = loaded.validate(&feed.options, |bytes, options: &Options| {
        secrets.clone_from(&options.secrets);
        Ok::<_, Infallible>(validate(bytes, options))
    });
    feed.options.secrets = secrets;
    Previous::new(report).map_err(|why| {
        let is_broken = why != Incomparable::TooLong;
        let hint = if is_broken { ". Run `xmlassay feed` on it to see why" } else { "" };
        anyhow!("cannot compare with {}: {why}{hint}", location.name())
    })
}
