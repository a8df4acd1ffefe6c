//! References, and the reading of the entities that they name: sections 4.1 and 4.4.

use std::{mem, rc::Rc};

use xmlassay_events::{ExternalId, Resolver};

use super::{
    Construct, Cursor, Freedom, Reader, Result, Rule, ensure,
    file::{File, is_character},
    limits,
};

/// Section 4.6.
pub const PREDEFINED: [(&str, char); 5] =
    [("lt", '<'), ("gt", '>'), ("amp", '&'), ("apos", '\''), ("quot", '"')];

pub struct Entity {
    pub definition: Definition,
    /// It may be malformed, and has not been used. Parsers differ on whether that matters.
    pub is_in_doubt: bool,
}

#[derive(Clone)]
pub enum Definition {
    /// Its replacement text.
    Internal(Rc<str>),
    External(Location),
    Unparsed,
}

#[derive(Clone)]
pub struct Location {
    pub system: Rc<str>,
    /// The URI of the file that declares it.
    pub base: Rc<str>,
}

impl Location {
    pub fn open<'r>(&self, resolver: &'r dyn Resolver) -> Option<xmlassay_events::Entity<'r>> {
        let system = Some(&*self.system).filter(|it| !it.is_empty());
        resolver.resolve(&self.base, ExternalId { public: None, system })
    }
}

pub enum Reference<'t> {
    Character(char),
    Entity(&'t str, Definition),
    Undeclared,
}

impl Reader<'_> {
    /// Production 67, after its `&`, in a place where it takes effect.
    pub(super) fn used_reference<'t>(&mut self, input: &mut Cursor<'t>) -> Result<Reference<'t>> {
        if input.eat("#") {
            return self.character_reference(input).map(Reference::Character);
        }
        let name = self.entity_reference(input, Rule::Reference)?;
        if let Some(&(_, c)) = PREDEFINED.iter().find(|it| it.0 == name) {
            self.note(Construct::Reference);
            return Ok(Reference::Character(c));
        }
        let Some(entity) = self.entities.get_mut(name) else {
            self.has_undeclared_entity = true;
            return Ok(Reference::Undeclared);
        };
        entity.is_in_doubt = false;
        Ok(Reference::Entity(name, entity.definition.clone()))
    }

    /// Production 68 or 69, after its first character. It returns the name.
    pub(super) fn entity_reference<'t>(
        &mut self,
        input: &mut Cursor<'t>,
        rule: Rule,
    ) -> Result<&'t str> {
        let name = self.plain_name(input, rule)?;
        input.expect(";", rule).map(|()| name)
    }

    /// Production 66, after its `&#`.
    pub(super) fn character_reference(&mut self, input: &mut Cursor<'_>) -> Result<char> {
        self.note(Construct::Reference);
        let radix = if input.eat("x") { 16 } else { 10 };
        let digits = input.take_while(|c| c.is_digit(radix));
        ensure(!digits.is_empty() && input.eat(";"), Rule::CharacterReference)?;
        self.limit(digits.len(), limits::NAME);
        let code = u32::from_str_radix(digits, radix).ok();
        let character = code.and_then(char::from_u32).filter(|&c| is_character(c));
        self.require(character.is_some(), Rule::ReferencedCharacter);
        self.note_if(character == Some('\r'), Construct::ReferencedReturn);
        self.note_if(character > Some('\u{FFFF}'), Construct::Astral);
        Ok(character.unwrap_or('_'))
    }

    /// Has `read` read the replacement text of an entity.
    pub(super) fn within(
        &mut self,
        name: &str,
        text: &str,
        read: impl FnOnce(&mut Self, &str) -> Result,
    ) -> Result {
        self.expand(text)?;
        if self.open_entities.iter().any(|it| it == name) {
            self.require(false, Rule::Recursion);
            return Ok(());
        }
        self.open_entities.push(name.into());
        read(self, text)?;
        self.open_entities.pop();
        Ok(())
    }

    /// The same for an external one.
    pub(super) fn within_file(
        &mut self,
        name: &str,
        location: &Location,
        read: impl FnOnce(&mut Self, &str) -> Result,
    ) -> Result {
        // Parsers take this declaration as leave to read nothing more.
        ensure(!self.is_standalone, Freedom::Entities)?;
        let entity = location.open(self.resolver).ok_or(Freedom::Entities)?;
        let text = self.file(&entity.bytes, File::Entity)?;
        let outer = mem::replace(&mut self.base, entity.uri.into());
        self.within(name, &text, read)?;
        self.base = outer;
        Ok(())
    }
}
