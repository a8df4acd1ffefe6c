//! The DOCTYPE, and what stands between declarations: sections 2.8 and 3.4.

use xmlassay_events::{Event, ExternalId};

use super::{Construct, Cursor, Freedom, Reader, Result, Rule, cursor::SPACE, ensure, limits};

/// Where declarations stand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subset {
    Internal,
    /// An internal parameter entity that the internal subset uses. The specification can be read as
    /// giving it the rules of either.
    InternalEntity,
    External,
}

impl Subset {
    /// Ends the reading unless what only the external subset may have is allowed here.
    pub fn allow_external(self, rule: Rule) -> Result {
        ensure(self != Self::InternalEntity, Freedom::ParameterEntities)?;
        ensure(self == Self::External, rule)
    }
}

impl Reader<'_> {
    /// Production 28, after its keyword.
    pub(super) fn doctype(&mut self, input: &mut Cursor<'_>) -> Result {
        self.note(Construct::Doctype);
        input.expect_space(Rule::Doctype)?;
        let name = self.qualified_name(input, Rule::Doctype)?;
        self.sink.event(
            Event::StartDoctype { name, id: ExternalId { public: None, system: None } },
            None,
        );
        let external = match input.space() && input.is_at_name() {
            true => Some(self.external_id(input)?),
            false => None,
        };
        self.has_hidden_declarations = external.is_some();
        input.space();
        if input.eat("[") {
            self.note(Construct::InternalSubset);
            self.declarations(input, Subset::Internal, 0)?;
            input.expect("]", if input.is_empty() { Rule::Doctype } else { Rule::Subset })?;
        }
        input.close(Rule::Doctype)?;
        let Some(location) = external else { return Ok(()) };
        // An empty one makes no difference to a parser that leaves it unread.
        let is_empty = location.open(self.resolver).is_some_and(|it| it.bytes.is_empty());
        self.note_if(!is_empty, Construct::ExternalSubset);
        self.within_file("[dtd]", &location, |reader, text| reader.subset(text, Subset::External))
    }

    /// Production 31, for all of an entity.
    pub(super) fn subset(&mut self, text: &str, subset: Subset) -> Result {
        let input = &mut Cursor::new(text);
        self.declarations(input, subset, 0)?;
        ensure(input.is_empty(), Rule::Subset)
    }

    /// Reads up to the first thing that has no place between declarations. `depth` counts sections.
    fn declarations(&mut self, input: &mut Cursor<'_>, subset: Subset, depth: usize) -> Result {
        loop {
            input.space();
            if input.eat("%") {
                self.declarations_in_entity(input, subset)?;
            } else if self.comment_or_instruction(input)? {
                self.note(Construct::MiscInDtd);
            } else if input.eat("<![") {
                subset.allow_external(Rule::Section)?;
                self.section(input, depth + 1)?;
            } else if input.eat("<!") {
                self.markup_declaration(input, subset)?;
            } else {
                return Ok(());
            }
        }
    }

    /// Production 61, after its `<![`.
    fn section(&mut self, input: &mut Cursor<'_>, depth: usize) -> Result {
        self.note(Construct::Section);
        self.limit(depth, limits::DEPTH);
        ensure(depth * (1 + self.open_entities.len()) <= limits::MOST_NESTING, Freedom::Limit)?;
        match self.expanded_until(input, '[')?.trim_matches(SPACE) {
            "INCLUDE" if input.eat("[") => self.declarations(input, Subset::External, depth)?,
            "IGNORE" if input.eat("[") => pass_ignored(input),
            _ => return Err(Rule::Section.into()),
        }
        input.expect("]]>", if input.is_empty() { Rule::Section } else { Rule::Subset })
    }
}

/// Production 64.
fn pass_ignored(input: &mut Cursor<'_>) {
    let mut depth = 0;
    while !input.is_empty() && (depth > 0 || !input.rest.starts_with("]]>")) {
        if input.eat("<![") {
            depth += 1;
        } else if input.eat("]]>") {
            depth -= 1;
        } else {
            input.rest = input.rest.strip_prefix(|_| true).unwrap_or_default();
        }
    }
}
