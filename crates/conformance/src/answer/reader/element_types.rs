//! Element type declarations: section 3.2.

use std::collections::HashSet;

use super::{Construct, Cursor, Freedom, Reader, Result, Rule, ensure, limits};

impl Reader<'_> {
    /// Production 45, after its keyword.
    pub(super) fn element_type(&mut self, input: &mut Cursor<'_>) -> Result {
        self.note(Construct::ElementType);
        input.expect_space(Rule::ElementType)?;
        self.qualified_name(input, Rule::ElementType)?;
        input.expect_space(Rule::ElementType)?;
        if input.eat("EMPTY") || input.eat("ANY") {
            return input.close(Rule::ElementType);
        }
        input.expect("(", Rule::ElementType)?;
        input.space();
        if input.eat("#PCDATA") {
            self.mixed(input)?;
            return input.close(Rule::Mixed);
        }
        self.group(input, &mut HashSet::new(), 1)?;
        input.close(Rule::Children)
    }

    /// Production 51, after its keyword.
    fn mixed(&mut self, input: &mut Cursor<'_>) -> Result {
        let mut has_names = false;
        input.space();
        while input.eat("|") {
            input.space();
            self.qualified_name(input, Rule::Mixed)?;
            input.space();
            has_names = true;
        }
        ensure(input.eat(")*") || !has_names && input.eat(")"), Rule::Mixed)
    }

    /// Production 49 or 50, after its `(`, and how often it occurs.
    fn group<'t>(
        &mut self,
        input: &mut Cursor<'t>,
        names: &mut HashSet<&'t str>,
        depth: usize,
    ) -> Result {
        self.limit(depth, limits::DEPTH);
        ensure(depth <= limits::MOST_NESTING, Freedom::Limit)?;
        let mut separators = vec!["|", ","];
        loop {
            input.space();
            if input.eat("(") {
                self.group(input, names, depth + 1)?;
            } else {
                // Only a model that has a name twice can be nondeterministic, which is an error.
                let is_new = names.insert(self.qualified_name(input, Rule::Children)?);
                self.free_if(!is_new, Freedom::AmbiguousModel);
                pass_occurrence(input);
            }
            input.space();
            match separators.iter().find(|it| input.eat(it)) {
                Some(&separator) => separators = vec![separator],
                None => break,
            }
        }
        input.expect(")", Rule::Children).map(|()| pass_occurrence(input))
    }
}

fn pass_occurrence(input: &mut Cursor<'_>) {
    input.rest = input.rest.strip_prefix(['?', '*', '+']).unwrap_or(input.rest);
}
