//! Finds the XML files below a folder.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use walkdir::{DirEntry, WalkDir};

use crate::suite::Files;

/// Files with these extensions are taken whatever they hold.
const EXTENSIONS: &[&str] = &[
    "atom", "dbk", "docbook", "gml", "gpx", "kml", "mathml", "opml", "plist", "pom", "rdf", "rng",
    "rss", "svg", "tei", "wsdl", "xht", "xhtml", "xlf", "xliff", "xml", "xsd", "xsl", "xslt",
];

/// Files with these are parts of documents, though they may begin as one does.
const ENTITY_EXTENSIONS: &[&str] = &["dtd", "ent", "mod"];

#[derive(Debug)]
pub struct Corpus {
    /// The folder as the user named it.
    pub folder: PathBuf,
    pub files: Files,
    /// The paths of the documents below the folder, sorted.
    pub documents: Vec<String>,
    /// What could not even be listed, and why.
    pub unlisted: Vec<(String, String)>,
}

impl Corpus {
    pub fn open(folder: &Path) -> Result<Self> {
        let files =
            Files::folder(folder).with_context(|| format!("cannot read {}", folder.display()))?;
        ensure!(folder.is_dir(), "the corpus {} is not a folder", folder.display());
        let mut corpus =
            Self { folder: folder.into(), files, documents: Vec::new(), unlisted: Vec::new() };
        let below = |path: &Path| path.strip_prefix(folder).unwrap_or(path).to_owned();
        let walk = WalkDir::new(folder).sort_by_file_name().into_iter();
        for entry in walk.filter_entry(|entry| entry.file_name() != ".git") {
            match entry {
                Ok(entry) if entry.path().is_dir() && entry.path_is_symlink() => {
                    let path = below(entry.path()).display().to_string();
                    if corpus.files.leads_outside(&path) {
                        corpus
                            .unlisted
                            .push((path, "it links to a folder outside the corpus".into()));
                    }
                }
                Ok(entry) if entry.path().is_dir() || !is_document(&entry) => {}
                Ok(entry) => match below(entry.path()).into_os_string().into_string() {
                    Ok(path) => corpus.documents.push(path),
                    Err(path) => corpus
                        .unlisted
                        .push((path.display().to_string(), "its name is not UTF-8".into())),
                },
                Err(error) => {
                    let path = below(error.path().unwrap_or(folder)).display().to_string();
                    let why =
                        error.io_error().map_or_else(|| error.to_string(), ToString::to_string);
                    corpus.unlisted.push((path, why));
                }
            }
        }
        ensure!(!corpus.documents.is_empty(), "the corpus {} holds no XML file", folder.display());
        Ok(corpus)
    }
}

fn is_document(entry: &DirEntry) -> bool {
    let extension = entry.path().extension().unwrap_or_default();
    let is_among = |list: &[&str]| list.iter().any(|it| extension.eq_ignore_ascii_case(it));
    is_among(EXTENSIONS) || !is_among(ENTITY_EXTENSIONS) && has_xml_declaration(entry.path())
}

fn has_xml_declaration(path: &Path) -> bool {
    let mut start = Vec::new();
    let read = path.is_file()
        && File::open(path).and_then(|it| it.take(12).read_to_end(&mut start)).is_ok();
    // Without a BOM and the zeros of UTF-16.
    start.retain(|&byte| byte.is_ascii() && byte != 0);
    read && start.starts_with(b"<?xml")
}
