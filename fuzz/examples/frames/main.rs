//! The protocol's extensions, at both ends. The first byte chooses what the rest is taken for.
#![no_main]

mod feedings;
mod notes;
mod round_trip;
mod text;

use libfuzzer_sys::arbitrary::{Arbitrary, Unstructured};
use xmlassay_conformance::observe::{Canonical, Form, Observation, Observer};
use xmlassay_events::{
    Ending, Options, Sink,
    wire::{self, Decoder, Encoder, FromWorker},
};
use xmlassay_fuzz::seeds;

libfuzzer_sys::fuzz_target!(init: seeds::plant(inputs()), |input: &[u8]| run(input));

fn run(input: &[u8]) {
    let Some((kind, rest)) = input.split_first() else { return };
    match kind % 5 {
        0 => round_trip::check(rest),
        1 => text::check(rest),
        2 => notes::check(structured(rest)),
        3 => feedings::check(structured(rest)),
        _ => feedings::check_cuts(rest),
    }
}

fn structured<'a, T: Arbitrary<'a>>(bytes: &'a [u8]) -> Vec<T> {
    Vec::arbitrary_take_rest(Unstructured::new(bytes)).unwrap_or_default()
}

/// Each without its prefix.
fn frames(out: &Encoder) -> impl Iterator<Item = &[u8]> {
    let mut bytes = out.bytes();
    std::iter::from_fn(move || Some(&bytes.split_off(..wire::frame_size(bytes)?)?[wire::PREFIX..]))
}

/// What the driver makes of the frames of one parse.
fn observe(out: &Encoder) -> (Observation, Option<String>) {
    let mut decoder = Decoder::default();
    let mut observer = Observer::new(Options::default(), Some(Canonical::new(Form::Third, b"")));
    for frame in frames(out) {
        match decoder.worker_frame(frame).expect("our own frame is sound") {
            (FromWorker::Event(event, at), repaired) => {
                if repaired {
                    observer.invalid_utf8();
                }
                observer.event(event, at);
            }
            (FromWorker::Diagnostic(diagnostic), _) => observer.diagnostic(diagnostic),
            (FromWorker::Note(note), _) => observer.note(note),
            (FromWorker::Done { status, .. }, _) => {
                return observer.finish(&Ending::Returned(status));
            }
            (other, _) => panic!("{other:?} was not sent"),
        }
    }
    panic!("the parse has no end")
}

fn inputs() -> impl Iterator<Item = Vec<u8>> {
    let frames = Vec::from_iter(frames(&round_trip::seeds()).map(|it| [&[0], it].concat()));
    let documents = seeds::files("crates/conformance/extra/encodings", ".xml");
    let texts = documents.into_iter().map(|it| [&[1, 0xFF, 0x55][..], &it].concat());
    let to_cut = seeds::documents(256).step_by(8).map(|it| [vec![4], it].concat());
    frames.into_iter().chain(texts).chain(to_cut).chain([vec![2; 64], vec![3; 64]])
}
