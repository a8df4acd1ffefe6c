//! A path that the user names for a result: a file to replace, or a stream to add to.

use std::{
    fs::{self, File},
    io::{self, Write},
    os::fd::{AsFd, BorrowedFd},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use crate::replace::{check_replaceable, is_same_file, write_atomically};

/// As many links as Linux follows.
const LINKS: usize = 40;

#[derive(Clone, Copy, Debug)]
pub struct Destination<'a>(&'a Path);

impl<'a> Destination<'a> {
    /// Refuses a path that would fail only once the work is done.
    pub fn new(path: &'a Path) -> Result<Self> {
        let name = path.display();
        ensure!(!path.is_dir(), "cannot write {name}: it is a folder");
        let is_folders_name = path.as_os_str().as_encoded_bytes().ends_with(b"/");
        ensure!(
            real_path(path).is_some() && !is_folders_name,
            "cannot write {name}: its folder does not exist"
        );
        if standard_stream(path).is_none() && !is_stream(path) {
            check_replaceable(path)?;
        }
        Ok(Self(path))
    }

    pub fn path(self) -> &'a Path {
        self.0
    }

    /// A stream is there to be added to. Replacing the file behind it would lose what that holds.
    pub fn write(self, bytes: &[u8]) -> Result<()> {
        let Self(path) = self;
        let stream = match standard_stream(path) {
            Some(stream) => Ok(stream),
            None if is_stream(path) => File::options().append(true).open(path),
            None => return write_atomically(path, bytes),
        };
        let written = stream.and_then(|mut stream| stream.write_all(bytes));
        written.with_context(|| format!("cannot write {}", path.display()))
    }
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
pub fn real_path(path: &Path) -> Option<PathBuf> {
    path.canonicalize().ok().or_else(|| {
        let path = std::path::absolute(path).ok()?;
        Some(path.parent()?.canonicalize().ok().filter(|it| it.is_dir())?.join(path.file_name()?))
    })
}
