//! The document type declaration, its two subsets, and the parameter entities in them.

use super::{Builder, Topic, prolog::File};

/// Where declarations stand.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Subset {
    Internal,
    /// It may have conditional sections, and references inside declarations.
    External,
}

/// A DOCTYPE is written for these.
const NEED_ONE: &[Topic] = &[
    Topic::ElementTypes,
    Topic::AttributeLists,
    Topic::Notations,
    Topic::Entities,
    Topic::ParameterEntities,
    Topic::ExternalEntities,
    Topic::ExternalSubset,
];

/// How deep parameter entities and conditional sections go.
const DEPTH: usize = 2;

impl Builder<'_> {
    /// Production 28, or nothing.
    pub fn doctype(&mut self, root: &str) -> String {
        if !NEED_ONE.iter().any(|&topic| self.has(topic)) && !self.rng.one_in(12) {
            return String::new();
        }
        let has_external = self.has(Topic::ExternalSubset);
        let internal = match has_external && self.rng.one_in(2) || self.rng.one_in(12) {
            true => String::new(),
            false => format!("{}[{}]", self.optional_space(), self.subset(Subset::Internal, DEPTH)),
        };
        // It is read last, so it is written last.
        let id = has_external.then(|| {
            let text = self.subset(Subset::External, DEPTH);
            self.external_entity("dtd", &text)
        });
        let start = self.spaced(&["<!DOCTYPE", root, &id.unwrap_or_default()]);
        [&start, &internal, self.optional_space(), ">"].concat()
    }

    /// Adds a file that holds `text`, and returns its external identifier.
    pub fn external_entity(&mut self, extension: &str, text: &str) -> String {
        let bytes = self.file(File::Entity, text);
        let path = format!("{}.{extension}", self.files.len() + 1);
        let id = self.external_id(&path);
        self.files.push((path, bytes));
        id
    }

    fn subset(&mut self, subset: Subset, depth: usize) -> String {
        let count = 1 + self.rng.below(3);
        (0..count).map(|_| self.optional_space().to_owned() + &self.member(subset, depth)).collect()
    }

    fn member(&mut self, subset: Subset, depth: usize) -> String {
        let is_external = subset == Subset::External;
        let strays = ["<![INCLUDE[]]>", "<![IGNORE[]]>", "<![CDATA[]]>", "<a/>", "&#32;", "]]>"];
        match self.slip(&strays) {
            Some(stray) => stray.into(),
            None if depth > 0 && self.tries(Topic::ParameterEntities) => {
                self.declarations_in_entity(subset, depth - 1)
            }
            None if depth > 0 && is_external && self.rng.one_in(3) => self.section(depth - 1),
            None if is_external && self.rng.one_in(3) => self.reference_in_declaration(),
            None if self.has(Topic::ParameterEntities) && self.slip(&[()]).is_some() => {
                self.reference_in_declaration()
            }
            None => self.markup_declaration(),
        }
    }

    /// A parameter entity that holds whole declarations, and a reference to it.
    fn declarations_in_entity(&mut self, subset: Subset, depth: usize) -> String {
        let definition = match self.tries(Topic::ExternalEntities) {
            true => {
                let text = self.subset(Subset::External, depth);
                self.external_entity("dtd", &text)
            }
            false => {
                let text = self.subset(subset, 0);
                self.entity_value(&text)
            }
        };
        let (declaration, reference) = self.parameter_entity(&definition);
        declaration + &reference
    }

    /// Only an external entity may have one.
    fn reference_in_declaration(&mut self) -> String {
        let (text, user) = self.rng.pick(&[
            ("CDATA", "<!ATTLIST a f {} 'g'>"),
            ("f NMTOKEN ' g '", "<!ATTLIST a{}>"),
            ("b", "<!ELEMENT c ({}|d)*>"),
            ("'", "<!ENTITY % quote '{}'>"),
        ]);
        let (declaration, reference) = self.parameter_entity(&format!("\"{text}\""));
        declaration + &user.replace("{}", &reference)
    }

    /// Production 61.
    fn section(&mut self, depth: usize) -> String {
        let keyword = self.rng.pick(&["INCLUDE", "IGNORE"]);
        let text = match keyword {
            "INCLUDE" => self.subset(Subset::External, depth),
            _ => self.some(3, |it| {
                it.rng
                    .pick(&[
                        "x",
                        "<![ y ]]>",
                        "] ]>",
                        "<!--",
                        "'",
                        "%u;",
                        "<!ATTLIST a h CDATA 'i'>",
                    ])
                    .into()
            }),
        };
        let (declaration, keyword) = match self.rng.one_in(3) {
            true => self.parameter_entity(&format!("'{keyword}'")),
            false => (String::new(), keyword.into()),
        };
        let [before, after] = [self.optional_space(), self.optional_space()];
        format!("{declaration}<![{before}{keyword}{after}[{text}]]>")
    }

    /// The declaration of a new one, and a reference to it.
    fn parameter_entity(&mut self, definition: &str) -> (String, String) {
        self.parameter_entities += 1;
        let name = format!("p{}", self.parameter_entities);
        (self.markup(&["<!ENTITY", "%", &name, definition]), format!("%{name};"))
    }
}
