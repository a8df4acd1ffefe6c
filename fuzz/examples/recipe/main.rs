//! Any bytes as a recipe, and as each thing that is read on a recipe's behalf.
#![no_main]

mod constants;
mod found;

use xmlassay_fuzz::seeds;

libfuzzer_sys::fuzz_target!(init: seeds::plant(inputs()), |bytes: &[u8]| run(bytes));

fn run(bytes: &[u8]) {
    found::check_replies(bytes);
    found::check_header(bytes);
    found::check_conda(bytes);
    let Ok(text) = str::from_utf8(bytes) else { return };
    constants::check(text);
    constants::check_value(text);
    found::check_processor(text);
    found::check_library(text);
    found::check_dpkg(text);
    found::check_last_words(text);
}

fn inputs() -> impl Iterator<Item = Vec<u8>> {
    let texts = found::SEEDS.into_iter().chain(["b-2\n\", }; a"]).map(Vec::from);
    seeds::files("shims", "/recipe.toml").into_iter().chain(texts)
}
