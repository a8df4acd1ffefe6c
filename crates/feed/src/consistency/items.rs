//! What a broken generator does to the dates and links of items.

use jiff::{SignedDuration, Timestamp};
use xmlassay_text::number;

use super::report_shared;
use crate::{
    base::{contents::Contents, messages},
    remarks::Remarks,
    summary::date_of,
    values::date,
};

/// Two items may come out together by chance.
const FEWEST_ALIKE: usize = 3;
/// A feed may well be built some weeks before the items that are scheduled in it.
const MOST_LAG: SignedDuration = SignedDuration::from_hours(45 * 24);

pub fn check(remarks: &mut Remarks, contents: &Contents, newest: Option<Timestamp>) {
    dates_vary(remarks, contents);
    links_tell_items_apart(remarks, contents);
    feed_is_as_new_as_its_items(remarks, contents, newest);
}

/// A day's batch, such as a journal's, has a date with no time of day and is left alone.
fn dates_vary(remarks: &mut Remarks, contents: &Contents) {
    let Some(first) = contents.items.first().and_then(|it| it.published.as_ref()) else { return };
    if contents.item_count >= FEWEST_ALIKE
        && contents.item_count == contents.items.len()
        && contents.items.iter().all(|it| it.published.as_deref() == Some(first))
        && first.contains(':')
        && !["T00:00", " 00:00"].iter().any(|midnight| first.contains(midnight))
    {
        remarks.about(first).noting(&number(contents.item_count)).report(&SameDate);
    }
}

fn links_tell_items_apart(remarks: &mut Remarks, contents: &Contents) {
    let unnamed = contents.items.iter().filter(|it| it.id.is_none());
    report_shared(remarks, unnamed.filter_map(|it| Some((it, it.link.as_ref()?))), &SharedLink);
}

fn feed_is_as_new_as_its_items(
    remarks: &mut Remarks,
    contents: &Contents,
    newest: Option<Timestamp>,
) {
    let Some(updated) = &contents.updated else { return };
    let now = Timestamp::try_from(remarks.options().now).unwrap_or(Timestamp::MAX);
    let newest = match newest {
        Some(scheduled) if scheduled > now => {
            contents.items.iter().filter_map(date_of).filter(|&it| it <= now).max()
        }
        other => other,
    };
    if let Some((built, newest)) = date::instant(updated).zip(newest)
        && newest.duration_since(built) > MOST_LAG
    {
        let days = number(newest.duration_since(built).as_hours() as usize / 24);
        let fact = format!("{days} days before the newest item, of {}", newest.strftime("%F"));
        remarks.about(updated).noting(&fact).report(&StaleBuildDate);
    }
}

messages! {
    /// Readers sort items by their dates. When all have the same one, it is mostly the time at
    /// which the feed was built, and each build then moves every old item to the top.
    Warning SameDate {
        text: "all {fact} items have the same date, {value}",
        fix: "give each item the time at which it first came out",
        clause: "RSS 2.0, \"<pubDate> sub-element of <item>\"; JSON Feed 1.1, \"Items\"",
        example: Channel(
            "<item><pubDate>02 Jan 2020 03:04 GMT</pubDate></item>\
            <item><pubDate>02 Jan 2020 03:04 GMT</pubDate></item>\
            <item><pubDate>02 Jan 2020 03:04 GMT</pubDate></item>"
        ),
    }

    /// Many readers know an item that has no guid by its link. They take items with the same link
    /// for one, and show only one of them.
    Warning SharedLink {
        text: "the item has no guid, and the same link as {fact}: {value}",
        fix: "from now on, give each new item a guid of its own",
        clause: "RSS Best Practices Profile, guid",
        example: Channel(
            "<item><link>https://example.org/</link></item>\
            <item><link>https://example.org/</link></item>"
        ),
    }

    /// The feed's own date says when it last changed, and some readers look no further if that is
    /// the same as before.
    Warning StaleBuildDate {
        text: "{element} is {fact}",
        fix: "set it whenever the feed changes",
        clause: "RSS 2.0, \"Optional channel elements\"; RFC 4287, section 4.2.15",
        example: Channel(
            "<lastBuildDate>02 Jan 2020 03:04 GMT</lastBuildDate>\
            <item><pubDate>02 Jun 2020 03:04 GMT</pubDate></item>"
        ),
    }
}
