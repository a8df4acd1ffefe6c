//! Keeps suites in the cache as they are once read, since reading one takes about as long as a run.

use xmlassay_conformance::Suite;
use xmlassay_host::Cache;

use crate::Result;

/// The suite that is kept under `name`, if `is_it` holds of that, or else the one that `read` gives.
pub fn kept_or(
    name: &str,
    is_it: impl Fn(&Suite) -> bool,
    read: impl FnOnce() -> Result<Suite>,
) -> Result<Suite> {
    let (cache, entry) = (Cache::of_user(), format!("suite/{name}-{}", Suite::CODE_DIGEST));
    let kept = cache.read(&entry).and_then(|bytes| postcard::from_bytes(&bytes).ok());
    if let Some(suite) = kept.filter(is_it) {
        return Ok(suite);
    }
    let suite = read()?;
    // Without it, the next run is only slower.
    let _ = postcard::to_stdvec(&suite).map(|bytes| cache.write(&entry, &bytes));
    Ok(suite)
}
