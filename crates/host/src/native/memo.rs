//! Answers that cost a process or a pass over a file, kept in the cache for a quick warm start.

use std::{
    fs,
    hash::Hash,
    os::unix::fs::MetadataExt,
    path::Path,
    time::{Duration, UNIX_EPOCH},
};

use anyhow::Result;
use serde::{Serialize, de::DeserializeOwned};

use crate::{Cache, cache};

/// File systems count time in ticks, so a file that is younger could change and keep its stamp.
const SETTLED: Duration = Duration::from_secs(2);

/// Changes whenever a file does. Unlike the modification time, the change time can't be set back.
#[derive(Debug, Hash)]
struct Stamp {
    inode: (u64, u64),
    size: u64,
    changed: Duration,
}

impl Stamp {
    fn of(path: &Path) -> Option<Self> {
        let file = fs::metadata(path).ok()?;
        let changed = Duration::new(file.ctime().try_into().ok()?, file.ctime_nsec() as u32);
        Some(Self { inode: (file.dev(), file.ino()), size: file.size(), changed })
    }

    fn is_settled(&self) -> bool {
        (UNIX_EPOCH + self.changed).elapsed().is_ok_and(|age| age > SETTLED)
    }
}

/// The answer to `question`, which holds for as long as `files` stay as they are, or absent.
pub fn remember<T: Serialize + DeserializeOwned>(
    question: impl Hash,
    files: &[impl AsRef<Path>],
    answer: impl FnOnce() -> Result<T>,
) -> Result<T> {
    let stamps: Vec<_> = files.iter().map(|it| (it.as_ref(), Stamp::of(it.as_ref()))).collect();
    let key = cache::key((env!("CARGO_PKG_VERSION"), question, &stamps));
    let (cache, entry) = (Cache::of_user(), format!("facts/{key}"));
    if let Some(known) = cache.read(&entry).and_then(|it| serde_json::from_slice(&it).ok()) {
        return Ok(known);
    }
    let answer = answer()?;
    if stamps.iter().flat_map(|(_, stamp)| stamp).all(Stamp::is_settled)
        && let Ok(json) = serde_json::to_vec(&answer)
    {
        // A read-only cache costs time and nothing else.
        let _ = cache.write(&entry, &json);
    }
    Ok(answer)
}

pub fn about_file<T: Serialize + DeserializeOwned>(
    question: &str,
    file: &Path,
    answer: impl FnOnce() -> Result<T>,
) -> Result<T> {
    remember(question, &[file], answer)
}

pub fn sha256(file: &Path) -> Result<String> {
    about_file("sha256", file, || xmlassay_files::sha256(file))
}
