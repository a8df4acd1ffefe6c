//! The names and the attributes of start tags, with their namespaces.

use super::{Builder, Topic, entities::Place};

/// Each prefix, with the names that it may stand for. Two never stand for the same one, so
/// attributes differ if their qualified names do.
pub const PREFIXES: [(&str, &[&str]); 2] =
    [("p", &["urn:p", "urn:P", "urn:&#112;"]), ("xmlq", &["urn:q", "http://example.org/q"])];

const XML: &str = "http://www.w3.org/XML/1998/namespace";

const BAD_DECLARATIONS: &[&str] = &[
    "xmlns:p=''",
    "xmlns:xml='urn:p'",
    "xmlns:xml=''",
    "xmlns:xmlns='urn:p'",
    "xmlns:xmlns='http://www.w3.org/2000/xmlns/'",
    "xmlns:r='http://www.w3.org/XML/1998/namespace'",
    "xmlns:r='http://www.w3.org/2000/xmlns/'",
    "xmlns='http://www.w3.org/XML/1998/namespace'",
    "xmlns='http://www.w3.org/2000/xmlns/'",
    "xmlns:='urn:p'",
    "xmlns:1='urn:p'",
    "r:e=''",
    "xmlns:r='urn:r' xmlns:s='urn:r' r:e='' s:e=''",
    "xmlns:r='urn:r' xmlns:s='urn:&#114;' r:e='' s:e=''",
];

/// Which of the prefixes are declared.
pub type Scope = [bool; PREFIXES.len()];

pub struct Tag {
    pub name: String,
    /// Each after white space.
    pub attributes: String,
    pub scope: Scope,
}

impl Builder<'_> {
    pub fn tag(&mut self, local: &str, mut scope: Scope) -> Tag {
        let mut attributes = self.namespace_declarations(&mut scope);
        for _ in 0..if self.has(Topic::Attributes) { self.rng.below(4) } else { 0 } {
            let local = self.attribute_name();
            let (name, value) = match self.rng.below(12) {
                0 => ("xml:lang".into(), self.quoted("en")),
                1 => ("xml:space".into(), self.quoted("preserve")),
                _ => (self.qualified(local, scope), self.value()),
            };
            if attributes.iter().all(|(known, _)| *known != name) {
                attributes.push((name, value));
            }
        }
        for index in 0..attributes.len() {
            attributes.extend(self.slip(&[index]).map(|it| attributes[it].clone()));
        }
        self.rng.shuffle(&mut attributes);
        let each = |(name, value): (String, String)| {
            [self.space(), &name, &self.equals(), &value].concat()
        };
        let mut attributes: String = attributes.into_iter().map(each).collect();
        let mut name = self.qualified(local, scope);
        if self.has(Topic::Namespaces) {
            attributes.extend(self.slip(BAD_DECLARATIONS).map(|it| format!(" {it}")));
            name.insert_str(0, self.slip(&["r:", "xmlns:"]).unwrap_or_default());
        }
        Tag { name, attributes, scope }
    }

    /// The name and the literal of each. `scope` gains their prefixes.
    fn namespace_declarations(&mut self, scope: &mut Scope) -> Vec<(String, String)> {
        let mut all = Vec::new();
        if self.tries(Topic::Namespaces) {
            all.push(("xmlns".into(), self.rng.pick(&["urn:d", "urn:p", ""])));
        }
        for ((prefix, names), is_declared) in PREFIXES.iter().zip(scope) {
            if self.tries(Topic::Namespaces) {
                all.push((format!("xmlns:{prefix}"), self.rng.pick(names)));
                *is_declared = true;
            }
        }
        if self.has(Topic::Namespaces) && self.rng.one_in(10) {
            all.push(("xmlns:xml".into(), XML));
        }
        all.into_iter().map(|(name, value)| (name, self.quoted(value))).collect()
    }

    fn qualified(&mut self, local: &str, scope: Scope) -> String {
        let chosen = self.rng.below(PREFIXES.len() + 1);
        match scope.get(chosen) {
            Some(true) => format!("{}:{local}", PREFIXES[chosen].0),
            _ => local.into(),
        }
    }

    /// Production 10.
    pub fn value(&mut self) -> String {
        let quote = self.quote();
        [quote, &self.value_text(&["<", "&", quote]), quote].concat()
    }

    pub fn value_text(&mut self, forbidden: &[&str]) -> String {
        let first = self.data(forbidden);
        let reference = match self.tries(Topic::References) {
            true => Some(self.reference().into()),
            false => self.entity_reference(Place::Value),
        };
        match reference {
            Some(reference) => first + &reference + &self.data(forbidden),
            None => first,
        }
    }
}
