//! Start tags, their attributes, and end tags.

use std::{borrow::Cow, rc::Rc};

use xmlassay_events::{Attribute, Event, Name};

use super::{
    Fault, Listener, Parser, Result,
    cursor::{Cursor, is_name_start},
    entities::{Entity, Resolved},
    syntax,
};
use crate::base::{ascii, limits};

/// An element whose end tag is still to come.
pub struct OpenElement {
    /// Where its name begins among the open names.
    name_start: usize,
    uri: Option<Rc<str>>,
    line: u32,
    /// How many namespace bindings were in force outside it.
    bindings: usize,
}

/// An attribute whose prefix is not yet resolved.
pub struct RawAttribute<'a> {
    pub qname: Cow<'a, str>,
    pub value: Cow<'a, str>,
    pub offset: usize,
}

impl<S: Listener> Parser<'_, S> {
    pub(super) fn start_tag(&mut self, cursor: &mut Cursor) -> Result {
        let start = cursor.offset;
        cursor.expect("<")?;
        if !cursor.at_end() && !cursor.rest().starts_with(is_name_start) {
            return syntax(start, "this `<` begins no tag, and as text is written `&lt;`");
        }
        if self.open.len() == limits::DEPTH {
            let complaint = format!("elements nest more than {} deep", limits::DEPTH);
            return Fault::Limit(complaint).at(start);
        }
        let qname = cursor.name()?;
        let mut written = self.attributes(cursor)?;
        let is_empty = cursor.eat("/");
        cursor.expect(">")?;
        let added = self.dtd.complete(qname, &mut written, start);
        self.entities.count_expansion(added, start)?;

        let position = self.position(start);
        let bindings = self.namespaces.bind(&written)?;
        let uri = self.namespaces.of_element(qname, start)?.cloned();
        let mut attributes = Vec::with_capacity(written.len());
        for RawAttribute { qname, value, offset } in &written {
            let uri = self.namespaces.of_attribute(qname, *offset)?;
            attributes.push(Attribute { name: Name { qname: &**qname, uri }, value: &**value });
        }
        if let Some(RawAttribute { qname, offset, .. }) =
            repeated(&attributes).map(|at| &written[at])
        {
            return syntax(*offset, format!("the attribute `{qname}` is given twice"));
        }
        let name = Name { qname, uri: uri.as_deref() };
        self.sink.event(Event::StartElement { name, attributes: &attributes }, Some(position));
        if is_empty {
            self.sink.event(Event::EndElement { name }, Some(position));
            self.namespaces.unbind(bindings);
        } else {
            let name_start = self.open_names.len();
            self.open_names += qname;
            self.open.push(OpenElement { name_start, uri, line: position.line, bindings });
        }
        Ok(())
    }

    /// The name of the innermost open element.
    pub(super) fn innermost(&self) -> Option<&str> {
        self.open.last().map(|it| &self.open_names[it.name_start..])
    }

    pub(super) fn end_tag(&mut self, cursor: &mut Cursor, outside: usize) -> Result {
        let start = cursor.offset;
        cursor.expect("</")?;
        let due = self.innermost().unwrap_or_default();
        let is_due = cursor.rest().strip_prefix(due).is_some_and(|it| it.starts_with('>'));
        let qname = if is_due { cursor.take(due.len()) } else { cursor.name()? };
        cursor.skip_space();
        cursor.expect(">")?;
        let is_inside = self.open.len() > outside;
        let Some(open) = self.open.pop_if(|_| is_inside) else {
            return syntax(
                start,
                format!("`</{qname}>` is in an entity, and its start tag is not"),
            );
        };
        let OpenElement { name_start, uri, line, bindings } = open;
        if !is_due && self.open_names[name_start..] != *qname {
            let open = self.open_names.split_off(name_start);
            return syntax(
                start,
                format!("found `</{qname}>`, but `<{open}>` of line {line} is open"),
            );
        }
        self.open_names.truncate(name_start);
        let (sink, position) = self.sink_at(start);
        sink.end_tag(Name { qname, uri: uri.as_deref() }, position);
        self.namespaces.unbind(bindings);
        Ok(())
    }

    fn attributes<'t>(&mut self, cursor: &mut Cursor<'t>) -> Result<Vec<RawAttribute<'t>>> {
        let mut written = Vec::new();
        loop {
            let is_apart = cursor.skip_space();
            let offset = cursor.offset;
            match cursor.peek() {
                Some(b'>' | b'/') => return Ok(written),
                _ if !is_apart => return cursor.expected("a space or the end of the tag"),
                _ if written.len() == limits::ATTRIBUTES => {
                    let complaint = format!("a tag has more than {} attributes", written.len());
                    return Fault::Limit(complaint).at(offset);
                }
                _ => {}
            }
            let qname = cursor.name()?.into();
            cursor.equals()?;
            written.push(RawAttribute { qname, value: self.attribute_value(cursor)?, offset });
        }
    }

    pub(super) fn attribute_value<'t>(&mut self, cursor: &mut Cursor<'t>) -> Result<Cow<'t, str>> {
        let mut inside = cursor.quoted()?;
        if inside.rest().len() > limits::VALUE {
            let complaint = format!("an attribute is longer than {} MiB", limits::VALUE >> 20);
            return Fault::Limit(complaint).at(inside.offset);
        }
        if plain_length(inside.rest()) == inside.rest().len() {
            return Ok(inside.rest().into());
        }
        let mut value = String::with_capacity(inside.rest().len());
        self.normalize(&mut inside, &mut value)?;
        Ok(value.into())
    }

    /// Attribute-value normalization, as section 3.3.3 gives it.
    fn normalize(&mut self, cursor: &mut Cursor, value: &mut String) -> Result {
        loop {
            value.push_str(cursor.take(plain_length(cursor.rest())));
            let start = cursor.offset;
            match cursor.peek() {
                None => return Ok(()),
                Some(b'<') => return syntax(start, "in an attribute, `<` is written `&lt;`"),
                Some(b'&') => match self.resolve(cursor) {
                    Ok(Resolved::Predefined(text)) => *value += text,
                    Ok(Resolved::Character(c)) => value.push(c),
                    Ok(Resolved::Entity(name, entity)) => {
                        self.entity_in_attribute(name, entity, start, value)?;
                    }
                    Err(error) => *value += &self.mend(error, cursor)?,
                },
                Some(_) => {
                    if !(self.entities.origin().is_none() && cursor.eat("\r\n")) {
                        cursor.offset += 1;
                    }
                    value.push(' ');
                }
            }
        }
    }

    fn entity_in_attribute(
        &mut self,
        name: &str,
        entity: Entity,
        offset: usize,
        value: &mut String,
    ) -> Result {
        match entity {
            Entity::Internal(text) => {
                self.expand(name, &text, offset, |parser, cursor| parser.normalize(cursor, value))
            }
            _ if self.entities.general.contains_key(name) => {
                syntax(offset, format!("an attribute refers to the external entity `{name}`"))
            }
            _ => Ok(()),
        }
    }
}

/// How much of an attribute's value comes before the first character that is not taken as it is.
fn plain_length(value: &str) -> usize {
    ascii::find(value.as_bytes(), |it| (it < b' ') | (it == b'<') | (it == b'&'))
        .unwrap_or(value.len())
}

/// The index of an attribute that has the same expanded name as an earlier one.
fn repeated(attributes: &[Attribute<&str>]) -> Option<usize> {
    let may_repeat = |(index, Attribute { name, .. }): (usize, &Attribute<&str>)| {
        name.uri.is_some() || attributes[..index].iter().any(|it| it.name.qname == name.qname)
    };
    // Sorting pays only for many.
    if attributes.len() < 2
        || attributes.len() <= 8 && !attributes.iter().enumerate().any(may_repeat)
    {
        return None;
    }
    let expanded = attributes.iter().map(|Attribute { name, .. }| match name.uri {
        Some(_) => (name.local(), name.uri),
        None => (name.qname, None),
    });
    let mut names: Vec<_> = expanded.zip(0..).collect();
    names.sort_unstable();
    names.windows(2).find(|pair| pair[0].0 == pair[1].0).map(|pair| pair[1].1)
}
