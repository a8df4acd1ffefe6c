//! What the podcast directories refuse, in a feed or behind its links, and on whose word.

use std::ptr;

use super::{Source, is_breach};
use crate::{
    base::{Finding, Level, Message, Profile},
    consistency::SharedEnclosure,
    extensions::podcast_profile::{enclosure::*, episode::*, show::*},
    formats::rss2::{
        guid::BlankPermalink,
        item::{BlankGuid, DuplicateGuid},
    },
    links::{
        artwork::*,
        file::{FileTypeMismatch, HeadNotSupported, RangesNotSupported},
        media::{MediaUnreachable, NotMedia},
    },
    messages,
};

/// The findings that a rule is about.
#[derive(Clone, Copy)]
enum Cause {
    Any(&'static Message),
    /// The messages of a name that serves many elements, at one parent and element.
    Named(&'static str, &'static str),
    /// An error in the value of the element at this place, or an attribute that it lacks.
    Unusable(&'static str),
}

use Cause::{Any, Named, Unusable};

const fn published(directory: Profile, citation: &'static str) -> Source {
    Source { directory, citation, is_published: true }
}

const fn reported(directory: Profile, citation: &'static str) -> Source {
    Source { directory, citation, is_published: false }
}

const PRX: &str = "help.prx.org/hc/en-us/articles/360023748473";

static RULES: &[(Source, &[Cause])] = &[
    (
        published(Profile::Apple, "podcasters.apple.com/support/823-podcast-requirements"),
        &[
            Any(&PodcastNotRss),
            Any(&OldRssPodcast),
            Any(&NotUTF8),
            Any(&MissingItunesNamespace),
            Any(&PasswordProtected),
            Any(&MissingEnclosure),
            Unusable("item/enclosure"),
            Any(&SharedEnclosure),
            Any(&NonAsciiFileName),
            Named("MissingGuid", "channel/item"),
            Any(&BlankGuid),
            Any(&BlankPermalink),
            Any(&DuplicateGuid),
            Unusable("channel/itunes:category"),
            Unusable("itunes:category/itunes:category"),
            Named("InvalidRFC2822Date", "item/pubDate"),
            Any(&MediaUnreachable),
            Any(&NotMedia),
            Any(&HeadNotSupported),
            Any(&RangesNotSupported),
            Any(&ArtworkUnreachable),
        ],
    ),
    (
        published(Profile::Apple, "podcasters.apple.com/support/896-artwork-requirements"),
        &[
            Any(&ArtworkFormat),
            Any(&ArtworkDamaged),
            Any(&ArtworkExtension),
            Any(&ArtworkSize),
            Any(&ArtworkNotSquare),
            Any(&ArtworkNotRgb),
            Any(&ArtworkTransparency),
        ],
    ),
    (
        published(Profile::Apple, "help.apple.com/itc/podcasts_connect/#/itcb54353390"),
        &[
            Named("MissingTitle", "rss/channel"),
            Named("NotBlank", "channel/title"),
            Named("MissingDescription", "rss/channel"),
            Any(&BlankShowDescription),
            Any(&LongShowDescription),
            Any(&MissingLanguage),
            Unusable("channel/language"),
            Any(&MissingCategory),
            Any(&MissingAdvisory),
            Unusable("channel/itunes:explicit"),
            Any(&MissingArtwork),
            Unusable("channel/itunes:image"),
            Named("ImageUrlFormat", "channel/itunes:image"),
            Any(&BlockedShow),
            Any(&MissingEpisodeTitle),
            Named("NotBlank", "item/title"),
            Any(&UnsupportedItunesFormat),
            Any(&UnplayableEnclosure),
        ],
    ),
    (
        reported(Profile::Apple, "github.com/AzuraCast/AzuraCast/issues/7009"),
        &[Any(&MissingMediaExtension)],
    ),
    (reported(Profile::Apple, PRX), &[Any(&NoEpisodes)]),
    (reported(Profile::Spotify, PRX), &[Any(&NoEpisodes)]),
    (
        reported(Profile::Spotify, "falkus.co/2023/06/spotify-podcast-rss-format"),
        &[Any(&PodcastNotRss)],
    ),
    (
        reported(Profile::Spotify, "github.com/AzuraCast/AzuraCast/pull/4840"),
        &[Any(&MissingItunesAuthor)],
    ),
    (
        reported(Profile::Spotify, "github.com/iago1460/django-radio/issues/51"),
        &[Any(&MissingItunesEmail)],
    ),
    (
        reported(
            Profile::Spotify,
            "coharmonify.com/resource-articles/how-to-get-podcast-on-spotify-2026",
        ),
        &[Any(&MissingArtwork)],
    ),
    (
        reported(Profile::Spotify, "github.com/10up/simple-podcasting/issues/203"),
        &[Named("MissingDescription", "rss/channel"), Any(&BlankShowDescription)],
    ),
    (
        reported(Profile::Spotify, "github.com/Podlatch/Podlatch-Publisher/issues/33"),
        &[
            Any(&MissingEnclosure),
            Named("MissingAttribute", "item/enclosure"),
            Named("InvalidIntegerAttribute", "item/enclosure"),
            Named("InvalidMIMEAttribute", "item/enclosure"),
            // It quotes Spotify's support: the address must be one that holds the audio file.
            Any(&MediaUnreachable),
            Any(&NotMedia),
        ],
    ),
    (
        reported(Profile::Spotify, "github.com/CastosHQ/Seriously-Simple-Podcasting/issues/753"),
        &[Any(&MistypedEnclosure), Any(&UnplayableEnclosure), Any(&DocumentEnclosure)],
    ),
];

/// What Spotify refuses, and Apple's guide allows in so many words.
pub static TAKEN_BY_APPLE: &[&Message] =
    &[&MissingItunesAuthor, &MissingItunesEmail, &DocumentEnclosure];

/// Errors about what an element has too much of, which leave its value usable.
const SURPLUS: &[&str] =
    &["DuplicateElement", "UndefinedElement", "UnexpectedAttribute", "UnexpectedText"];

fn all() -> impl Iterator<Item = (Source, Cause)> {
    RULES.iter().flat_map(|&(source, causes)| causes.iter().map(move |&it| (source, it)))
}

/// On whose word a directory refuses a feed with this finding, if it does.
pub fn source(finding: &Finding, directory: Profile) -> Option<Source> {
    all().find(|(it, cause)| it.directory == directory && cause.covers(finding)).map(|it| it.0)
}

/// Whether an episode is not what the feed says. No directory states what it makes of that.
pub fn may_not_play(finding: &Finding) -> bool {
    ptr::eq(finding.message, &FileTypeMismatch) && finding.element.as_deref() == Some("enclosure")
}

/// Whether a rule knows the finding by the names of its element and parent.
pub fn goes_by_names(finding: &Finding) -> bool {
    may_not_play(finding)
        || all().any(|(_, cause)| !matches!(cause, Any(_)) && cause.covers(finding))
}

/// Whether a message of this name can be an error, or keep a show from passing.
pub fn can_decide(name: &str) -> bool {
    messages::named(name).any(|message| {
        message.level == Level::Error
            || ptr::eq(message, &FileTypeMismatch)
            || all().any(|(_, cause)| match cause {
                Any(it) => ptr::eq(it, message),
                Named(it, _) => it == message.name,
                Unusable(_) => false,
            })
    })
}

impl Cause {
    fn covers(self, finding: &Finding) -> bool {
        let is_at = |place: &str| {
            finding.parent.as_deref().zip(finding.element.as_deref()) == place.split_once('/')
        };
        let name = finding.message.name;
        match self {
            Any(message) => ptr::eq(message, finding.message),
            Named(wanted, place) => name == wanted && is_at(place),
            Unusable(place) => is_at(place) && is_breach(finding) && !SURPLUS.contains(&name),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_is_that_of_a_message() {
        let named =
            all().filter_map(|(_, it)| if let Named(name, _) = it { Some(name) } else { None });
        for name in named.chain(SURPLUS.iter().copied()) {
            assert!(messages::named(name).next().is_some(), "{name}");
        }
    }

    #[test]
    fn the_docs_cite_every_source() {
        let docs = include_str!("../../../../docs/feeds-podcasts.md");
        for (source, _) in RULES {
            assert!(docs.contains(source.citation), "{}", source.citation);
        }
    }
}
