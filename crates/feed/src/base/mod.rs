//! What every layer speaks in: options, limits, messages, and the log of findings.

pub mod ascii;
pub mod contents;
pub mod file_type;
mod finding;
pub mod limits;
pub mod locator;
pub mod log;
mod message;
mod options;
mod resolved;
mod secrets;

pub(crate) use self::message::messages;
pub use self::{
    finding::{Finding, ItemName, Occurrence},
    message::{Example, Level, Message},
    options::{Options, Profile},
    resolved::Resolved,
    secrets::Secrets,
};
