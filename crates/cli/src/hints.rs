//! Errors in the words of the command line. The libraries name no option.

use std::error::Error as AnyError;

use xmlassay_conformance::{checks::Label, diff::Incomparable};
use xmlassay_driver::{Error, W3C_URL};
use xmlassay_host::{NoHello, Spec, Unavailable, UnknownProcessor};

use crate::commands::Cli;

/// An error and its causes, each with what the command line can do about it.
pub fn explain(error: &anyhow::Error) -> String {
    let error = match error.downcast_ref() {
        Some(Error::Open(inner)) => inner,
        _ => error,
    };
    error.chain().map(with_hint).collect::<Vec<_>>().join(": ")
}

/// One line on why a processor cannot run.
pub fn obstacle(spec: &Spec, error: &Error) -> String {
    let unavailable = match error {
        Error::Open(inner) => inner.downcast_ref::<Unavailable>(),
        _ => None,
    };
    let other = || format!("it does not start; `xmlassay test {spec}` says why");
    unavailable.map_or_else(other, ToString::to_string)
}

fn with_hint(cause: &(dyn AnyError + 'static)) -> String {
    let mut message = cause.to_string();
    if let Some(error) = cause.downcast_ref().or(cause.downcast_ref::<Box<Error>>().map(|it| &**it))
    {
        return of_driver(error);
    } else if cause.is::<UnknownProcessor>() {
        message.push_str("\n`xmlassay list` shows them all");
    } else if cause.is::<NoHello>() {
        // The lines after the first are what the worker printed.
        let end = message.find('\n').unwrap_or(message.len());
        message.insert_str(end, "; --timeout gives it longer");
    }
    message
}

fn of_driver(error: &Error) -> String {
    match error {
        Error::ProfileNotTaken => {
            "--profile is only for shim@, worker@, command@ and java-sax@; --edition is for any"
                .into()
        }
        Error::Fetch(_) => format!(
            "{error}\nGet {W3C_URL} by other means, and pass it with --suite FILE\n\
             or store it with `xmlassay suite fetch --from FILE`. `--suite extra` needs no download."
        ),
        Error::OtherSuite(_) => format!("{error}: name that suite with --suite"),
        Error::OnlyInExtra(_) => format!("{error}: add --suite all"),
        Error::OutsideRoot => "it is not below --root".into(),
        Error::OutputIsInput(path) => {
            format!("-o would overwrite {}, which is an input", path.display())
        }
        Error::UnknownIds { .. } => {
            format!(
                "{error}\nCorrect or delete the entry, or name the baseline's suite with --suite"
            )
        }
        Error::TakesNoChunks(_) => format!("{error}, so --chunks cannot be checked"),
        Error::Incomparable(Incomparable::SeveralParsers(_)) => {
            format!("{error}: choose one with --processor")
        }
        Error::CorpusNeedsProcessor => {
            "--corpus needs a processor: a saved run holds its own results".into()
        }
        Error::NoDifference(..) => {
            format!("{error}; --route and --chunks try other ways to parse it")
        }
        Error::SavedWithoutCorpus => format!("{error}: save it with `compare --corpus`"),
        Error::SavedWithOtherChunks => format!("{error}: save it with the same --chunks"),
        Error::SavedWithoutCheck(Label { name, .. }) => match Cli::has_command(name) {
            true => format!("--{name} needs a processor, or a run file from `xmlassay {name} -o`"),
            false => format!("{error}: save it with `compare --check {name}`"),
        },
        _ => error.to_string(),
    }
}
