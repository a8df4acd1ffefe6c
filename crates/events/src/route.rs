//! The ways in which applications call a library, and the notes that they send.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Mode;

/// One of a shim's routes besides [`Route::MAIN`]. `xmlassay.h` defines them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Route {
    pub name: String,
    /// One sentence.
    #[serde(default)]
    pub summary: String,
    /// It promises the outcome and the events of `main`.
    #[serde(default)]
    pub same_events: bool,
    /// It runs in validating mode too.
    #[serde(default)]
    pub validates: bool,
    /// The shim's own work on it is linear in the document.
    #[serde(default)]
    pub linear: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum BadRoutes {
    #[error("it has over {} routes", Route::MOST)]
    TooMany,
    #[error("a route is called {0:?}, and a name has only lower-case letters, digits and hyphens")]
    Name(String),
    #[error("the name {0:?} of a route is taken")]
    Taken(String),
}

impl Route {
    /// The route that every parser has.
    pub const MAIN: &str = "main";

    /// The word that stands for every route.
    pub const ALL: &str = "all";

    pub const MOST: usize = 1024;

    pub fn runs_in(&self, mode: Mode) -> bool {
        mode == Mode::Plain || self.validates
    }

    /// Checks the list of one shim.
    pub fn check(routes: &[Self]) -> Result<(), BadRoutes> {
        if routes.len() > Self::MOST {
            return Err(BadRoutes::TooMany);
        }
        let mut taken = vec![Self::MAIN, Self::ALL];
        for Self { name, .. } in routes {
            let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
            if name.is_empty() || name.starts_with('-') || !name.chars().all(is_allowed) {
                return Err(BadRoutes::Name(name.clone()));
            } else if taken.contains(&name.as_str()) {
                return Err(BadRoutes::Taken(name.clone()));
            }
            taken.push(name);
        }
        Ok(())
    }
}

/// What a note is about. The numbers are those of the ABI and the wire.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    JsonSchema,
    strum::FromRepr,
)]
#[repr(u32)]
#[serde(rename_all = "kebab-case")]
pub enum Aspect {
    /// What the application gets.
    Content = 0,
    /// When it gets it, or where the parser says that it is.
    Delivery = 1,
}

/// Something that a route saw, and that is no event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note<'a> {
    pub aspect: Aspect,
    pub key: &'a str,
    pub value: Option<&'a [u8]>,
}
