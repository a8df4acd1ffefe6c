//! A frame that either end accepts can be written again, and then means the same.

use xmlassay_events::{
    Aspect, Document, Entity, Identity, Mode, Note, Options, Route, Status,
    wire::{self, Decoder, Encoder, FromDriver, FromWorker, Hello},
};
use xmlassay_shim_kit::Charset;

use crate::frames;

pub fn check(frame: &[u8]) {
    let (mut decoder, mut again, mut out) = <(Decoder, Decoder, Encoder)>::default();
    let longer = [frame, b"\0"].concat();
    let wrong_sizes = [&frame[..frame.len().saturating_sub(1)], &longer];
    if let Ok(message) = decoder.driver_frame(frame) {
        if write_for_driver(&message, &mut out).is_some() {
            assert_eq!(again.driver_frame(frames(&out).next().unwrap()).unwrap(), message);
        }
        assert!(wrong_sizes.iter().all(|it| again.driver_frame(it).is_err()));
    } else if let Ok((message, _)) = decoder.worker_frame(frame) {
        match message {
            FromWorker::Decode { label, bytes } => return check_decoding(label, bytes),
            FromWorker::Hello(ref hello) => check_hello(hello),
            _ => {}
        }
        write_for_worker(&message, &mut out);
        assert_eq!(again.worker_frame(frames(&out).next().unwrap()).unwrap(), (message, false));
        assert!(wrong_sizes.iter().all(|it| again.worker_frame(it).is_err()));
    }
}

fn write_for_driver(message: &FromDriver, out: &mut Encoder) -> Option<()> {
    match message {
        FromDriver::Extensions(names) => out.extensions(names),
        FromDriver::Parse(batch) => out.parse(batch.iter().copied()),
        FromDriver::Feed(batch) => out.feed(*batch.first()?, batch.iter().map(|it| it.cuts)),
        FromDriver::Entity(entity) => out.entity(entity.as_ref()),
    }
    Some(())
}

fn write_for_worker(message: &FromWorker, out: &mut Encoder) {
    match *message {
        FromWorker::Hello(ref hello) => out.hello(hello),
        FromWorker::BadTable(fault) => out.bad_table(fault),
        FromWorker::Event(event, at) => out.event(event, at),
        FromWorker::Diagnostic(ref diagnostic) => out.diagnostic(diagnostic),
        FromWorker::Note(note) => out.note(note),
        FromWorker::Resolve { base, id } => out.resolve(base, id),
        FromWorker::Locate => out.locate(),
        FromWorker::Done { status, muted } => out.done(status, muted),
        FromWorker::AsBefore => out.as_before(),
        FromWorker::Decode { .. } => unreachable!("only workers in other languages write it"),
    }
}

fn check_hello(hello: &Hello) {
    let Hello { identity, extensions } = hello;
    let agreed = hello.agreed(wire::EXTENSIONS).unwrap_or_default();
    assert!(agreed.iter().all(|name| extensions.iter().any(|it| it == name)));
    assert!(identity.routes.is_empty() || agreed.contains(&wire::ROUTES));
    for (number, name) in (0..).zip(identity.route_names(Mode::Plain)) {
        assert_eq!(identity.route(name).map_or(0, |it| it.0), number, "{name} is ambiguous");
        assert!(name != Route::ALL && !name.contains(','), "`--route` can't name {name}");
    }
}

/// The worker gets the text that the driver decoded, and no text for a label that is unknown.
fn check_decoding(label: &str, bytes: &[u8]) {
    let charset = Charset::declared_as(label);
    let text = charset.and_then(|it| it.decode(bytes));
    let (mut out, mut decoder) = <(Encoder, Decoder)>::default();
    out.decoded(charset.map(|_| label), text.as_deref());
    let wanted =
        text.as_deref().map(|it| Entity { uri: label.into(), bytes: it.as_bytes().into() });
    let read = decoder.driver_frame(frames(&out).next().unwrap()).unwrap();
    assert_eq!(read, FromDriver::Entity(wanted));
}

pub fn seeds() -> Encoder {
    let identity = r#"{"name": "a", "language": "C", "library": {}, "profile": {},
        "routes": [{"name": "tree", "validates": true}, {"name": "pull"}]}"#;
    let identity: Identity = serde_json::from_str(identity).unwrap();
    let options = Options { route: 1, digest_notes: true, ..Options::default() };
    let document = Document { bytes: b"<a/>", base: "file:///a", cuts: &[1, 2], options };
    let mut out = Encoder::default();
    out.hello(&Hello {
        identity,
        extensions: wire::EXTENSIONS.iter().map(|&it| it.into()).collect(),
    });
    out.extensions(wire::EXTENSIONS);
    out.parse([document].into_iter());
    out.feed(document, [document.cuts, &[3]].into_iter());
    out.note(Note { aspect: Aspect::Content, key: "saved", value: Some(b"<a/>") });
    // But for its tag, this is also a request to decode.
    out.decoded(Some("Shift_JIS"), Some("<a/>"));
    out.done(Status::Finished, 0);
    out
}
