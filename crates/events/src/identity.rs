use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Route;

/// What a parser says of itself, and what the host found out about its library.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Identity {
    pub name: String,
    pub language: String,
    pub library: Library,
    /// For a binding or a fork, the parser whose code does the work.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub engine: Option<String>,
    pub profile: Profile,
    /// What its documentation says that it omits on purpose. This frees it of no test.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub leaves_out: Option<String>,
    /// The options that the shim sets on its parser, for people to read.
    #[serde(default)]
    pub settings: Vec<String>,
    /// The restrictions that the kernel applied to the worker.
    #[serde(default)]
    pub confinement: Vec<String>,
    /// Those besides `main`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub routes: Vec<Route>,
    /// A digest of the shim's source, if that is ours and has routes, whose notes depend on it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shim_digest: Option<String>,
}

impl Identity {
    /// The route of this name, with the number by which a document asks for it.
    pub fn route(&self, name: &str) -> Option<(u16, &Route)> {
        (1..).zip(&self.routes).find(|(_, route)| route.name == name)
    }

    /// The names of the routes that run in `mode`, of which `main` is the first.
    pub fn route_names(&self, mode: Mode) -> impl Iterator<Item = &str> {
        let others = self.routes.iter().filter(move |it| it.runs_in(mode));
        [Route::MAIN].into_iter().chain(others.map(|it| it.name.as_str()))
    }
}

/// The build under test. Version strings don't identify one, so the file is recorded too.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Library {
    pub version: String,
    pub path: Option<String>,
    pub sha256: Option<String>,
    /// The package that the file came in, with its version.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub package: Option<String>,
    /// The other libraries that were loaded for it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub loads: Vec<String>,
}

/// What a parser claims, which decides the tests that bind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Profile {
    pub edition: Edition,
    pub xml11: bool,
    pub namespaces: Namespaces,
    /// It can validate against a DTD, so it has a validating mode.
    pub validation: bool,
    /// It reads external general entities.
    pub general_entities: bool,
    /// It reads external parameter entities and the external subset.
    pub parameter_entities: bool,
    /// It takes its input in the pieces that it is given.
    pub chunks: bool,
    /// It reports events, so its output can be checked.
    pub events: bool,
}

impl Profile {
    /// The least that a parser which reports events can claim.
    pub const MINIMAL: Self = Self {
        edition: Edition::Fifth,
        xml11: false,
        namespaces: Namespaces::Never,
        validation: false,
        general_entities: false,
        parameter_entities: false,
        chunks: false,
        events: true,
    };

    pub fn modes(&self) -> &'static [Mode] {
        if self.validation { &[Mode::Plain, Mode::Validating] } else { &[Mode::Plain] }
    }
}

impl Default for Profile {
    fn default() -> Self {
        Self::MINIMAL
    }
}

/// The edition of XML 1.0. The fifth allows many more characters in names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "u32", into = "u32")]
pub enum Edition {
    Fourth = 4,
    Fifth = 5,
}

const NOT_AN_EDITION: &str = "the edition of XML 1.0 must be 4 or 5";

impl TryFrom<u32> for Edition {
    type Error = &'static str;

    fn try_from(number: u32) -> Result<Self, Self::Error> {
        match number {
            4 => Ok(Self::Fourth),
            5 => Ok(Self::Fifth),
            _ => Err(NOT_AN_EDITION),
        }
    }
}

impl From<Edition> for u32 {
    fn from(edition: Edition) -> Self {
        edition as u32
    }
}

impl FromStr for Edition {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse::<u32>().map_err(|_| NOT_AN_EDITION)?.try_into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Namespaces {
    Never = 0,
    Optional = 1,
    Always = 2,
}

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
    strum::Display,
    strum::EnumString,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Mode {
    Plain,
    Validating,
}
