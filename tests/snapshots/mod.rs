//! Whole screens and files, held against those in `expected`.
//!
//! After a change that is meant, run `INSTA_UPDATE=always scripts/test snapshots` and read the diff.

mod diff;
mod report;
mod sample;
mod screens;
