use xmlassay_events::{self as events, ExternalId, Name};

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
}
