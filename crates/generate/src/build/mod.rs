//! Writes documents from the grammar.
//!
//! Each document takes up a few topics and leaves out the rest. That keeps it small, and one construct
//! that a parser lacks then hides little else.

mod content;
mod data;
mod declarations;
mod doctype;
mod entities;
mod prolog;
mod tags;

use crate::{Sample, rng::Rng};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Topic {
    XmlDeclaration,
    Encodings,
    Comments,
    Instructions,
    Cdata,
    References,
    Attributes,
    Namespaces,
    LineEnds,
    Unicode,
    /// Data that looks like markup.
    Delimiters,
    ElementTypes,
    AttributeLists,
    Notations,
    Entities,
    ParameterEntities,
    ExternalEntities,
    ExternalSubset,
}

/// Each topic, which is taken up by one document in so many.
const TOPICS: &[(Topic, usize)] = &[
    (Topic::XmlDeclaration, 5),
    (Topic::Encodings, 8),
    (Topic::Comments, 5),
    (Topic::Instructions, 5),
    (Topic::Cdata, 5),
    (Topic::References, 4),
    (Topic::Attributes, 2),
    (Topic::Namespaces, 4),
    (Topic::LineEnds, 4),
    (Topic::Unicode, 4),
    (Topic::Delimiters, 3),
    (Topic::ElementTypes, 8),
    (Topic::AttributeLists, 6),
    (Topic::Notations, 12),
    (Topic::Entities, 5),
    (Topic::ParameterEntities, 16),
    (Topic::ExternalEntities, 20),
    (Topic::ExternalSubset, 14),
];

struct Builder<'a> {
    rng: &'a mut Rng,
    topics: Vec<Topic>,
    /// The general entities that have been declared so far.
    entities: Vec<entities::Entity>,
    /// How many parameter entities have.
    parameter_entities: usize,
    /// The external entities.
    files: Vec<(String, Vec<u8>)>,
    /// How many chances to slip are to be passed over, if one is to be taken.
    slip_after: Option<usize>,
    /// How many there have been.
    chances: usize,
}

pub fn well_formed(rng: &mut Rng) -> Sample {
    Builder::new(rng, None).sample().0
}

/// A document that breaks one constraint, such as with a reference to nothing. A spoiled token seldom
/// gives these.
pub fn with_slip(rng: &mut Rng) -> Sample {
    // The same choices are made twice: first to count the chances, and then to take one.
    let mut again = rng.clone();
    let (_, chances) = Builder::new(rng, None).sample();
    Builder::new(&mut again, Some(rng.below(chances))).sample().0
}

impl<'a> Builder<'a> {
    fn new(rng: &'a mut Rng, slip_after: Option<usize>) -> Self {
        let topics = TOPICS.iter().filter(|(_, odds)| rng.one_in(*odds)).map(|it| it.0).collect();
        let (entities, files) = Default::default();
        Self { rng, topics, entities, parameter_entities: 0, files, slip_after, chances: 0 }
    }

    /// With it, how many chances there were to slip.
    fn sample(mut self) -> (Sample, usize) {
        let root = self.element_name();
        let (before, doctype) = (self.misc(), self.doctype(root));
        let text = [before, doctype, self.misc(), self.root(root), self.misc()].concat();
        let document = self.file(prolog::File::Document, &text);
        (Sample { document, entities: self.files }, self.chances)
    }

    fn has(&self, topic: Topic) -> bool {
        self.topics.contains(&topic)
    }

    /// Whether to use a topic here.
    fn tries(&mut self, topic: Topic) -> bool {
        self.has(topic) && self.rng.one_in(2)
    }

    /// One of these mistakes, if this is the place for one.
    fn slip<T: Copy>(&mut self, mistakes: &[T]) -> Option<T> {
        self.chances += 1;
        (self.slip_after == Some(self.chances - 1)).then(|| self.rng.pick(mistakes))
    }

    /// Up to `most` of something, one after another.
    fn some(&mut self, most: usize, mut each: impl FnMut(&mut Self) -> String) -> String {
        (0..self.rng.below(most + 1)).map(|_| each(self)).collect()
    }
}
