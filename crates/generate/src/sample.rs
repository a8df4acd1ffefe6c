/// A document with its external entities, which lie beside it or below.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sample {
    pub document: Vec<u8>,
    /// The path and the bytes of each.
    pub entities: Vec<(String, Vec<u8>)>,
}

impl Sample {
    /// The path of the document itself.
    pub const PATH: &str = "case.xml";

    /// The document, and then its entities.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        let entities = self.entities.iter().map(|(path, bytes)| (&**path, &**bytes));
        [(Self::PATH, &*self.document)].into_iter().chain(entities)
    }

    pub fn size(&self) -> usize {
        self.files().map(|(_, bytes)| bytes.len()).sum()
    }

    /// The bytes of one of its [files](Sample::files).
    pub(crate) fn file_mut(&mut self, index: usize) -> &mut Vec<u8> {
        match index {
            0 => &mut self.document,
            _ => &mut self.entities[index - 1].1,
        }
    }
}

impl From<Vec<u8>> for Sample {
    fn from(document: Vec<u8>) -> Self {
        Self { document, entities: Vec::new() }
    }
}
