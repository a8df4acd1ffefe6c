//! Digests of a route's notes.

use std::{collections::BTreeMap, sync::Arc};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use xmlassay_events::{Aspect, Note};

use super::Digest;

#[derive(
    Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
pub struct NoteKey {
    pub aspect: Aspect,
    pub name: String,
}

impl NoteKey {
    /// What was asked, without where: `XML_GetBase` of "XML_GetBase in the text handler".
    pub fn subject(&self) -> &str {
        self.name.split_once(" in ").map_or(&self.name, |(subject, _)| subject)
    }
}

/// A digest of the values of each key, in the order of the keys. Documents share their keys.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes(pub(crate) Vec<(Arc<NoteKey>, Digest)>);

/// A key whose values differ. A side has no digest if it never noted the key.
#[derive(Clone, Debug)]
pub struct NoteChange {
    pub key: Arc<NoteKey>,
    pub sides: [Option<Digest>; 2],
}

impl Notes {
    pub fn get(&self, key: &NoteKey) -> Option<Digest> {
        self.0.binary_search_by(|(own, _)| (**own).cmp(key)).ok().map(|index| self.0[index].1)
    }

    pub fn changes_to(&self, new: &Self, aspect: Aspect) -> Vec<NoteChange> {
        if self == new {
            return Vec::new();
        }
        let added = new.0.iter().filter(|(key, _)| self.get(key).is_none());
        let keys = self.0.iter().chain(added).map(|(key, _)| key).filter(|it| it.aspect == aspect);
        keys.map(|key| NoteChange { key: key.clone(), sides: [self.get(key), new.get(key)] })
            .filter(|it| it.sides[0] != it.sides[1])
            .collect()
    }
}

#[derive(Default)]
pub struct NoteDigester(BTreeMap<NoteKey, Digest>);

impl NoteDigester {
    pub fn note(&mut self, Note { aspect, key, value }: Note<'_>) {
        let digest = self.0.entry(NoteKey { aspect, name: key.into() }).or_default();
        digest.absorb(&[value.is_some().into()]);
        digest.absorb(value.unwrap_or_default());
    }

    pub fn finish(self) -> Notes {
        Notes(self.0.into_iter().map(|(key, digest)| (key.into(), digest)).collect())
    }
}
