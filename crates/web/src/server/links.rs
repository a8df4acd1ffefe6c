//! `online=1`: follows a feed's links, within the server's guards.

use std::{sync::Arc, time::Instant};

use tokio::runtime::Handle;
use xmlassay_feed::Options;

use super::{
    State,
    client::Client,
    feed::Feed,
    memory::Buffer,
    reply::{Output, Refusal},
};
use crate::{
    Address,
    online::{Bounds, Episodes, Plan, Reach, Survey},
};

/// For the links of one feed, with their redirects and retries.
const MOST_REQUESTS: usize = 300;
/// The bytes of a cover that the page embeds.
pub const LARGEST_COVER: usize = 2 << 20;

pub struct Followed {
    pub survey: Survey,
    /// The show's artwork, which the page embeds so that no browser need ask the feed's host.
    pub cover: Option<Buffer>,
}

/// Only the feed's bytes are held while the network is slow, since a report may be a thousand
/// times their size, and takes only a moment to make again. What is no feed has no links.
pub async fn follow(
    feed: Arc<Feed>,
    options: Options,
    output: Output,
    client: Client,
    state: &Arc<State>,
) -> Result<Option<Followed>, Refusal> {
    let size = feed.size();
    let prepare = move || {
        let report = feed.validate(&options);
        let plan = || Plan::new(&report, &options, feed.delivery(), Episodes::default());
        let is_shown = output == Output::Html && report.summary.show.is_some();
        let artwork = report.contents.artwork.clone().filter(|_| is_shown);
        Ok(report.format.map(|_| (plan(), artwork)))
    };
    let Some((plan, artwork)) = state.validators.turn(client, size).await?.run(prepare).await?
    else {
        return Ok(None);
    };
    let (shared, runtime) = (state.clone(), Handle::current());
    let follow = move || {
        let time = shared.settings.limits.time;
        let bounds = Bounds {
            reach: Reach::Allowed(shared.settings.allowed),
            timeout: shared.settings.patience().max(time / 3),
            deadline: Some(Instant::now() + time),
            requests: MOST_REQUESTS,
        };
        let turn = |size| runtime.block_on(shared.validators.turn(client, size)).ok();
        let survey = plan.follow_in_turns(bounds, turn, || {});
        let artwork = artwork.filter(|it| survey.found_image_at(it));
        Ok(Some(Followed { cover: artwork.and_then(|it| cover(&it, client, &shared)), survey }))
    };
    state.surveys.run(client, follow).await
}

/// The survey reads only an image's headers, and has already said what is wrong with it.
fn cover(address: &str, client: Client, state: &State) -> Option<Buffer> {
    let mut bytes = state.memory.buffer(client);
    state.cover_fetcher.fetch_whole(&Address::new(address), &mut bytes).ok().map(|_| bytes)
}
