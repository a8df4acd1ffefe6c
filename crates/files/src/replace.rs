//! Replaces a file whole.

use std::{
    fs::{self, File, Metadata},
    io::{self, Write},
    os::unix::fs::MetadataExt,
    path::Path,
};

use anyhow::{Context, Result};
use atomic_write_file::AtomicWriteFile;

/// Replaces a file so that it is never seen half-written, whatever happens to this process.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || -> io::Result<()> {
        let mut file = replacement(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Fails where [`write_atomically`] could not even begin, and changes nothing.
pub fn check_replaceable(path: &Path) -> Result<()> {
    let begun = replacement(path).and_then(AtomicWriteFile::discard);
    begun.with_context(|| format!("cannot write {}", path.display()))
}

fn replacement(path: &Path) -> io::Result<AtomicWriteFile> {
    if fs::metadata(path).is_ok_and(|it| !it.is_file()) {
        return Err(io::Error::other("it is not a regular file"));
    }
    AtomicWriteFile::open(fs::canonicalize(path).unwrap_or(path.into()))
}

/// Replaces a file with what `change` makes of its bytes, which are none if it is new. Processes
/// that do so at once take turns, so each sees the others' changes.
pub fn update_atomically(path: &Path, change: impl FnOnce(&[u8]) -> Result<Vec<u8>>) -> Result<()> {
    let lock = || loop {
        let file = File::options().append(true).create(true).open(path)?;
        file.lock()?;
        // Whoever had the lock before may have put a new file in this one's place.
        if is_same_file(&file.metadata()?, &fs::metadata(path)?) {
            return io::Result::Ok((file, fs::read(path)?));
        }
    };
    let (_lock, bytes) = lock().with_context(|| format!("cannot write {}", path.display()))?;
    write_atomically(path, &change(&bytes)?)
}

pub fn is_same_file(one: &Metadata, other: &Metadata) -> bool {
    (one.dev(), one.ino()) == (other.dev(), other.ino())
}
