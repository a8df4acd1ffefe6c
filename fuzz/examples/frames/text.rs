//! A worker that takes only text gets each document whole, cut between characters, or not at all.

use xmlassay_conformance::observe::Observer;
use xmlassay_events::{
    Document, Entity, Job, NoEntities, Options, Status,
    wire::{Decoder, Encoder, FromDriver},
};
use xmlassay_host::fuzzing::TextInput;
use xmlassay_shim_kit::decode;

use crate::frames;

/// The bits of the first two bytes say where the rest is cut, over and over.
pub fn check(input: &[u8]) {
    let Some((&pattern, bytes)) = input.split_first_chunk() else { return };
    let is_cut = |at: &u32| u16::from_le_bytes(pattern) >> (at % 16) & 1 == 1;
    let cuts = Vec::from_iter((1..bytes.len() as u32).filter(is_cut));
    let document = Document { bytes, base: "file:///a", cuts: &cuts, options: Options::default() };
    let (mut driver, mut out, mut decoder) = <(TextInput, Encoder, Decoder)>::default();
    let mut sink = Observer::new(document.options, None);

    driver.send(&[Job { document, resolver: &NoEntities }], &mut out);
    let text = decode(bytes).ok();
    let refusal = text.is_none().then_some(Status::Unsupported);
    assert_eq!(driver.begin(&mut sink), refusal);
    assert_eq!(frames(&out).count(), usize::from(text.is_some()));
    if let Some((text, frame)) = text.as_ref().zip(frames(&out).next()) {
        let Ok(FromDriver::Parse([sent])) = decoder.driver_frame(frame) else {
            panic!("{frame:?}")
        };
        assert_eq!(sent.bytes, text.as_bytes());
        assert!(sent.cuts.len() <= cuts.len() && sent.cuts.is_sorted_by(|a, b| a < b));
        let is_inside = |at: usize| (1..text.len()).contains(&at) && text.is_char_boundary(at);
        assert!(sent.cuts.iter().all(|&it| is_inside(it as usize)), "{sent:?}");
    }

    let entity = driver.entity(Entity { uri: "file:///b".into(), bytes: bytes.into() });
    assert_eq!(entity.as_ref().map(|it| &*it.bytes), text.as_deref().map(str::as_bytes));
    assert_eq!([driver.end(&mut sink), driver.end(&mut sink)], [refusal, None]);
}
