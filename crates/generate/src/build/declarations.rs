//! The declarations of element types, attribute lists and notations.

use super::{Builder, Topic, tags::PREFIXES};

#[rustfmt::skip]
const TYPES: &[&str] = &[
    "CDATA", "CDATA", "CDATA", "ID", "IDREF", "IDREFS", "ENTITY", "ENTITIES", "NMTOKEN", "NMTOKENS",
];

impl Builder<'_> {
    /// Production 29.
    pub fn markup_declaration(&mut self) -> String {
        type Write<'a> = fn(&mut Builder<'a>) -> String;
        let all: [(Topic, Write<'_>); 7] = [
            (Topic::ElementTypes, Self::element_type),
            (Topic::AttributeLists, Self::attribute_list),
            (Topic::Notations, Self::notation),
            (Topic::Entities, Self::internal_entity),
            (Topic::ExternalEntities, Self::external_general_entity),
            (Topic::Comments, Self::comment),
            (Topic::Instructions, Self::instruction),
        ];
        let mut chosen: Vec<_> = all.iter().filter(|it| self.has(it.0)).map(|it| it.1).collect();
        if chosen.is_empty() {
            chosen.push(Self::attribute_list);
        }
        self.rng.pick(&chosen)(self)
    }

    /// A declaration of these words.
    pub fn markup(&mut self, words: &[&str]) -> String {
        self.spaced(words) + self.optional_space() + ">"
    }

    fn element_type(&mut self) -> String {
        let mut names = vec!["f", "e", "d", "c", "b", "a"];
        let content = match self.rng.below(6) {
            0 => self.rng.pick(&["EMPTY", "ANY"]).into(),
            1 => self.group(&["#PCDATA"], "|") + self.rng.pick(&["", "*"]),
            2 => self.group(&["#PCDATA", "a", "b"], "|") + "*",
            _ => self.children(&mut names),
        };
        let name = self.element_name();
        self.markup(&["<!ELEMENT", name, &content])
    }

    /// Production 47. Each name is used once, which keeps the model deterministic.
    fn children(&mut self, names: &mut Vec<&str>) -> String {
        let mut particles = Vec::new();
        while let Some(name) = names.pop() {
            particles.push(name.to_owned() + self.occurrence());
            if !names.is_empty() && self.rng.one_in(4) {
                particles.insert(self.rng.below(2), self.children(names));
            }
            if self.rng.one_in(2) {
                break;
            }
        }
        let separator = self.rng.pick(&["|", ","]);
        self.group(&particles, separator) + self.occurrence()
    }

    fn occurrence(&mut self) -> &'static str {
        self.rng.pick(&["", "", "?", "*", "+"])
    }

    fn group(&mut self, members: &[impl AsRef<str>], separator: &str) -> String {
        let mut padded = |it: &str| [self.optional_space(), it, self.optional_space()].concat();
        format!(
            "({})",
            Vec::from_iter(members.iter().map(|it| padded(it.as_ref()))).join(separator)
        )
    }

    fn attribute_list(&mut self) -> String {
        let name = self.element_name();
        let definitions: Vec<_> =
            (0..self.rng.pick(&[0, 1, 1, 1, 2, 2])).map(|_| self.attribute_definition()).collect();
        let definitions = definitions.iter().map(String::as_str);
        self.markup(&Vec::from_iter(["<!ATTLIST", name].into_iter().chain(definitions)))
    }

    fn attribute_definition(&mut self) -> String {
        if self.tries(Topic::Namespaces) {
            let (prefix, names) = self.rng.pick(&PREFIXES);
            let name = if self.rng.one_in(2) { "xmlns".into() } else { format!("xmlns:{prefix}") };
            let value = self.rng.pick(names);
            let value = self.slip(&["", "http://www.w3.org/2000/xmlns/"]).unwrap_or(value);
            let value = self.quoted(value);
            return self.spaced(&[&name, "CDATA", &value]);
        }
        let kind = match self.rng.below(8) {
            0 => self.group(&["x", "1", "-"], "|"),
            1 => ["NOTATION", self.space(), &self.group(&["n", "m"], "|")].concat(),
            _ => self.rng.pick(TYPES).into(),
        };
        let default = match self.rng.below(6) {
            0 => "#REQUIRED".into(),
            1 => "#IMPLIED".into(),
            2 => ["#FIXED", self.space(), &self.value()].concat(),
            _ => self.value(),
        };
        let name = self.attribute_name();
        self.spaced(&[name, &kind, &default])
    }

    fn notation(&mut self) -> String {
        let id = match self.rng.below(3) {
            0 => return self.unparsed_entity(),
            1 => ["PUBLIC", self.space(), &self.public_id()].concat(),
            _ => self.external_id("n"),
        };
        let name = self.name(&["n", "m"]);
        self.markup(&["<!NOTATION", name, &id])
    }

    /// Production 75.
    pub fn external_id(&mut self, system: &str) -> String {
        let system = self.quoted(system);
        match self.rng.one_in(3) {
            true => {
                let public = self.public_id();
                self.spaced(&["PUBLIC", &public, &system])
            }
            false => self.spaced(&["SYSTEM", &system]),
        }
    }

    fn public_id(&mut self) -> String {
        let id = self.rng.pick(&["", "i", "-//A//B 1//EN", " i \r\n j ", "()+,./:=?;!*#@$_%"]);
        let id = self.slip(&["\t", "é", "<", ">", "&", "[", "~", "\\"]).unwrap_or(id);
        self.quoted(id)
    }
}
