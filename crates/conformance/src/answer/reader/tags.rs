//! Tags, and the values of attributes: sections 3.1 and 3.3.3.

use std::collections::HashSet;

use super::{
    Construct, Cursor, Freedom, Reader, Result, Rule,
    cursor::SPACE,
    limits,
    references::{Definition, Reference},
    uris,
};

/// The name and the normalized value of each.
pub type Attributes = Vec<(String, String)>;

impl Reader<'_> {
    /// Production 40 or 44, after its `<`. It returns the name of an element that stays open.
    pub(super) fn start_tag<'t>(&mut self, input: &mut Cursor<'t>) -> Result<Option<&'t str>> {
        self.note(Construct::Element);
        let name = self.qualified_name(input, Rule::Markup)?;
        let mut attributes = self.attributes(input)?;
        let is_empty = input.eat("/");
        input.expect(">", Rule::StartTag)?;
        self.apply_attribute_list(name, &mut attributes)?;
        self.limit(attributes.len(), limits::ATTRIBUTES);
        attributes.iter().for_each(|(name, value)| self.check_reserved(name, value));
        self.open_element(name, &attributes)?;
        if is_empty {
            self.close_element(name);
        }
        Ok((!is_empty).then_some(name))
    }

    /// Production 42, after its `</`. `open` is the element that it must end.
    pub(super) fn end_tag(&mut self, input: &mut Cursor<'_>, open: Option<&str>) -> Result {
        let name = self.name(input, Rule::EndTag)?;
        self.note_if(input.space(), Construct::SpaceInTag);
        input.expect(">", Rule::EndTag)?;
        let open = open.ok_or(Rule::Unbalanced)?;
        self.require(name == open, Rule::EndTagName);
        self.close_element(open);
        Ok(())
    }

    fn attributes(&mut self, input: &mut Cursor<'_>) -> Result<Attributes> {
        let (mut attributes, mut names) = (Vec::new(), HashSet::new());
        loop {
            let has_space = input.space();
            if !input.is_at_name() {
                self.note_if(has_space, Construct::SpaceInTag);
                return Ok(attributes);
            }
            self.note(Construct::Attribute);
            self.require(has_space, Rule::AttributeSpace);
            let name = self.qualified_name(input, Rule::Attribute)?;
            self.note_if(input.equals(Rule::Attribute)?, Construct::SpaceInTag);
            attributes.push((name.into(), self.value(input, Rule::Attribute)?));
            let rule = match name {
                "xmlns" => Rule::DuplicateDefaultNamespace,
                _ if name.starts_with("xmlns:") => Rule::DuplicatePrefix,
                _ => Rule::DuplicateAttribute,
            };
            self.require(names.insert(name), rule);
        }
    }

    /// Production 10, normalized as for CDATA.
    pub(super) fn value(&mut self, input: &mut Cursor<'_>, rule: Rule) -> Result<String> {
        let (literal, mut value) = (input.literal(rule)?, String::new());
        self.normalize(literal, &mut value)?;
        self.limit(value.len(), limits::TOKEN);
        Ok(value)
    }

    fn normalize(&mut self, text: &str, value: &mut String) -> Result {
        self.require(!text.contains('<'), Rule::LessThan);
        self.note_if(text.contains("]]>"), Construct::CdataEndInValue);
        self.note_if(text.contains(&SPACE[1..]), Construct::SpaceInValue);
        let input = &mut Cursor::new(text);
        loop {
            *value += &input.take_while(|c| c != '&').replace(SPACE, " ");
            if !input.eat("&") {
                return Ok(());
            }
            match self.used_reference(input)? {
                Reference::Character(c) => {
                    self.note_if(SPACE[1..].contains(&c), Construct::SpaceInValue);
                    value.push(c);
                }
                Reference::Entity(name, Definition::Internal(text)) => {
                    self.note(Construct::EntityInValue);
                    // Section 4.3.2 would have it match `content` even here.
                    self.free_if(text.contains("]]>"), Freedom::CdataEnd);
                    self.note_if(text.contains("&#"), Construct::ReferenceInEntity);
                    self.within(name, &text, |reader, text| reader.normalize(text, value))?;
                }
                Reference::Entity(_, Definition::External(_)) => {
                    self.require(false, Rule::ExternalInValue)
                }
                Reference::Entity(_, Definition::Unparsed) => self.require(false, Rule::Unparsed),
                Reference::Undeclared => {}
            }
        }
    }

    /// Section 2.10 lets a parser object to a value of `xml:space`, and the other attributes of that
    /// namespace have specifications of their own.
    pub(super) fn check_reserved(&mut self, name: &str, value: &str) {
        let is_plain = match name.strip_prefix("xml:") {
            None | Some("lang") => true,
            Some("space") => matches!(value, "default" | "preserve"),
            Some("base") => uris::is_plain(value) || uris::is_plain_path(value),
            Some(_) => false,
        };
        self.free_if(!is_plain, Freedom::OptionalError);
    }
}
