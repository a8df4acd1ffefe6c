//! The file that `-o` names: checked before the work, and never one of the inputs.

use std::{
    collections::BTreeSet,
    fs::{self, File},
    io::{self, Write},
    os::fd::{AsFd, BorrowedFd},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use xmlassay_conformance::{
    Run, Suite,
    corpus::Corpus,
    suite::{FileResolver, Files, Survey},
};
use xmlassay_files::{check_replaceable, is_same_file, write_atomically};

use crate::{processors::Selected, stdout::stdout};

/// As many links as Linux follows.
const LINKS: usize = 40;

/// With no `-o`, it has no path and finds nothing to refuse.
#[derive(Clone, Copy, Debug)]
pub struct Output<'a>(Option<&'a Path>);

impl<'a> Output<'a> {
    /// Refuses a path that would fail only once the work is done.
    pub fn new(path: Option<&'a Path>) -> Result<Self> {
        let Some(file) = path else { return Ok(Self(None)) };
        let name = file.display();
        ensure!(!file.is_dir(), "cannot write {name}: it is a folder");
        let is_folders_name = file.as_os_str().as_encoded_bytes().ends_with(b"/");
        ensure!(
            real_path(file).is_some() && !is_folders_name,
            "cannot write {name}: its folder does not exist"
        );
        if standard_stream(file).is_none() && !is_stream(file) {
            check_replaceable(file)?;
        }
        Ok(Self(path))
    }

    /// Refuses to replace one of `inputs`, even one that is yet to be written.
    pub fn spare(self, inputs: impl IntoIterator<Item: AsRef<Path>>) -> Result<()> {
        let Some(output) = self.0.and_then(real_path) else { return Ok(()) };
        inputs.into_iter().try_for_each(|input| {
            let (input, is_file) = (input.as_ref(), output.is_file() || !output.exists());
            let is_output = is_file && real_path(input).is_some_and(|it| it == output);
            ensure!(!is_output, "-o would overwrite {}, which is an input", input.display());
            Ok(())
        })
    }

    pub fn spare_parser(self, selected: &Selected) -> Result<()> {
        if !self.exists() {
            return Ok(());
        }
        let library = &selected.processor.identity.library;
        self.spare(library.path.iter().chain(&library.loads))?;
        self.spare(selected.spec.files())
    }

    pub fn spare_suite(self, suite: &Suite) -> Result<()> {
        self.spare_documents(&suite.files, suite.paths())
    }

    pub fn spare_corpus(self, corpus: Option<&Corpus>) -> Result<()> {
        corpus.map_or(Ok(()), |it| self.spare_documents(&it.files, it.documents.iter()))
    }

    /// Spares the corpus that a saved run was made on, if that is still there.
    pub fn spare_saved_corpus(self, run: &Run) -> Result<()> {
        let folder = run.corpus.as_ref().and_then(|it| Files::folder(Path::new(it)).ok());
        let paths = run.processors.iter().flat_map(|it| &it.corpus).map(|file| &file.id);
        folder.map_or(Ok(()), |files| {
            self.spare_documents(&files, BTreeSet::from_iter(paths).into_iter())
        })
    }

    /// Spares the documents, and all that they name.
    fn spare_documents<'p>(
        self,
        files: &Files,
        mut paths: impl Iterator<Item = &'p String>,
    ) -> Result<()> {
        let Some(root) = files.root().filter(|_| self.exists()) else { return Ok(()) };
        let is_inside = self.0.and_then(real_path).is_some_and(|it| it.starts_with(root));
        paths.try_for_each(|path| {
            // A document may be a link to anywhere, but what it names must be in the folder.
            let document =
                if is_inside { files.read(path).unwrap_or_default() } else { [][..].into() };
            let named = Survey::by_text(&FileResolver::lenient(files), path, &document).files;
            self.spare(named.iter().map(|(path, _)| path).chain([path]).map(|it| root.join(it)))
        })
    }

    fn exists(self) -> bool {
        self.0.is_some_and(Path::is_file)
    }

    /// Writes the file, if one is wanted.
    pub fn save(self, bytes: impl FnOnce() -> Vec<u8>) -> Result<()> {
        self.0.map_or(Ok(()), |path| write(path, &bytes()))
    }

    /// Writes the file, or else standard output.
    pub fn write(self, bytes: &[u8]) -> Result<()> {
        if let Some(path) = self.0 {
            return write(path, bytes);
        }
        let mut out = stdout();
        out.write_all(bytes)?;
        Ok(out.flush()?)
    }

    /// Like [`Output::write`], for text with styles, which no file gets.
    pub fn write_styled(self, text: &[u8]) -> Result<()> {
        match self.0 {
            Some(path) => write(path, &anstream::adapter::strip_bytes(text).into_vec()),
            None => self.write(text),
        }
    }
}

/// A stream is there to be added to. Replacing the file behind it would lose what that holds.
fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let stream = match standard_stream(path) {
        Some(stream) => Ok(stream),
        None if is_stream(path) => File::options().append(true).open(path),
        None => return write_atomically(path, bytes),
    };
    let written = stream.and_then(|mut stream| stream.write_all(bytes));
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// Our own standard output or error, if that is where `path` leads.
fn standard_stream(path: &Path) -> Option<File> {
    let wanted = fs::metadata(path).ok()?;
    let if_wanted = |descriptor: BorrowedFd<'_>| {
        let stream = File::from(descriptor.try_clone_to_owned().ok()?);
        is_same_file(&stream.metadata().ok()?, &wanted).then_some(stream)
    };
    if_wanted(io::stdout().as_fd()).or_else(|| if_wanted(io::stderr().as_fd()))
}

/// Whether `path` is a device, a pipe or an open descriptor, such as /dev/fd/3.
fn is_stream(path: &Path) -> bool {
    let follow = |link: &PathBuf| Some(link.with_file_name(fs::read_link(link).ok()?));
    let mut links = std::iter::successors(Some(path.to_owned()), follow).take(LINKS);
    let is_descriptor = |link: PathBuf| {
        let folder = link.with_file_name("").canonicalize();
        link.is_symlink() && folder.is_ok_and(|it| it.starts_with("/proc") && it.ends_with("fd"))
    };
    fs::metadata(path).is_ok_and(|it| !it.is_file()) || links.any(is_descriptor)
}

/// The one name of a file, or of the place in an existing folder where it would be.
fn real_path(path: &Path) -> Option<PathBuf> {
    path.canonicalize().ok().or_else(|| {
        let path = std::path::absolute(path).ok()?;
        Some(path.parent()?.canonicalize().ok().filter(|it| it.is_dir())?.join(path.file_name()?))
    })
}
