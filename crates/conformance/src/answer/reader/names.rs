//! Names: section 2.3, and what namespaces ask of them.

use xmlassay_events::Edition::{self, Fifth, Fourth};

use super::{Construct, Cursor, Freedom, Reader, Result, Rule, ensure, limits};
use crate::characters::{is_name_char, is_name_start};

impl Reader<'_> {
    /// Production 7. `rule` is broken if there is none.
    pub(super) fn name_token<'t>(&mut self, input: &mut Cursor<'t>, rule: Rule) -> Result<&'t str> {
        // Only ASCII can end a name, so anything else was meant to be part of it.
        let token = input.take_while(|c| !c.is_ascii() || is_name_char(c, Fifth));
        ensure(!token.is_empty(), rule)?;
        self.note_if(!token.is_ascii(), Construct::NonAsciiName);
        self.check_editions(|edition| token.chars().all(|c| is_name_char(c, edition)), Rule::Name);
        self.limit(token.len(), limits::NAME);
        Ok(token)
    }

    /// Production 5.
    pub(super) fn name<'t>(&mut self, input: &mut Cursor<'t>, rule: Rule) -> Result<&'t str> {
        ensure(input.is_at_name(), rule)?;
        self.check_start(input.rest, Rule::Name);
        self.name_token(input, rule)
    }

    /// That of an entity, a notation or an instruction's target.
    pub(super) fn plain_name<'t>(&mut self, input: &mut Cursor<'t>, rule: Rule) -> Result<&'t str> {
        let name = self.name(input, rule)?;
        self.require(!name.contains(':'), Rule::Colon);
        Ok(name)
    }

    /// That of an element or an attribute.
    pub(super) fn qualified_name<'t>(
        &mut self,
        input: &mut Cursor<'t>,
        rule: Rule,
    ) -> Result<&'t str> {
        let name = self.name(input, rule)?;
        if let Some((prefix, local)) = name.split_once(':') {
            self.note(Construct::Namespace);
            self.require(!prefix.is_empty() && !local.contains(':'), Rule::QualifiedName);
            self.check_start(local, Rule::QualifiedName);
        }
        Ok(name)
    }

    fn check_start(&mut self, name: &str, rule: Rule) {
        self.check_editions(|edition| name.starts_with(|c| is_name_start(c, edition)), rule);
    }

    /// The fifth edition allows all that the fourth does.
    fn check_editions(&mut self, is_allowed: impl Fn(Edition) -> bool, rule: Rule) {
        self.require(is_allowed(Fifth), rule);
        self.free_if(is_allowed(Fifth) && !is_allowed(Fourth), Freedom::Edition);
    }
}
