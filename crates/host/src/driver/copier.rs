//! Copies a document and the files that it names, for a worker that opens files by itself.
//!
//! Such a worker may change what it is given, so each document gets a new copy. It also follows
//! references without asking us, so it gets no document that would lead it out of the copy.

use std::{
    fs, io,
    os::unix::ffi::OsStringExt,
    path::{Component, Path},
};

use anyhow::{Result, ensure};
use xmlassay_events::{Entity, Job, NamedFiles, Parser};

use super::{Launch, Limits, Processor};
use crate::{BUILT_IN, Scratch};

#[derive(Debug)]
pub struct Copier {
    scratch: Scratch,
    /// Started when a resolver first wants it.
    scout: Option<Box<Processor>>,
}

pub enum Copied {
    /// The answer to the worker: the copy's root as the URI, and the document's path as the bytes.
    At(Entity<'static>),
    /// Nothing was copied, because the document has this reference to a file outside its tree.
    NamesOutside(String),
}

impl Copier {
    pub fn new() -> Result<Self> {
        Ok(Self { scratch: Scratch::new()?, scout: None })
    }

    pub fn copy(&mut self, job: &Job<'_>) -> Result<Copied> {
        let scout = &mut |job: Job<'_>| self.scout(job).map_err(io::Error::other);
        let NamedFiles { path, files, outside } = job.resolver.named_files(job.document, scout)?;
        if let Some(reference) = outside {
            return Ok(Copied::NamesOutside(reference));
        }
        let root = self.scratch.path().join("xmlassay");
        match fs::remove_dir_all(&root) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            removed => removed?,
        }
        files.iter().try_for_each(|(path, bytes)| write(&root, path, bytes))?;
        write(&root, &path, job.document.bytes)?;
        let bytes = root.join(path).into_os_string().into_vec().into();
        Ok(Copied::At(Entity { uri: root.display().to_string(), bytes }))
    }

    fn scout(&mut self, job: Job<'_>) -> Result<()> {
        let start = || Processor::start(Launch::own(["linked", BUILT_IN])?, Limits::default());
        let scout = self.scout.take().map_or_else(|| start().map(Box::new), Ok)?;
        self.scout.insert(scout).parse_one(job, || ())?;
        Ok(())
    }
}

fn write(root: &Path, path: &str, bytes: &[u8]) -> Result<()> {
    let mut steps = Path::new(path).components();
    let is_below = steps.all(|it| matches!(it, Component::Normal(_) | Component::CurDir));
    ensure!(is_below, "{path} is outside the suite");
    let file = root.join(path);
    fs::create_dir_all(file.parent().unwrap_or(root))?;
    Ok(fs::write(file, bytes)?)
}
