//! General entities, and the references to them.

use super::{Builder, Topic, tags::Scope};

/// Where a reference may stand. One that may be in a value may be in content too.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    Nowhere,
    Content,
    Value,
}

pub struct Entity {
    name: String,
    place: Place,
}

/// Replacement text that is not content by itself.
const UNBALANCED: &[&str] =
    &["<a>", "</a>", "</a><a>", "<a", "<!--", "<![CDATA[", "&", "&#", "]]>"];

impl Builder<'_> {
    pub fn internal_entity(&mut self) -> String {
        let (text, place) = match self.rng.one_in(2) {
            true => (self.value_text(&["<", "&", "]]>"]), Place::Value),
            false => (self.content(Scope::default(), 1), Place::Content),
        };
        let itself = format!("&{};", self.next_entity_name());
        let mistake = self.slip(&[UNBALANCED, &[&itself, &itself, &itself]].concat());
        let value = self.entity_value(&(text + mistake.unwrap_or_default()));
        let mut declarations = self.general_entity(&value, place);
        if self.rng.one_in(8) {
            let last = self.entities[self.entities.len() - 1].name.clone();
            let (name, value) =
                self.rng.pick(&[(&*last, "'again'"), ("lt", "'&#38;#60;'"), ("gt", "'>'")]);
            declarations += &self.markup(&["<!ENTITY", name, value]);
        }
        declarations
    }

    pub fn external_general_entity(&mut self) -> String {
        let text = self.content(Scope::default(), 1) + self.slip(UNBALANCED).unwrap_or_default();
        let id = self.external_entity("ent", &text);
        self.general_entity(&id, Place::Content)
    }

    pub fn unparsed_entity(&mut self) -> String {
        let id = self.external_id("u");
        let definition = self.spaced(&[&id, "NDATA", "n"]);
        self.general_entity(&definition, Place::Nowhere)
    }

    fn general_entity(&mut self, definition: &str, place: Place) -> String {
        let name = self.next_entity_name();
        let declaration = self.markup(&["<!ENTITY", &name, definition]);
        self.entities.push(Entity { name, place });
        declaration
    }

    fn next_entity_name(&self) -> String {
        let start = if self.has(Topic::Unicode) { "é" } else { "e" };
        format!("{start}{}", self.entities.len())
    }

    /// Production 9: a literal whose replacement text is `text`, or differs only in line ends.
    pub fn entity_value(&mut self, text: &str) -> String {
        let quote = self.quote();
        let mut literal = String::from(quote);
        for (offset, c) in text.char_indices() {
            let is_escaped = match c {
                '&' => !starts_with_entity_reference(&text[offset..]),
                '<' | '\t' | '\n' | '\r' | ' ' => self.rng.one_in(4),
                _ => c == '%' || quote.starts_with(c),
            };
            match is_escaped {
                true => literal += &format!("&#{};", u32::from(c)),
                false => literal.push(c),
            }
        }
        literal + self.slip(&["%", "&", "&#0;", "& ;"]).unwrap_or_default() + quote
    }

    /// To some entity that may stand in this place, if there is one.
    pub fn entity_reference(&mut self, place: Place) -> Option<String> {
        let index = self.rng.below(self.entities.len().max(1));
        let is_allowed = self.entities.get(index)?.place >= place || self.slip(&[()]).is_some();
        is_allowed.then(|| format!("&{};", self.entities[index].name))
    }

    pub fn reference_to_each_entity(&self) -> String {
        let parsed = self.entities.iter().filter(|it| it.place != Place::Nowhere);
        parsed.map(|it| format!("&{};", it.name)).collect()
    }
}

fn starts_with_entity_reference(text: &str) -> bool {
    let name = text[1..].split_once(';').map_or("", |(name, _)| name);
    name.starts_with(char::is_alphabetic) && name.chars().all(char::is_alphanumeric)
}
