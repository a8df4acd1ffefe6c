//! Renders runs. Parser messages and test sources stay text in every format.

pub mod changes;
mod data;
pub mod gate;
pub mod html;
mod junit;
mod markdown;
pub mod template;
pub mod text;
pub mod words;

pub use data::Data;
pub use junit::junit;
pub use markdown::markdown;
