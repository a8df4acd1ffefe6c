use xmlassay_events::{self as events, ExternalId, Name, Position};

use super::{Attribute, Context, Place, Vocabularies, rule::Rules};

/// All that the engine is told of formats and extensions.
pub struct Rulebook {
    /// The handler of the document, whose children are the possible roots.
    pub document: Rules,
    pub vocabularies: Vocabularies,
    pub on_doctype: fn(&mut Context, ExternalId<&str>),
    /// Judges a reference that the parser skipped, and may give the character that it stands for.
    pub on_skipped_entity: fn(&mut Context, name: &str) -> Option<char>,
    /// Sees each start tag before its handlers do, with its namespace declarations.
    pub on_start_tag: fn(&mut Context, Name<&str>, &[events::Attribute<&str>]),
    /// Sees each attribute after its element's rules, and is told whether any of them allows it.
    pub on_attribute: fn(&mut Context, &Attribute, is_named: bool),
    /// Judges a child for which its parent has no rule.
    pub on_stray_element: fn(&mut Context, parent_place: Option<Place>, parent_holds_text: bool),
    /// Sees each element that a rule names after its handlers do, or where the feed breaks off.
    pub on_end: fn(&mut Context, Ending),
}

#[derive(Clone, Copy)]
pub struct Ending {
    pub place: Option<Place>,
    pub parent_place: Option<Place>,
    /// Of the end tag, if the element is a place.
    pub position: Option<Position>,
}
