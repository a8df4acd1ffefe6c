//! First inputs, which are made from the project's own files when a program starts.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use xmlassay_feed::{Example, messages};

pub const PODCAST: &str = include_str!("../../examples/podcast.xml");
const ATOM: &str = "<feed xmlns='http://www.w3.org/2005/Atom'><title>Tides</title></feed>";

/// Puts seeds into the corpus that `scripts/fuzz` names.
pub fn plant(seeds: impl IntoIterator<Item: AsRef<[u8]>>) {
    let Some(corpus) = env::var_os("FUZZ_CORPUS").map(PathBuf::from) else { return };
    for (index, seed) in seeds.into_iter().enumerate() {
        fs::write(corpus.join(format!("seed-{index}")), seed).expect("the corpus is writable");
    }
}

/// A path in the repository.
pub fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name)
}

/// The files at any depth in a folder of the repository, whose names have this ending.
pub fn files(folder: &str, ending: &str) -> Vec<Vec<u8>> {
    let (mut waiting, mut files) = (vec![path(folder)], Vec::new());
    while let Some(path) = waiting.pop() {
        if let Ok(entries) = fs::read_dir(&path) {
            waiting.extend(entries.flatten().map(|it| it.path()));
        } else if path.to_string_lossy().ends_with(ending) {
            files.push(fs::read(path).expect("the repository is readable"));
        }
    }
    assert!(!files.is_empty(), "{folder} has no {ending}");
    files.sort();
    files
}

/// Our own tests of XML, of up to `size` bytes.
pub fn documents(size: usize) -> impl Iterator<Item = Vec<u8>> {
    files("crates/conformance/extra", ".xml").into_iter().filter(move |it| it.len() <= size)
}

/// A feed for the example of each message.
pub fn feeds() -> impl Iterator<Item = String> {
    messages::all().filter_map(|it| feed(it.example))
}

fn feed(example: Example) -> Option<String> {
    let within =
        |feed: &str, end: &str, markup: &str| feed.replacen(end, &[markup, end].concat(), 1);
    Some(match example {
        Example::Channel(it) => within(PODCAST, "</channel>", it),
        Example::Item(it) => within(PODCAST, "</item>", it),
        Example::Feed(it) => within(ATOM, "</feed>", it),
        Example::Entry(it) => within(ATOM, "</feed>", &format!("<entry>{it}</entry>")),
        Example::Document(it) => it.into(),
        Example::Podcast(&it) | Example::Under(_, &it) => feed(it)?,
        Example::TestedBy(_) => return None,
    })
}
