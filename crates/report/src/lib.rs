//! Renders runs and diffs. Parser messages and test sources stay text in every format.

mod answer;
mod caveats;
pub mod checks;
mod data;
pub mod diff;
mod disagreement;
mod divergence;
pub mod export;
pub mod gate;
pub mod html;
pub mod hunt;
mod junit;
pub mod line_diff;
mod markdown;
mod patterns;
mod reproduce;
pub mod results;
mod sample;
mod shell;
mod synopsis;
pub mod template;
pub mod text;
mod units;

pub use data::Data;
pub use junit::junit;
pub use markdown::markdown;
pub use synopsis::SavedHunt;
