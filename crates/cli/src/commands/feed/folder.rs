//! Finds the feeds below a folder, such as the output of a static site.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Error, anyhow};
use walkdir::{DirEntry, WalkDir};
use xmlassay_feed::is_feed;

/// Room for a licence in a comment before the root element.
const MOST_READ: u64 = 64 << 10;
/// These may hold copies of a feed, which are not published.
const REPOSITORIES: [&str; 3] = [".git", ".hg", ".svn"];
const FEED_WORDS: [&str; 4] = ["feed", "rss", "atom", "podcast"];

#[derive(Default)]
pub struct Survey {
    /// In the order of their paths.
    pub feeds: Vec<PathBuf>,
    pub skipped: usize,
    /// The folders that could not be listed, which may hold feeds.
    pub failures: Vec<(PathBuf, Error)>,
}

/// A link to a folder is not followed, so the walk neither loops nor leaves `root`.
pub fn survey(root: &Path) -> Survey {
    let is_searched =
        |it: &DirEntry| it.depth() == 0 || !REPOSITORIES.iter().any(|&name| name == it.file_name());
    let mut survey = Survey::default();
    for entry in WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(is_searched) {
        match entry {
            Ok(entry) if entry.depth() == 0 || entry.file_type().is_dir() => {}
            Ok(entry) if is_to_be_checked(entry.path()) => survey.feeds.push(entry.into_path()),
            Ok(_) => survey.skipped += 1,
            Err(error) => {
                let path = error.path().unwrap_or(root).to_owned();
                let cause = error.into_io_error().map_or(anyhow!("it is a loop"), Error::from);
                let error = cause.context(format!("cannot read {}", path.display()));
                survey.failures.push((path, error));
            }
        }
    }
    survey
}

pub fn is_to_be_checked(path: &Path) -> bool {
    let name = Name::of(path);
    match path.metadata() {
        // A link to nothing.
        Err(_) => name == Name::Feed,
        // To open a pipe or a device could take for ever.
        Ok(it) if !it.is_file() => false,
        // What can't be read may be a feed, and checking it reports why it can't.
        Ok(_) => head_of(path).map_or(true, |head| match name {
            // A script that writes a feed is often named after it, but not with its extension.
            _ if head.starts_with(b"#!") => name != Name::Other && path.extension().is_some(),
            Name::Feed => true,
            Name::Ambiguous => is_feed(&head) || !is_other_xml(&head),
            Name::Other => is_feed(&head),
        }),
    }
}

fn head_of(path: &Path) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    File::open(path)?.take(MOST_READ).read_to_end(&mut head)?;
    Ok(head)
}

/// Whether it has elements, and none that a broken feed or an error page would have.
fn is_other_xml(head: &[u8]) -> bool {
    let text = String::from_utf8_lossy(head).to_ascii_lowercase();
    let mut names =
        text.split('<').skip(1).filter_map(|it| it.split([' ', '\n', '\r', '\t', '>']).next());
    names.clone().any(|it| it.starts_with(char::is_alphabetic))
        && !names.any(|it| ["rss", "channel", "feed", "html"].contains(&it))
}

/// What a file's name suggests, for when a faulty build has left no feed in it.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Name {
    Feed,
    /// Such as `index.xml` or `podcast-sitemap.xml`, which may hold other XML.
    Ambiguous,
    Other,
}

impl Name {
    fn of(path: &Path) -> Self {
        let [stem, extension] = [path.file_stem(), path.extension()]
            .map(|it| it.unwrap_or_default().to_string_lossy().to_ascii_lowercase());
        let mut words = stem.split(|c: char| !c.is_alphabetic());
        match (stem.trim_end_matches(char::is_numeric), &*extension) {
            (_, "rss" | "atom") | ("feed", "json") | ("feed" | "rss" | "atom", "") => Self::Feed,
            (stem, "xml") if FEED_WORDS.contains(&stem) => Self::Feed,
            ("index", "xml" | "rdf") => Self::Ambiguous,
            (_, "xml") if words.any(|it| FEED_WORDS.contains(&it)) => Self::Ambiguous,
            _ => Self::Other,
        }
    }
}
