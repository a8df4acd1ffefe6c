//! Elements, and what they hold.

use super::{Builder, Topic, entities::Place, tags::Scope};

const DEPTH: usize = 2;

impl Builder<'_> {
    /// It uses each entity, since nothing need be said about one that is unused.
    pub fn root(&mut self, name: &str) -> String {
        let tag = self.tag(name, Scope::default());
        let content = self.content(tag.scope, DEPTH) + &self.reference_to_each_entity();
        self.element(&tag.name, &tag.attributes, &content)
    }

    /// Production 43, with elements down to `depth`.
    pub fn content(&mut self, scope: Scope, depth: usize) -> String {
        let mut content = String::new();
        for _ in 0..self.rng.below(4) {
            let item = self.item(scope, depth);
            // Two runs of text could make `]]>` between them.
            if !(content.ends_with(']') && item.starts_with([']', '>'])) {
                content += &item;
            }
        }
        content
    }

    fn item(&mut self, scope: Scope, depth: usize) -> String {
        let chosen = match self.rng.below(7) {
            0 | 1 if depth > 0 => Some(self.child(scope, depth - 1)),
            2 => self.comment_or_instruction(),
            3 if self.has(Topic::Cdata) => Some(format!("<![CDATA[{}]]>", self.data(&["]]>"]))),
            4 if self.has(Topic::References) => Some(self.reference().into()),
            5 => self.entity_reference(Place::Content),
            _ => None,
        };
        chosen.unwrap_or_else(|| self.data(&["<", "&", "]]>"]))
    }

    fn child(&mut self, scope: Scope, depth: usize) -> String {
        let name = self.element_name();
        let tag = self.tag(name, scope);
        let content = self.content(tag.scope, depth);
        self.element(&tag.name, &tag.attributes, &content)
    }

    fn element(&mut self, name: &str, attributes: &str, content: &str) -> String {
        let start = ["<", name, attributes, self.optional_space()].concat();
        if content.is_empty() && self.rng.one_in(2) {
            return start + "/>";
        }
        let end = match self.slip(&[0, 1, 2]) {
            None => name.into(),
            Some(0) => name.to_uppercase(),
            Some(1) => format!("{name}a"),
            Some(_) => name.rsplit(':').next().unwrap_or_default().into(),
        };
        [&start, ">", content, "</", &end, self.optional_space(), ">"].concat()
    }
}
