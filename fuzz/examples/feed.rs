//! Any bytes as a feed: the decoder, the XML parser, the rules and the grammars of their values.
#![no_main]

use xmlassay_feed::{Options, Profile, validate};
use xmlassay_fuzz::{report, seeds};

libfuzzer_sys::fuzz_target!(init: seeds::plant(seeds::feeds()), |bytes: &[u8]| {
    let profile = bytes.len().is_multiple_of(2).then_some(Profile::Podcast);
    report::check(&validate(bytes, &Options { profile, ..Options::default() }));
});
