//! What the catalog says of an exported document.

use xmlassay_conformance::{
    Test, TestType,
    answer::{Answer, Specimen},
    suite::Entities,
};

use crate::answer;

pub struct Claim<'a> {
    pub kind: TestType,
    pub output: Option<&'a [u8]>,
    /// The attributes of its TEST that name no file. An empty one is left out.
    pub attributes: Vec<(&'static str, String)>,
    pub description: String,
}

impl<'a> Claim<'a> {
    /// `answer` is the specimen's, as it bears on the parser.
    pub fn of_answer(kind: TestType, answer: Answer, specimen: &'a Specimen) -> Self {
        let clause = answer::clause(answer);
        let entities = match specimen.answer.entities() {
            (false, false) => Entities::None,
            (true, false) => Entities::General,
            (false, true) => Entities::Parameter,
            (true, true) => Entities::Both,
        };
        let is_about_namespaces = clause.is_some_and(|it| it.is_about_namespaces);
        Self {
            kind,
            output: specimen.output.as_deref().map(str::as_bytes),
            attributes: vec![
                needed(entities),
                ("RECOMMENDATION", if is_about_namespaces { "NS1.0" } else { "" }.into()),
                ("SECTIONS", clause.map_or("5.1", |it| it.sections).into()),
            ],
            description: answer::explanation(answer),
        }
    }

    pub fn of_test(test: &Test, output: Option<&'a [u8]>) -> Self {
        let editions = Vec::from_iter(test.editions.iter().map(ToString::to_string));
        Self {
            kind: test.kind,
            output,
            attributes: vec![
                needed(test.entities),
                ("RECOMMENDATION", test.recommendation.clone()),
                ("VERSION", test.versions.join(" ")),
                ("EDITION", editions.join(" ")),
                ("NAMESPACE", if test.namespaces { "" } else { "no" }.into()),
                ("SECTIONS", test.sections.clone()),
            ],
            description: test.description.clone(),
        }
    }
}

fn needed(entities: Entities) -> (&'static str, String) {
    ("ENTITIES", if entities == Entities::None { "" } else { entities.as_str() }.into())
}
