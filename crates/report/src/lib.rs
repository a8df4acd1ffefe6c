//! Renders runs. Parser messages and test sources stay text in every format.

pub mod changes;
mod data;
pub mod gate;
pub mod html;
mod junit;
pub mod line_diff;
mod markdown;
pub mod results;
pub mod shell;
pub mod template;
pub mod text;

pub use data::Data;
pub use junit::junit;
pub use markdown::markdown;
