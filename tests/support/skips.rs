//! Checks that this machine cannot make in full.

use std::{
    env,
    fmt::Debug,
    io::{self, Write},
    thread,
};

/// Says that a check is left out, or fails if `XMLASSAY_NO_SKIPS` is set, as `.ci/run` sets it.
#[track_caller]
pub fn skip(what: &str) {
    let allowed = env::var_os("XMLASSAY_NO_SKIPS").is_none_or(|it| it.is_empty());
    assert!(allowed, "XMLASSAY_NO_SKIPS forbids skipping {what}");
    let line = format!("SKIPPED in {}: {what}\n", thread::current().name().unwrap_or("a test"));
    // The harness hides what `eprintln!` prints in a test that passes.
    io::stderr().write_all(line.as_bytes()).unwrap();
}

/// Checks a parser's scores against those that one version of it is known to get.
///
/// Another version may get others. That counts as a skip, and they must still be `above_floor`.
#[track_caller]
pub fn assert_scores<T: Debug + PartialEq>(
    parser: &str,
    is_known_version: bool,
    scores: T,
    known: T,
    above_floor: bool,
) {
    if is_known_version {
        assert_eq!(scores, known, "{parser}");
    } else if scores != known {
        assert!(above_floor, "{parser} has {scores:?}, far below {known:?}");
        skip(&format!("the exact scores of {parser}: this version has {scores:?}, not {known:?}"));
    }
}
