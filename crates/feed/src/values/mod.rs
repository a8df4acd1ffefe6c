//! The kinds of value that many elements share. Each public function of two arguments is a
//! [`Check`](crate::engine::rule::Check).

pub mod country;
pub mod date;
pub mod email;
pub mod html;
pub mod id;
pub mod iso8601;
pub mod language;
pub mod media_type;
mod misread;
pub mod number;
pub mod play_time;
#[cfg(test)]
mod properties;
#[cfg(test)]
mod tests;
pub mod text;
pub mod url;

use std::sync::OnceLock;

use rustc_hash::FxHashSet;

use crate::{
    base::Message,
    engine::rule::{Rules, text},
};

/// An element that holds plain text.
pub static PLAIN: Rules = &[text(text::plain)];
/// An element that holds an absolute URL.
pub static URL: Rules = &[text(url::absolute)];

pub static MESSAGES: &[&[&Message]] = &[
    country::MESSAGES,
    date::MESSAGES,
    date::mail::MESSAGES,
    email::MESSAGES,
    html::MESSAGES,
    html::escaping::MESSAGES,
    html::links::MESSAGES,
    id::MESSAGES,
    iso8601::MESSAGES,
    language::MESSAGES,
    media_type::MESSAGES,
    number::MESSAGES,
    play_time::MESSAGES,
    text::MESSAGES,
    url::MESSAGES,
    url::leftovers::MESSAGES,
];

/// A long list of names, written with spaces between them.
pub struct WordList {
    list: &'static str,
    set: OnceLock<FxHashSet<&'static str>>,
}

impl WordList {
    pub const fn new(list: &'static str) -> Self {
        Self { list, set: OnceLock::new() }
    }

    pub fn contains(&self, word: &str) -> bool {
        self.set.get_or_init(|| self.list.split_whitespace().collect()).contains(word)
    }
}
