//! Renders runs and diffs. Parser messages and test sources stay text in every format.

pub mod checks;
mod data;
pub mod diff;
mod disagreement;
pub mod gate;
pub mod html;
mod junit;
pub mod line_diff;
mod markdown;
mod patterns;
mod reproduce;
pub mod results;
mod shell;
pub mod template;
pub mod text;

pub use data::Data;
pub use junit::junit;
pub use markdown::markdown;
