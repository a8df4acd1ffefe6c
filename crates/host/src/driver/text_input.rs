//! Decodes all input for a worker whose parser takes only text.

use std::collections::VecDeque;

use xmlassay_events::{
    Category, Diagnostic, Document, Entity, Job, Severity, Sink, Status, wire::Encoder,
};
use xmlassay_shim_kit::{Undecodable, decode, decode_with_cuts};

#[derive(Debug, Default)]
pub struct TextInput {
    /// For each job that is yet to be received, what kept it from the worker.
    kept_back: VecDeque<Option<Undecodable>>,
    /// What kept an entity of the current job from the worker.
    lost_entity: Option<Undecodable>,
}

impl TextInput {
    /// Writes a batch of those jobs that can be decoded.
    pub fn send(&mut self, jobs: &[Job<'_>], encoder: &mut Encoder) {
        let mut texts = Vec::with_capacity(jobs.len());
        for &Job { document, .. } in jobs {
            let decoded = decode_with_cuts(document.bytes, document.cuts);
            self.kept_back.push_back(decoded.map(|text| texts.push((document, text))).err());
        }
        if !texts.is_empty() {
            encoder.parse(texts.iter().map(|(document, (text, cuts))| Document {
                bytes: text.as_bytes(),
                cuts,
                ..*document
            }));
        }
    }

    /// Begins the next job, and gives its status if the worker never got it.
    pub fn begin(&mut self, sink: &mut impl Sink) -> Option<Status> {
        self.kept_back.pop_front().flatten().map(|why| unsupported(&why, sink))
    }

    pub fn entity(&mut self, entity: Entity<'_>) -> Option<Entity<'static>> {
        let text = decode(&entity.bytes).map_err(|why| self.lost_entity = Some(why)).ok()?;
        Some(Entity { bytes: text.into_owned().into_bytes().into(), uri: entity.uri })
    }

    /// Ends a job, and gives the status to replace the worker's if it was denied an entity.
    pub fn end(&mut self, sink: &mut impl Sink) -> Option<Status> {
        self.lost_entity.take().map(|why| unsupported(&why, sink))
    }
}

fn unsupported(why: &Undecodable, sink: &mut impl Sink) -> Status {
    sink.diagnostic(Diagnostic {
        position: None,
        severity: Severity::Error,
        category: Category::Other,
        message: why.to_string(),
        code: None,
    });
    Status::Unsupported
}
