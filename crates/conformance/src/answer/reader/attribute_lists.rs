//! Attribute list declarations, and what they do to a tag: section 3.3.

use std::collections::{HashMap, HashSet};

use super::{Construct, Cursor, Freedom, Reader, Result, Rule, ensure, tags::Attributes};

const TOKENIZED: [&str; 7] = ["ID", "IDREF", "IDREFS", "ENTITY", "ENTITIES", "NMTOKEN", "NMTOKENS"];

/// All that is declared for one element type.
#[derive(Default)]
pub struct AttributeList {
    /// Whether each attribute's type is CDATA.
    is_cdata: HashMap<String, bool>,
    defaults: Attributes,
}

impl Reader<'_> {
    /// Production 52, after its keyword.
    pub(super) fn attribute_list(&mut self, input: &mut Cursor<'_>) -> Result {
        const RULE: Rule = Rule::AttributeList;
        self.note(Construct::AttributeList);
        input.expect_space(RULE)?;
        let element = self.qualified_name(input, RULE)?;
        while input.space() && input.is_at_name() {
            let name = self.qualified_name(input, RULE)?;
            input.expect_space(RULE)?;
            let is_cdata = self.attribute_type(input)?;
            input.expect_space(RULE)?;
            let default = self.default(input)?;
            self.check_reserved(name, default.as_deref().unwrap_or("default"));
            // That `xml:space` be declared as an enumeration is a MUST outside any constraint.
            self.free_if(name == "xml:space" && is_cdata, Freedom::OptionalError);
            let list = self.attribute_lists.entry(element.into()).or_default();
            if !list.is_cdata.contains_key(name) {
                list.is_cdata.insert(name.into(), is_cdata);
                list.defaults.extend(default.map(|value| (name.into(), value)));
            }
        }
        input.expect(">", RULE)
    }

    /// Production 54. It says whether that is CDATA.
    fn attribute_type(&mut self, input: &mut Cursor<'_>) -> Result<bool> {
        const RULE: Rule = Rule::AttributeType;
        let keyword = input.take_while(|c| c.is_ascii_uppercase());
        if keyword == "CDATA" || TOKENIZED.contains(&keyword) {
            return Ok(keyword == "CDATA");
        }
        let is_notation = keyword == "NOTATION" && input.space();
        ensure((is_notation || keyword.is_empty()) && input.eat("("), RULE)?;
        loop {
            input.space();
            if is_notation { self.plain_name(input, RULE) } else { self.name_token(input, RULE) }?;
            input.space();
            if !input.eat("|") {
                return input.expect(")", RULE).map(|()| false);
            }
        }
    }

    /// Production 60.
    fn default(&mut self, input: &mut Cursor<'_>) -> Result<Option<String>> {
        if input.eat("#REQUIRED") || input.eat("#IMPLIED") {
            return Ok(None);
        }
        ensure(!input.eat("#FIXED") || input.space(), Rule::AttributeDefault)?;
        self.value(input, Rule::AttributeDefault).map(Some)
    }

    /// Adds the defaults that a tag lacks, and normalizes each value by its type.
    pub(super) fn apply_attribute_list(
        &mut self,
        element: &str,
        attributes: &mut Attributes,
    ) -> Result {
        let Some(list) = self.attribute_lists.get(element) else { return Ok(()) };
        let given: HashSet<_> = attributes.iter().map(|(name, _)| name.clone()).collect();
        for default @ (name, value) in &list.defaults {
            self.budget.spend(name).and(self.budget.spend(value))?;
            if !given.contains(name) {
                self.constructs.add(Construct::Default);
                attributes.push(default.clone());
            }
        }
        for (_, value) in
            attributes.iter_mut().filter(|it| list.is_cdata.get(&it.0) == Some(&false))
        {
            self.constructs.add(Construct::Tokens);
            *value = Vec::from_iter(value.split(' ').filter(|it| !it.is_empty())).join(" ");
        }
        Ok(())
    }
}
