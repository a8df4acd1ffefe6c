//! The elements that vocabularies can extend.

use crate::engine::Place;

// RSS 0.91 to 2.0.
pub const RSS_ROOT: Place = Place("rss");
pub const CHANNEL: Place = Place("channel");
pub const ITEM: Place = Place("item");

// RSS 0.90, 1.0 and 1.1.
pub const RDF_ROOT: Place = Place("rdf:RDF");
pub const RDF_CHANNEL: Place = Place("RDF channel");
pub const RDF_ITEM: Place = Place("RDF item");

// Any RSS.
pub const IMAGE: Place = Place("image");
pub const TEXT_INPUT: Place = Place("text input");

// Atom.
pub const FEED: Place = Place("atom:feed");
pub const ENTRY: Place = Place("atom:entry");
pub const SOURCE: Place = Place("atom:source");
pub const LINK: Place = Place("atom:link");
pub const PERSON: Place = Place("Atom person");

/// What describes a whole feed, in any format.
pub const FEEDS: &[Place] = &[CHANNEL, RDF_CHANNEL, FEED, SOURCE];
/// What describes one item, in any format.
pub const ITEMS: &[Place] = &[ITEM, RDF_ITEM, ENTRY];
