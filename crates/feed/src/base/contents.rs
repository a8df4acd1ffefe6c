//! What a feed says, in the same terms for every format.
//!
//! Values are as they were written, sound or not, and may hold passwords. Whatever shows one must
//! first pass it through [`Secrets::hide`](super::Secrets::hide), as messages and the summary do.

use std::{
    borrow::Cow,
    ops::{Deref, RangeInclusive},
};

use strum::IntoStaticStr;
use xmlassay_events::Position;

use super::{
    ascii,
    file_type::{FileType, PDF},
};

/// The element or attribute that a message can point at.
#[derive(Clone, Debug, Default)]
pub struct Site {
    pub position: Option<Position>,
    /// As written, with its prefix.
    pub element: Cow<'static, str>,
    pub attribute: Option<Attribute>,
}

/// Those that hold a link or describe one. An item has ten sites, so they are kept small.
#[derive(Clone, Copy, Debug, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Attribute {
    Href,
    Url,
    Type,
    Length,
}

/// A text that is not blank, without the space around it. A URL is absolute if it can be made so.
#[derive(Clone, Debug)]
pub struct Value {
    pub text: Box<str>,
    pub site: Site,
}

impl Deref for Value {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

/// A file that the feed links to, and what the feed says of it.
#[derive(Clone, Debug)]
pub struct Attachment {
    pub url: Value,
    pub media_type: Option<Box<str>>,
    /// In bytes.
    pub length: Option<u64>,
}

#[derive(Clone, Debug, Default)]
pub struct Contents {
    /// The channel, or Atom's `feed`.
    pub site: Site,
    pub title: Option<Value>,
    pub link: Option<Value>,
    pub self_link: Option<Value>,
    pub new_feed_url: Option<Value>,
    /// `lastBuildDate`, or Atom's `updated`.
    pub updated: Option<Value>,
    pub author: Option<Value>,
    pub owner_name: Option<Value>,
    pub owner_email: Option<Value>,
    /// Apple's categories, each followed by its subcategory if it has one.
    pub categories: Vec<Vec<String>>,
    pub artwork: Option<Value>,
    /// `podcast:medium`, which says what kind of thing the items are.
    pub medium: Option<Value>,
    /// The channel or an item has an element of Apple's namespace or the podcast namespace.
    pub has_podcast_elements: bool,
    /// In the order of the source, up to [`ITEMS`](super::limits::ITEMS).
    pub items: Vec<Item>,
    /// How many items there are, kept or not.
    pub item_count: usize,
    /// How many of them have an enclosure other than a picture.
    pub episode_count: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Item {
    pub site: Site,
    /// From its start tag to its end tag.
    pub extent: Option<RangeInclusive<Position>>,
    pub title: Option<Value>,
    pub id: Option<Value>,
    pub link: Option<Value>,
    pub published: Option<Value>,
    pub updated: Option<Value>,
    /// The first, which is the one that apps take.
    pub enclosure: Option<Attachment>,
    pub duration: Option<Value>,
    pub artwork: Option<Value>,
    /// Up to [`TRANSCRIPTS`](super::limits::TRANSCRIPTS).
    pub transcripts: Vec<Attachment>,
    pub has_more_transcripts: bool,
    pub chapters: Option<Attachment>,
}

impl Contents {
    /// Newsletters use Apple's elements too, and have a recording now and then. What they lack is
    /// a category and a cover.
    pub fn is_podcast(&self) -> bool {
        let is_all_episodes = self.has_podcast_elements && self.episode_count == self.item_count;
        let looks_like_one = self.episode_count > 0 && (self.artwork.is_some() || is_all_episodes);
        (!self.categories.is_empty() || looks_like_one) && !self.disclaims_episodes()
    }

    /// It says that it holds articles, or that it lists other feeds.
    fn disclaims_episodes(&self) -> bool {
        self.medium.as_deref().is_some_and(|it| {
            matches!(it, "blog" | "newsletter" | "publisher" | "mixed") || it.ends_with('L')
        })
    }

    pub fn add(&mut self, item: Item) {
        self.item_count += 1;
        self.episode_count +=
            usize::from(item.enclosure.as_ref().is_some_and(|it| !it.is_picture()));
        if self.items.len() < super::limits::ITEMS {
            self.items.push(item);
        }
    }

    /// The index of the item that a position is in.
    pub fn item_at(&self, position: Position) -> Option<usize> {
        let after = self.items.partition_point(|it| it.site.position <= Some(position));
        let index = after.checked_sub(1)?;
        self.items[index].extent.as_ref()?.contains(&position).then_some(index)
    }
}

impl Item {
    /// When it came out, or else when it last changed.
    pub fn date(&self) -> Option<&Value> {
        self.published.as_ref().or(self.updated.as_ref())
    }
}

impl Attachment {
    pub fn site_of_type(&self) -> Site {
        self.beside_url(Attribute::Type)
    }

    pub fn site_of_length(&self) -> Site {
        self.beside_url(Attribute::Length)
    }

    /// Where the URL is no attribute, as in JSON, the URL's own site has to do.
    fn beside_url(&self, attribute: Attribute) -> Site {
        Site { attribute: self.url.site.attribute.and(Some(attribute)), ..self.url.site.clone() }
    }

    fn is_picture(&self) -> bool {
        self.media_type.as_deref().is_some_and(|it| it.starts_with("image/"))
            && !self.is_recording()
    }

    /// By its type or, since that is often wrong, by its extension.
    pub fn is_recording(&self) -> bool {
        let family = self.media_type.as_deref().map(|it| ascii::before(it, b'/').trim());
        family
            .is_some_and(|it| it.eq_ignore_ascii_case("audio") || it.eq_ignore_ascii_case("video"))
            || FileType::at(&self.url).and_then(|it| it.in_podcasts).is_some_and(|it| it != PDF)
    }
}
