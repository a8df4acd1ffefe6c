//! Seeded properties of the wire format.

use fastrand::Rng;
use xmlassay_events::{
    Attribute, Category, Diagnostic, Document, Event, ExternalId, Name, Options, Position,
    Severity, Status,
    wire::{self, Decoder, Encoder, FromDriver, FromWorker, Hello, Malformed},
};

const WORDS: [&str; 6] = ["", "a", "p:é", "\0", "\u{10FFFF}", "some longer text\n"];

fn word(rng: &mut Rng) -> &'static str {
    rng.choice(WORDS).unwrap()
}

fn maybe(rng: &mut Rng) -> Option<&'static str> {
    rng.bool().then(|| word(rng))
}

fn name(rng: &mut Rng) -> Name<&'static str> {
    Name { qname: word(rng), uri: maybe(rng).filter(|uri| !uri.is_empty()) }
}

fn event(rng: &mut Rng) -> Event<'static> {
    let id = ExternalId { public: maybe(rng), system: maybe(rng) };
    match rng.u8(..12) {
        0 => {
            let attributes =
                (0..rng.u8(..4)).map(|_| Attribute { name: name(rng), value: word(rng) });
            Event::StartElement {
                attributes: attributes.collect::<Vec<_>>().leak(),
                name: name(rng),
            }
        }
        1 => Event::EndElement { name: name(rng) },
        2 => Event::Text { text: word(rng), ignorable: rng.bool() },
        3 => Event::Pi { target: word(rng), data: word(rng) },
        4 => Event::Comment { text: word(rng) },
        5 => Event::StartDoctype { name: word(rng), id },
        6 => Event::EndDoctype,
        7 => Event::Notation { name: word(rng), id },
        8 => Event::UnparsedEntity { name: word(rng), id, notation: word(rng) },
        9 => Event::SkippedEntity { name: word(rng) },
        10 => Event::StartEntity { uri: word(rng) },
        _ => Event::EndEntity,
    }
}

/// A random message, and its frame without the prefix.
fn message(rng: &mut Rng) -> (FromWorker<'static>, Vec<u8>) {
    let mut out = Encoder::default();
    let position = Position::known(rng.u32(..3), rng.u32(..));
    let message = match rng.u8(..8) {
        0 => {
            let diagnostic = Diagnostic {
                severity: Severity::from_repr(rng.u32(..3)).unwrap(),
                category: Category::from_repr(rng.u32(..4)).unwrap(),
                message: word(rng).into(),
                code: maybe(rng).map(String::from),
                position,
            };
            out.diagnostic(&diagnostic);
            FromWorker::Diagnostic(diagnostic)
        }
        1 => {
            let (base, id) = (maybe(rng), ExternalId { public: maybe(rng), system: maybe(rng) });
            out.resolve(base, id);
            FromWorker::Resolve { base, id }
        }
        2 => {
            let (status, muted) = (Status::from_repr(rng.u32(..6)).unwrap(), rng.u64(..));
            out.done(status, muted);
            FromWorker::Done { status, muted }
        }
        _ => {
            let event = event(rng);
            out.event(event, position);
            FromWorker::Event(event, position)
        }
    };
    assert_eq!(wire::frame_size(out.bytes()), Some(out.bytes().len()));
    (message, out.bytes()[wire::PREFIX..].into())
}

#[test]
fn a_message_survives_the_wire_and_no_shorter_or_longer_frame_passes_for_it() {
    let (mut rng, mut decoder) = (Rng::with_seed(1), Decoder::default());
    for _ in 0..5000 {
        let (message, mut frame) = message(&mut rng);
        assert_eq!(decoder.worker_frame(&frame).unwrap(), (message, false));
        assert!(matches!(
            decoder.worker_frame(&frame[..rng.usize(..frame.len())]),
            Err(Malformed::Short)
        ));
        frame.push(0);
        assert!(matches!(decoder.worker_frame(&frame), Err(Malformed::Long)));
    }
}

#[test]
fn a_batch_survives_the_wire() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..500 {
        let documents = (0..rng.u8(..4)).map(|_| Document {
            bytes: word(&mut rng).as_bytes(),
            base: word(&mut rng),
            cuts: (0..rng.u32(..4)).collect::<Vec<_>>().leak(),
            options: Options {
                namespaces: rng.bool(),
                validate: rng.bool(),
                defaults: rng.bool(),
                mute: rng.bool(),
                digest_notes: rng.bool(),
                route: rng.u16(..),
            },
        });
        let documents: Vec<_> = documents.collect();
        let mut out = Encoder::default();
        out.parse(documents.iter().copied());
        let mut decoder = Decoder::default();
        assert_eq!(
            decoder.driver_frame(&out.bytes()[wire::PREFIX..]).unwrap(),
            FromDriver::Parse(&documents)
        );
    }
}

#[test]
fn a_document_is_sent_once_for_all_its_feedings() {
    let options = Options { validate: true, ..Options::default() };
    let whole = Document { bytes: &[b'x'; 100], base: "file:///a", cuts: &[], options };
    let feedings: [&[u32]; 3] = [&[1], &[], &[2, 4, 6]];
    let mut out = Encoder::default();
    out.feed(whole, feedings.into_iter());
    assert!(out.bytes().len() < 2 * whole.bytes.len());
    assert_eq!(
        Decoder::default().driver_frame(&out.bytes()[wire::PREFIX..]).unwrap(),
        FromDriver::Feed(&feedings.map(|cuts| Document { cuts, ..whole }))
    );
}

#[test]
fn invalid_utf8_is_replaced_and_reported() {
    let mut out = Encoder::default();
    out.event(Event::Comment { text: &b"a\xff"[..] }, None);
    let repaired = FromWorker::Event(Event::Comment { text: "a\u{FFFD}" }, None);
    assert_eq!(
        Decoder::default().worker_frame(&out.bytes()[wire::PREFIX..]).unwrap(),
        (repaired, true)
    );
}

#[test]
fn only_extensions_that_both_sides_know_are_agreed() {
    let hello = |more: &str| -> Hello {
        let json =
            format!(r#"{{"name": "", "language": "", "library": {{}}, "profile": {{}}{more}}}"#);
        serde_json::from_str(&json).unwrap()
    };
    let offering = hello(r#", "extensions": ["a", "b"]"#);
    assert_eq!(offering.agreed(&["b", "c"]), Some(vec!["b"]));
    assert_eq!(offering.agreed(&[]), Some(vec![]));
    assert_eq!(hello("").agreed(&["b"]), None);

    let (mut out, mut decoder) = (Encoder::default(), Decoder::default());
    out.hello(&offering);
    let (read, _) = decoder.worker_frame(&out.bytes()[wire::PREFIX..]).unwrap();
    assert_eq!(read, FromWorker::Hello(offering.into()));

    out.clear();
    out.extensions(&["b", "é"]);
    let read = decoder.driver_frame(&out.bytes()[wire::PREFIX..]).unwrap();
    assert_eq!(read, FromDriver::Extensions(&["b", "é"]));
}
