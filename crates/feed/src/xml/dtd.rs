//! The document type declaration. Nothing external is read, and nothing is validated.

use std::collections::{HashMap, HashSet};

use xmlassay_events::{Event, ExternalId};

use super::{
    Fault, Listener, Parser, Result,
    cursor::{Cursor, Reference},
    entities::Entity,
    syntax,
    tag::RawAttribute,
};
use crate::base::limits;

#[derive(Default)]
pub struct Dtd {
    lists: HashMap<String, AttributeList>,
    /// A parameter entity went unread, so section 5.1 forbids heeding later declarations.
    skipped_an_entity: bool,
}

#[derive(Default)]
struct AttributeList {
    /// For each attribute, whether its type is other than CDATA.
    is_tokenized: HashMap<String, bool>,
    defaults: Vec<(String, String)>,
}

impl Dtd {
    /// Applies the declared defaults and types to a tag, and says how many bytes that added.
    pub fn complete(
        &self,
        element: &str,
        attributes: &mut Vec<RawAttribute>,
        offset: usize,
    ) -> usize {
        let Some(list) = self.lists.get(element) else { return 0 };
        let given: HashSet<_> = attributes.iter().map(|it| &*it.qname).collect();
        let absent: Vec<_> = list.defaults.iter().filter(|it| !given.contains(&*it.0)).collect();
        for (qname, value) in &absent {
            let (qname, value) = (qname.clone().into(), value.clone().into());
            attributes.push(RawAttribute { qname, value, offset });
        }
        for RawAttribute { qname, value, .. } in attributes {
            if list.is_tokenized.get(&**qname) == Some(&true) {
                let tokens: Vec<_> = value.split(' ').filter(|it| !it.is_empty()).collect();
                *value = tokens.join(" ").into();
            }
        }
        absent.iter().map(|(qname, value)| qname.len() + value.len() + r#" ="""#.len()).sum()
    }
}

impl<S: Listener> Parser<'_, S> {
    pub(super) fn doctype(&mut self, cursor: &mut Cursor) -> Result {
        let start = cursor.offset;
        cursor.expect("<!DOCTYPE")?;
        cursor.space()?;
        let name = cursor.name()?;
        let mut id = ExternalId { public: None, system: None };
        if cursor.skip_space() && !cursor.sees("[") && !cursor.sees(">") {
            id = external_id(cursor, true)?;
            self.entities.may_have_unread_declarations = true;
            cursor.skip_space();
        }
        let ExternalId { public, system } = self.normalize_id(id);
        let id = ExternalId { public: public.as_deref(), system: system.as_deref() };
        self.emit(Event::StartDoctype { name, id }, start);
        if cursor.eat("[") {
            while !cursor.eat("]") {
                self.markup(cursor)?;
                if cursor.offset - start > limits::DOCTYPE {
                    let most = limits::DOCTYPE >> 20;
                    return Fault::Limit(format!("the DOCTYPE is longer than {most} MiB"))
                        .at(start);
                }
            }
            cursor.skip_space();
        }
        cursor.expect(">")?;
        self.emit(Event::EndDoctype, cursor.offset - 1);
        Ok(())
    }

    /// Reads one part of the internal subset.
    fn markup(&mut self, cursor: &mut Cursor) -> Result {
        let start = cursor.offset;
        if cursor.skip_space() {
            return Ok(());
        } else if cursor.sees("%") {
            return self.parameter_reference(cursor);
        } else if cursor.sees("<!--") {
            return self.comment(cursor);
        } else if cursor.sees("<?") {
            return self.processing_instruction(cursor);
        } else if cursor.eat("<!ELEMENT") {
            element_declaration(cursor)?;
        } else if cursor.eat("<!ATTLIST") {
            self.attribute_list(cursor)?;
        } else if cursor.eat("<!ENTITY") {
            self.entity_declaration(cursor)?;
        } else if cursor.eat("<!NOTATION") {
            self.notation(cursor, start)?;
        } else {
            return cursor.expected("a markup declaration");
        }
        cursor.skip_space();
        cursor.expect(">")
    }

    fn notation(&mut self, cursor: &mut Cursor, start: usize) -> Result {
        let name = spaced_name(cursor)?;
        let ExternalId { public, system } = self.normalize_id(external_id(cursor, false)?);
        let id = ExternalId { public: public.as_deref(), system: system.as_deref() };
        self.emit(Event::Notation { name, id }, start);
        Ok(())
    }

    /// Section 4.2.2 has the space in a public identifier collapsed before it is compared.
    fn normalize_id(&self, id: ExternalId<&str>) -> ExternalId<String> {
        ExternalId {
            public: id.public.map(|it| Vec::from_iter(it.split_ascii_whitespace()).join(" ")),
            system: id.system.map(|it| self.normalize_lines(it).into()),
        }
    }

    fn parameter_reference(&mut self, cursor: &mut Cursor) -> Result {
        let start = cursor.offset;
        cursor.expect("%")?;
        let name = cursor.name()?;
        cursor.expect(";")?;
        self.entities.may_have_unread_declarations = true;
        match self.entities.parameter.get(name).cloned() {
            Some(Entity::Internal(text)) => self.expand(name, &text, start, |parser, cursor| {
                while !cursor.at_end() {
                    parser.markup(cursor)?;
                }
                Ok(())
            }),
            None if self.entities.standalone => {
                syntax(start, format!("the parameter entity `{name}` is not declared"))
            }
            _ => {
                self.dtd.skipped_an_entity = !self.entities.standalone;
                Ok(())
            }
        }
    }

