//! The profile that a user states for a processor of their own.

use std::{fmt, str::FromStr};

use anyhow::{Error, Result, anyhow, bail, ensure};
use xmlassay_events::{Edition, Namespaces, Profile};
use xmlassay_text::did_you_mean;

type Switch = fn(&mut Profile) -> &mut bool;

const SWITCHES: [(&str, Switch); 5] = [
    ("xml11", |it| &mut it.xml11),
    ("general-entities", |it| &mut it.general_entities),
    ("parameter-entities", |it| &mut it.parameter_entities),
    ("validation", |it| &mut it.validation),
    ("chunks", |it| &mut it.chunks),
];

/// One change to a profile, such as `xml11`, `no-chunks` or `edition=4`.
#[derive(Clone, Copy, Debug)]
pub enum Claim {
    Edition(Edition),
    Namespaces(Namespaces),
    Switch(&'static str, Switch, bool),
}

impl Claim {
    pub(crate) fn apply(self, profile: &mut Profile) -> Result<()> {
        let before = *profile;
        match self {
            Self::Edition(edition) => profile.edition = edition,
            Self::Namespaces(namespaces) => profile.namespaces = namespaces,
            Self::Switch(_, switch, on) => *switch(profile) = on,
        }
        let gained =
            (profile.validation && !before.validation) || (profile.chunks && !before.chunks);
        ensure!(
            profile.events || !gained,
            "a command cannot claim validation or chunks: it gets a whole file, and its exit \
             status cannot tell invalid from not well-formed"
        );
        Ok(())
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Edition(edition) => write!(f, "edition={}", u32::from(edition)),
            Self::Namespaces(Namespaces::Never) => f.write_str("namespaces=never"),
            Self::Namespaces(Namespaces::Optional) => f.write_str("namespaces=optional"),
            Self::Namespaces(Namespaces::Always) => f.write_str("namespaces=always"),
            Self::Switch(name, _, on) => write!(f, "{}{name}", if on { "" } else { "no-" }),
        }
    }
}

impl FromStr for Claim {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // The run file spells these with underscores.
        let text = text.to_lowercase().replace('_', "-");
        let (key, value) = text.split_once('=').unwrap_or((&text, "true"));
        let (key, value) = match (key.trim().strip_prefix("no-"), value.trim()) {
            (Some(key), "true") => (key, "false"),
            (_, value) => (key.trim(), value),
        };
        Ok(match (key, value) {
            ("edition", _) => Self::Edition(value.parse().map_err(Error::msg)?),
            ("namespaces", "never" | "false") => Self::Namespaces(Namespaces::Never),
            ("namespaces", "optional") => Self::Namespaces(Namespaces::Optional),
            ("namespaces", "always") => Self::Namespaces(Namespaces::Always),
            ("namespaces", _) => bail!("write namespaces=never, =optional or =always"),
            _ => {
                let found = SWITCHES.iter().find(|(name, _)| *name == key).ok_or_else(|| {
                    let names = SWITCHES.iter().map(|it| it.0).chain(["edition", "namespaces"]);
                    anyhow!("a profile has no `{key}`{}", did_you_mean(key, names))
                })?;
                let on = value.parse().map_err(|_| anyhow!("write {key} or no-{key}"))?;
                Self::Switch(found.0, found.1, on)
            }
        })
    }
}
