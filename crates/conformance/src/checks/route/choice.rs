use std::collections::BTreeSet;

use xmlassay_events::{Identity, Mode, Route};

/// The routes that are asked for. The default is `main` alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RouteChoice {
    All,
    Named(BTreeSet<String>),
}

impl Default for RouteChoice {
    fn default() -> Self {
        Self::Named([Route::MAIN.into()].into())
    }
}

impl RouteChoice {
    /// Reads names as people type them, of which `all` stands for every route.
    pub fn of_words(words: &[String]) -> Self {
        let names: BTreeSet<_> = words.iter().map(|it| it.trim().to_lowercase()).collect();
        if names.contains(Route::ALL) { Self::All } else { Self::Named(names) }
    }

    pub fn has(&self, name: &str) -> bool {
        match self {
            Self::All => true,
            Self::Named(names) => names.contains(name),
        }
    }

    /// The chosen routes that a parser has in `mode`, in its own order.
    pub fn of<'a>(&self, identity: &'a Identity, mode: Mode) -> impl Iterator<Item = &'a str> {
        identity.route_names(mode).filter(|name| self.has(name))
    }

    /// The names that it spells out.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let names = match self {
            Self::All => None,
            Self::Named(names) => Some(names),
        };
        names.into_iter().flatten().map(String::as_str)
    }
}
