use std::{
    collections::BTreeMap,
    env, fs,
    hash::Hash,
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
};

use anyhow::{Context, Result};
use xmlassay_files::write_atomically;
use xxhash_rust::xxh3::{Xxh3, xxh3_128};

use crate::Scratch;

/// The user's cache of what can be made again.
///
/// Each entry ends in a checksum of the rest, so a damaged one reads as absent. Bytes after the
/// end of a library, a program or a zip archive are ignored, so those can be used in place.
#[derive(Debug)]
pub struct Cache {
    folder: Option<PathBuf>,
}

/// A file that stays in place for as long as this value lives.
#[derive(Debug)]
pub struct Kept {
    pub path: PathBuf,
    _scratch: Option<Scratch>,
}

impl Cache {
    /// The cache that `XDG_CACHE_HOME` or else the home folder holds.
    pub fn of_user() -> Self {
        Self { folder: user_folder("XDG_CACHE_HOME", ".cache") }
    }

    pub fn path(&self, name: &str) -> Result<PathBuf> {
        let folder = self.folder.as_ref().context("there is no cache: set XDG_CACHE_HOME")?;
        Ok(folder.join(name))
    }

    pub fn read(&self, name: &str) -> Option<Vec<u8>> {
        let mut bytes = fs::read(self.path(name).ok()?).ok()?;
        let (content, &checksum) = bytes.split_last_chunk()?;
        (xxh3_128(content).to_le_bytes() == checksum).then_some(())?;
        bytes.truncate(content.len());
        Some(bytes)
    }

    pub fn write(&self, name: &str, content: &[u8]) -> Result<PathBuf> {
        let path = self.path(name)?;
        let folder = path.parent().expect("an entry is inside the cache");
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        write_atomically(&path, &[content, &xxh3_128(content).to_le_bytes()].concat())?;
        Ok(path)
    }

    /// The entry as a file, made now if need be, and in a temporary folder if the cache is read-only.
    pub(crate) fn file(&self, name: &str, make: impl FnOnce() -> Result<Vec<u8>>) -> Result<Kept> {
        let lock = lock_of(name);
        let _turn = lock.lock();
        if self.read(name).is_some() {
            return Ok(Kept { path: self.path(name)?, _scratch: None });
        }
        let content = make()?;
        if let Ok(path) = self.write(name, &content) {
            return Ok(Kept { path, _scratch: None });
        }
        let scratch = Scratch::new()?;
        let path = Self { folder: Some(scratch.path().into()) }.write(name, &content)?;
        Ok(Kept { path, _scratch: Some(scratch) })
    }
}

/// Lets one thread make an entry while the others that want it wait, as the parsers of one language
/// all want its worker.
fn lock_of(entry: &str) -> Arc<Mutex<()>> {
    static LOCKS: Mutex<BTreeMap<String, Arc<Mutex<()>>>> = Mutex::new(BTreeMap::new());
    LOCKS.lock().unwrap_or_else(PoisonError::into_inner).entry(entry.into()).or_default().clone()
}

/// The part of an entry's name that changes with what the entry is made from.
pub fn key(inputs: impl Hash) -> String {
    let mut hasher = Xxh3::new();
    inputs.hash(&mut hasher);
    format!("{:032x}", hasher.digest128())
}

/// Our folder below the one that an XDG variable names, or else below its default in the home.
pub fn user_folder(variable: &str, default: &str) -> Option<PathBuf> {
    let chosen = env::var_os(variable).map(PathBuf::from).filter(|it| it.is_absolute());
    Some(chosen.or_else(|| Some(env::home_dir()?.join(default)))?.join("xmlassay"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_damaged_entry_is_made_again() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache { folder: Some(folder.path().into()) };
        let first = cache.file("a/b", || Ok(b"first".into())).unwrap();
        cache.file("a/b", || panic!("it is cached")).unwrap();

        let mut bytes = fs::read(&first.path).unwrap();
        bytes[0] ^= 1;
        fs::write(&first.path, bytes).unwrap();
        assert_eq!(cache.read("a/b"), None);
        cache.file("a/b", || Ok(b"second".into())).unwrap();
        assert_eq!(cache.read("a/b").unwrap(), b"second");
    }
}
