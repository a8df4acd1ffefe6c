//! Entities, and the limits on expanding them.

use std::{collections::HashMap, rc::Rc};

use super::{
    Fault, Listener, Parser, Result,
    cursor::{Cursor, Reference},
    syntax,
};
use crate::base::limits;

#[derive(Clone)]
pub enum Entity {
    Internal(Rc<str>),
    External,
    Unparsed,
}

/// What a reference stands for.
pub enum Resolved<'a> {
    Predefined(&'static str),
    Character(char),
    Entity(&'a str, Entity),
}

#[derive(Default)]
pub struct Entities {
    pub general: HashMap<String, Entity>,
    pub parameter: HashMap<String, Entity>,
    pub standalone: bool,
    /// The DTD has an external subset or parameter entities, where more might be declared.
    pub may_have_unread_declarations: bool,
    /// The entities being expanded, outermost first, each with the offset of its reference.
    expanding: Vec<(Rc<str>, usize)>,
    expanded_bytes: usize,
}

impl Entities {
    /// The offset in the document of the reference that is being expanded.
    pub fn origin(&self) -> Option<usize> {
        self.expanding.first().map(|&(_, offset)| offset)
    }

    /// Looks up a general entity. One whose declaration may not have been read is external.
    fn find(&self, name: &str, offset: usize) -> Result<Entity> {
        match self.general.get(name) {
            Some(entity) => Ok(entity.clone()),
            None if self.may_have_unread_declarations && !self.standalone => Ok(Entity::External),
            None => Fault::UndefinedEntity(name.into()).at(offset),
        }
    }

    pub fn count_expansion(&mut self, bytes: usize, offset: usize) -> Result {
        self.expanded_bytes += bytes;
        if self.expanded_bytes <= limits::EXPANSION {
            return Ok(());
        }
        let most = limits::EXPANSION >> 20;
        Fault::Limit(format!("entities and defaults expand to more than {most} MiB")).at(offset)
    }
}

impl<S: Listener> Parser<'_, S> {
    #[inline]
    pub(super) fn resolve<'t>(&self, cursor: &mut Cursor<'t>) -> Result<Resolved<'t>> {
        if let Some(text) = cursor.predefined() {
            return Ok(Resolved::Predefined(text));
        }
        let start = cursor.offset;
        Ok(match cursor.reference()? {
            Reference::Character(c) => Resolved::Character(c),
            Reference::Entity(name) => Resolved::Entity(name, self.entities.find(name, start)?),
        })
    }

    /// Has `read` parse the replacement `text` of the entity that is referred to at `offset`.
    pub(super) fn expand(
        &mut self,
        name: &str,
        text: &Rc<str>,
        offset: usize,
        read: impl FnOnce(&mut Self, &mut Cursor) -> Result,
    ) -> Result {
        let expanding = &self.entities.expanding;
        if expanding.iter().any(|(outer, _)| Rc::ptr_eq(outer, text)) {
            return syntax(offset, format!("the entity `{name}` refers to itself"));
        }
        if expanding.len() == limits::ENTITY_DEPTH {
            let complaint = format!("entities nest more than {} deep", limits::ENTITY_DEPTH);
            return Fault::Limit(complaint).at(offset);
        }
        self.entities.count_expansion(text.len(), offset)?;
        self.entities.expanding.push((text.clone(), offset));
        let result = read(self, &mut Cursor::new(text));
        self.entities.expanding.pop();
        result.or_else(|error| match error.fault {
            Fault::Truncated(what) => syntax(offset, format!("the entity `{name}` ends in {what}")),
            fault => fault.at(offset),
        })
    }
}
