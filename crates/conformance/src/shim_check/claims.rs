//! Whether the parser behaves as its profile says. Claiming too much blames it for tests that
//! don't bind it, and claiming too little hides tests that do.

use xmlassay_events::{Edition, Namespaces};

use super::{Checked, Sample, SampleRunner, fail, skip_unless};
use crate::Outcome;

pub fn edition(runner: &SampleRunner<'_>) -> Checked {
    let named = |name: char| runner.sample(format!("<{name}/>"));
    let accepts = |name| Ok(runner.run(&named(name))?.is_accepted());
    // A parser that takes every name, or only ASCII ones, follows neither edition.
    skip_unless(accepts('é')? && !accepts('×')?, "its names follow neither edition")?;

    // Letters that only the fifth edition allows: of old Unicode, of later Unicode, and an ideograph.
    let fifth_only = ['\u{132}', '\u{1200}', '\u{3400}'];
    let accepted = fifth_only.into_iter().map(accepts).collect::<Checked<Vec<_>>>()?;
    let sample = named(fifth_only[0]);
    match runner.profile.edition {
        Edition::Fifth if !accepted.contains(&true) => fail(
            "it claims the 5th edition, and rejects the names that the 5th edition added",
            &[&sample],
            "Set `edition` to 4.",
        ),
        Edition::Fourth if !accepted.contains(&false) => fail(
            "it claims the 4th edition, and accepts the names that only the 5th allows",
            &[&sample],
            "Set `edition` to 5.",
        ),
        _ => Ok(()),
    }
}

/// Many parsers take any version number, so what counts is that the number changes the rules.
pub fn xml11(runner: &SampleRunner<'_>) -> Checked {
    let both = |content| {
        ["1.0", "1.1"].map(|it| runner.sample(format!("<?xml version='{it}'?><a>{content}</a>")))
    };
    let ([control_10, control_11], [nel_10, nel_11]) = (both("&#1;"), both("b\u{85}c"));
    let allows_controls =
        runner.run(&control_11)?.is_accepted() && runner.run(&control_10)?.is_rejected();
    let is_line_end = |sample| Ok(runner.run(sample)?.record.markup.contains("b\nc"));
    let has_line_ends = is_line_end(&nel_11)? && !is_line_end(&nel_10)?;

    if runner.profile.xml11 && !allows_controls && !has_line_ends {
        return fail(
            "it claims XML 1.1, and treats control characters and line ends as in 1.0",
            &[&control_11, &nel_11],
            "Set `xml11` to false, or turn on the parser's support for it.",
        );
    }
    if !runner.profile.xml11 && allows_controls && (has_line_ends || !runner.profile.events) {
        return fail(
            "it does not claim XML 1.1, and follows its rules where a document declares it",
            &[&control_11, &nel_11],
            "Set `xml11` to true.",
        );
    }
    Ok(())
}

pub fn namespaces(runner: &SampleRunner<'_>) -> Checked {
    const TAG: &str = "<p:a p:b='c' xmlns:p='urn:p'>";
    let sample = |text: &str, on| runner.sample(text).with_namespaces(on);
    // Without events, the only sign of namespaces is that an unbound prefix is refused.
    let processes = |on| -> Checked<(bool, Sample)> {
        let (bound, unbound) = (sample(&format!("{TAG}</p:a>"), on), sample("<p:a/>", on));
        let trial = runner.run(&bound)?;
        Ok(match runner.profile.events {
            true => (!trial.record.uris.is_empty(), bound),
            false => (trial.is_accepted() && runner.run(&unbound)?.is_rejected(), unbound),
        })
    };
    let ((when_on, on), (when_off, off)) = (processes(true)?, processes(false)?);
    let (actual, behaviour, evidence, remedy) = match (when_on, when_off) {
        (false, false) => (
            Namespaces::Never,
            "never processes them",
            &on,
            "Turn them on in the parser and pass on each name's URI, or set `namespaces` to never.",
        ),
        (true, false) => (
            Namespaces::Optional,
            "processes them when the request says so",
            &off,
            "Set `namespaces` to optional.",
        ),
        (true, true) => (
            Namespaces::Always,
            "processes them even when the request turns them off",
            &off,
            "Set `namespaces` to always, or to optional if the shim can follow the request.",
        ),
        (false, true) => {
            let problem = "it processes namespaces only when the request turns them off";
            return fail(problem, &[&on], "Follow the request's `namespaces`.");
        }
    };
    if actual != runner.profile.namespaces {
        let claim = match runner.profile.namespaces {
            Namespaces::Never => "it does not claim namespaces",
            Namespaces::Optional => "it claims that namespaces are optional",
            Namespaces::Always => "it claims that namespaces are always on",
        };
        return fail(format!("{claim}, and {behaviour}"), &[evidence], remedy);
    }
    if when_on && runner.profile.events {
        let record = runner.run(&on)?.record;
        let uris = ["p:a", "p:b"].map(|name| (name.to_owned(), "urn:p".to_owned()));
        if !record.markup.starts_with(TAG) || record.uris != uris {
            return fail(
                format!("its events spell \"{}\", with the URIs {:?}", record.markup, record.uris),
                &[&on],
                "Give each name as written, with its prefix and its URI, and list namespace \
                 declarations among the attributes.",
            );
        }
    }
    Ok(())
}

pub fn validation(runner: &SampleRunner<'_>) -> Checked {
    let of =
        |content| runner.sample(format!("<!DOCTYPE a [<!ELEMENT a (#PCDATA)>]><a>{content}</a>"));
    let (valid, invalid) = (of("b"), of("<b/>"));
    let plain = runner.run(&invalid)?;
    if runner.run(&valid)?.is_accepted() && plain.is_rejected() {
        return fail(
            "it rejects an invalid document when it is not asked to validate",
            &[&invalid],
            "Validate only when the request says so, and set `validation` to true.",
        );
    }

    let (valid, invalid) = (valid.validated(), invalid.validated());
    if !runner.profile.validation {
        if runner.venture(&valid)?.is_accepted()
            && runner.venture(&invalid)?.observation.outcome == Outcome::Invalid
        {
            let problem = "it does not claim validation, and finds validity errors";
            return fail(problem, &[&invalid], "Set `validation` to true.");
        }
        return Ok(());
    }
    let trial = runner.run(&valid)?;
    if !trial.is_accepted() {
        let problem = format!("a valid document is {}", trial.observation);
        return fail(problem, &[&valid], "Validate against the document's own DTD.");
    }
    match runner.run(&invalid)?.observation.outcome {
        Outcome::Invalid => Ok(()),
        Outcome::Rejected => fail(
            "a validity error counts as a rejection",
            &[&invalid],
            "Report it with the severity error and the category validity, and let the parse finish.",
        ),
        _ => fail(
            "it claims validation, and reports no validity error",
            &[&invalid],
            "Turn validation on when the request says so, and report each error with the severity \
             error and the category validity. Or set `validation` to false.",
        ),
    }
}
