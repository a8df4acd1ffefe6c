//! References to parameter entities: sections 4.4.5 and 4.4.8.

use std::rc::Rc;

use super::{
    Construct, Cursor, Freedom, Reader, Result, Rule, doctype::Subset, ensure,
    references::Definition,
};

/// Whether an entity inside a declaration must keep these paired is a matter of validity.
const PAIRED: [char; 8] = ['<', '>', '(', ')', '[', ']', '%', '&'];

impl Reader<'_> {
    /// A reference between declarations, after its `%`.
    pub(super) fn declarations_in_entity(
        &mut self,
        input: &mut Cursor<'_>,
        outer: Subset,
    ) -> Result {
        match self.parameter_reference(input)? {
            (name, Definition::External(location)) => {
                self.within_file(&name, &location, |it, text| it.subset(text, Subset::External))
            }
            (name, definition) => {
                let subset = if outer == Subset::Internal { Subset::InternalEntity } else { outer };
                self.within(&name, &internal(definition)?, |it, text| it.subset(text, subset))
            }
        }
    }

    /// What stands before `end` outside literals, with each reference replaced by its text between
    /// two spaces.
    pub(super) fn expanded_until(&mut self, input: &mut Cursor<'_>, end: char) -> Result<String> {
        let mut expanded = String::new();
        loop {
            expanded += input.take_while(|c| !['%', '"', '\'', end].contains(&c));
            let before = input.rest;
            if input.is_at_quote() {
                // The literal may be closed in another entity.
                input.literal(Rule::Subset).map_err(|_| Freedom::ParameterEntities)?;
                expanded += &before[..before.len() - input.rest.len()];
            } else if !input.eat("%") {
                return Ok(expanded);
            } else if input.is_at_name() {
                let text = internal(self.parameter_reference(input)?.1)?;
                self.expand(&text)?;
                ensure(
                    !text.contains(PAIRED) && has_whole_literals(&text),
                    Freedom::ParameterEntities,
                )?;
                expanded.extend([" ", &text, " "]);
            } else {
                expanded.push('%');
            }
        }
    }

    /// A reference in an entity's value, after its `%`.
    pub(super) fn include_in_literal(
        &mut self,
        input: &mut Cursor<'_>,
        value: &mut String,
    ) -> Result {
        let (name, definition) = self.parameter_reference(input)?;
        self.within(&name, &internal(definition)?, |it, text| {
            it.replacement_text(text, Subset::External, value)
        })
    }

    /// Production 69, after its `%`. The name that it returns has that too.
    fn parameter_reference(&mut self, input: &mut Cursor<'_>) -> Result<(String, Definition)> {
        let name = self.entity_reference(input, Rule::ParameterReference)?;
        self.note(Construct::ParameterEntity);
        self.has_hidden_declarations = true;
        let definition = self.parameter_entities.get(name).filter(|_| !self.is_standalone);
        Ok((format!("%{name}"), definition.ok_or(Freedom::Entities)?.clone()))
    }
}

fn internal(definition: Definition) -> Result<Rc<str>> {
    match definition {
        Definition::Internal(text) => Ok(text),
        _ => Err(Freedom::ParameterEntities.into()),
    }
}

fn has_whole_literals(text: &str) -> bool {
    let open_quote = |open: Option<char>, c| match open {
        Some(quote) => (c != quote).then_some(quote),
        None => Some(c).filter(|&c| c == '"' || c == '\''),
    };
    text.chars().fold(None, open_quote).is_none()
}