    fn attribute_list(&mut self, cursor: &mut Cursor) -> Result {
        cursor.space()?;
        let element = cursor.name()?;
        while cursor.skip_space() && !cursor.sees(">") {
            let name = cursor.name()?;
            cursor.space()?;
            let is_tokenized = attribute_type(cursor)?;
            cursor.space()?;
            let mut default = None;
            if !cursor.eat("#REQUIRED") && !cursor.eat("#IMPLIED") {
                if cursor.eat("#FIXED") {
                    cursor.space()?;
                }
                default = Some((name.into(), self.attribute_value(cursor)?.into()));
            }
            let list = self.dtd.lists.entry(element.into()).or_default();
            if !self.dtd.skipped_an_entity && !list.is_tokenized.contains_key(name) {
                list.is_tokenized.insert(name.into(), is_tokenized);
                list.defaults.extend(default);
            }
        }
        Ok(())
    }

    fn entity_declaration(&mut self, cursor: &mut Cursor) -> Result {
        cursor.space()?;
        let is_parameter = cursor.eat("%");
        if is_parameter {
            cursor.space()?;
        }
        let name = cursor.name()?;
        cursor.space()?;
        let entity = if cursor.sees_quote() {
            Entity::Internal(self.entity_value(cursor.quoted()?)?.into())
        } else {
            external_id(cursor, true)?;
            if cursor.skip_space() && !is_parameter && cursor.eat("NDATA") {
                cursor.space()?;
                cursor.name()?;
                Entity::Unparsed
            } else {
                Entity::External
            }
        };
        if !self.dtd.skipped_an_entity {
            let entities = &mut self.entities;
            let table = if is_parameter { &mut entities.parameter } else { &mut entities.general };
            table.entry(name.into()).or_insert(entity);
        }
        Ok(())
    }

    /// Character references are replaced now, and entity references when the entity is used.
    fn entity_value(&self, mut cursor: Cursor) -> Result<String> {
        let mut value = String::new();
        loop {
            value += &self.normalize_lines(cursor.take_while(|c| c != '&' && c != '%'));
            match cursor.peek() {
                None => return Ok(value),
                Some(b'%') => {
                    return syntax(cursor.offset, "in an entity's value, `%` is written `&#37;`");
                }
                Some(_) => match cursor.reference()? {
                    Reference::Character(c) => value.push(c),
                    Reference::Entity(name) => value.extend(["&", name, ";"]),
                },
            }
        }
    }
}

fn spaced_name<'a>(cursor: &mut Cursor<'a>) -> Result<&'a str> {
    cursor.space()?;
    let name = cursor.name()?;
    cursor.space()?;
    Ok(name)
}

fn external_id<'a>(cursor: &mut Cursor<'a>, needs_system: bool) -> Result<ExternalId<&'a str>> {
    let mut id = ExternalId { public: None, system: None };
    if cursor.eat("PUBLIC") {
        cursor.space()?;
        let mut literal = cursor.quoted()?;
        let allowed = |c: char| c.is_ascii_alphanumeric() || " \r\n-'()+,./:=?;!*#@$_%".contains(c);
        id.public = Some(literal.take_while(allowed));
        if !literal.at_end() {
            return literal.expected("a character of a public identifier");
        }
    } else if !cursor.eat("SYSTEM") {
        return cursor.expected("`PUBLIC` or `SYSTEM`");
    }
    if cursor.skip_space() && cursor.sees_quote() {
        id.system = Some(cursor.quoted()?.rest());
    } else if needs_system || id.public.is_none() {
        return cursor.expected("a space and a system identifier in quotes");
    }
    Ok(id)
}

/// Says whether the type is other than CDATA.
fn attribute_type(cursor: &mut Cursor) -> Result<bool> {
    let start = cursor.offset;
    let read = match cursor.take_while(|c| c.is_ascii_uppercase()) {
        "CDATA" => return Ok(false),
        "ID" | "IDREF" | "IDREFS" | "ENTITY" | "ENTITIES" | "NMTOKEN" | "NMTOKENS" => {
            return Ok(true);
        }
        "NOTATION" => {
            cursor.space()?;
            Cursor::name
        }
        "" => Cursor::token,
        _ => return syntax(start, "this is not an attribute type"),
    };
    cursor.expect("(")?;
    loop {
        cursor.skip_space();
        read(cursor)?;
        cursor.skip_space();
        if !cursor.eat("|") {
            return cursor.expect(")").map(|()| true);
        }
    }
}

fn element_declaration(cursor: &mut Cursor) -> Result {
    spaced_name(cursor)?;
    if cursor.eat("EMPTY") || cursor.eat("ANY") {
        return Ok(());
    }
    let start = cursor.offset;
    cursor.expect("(")?;
    cursor.skip_space();
    if !cursor.eat("#PCDATA") {
        cursor.offset = start;
        return particle(cursor, 0);
    }
    cursor.skip_space();
    if cursor.eat(")") {
        cursor.eat("*");
        return Ok(());
    }
    while cursor.eat("|") {
        cursor.skip_space();
        cursor.name()?;
        cursor.skip_space();
    }
    cursor.expect(")*")
}

/// A name, choice or sequence in a content model.
fn particle(cursor: &mut Cursor, depth: usize) -> Result {
    if depth > limits::DEPTH {
        let complaint = format!("a content model nests more than {} deep", limits::DEPTH);
        return Fault::Limit(complaint).at(cursor.offset);
    }
    if cursor.eat("(") {
        let mut separator = None;
        loop {
            cursor.skip_space();
            particle(cursor, depth + 1)?;
            cursor.skip_space();
            if cursor.eat(")") {
                break;
            }
            cursor.expect(separator.get_or_insert(if cursor.sees("|") { "|" } else { "," }))?;
        }
    } else {
        cursor.name()?;
    }
    if matches!(cursor.peek(), Some(b'?' | b'*' | b'+')) {
        cursor.offset += 1;
    }
    Ok(())
}
