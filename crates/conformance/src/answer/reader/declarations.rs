//! The declarations of entities and notations: sections 4.2, 4.5, 4.6 and 4.7.

use xmlassay_events::{Event, ExternalId};

use super::{
    Construct, Cursor, Freedom, Reader, Result, Rule, Status,
    doctype::Subset,
    ensure, limits,
    references::{Definition, Entity, Location, PREDEFINED},
    uris,
};

impl Reader<'_> {
    /// One of production 29 that has a keyword, after its `<!`.
    pub(super) fn markup_declaration(&mut self, input: &mut Cursor<'_>, subset: Subset) -> Result {
        let keyword =
            ["ELEMENT", "ATTLIST", "ENTITY", "NOTATION"].into_iter().find(|it| input.eat(it));
        let read = |reader: &mut Self, input: &mut Cursor<'_>| match keyword.ok_or(Rule::Subset)? {
            "ELEMENT" => reader.element_type(input),
            "ATTLIST" => reader.attribute_list(input),
            "ENTITY" => reader.entity(input, subset),
            _ => reader.notation(input),
        };
        if subset == Subset::External {
            let mut text = self.expanded_until(input, '>')?;
            text.extend(input.eat(">").then_some('>'));
            return read(self, &mut Cursor::new(&text));
        }
        read(self, input).or_else(|status| match status {
            Status::Malformed(_) if keyword.is_some() && input.is_at_parameter_reference() => {
                subset.allow_external(Rule::ParameterInDeclaration)
            }
            _ => Err(status),
        })
    }

    /// Production 70.
    fn entity(&mut self, input: &mut Cursor<'_>, subset: Subset) -> Result {
        const RULE: Rule = Rule::EntityDeclaration;
        self.note(Construct::EntityDeclaration);
        input.expect_space(RULE)?;
        let is_parameter = !input.is_at_parameter_reference() && input.eat("%");
        ensure(!is_parameter || input.space(), RULE)?;
        let name = self.plain_name(input, RULE)?;
        input.expect_space(RULE)?;
        let definition = self.definition(input, subset)?;
        ensure(!is_parameter || !matches!(definition, Definition::Unparsed), RULE)?;
        input.close(RULE)?;
        if is_parameter {
            self.parameter_entities.entry(name.into()).or_insert(definition);
        } else {
            self.declare_entity(name, definition);
        }
        Ok(())
    }

    fn definition(&mut self, input: &mut Cursor<'_>, subset: Subset) -> Result<Definition> {
        if input.is_at_quote() {
            let (literal, mut text) = (input.literal(Rule::EntityDeclaration)?, String::new());
            self.replacement_text(literal, subset, &mut text)?;
            self.limit(text.len(), limits::TOKEN);
            return Ok(Definition::Internal(text.into()));
        }
        ensure(input.is_at_name(), Rule::EntityDeclaration)?;
        let location = self.external_id(input)?;
        if !(input.space() && input.eat("NDATA")) {
            return Ok(Definition::External(location));
        }
        self.note(Construct::Notation);
        input.expect_space(Rule::EntityDeclaration)?;
        self.plain_name(input, Rule::EntityDeclaration).map(|_| Definition::Unparsed)
    }

    /// Adds what the inside of production 9 stands for.
    pub(super) fn replacement_text(
        &mut self,
        literal: &str,
        subset: Subset,
        text: &mut String,
    ) -> Result {
        let input = &mut Cursor::new(literal);
        loop {
            *text += input.take_while(|c| c != '&' && c != '%');
            if input.eat("&#") {
                text.push(self.character_reference(input)?);
            } else if input.eat("&") {
                text.extend(["&", self.entity_reference(input, Rule::Reference)?, ";"]);
            } else if input.is_empty() {
                return Ok(());
            } else {
                ensure(input.is_at_parameter_reference(), Rule::ParameterReference)?;
                subset.allow_external(Rule::ParameterInDeclaration)?;
                input.eat("%");
                self.include_in_literal(input, text)?;
            }
        }
    }

    fn declare_entity(&mut self, name: &str, definition: Definition) {
        let text = if let Definition::Internal(text) = &definition { &**text } else { "" };
        let is_in_doubt = text.contains(['<', '&']) || text.contains("]]>");
        if let Some(&(_, c)) = PREDEFINED.iter().find(|it| it.0 == name) {
            let code = u32::from(c);
            let is_escape = [format!("&#{code};"), format!("&#x{code:X};")].contains(&text.into());
            let is_itself = !is_in_doubt && text.chars().eq([c]);
            self.free_if(!is_escape && !is_itself, Freedom::PredefinedEntity);
        } else if self.entities.contains_key(name) {
            self.free_if(is_in_doubt, Freedom::UnusedEntity);
        } else {
            self.entities.insert(name.into(), Entity { definition, is_in_doubt });
        }
    }

    /// Production 82.
    fn notation(&mut self, input: &mut Cursor<'_>) -> Result {
        self.note(Construct::Notation);
        input.expect_space(Rule::Notation)?;
        let name = self.plain_name(input, Rule::Notation)?;
        input.expect_space(Rule::Notation)?;
        let public = self.public_id(input)?;
        let system = match input.space() && input.is_at_quote() {
            true => Some(self.system_literal(input)?.system),
            false => None,
        };
        ensure(public.is_some() || system.is_some(), Rule::ExternalId)?;
        // Not every API can tell an empty identifier from none.
        self.free_if(public.as_deref() == Some(""), Freedom::Uri);
        let id = ExternalId { public: public.as_deref(), system: system.as_deref() };
        self.sink.event(Event::Notation { name, id }, None);
        input.close(Rule::Notation)
    }

    /// Production 75.
    pub(super) fn external_id(&mut self, input: &mut Cursor<'_>) -> Result<Location> {
        self.public_id(input)?;
        input.expect_space(Rule::ExternalId)?;
        self.system_literal(input)
    }

    /// Either SYSTEM or production 83, whose identifier it returns normalized.
    fn public_id(&mut self, input: &mut Cursor<'_>) -> Result<Option<String>> {
        self.note(Construct::ExternalId);
        if input.eat("SYSTEM") {
            return Ok(None);
        }
        ensure(input.eat("PUBLIC") && input.space(), Rule::ExternalId)?;
        let id = input.literal(Rule::ExternalId)?;
        let is_allowed =
            |c: char| c.is_ascii_alphanumeric() || " \r\n-'()+,./:=?;!*#@$_%".contains(c);
        self.require(id.chars().all(is_allowed), Rule::PublicId);
        self.limit(id.len(), limits::NAME);
        Ok(Some(Vec::from_iter(id.split_ascii_whitespace()).join(" ")))
    }

    fn system_literal(&mut self, input: &mut Cursor<'_>) -> Result<Location> {
        let system = input.literal(Rule::ExternalId)?;
        self.free_if(!uris::is_plain_path(system) && !uris::is_plain(system), Freedom::Uri);
        self.limit(system.len(), limits::NAME);
        Ok(Location { system: system.into(), base: self.base.clone() })
    }
}
