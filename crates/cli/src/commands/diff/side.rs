use std::{borrow::Cow, path::Path};

use anyhow::{Result, ensure};
use xmlassay_conformance::Run;
use xmlassay_host::Spec;
use xmlassay_shims::SHIMS;

use super::{Diff, beyond::Beyond};
use crate::{
    output::Output,
    processors::{ProcessorOptions, Selected},
    work::{Work, read_run},
};

/// One side of a diff.
pub enum Side {
    Saved(Box<Run>),
    Live(Box<Selected>),
}

impl Side {
    pub fn open(argument: &str, diff: &Diff, output: Output<'_>) -> Result<Self> {
        if !names_a_file(argument) {
            let selected = diff.options.open(&argument.parse()?)?;
            output.spare_parser(&selected)?;
            return Ok(Self::Live(selected.into()));
        }
        output.spare([argument])?;
        let mut run = read_run(Path::new(argument))?;
        output.spare_saved_corpus(&run)?;
        run.select(&diff.suite.only)?;
        if let Some(name) = &diff.processor {
            run.processors.retain(|it| it.identity.name == *name || it.spec == *name);
            ensure!(!run.processors.is_empty(), "{argument} holds no results of {name}");
        }
        Ok(Self::Saved(run.into()))
    }

    /// Drops the corpus of a saved run that a processor is to be held against, and says if it had one.
    pub fn leave_out_corpus(sides: &mut [Self; 2]) -> bool {
        let ([Self::Saved(run), Self::Live(_)] | [Self::Live(_), Self::Saved(run)]) = sides else {
            return false;
        };
        run.processors.iter_mut().for_each(|processor| processor.corpus.clear());
        run.corpus.take().is_some()
    }

    /// Whether the user has said which modes to compare: by naming one, or by saving a run that a
    /// processor is then to follow.
    pub fn have_chosen_modes(sides: &[Self; 2]) -> bool {
        let live: Vec<_> = sides.iter().filter_map(Self::live).collect();
        let follows_saved = matches!(live[..], [it] if it.processor.identity.profile.validation);
        follows_saved || live.iter().any(|it| it.spec.mode.is_some())
    }

    pub fn saved(&self) -> Option<&Run> {
        match self {
            Self::Saved(run) => Some(run),
            Self::Live(_) => None,
        }
    }

    pub fn spec(&self) -> Option<&Spec> {
        Some(&self.live()?.spec)
    }

    fn live(&self) -> Option<&Selected> {
        match self {
            Self::Saved(_) => None,
            Self::Live(selected) => Some(selected),
        }
    }

    pub fn run(
        &self,
        work: Option<Work<'_>>,
        beyond: &Beyond,
        options: &ProcessorOptions,
    ) -> Result<Cow<'_, Run>> {
        let selected = match self {
            Self::Saved(run) => return Ok(Cow::Borrowed(run)),
            Self::Live(selected) => &**selected,
        };
        let mut run = match work {
            Some(work) => work.run([selected])?,
            None => Run::without_suite(
                selected.modes.iter().map(|&it| selected.empty_run(it)).collect(),
            ),
        };
        beyond.add(&mut run, selected, options)?;
        Ok(Cow::Owned(run))
    }
}

/// A parser's name wins over a file of that name, such as the folder `expat` of its source.
fn names_a_file(argument: &str) -> bool {
    let name = argument.parse().map_or(String::new(), |spec: Spec| spec.name);
    let is_known = SHIMS.iter().any(|shim| shim.name == name);
    !is_known && (name.contains(['/', '.']) || Path::new(argument).is_file())
}
