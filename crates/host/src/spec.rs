use std::{fmt, str::FromStr};

use anyhow::{Error, Result, anyhow, ensure};
use xmlassay_events::{Mode, Profile};

/// A processor as the command line names it: `NAME[:MODE][@WHERE]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spec {
    pub name: String,
    /// `None` means every mode that the parser has.
    pub mode: Option<Mode>,
    pub place: Option<String>,
}

impl Spec {
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), mode: None, place: None }
    }

    pub fn in_mode(&self, mode: Mode) -> Self {
        Self { mode: Some(mode), ..self.clone() }
    }

    /// The modes that this asks for, of a parser with the given profile.
    pub fn modes(&self, profile: &Profile) -> Result<Vec<Mode>> {
        let Some(mode) = self.mode else { return Ok(profile.modes().to_vec()) };
        ensure!(profile.modes().contains(&mode), "{} has no {mode} mode", self.name);
        Ok(vec![mode])
    }
}

impl FromStr for Spec {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (head, place) = split(text, '@');
        let (name, mode) = split(head, ':');
        ensure!(place != Some(""), "`{text}` has nothing after its @");
        let mode = mode.map(str::to_lowercase).map(|word| {
            let unknown = |_| anyhow!("`{word}` is not a mode: the modes are plain and validating");
            word.parse().map_err(unknown)
        });
        Ok(Self {
            name: name.to_lowercase(),
            mode: mode.transpose()?,
            place: place.map(String::from),
        })
    }
}

fn split(text: &str, at: char) -> (&str, Option<&str>) {
    text.split_once(at).map_or((text, None), |(before, after)| (before, Some(after)))
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        if let Some(mode) = self.mode {
            write!(f, ":{mode}")?;
        }
        self.place.iter().try_for_each(|place| write!(f, "@{place}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_place_may_hold_colons_and_at_signs() {
        let spec: Spec = "LibXML2:validating@/opt/a:b@c".parse().unwrap();
        assert_eq!(spec.mode, Some(Mode::Validating));
        assert_eq!(spec.place.as_deref(), Some("/opt/a:b@c"));
        assert_eq!(spec.to_string(), "libxml2:validating@/opt/a:b@c");
    }

    #[test]
    fn an_unknown_mode_and_an_empty_place_are_refused() {
        assert!("expat:strict".parse::<Spec>().is_err());
        assert!("expat@".parse::<Spec>().is_err());
    }
}
