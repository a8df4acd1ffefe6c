//! The cache that the tests share. Nothing in it comes from the user, or from another build.

use std::{
    fs,
    os::unix::fs::MetadataExt,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use super::BINARY;

/// The value of `XDG_CACHE_HOME`.
pub static CACHE: LazyLock<PathBuf> = LazyLock::new(|| {
    let profile = Path::new(BINARY).parent().unwrap().file_name().unwrap();
    let caches = Path::new(env!("CARGO_TARGET_TMPDIR")).join("caches").join(profile);
    let built = fs::metadata(BINARY).unwrap();
    let ours = caches.join(format!("{}.{}-{}", built.mtime(), built.mtime_nsec(), built.len()));
    fs::create_dir_all(&ours).unwrap();
    for cache in fs::read_dir(&caches).unwrap().flatten().filter(|it| it.path() != ours) {
        // With a process for each test, another may be removing it too.
        let _ = fs::remove_dir_all(cache.path());
    }
    ours
});
