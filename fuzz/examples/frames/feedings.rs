//! When a worker calls a feeding the same as the one before, the driver would have found it so too.

use xmlassay_conformance::{chunks::Chunks, observe::Observation};
use xmlassay_events::{
    Aspect, Attribute, Category, Diagnostic, Event, ExternalId, Name, Note, Position, Severity,
    Status,
    wire::{Encoder, Gist},
};

use crate::observe;

/// The kind of a message, how the second feeding departs from it, and its text.
pub type Step<'a> = (u8, u8, &'a [u8]);

pub fn check(steps: Vec<Step>) {
    let [mut first, mut second] = <[Encoder; 2]>::default();
    for (kind, departure, text) in steps {
        write(kind, text, 1, &mut first);
        let (left, right) = text.split_at(usize::from(departure >> 3).min(text.len()));
        match departure % 8 {
            0 => {}
            1 => write(kind ^ departure >> 3, text, 2, &mut second),
            2 => write(kind, left, 2, &mut second),
            3 | 4 => [left, right].iter().for_each(|it| write(kind, it, 2, &mut second)),
            _ => write(kind, text, 2, &mut second),
        }
    }
    let [first, second] = [first, second].map(|mut out| {
        out.done(Status::Finished, 0);
        let mut gist = Gist::default();
        gist.read(out.bytes());
        (gist, out)
    });
    if first.0 == second.0 {
        assert_eq!(judged(&first.1), judged(&second.1));
    }
}

/// A shim may index the document by its cuts.
pub fn check_cuts(document: &[u8]) {
    for feeding in Chunks::WeakSpots.feedings(document) {
        let cuts = feeding.cuts(document.len());
        assert!(!cuts.is_empty() && cuts.is_sorted_by(|a, b| a < b), "{feeding:?}");
        assert!(cuts.iter().all(|&it| (1..document.len()).contains(&(it as usize))), "{feeding:?}");
    }
}

/// All but positions and wording, which a feeding is free to change.
fn judged(out: &Encoder) -> (Observation, Option<String>) {
    let (mut observation, canonical) = observe(out);
    observation.positions = None;
    for diagnostic in &mut observation.diagnostics {
        (diagnostic.message, diagnostic.position) = Default::default();
    }
    (observation, canonical)
}

fn write(kind: u8, text: &[u8], line: u32, out: &mut Encoder) {
    let position = Position::known(line, 1);
    let name = Name { qname: &b"a"[..], uri: None };
    let (id, attributes) =
        (ExternalId { public: None, system: Some(text) }, [Attribute { name, value: text }]);
    let event = match kind % 16 {
        0 => Event::StartElement { name, attributes: &attributes },
        1 => Event::EndElement { name },
        2 => Event::Pi { target: name.qname, data: text },
        3 => Event::Comment { text },
        4 => Event::StartDoctype { name: name.qname, id },
        5 => Event::EndDoctype,
        6 => Event::Notation { name: name.qname, id },
        7 => Event::SkippedEntity { name: text },
        8 => Event::StartEntity { uri: text },
        9 => Event::EndEntity,
        10 => return out.note(Note { aspect: Aspect::Content, key: "a", value: Some(text) }),
        11 => {
            return out.diagnostic(&Diagnostic {
                severity: Severity::from_repr(u32::from(kind >> 4) % 3).unwrap(),
                category: Category::from_repr((kind >> 6).into()).unwrap(),
                message: String::from_utf8_lossy(text).into(),
                code: None,
                position,
            });
        }
        other => Event::Text { text, ignorable: other == 12 },
    };
    out.event(event, position);
}
