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
use xmlassay_events::{Entity, Hazard, Job, NamedFiles};

use crate::{Host, Processor, Scratch};

#[derive(Debug)]
pub struct Copier {
    scratch: Scratch,
    scout: Box<Processor>,
}

pub enum Copied {
    /// The answer to the worker: the copy's root as the URI, and the document's path as the bytes.
    At(Entity<'static>),
    Nothing(Hazard),
}

impl Copier {
    pub fn new(host: Host) -> Result<Self> {
        Ok(Self { scratch: Scratch::new()?, scout: host.open_built_in()?.into() })
    }

    pub fn copy(&self, job: &Job<'_>) -> Result<Copied> {
        let NamedFiles { path, files, hazard } =
            job.resolver.named_files(job.document, &*self.scout)?;
        if let Some(hazard) = hazard {
            return Ok(Copied::Nothing(hazard));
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
}

fn write(root: &Path, path: &str, bytes: &[u8]) -> Result<()> {
    let mut steps = Path::new(path).components();
    let is_below = steps.all(|it| matches!(it, Component::Normal(_) | Component::CurDir));
    ensure!(is_below, "{path} is outside the suite");
    let file = root.join(path);
    fs::create_dir_all(file.parent().unwrap_or(root))?;
    Ok(fs::write(file, bytes)?)
}
