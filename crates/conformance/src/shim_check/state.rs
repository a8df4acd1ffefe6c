//! Whether one document changes what happens to the next.

use super::{Checked, Sample, SampleRunner, events::SIMPLE, fail};
use crate::Observation;

pub fn check(runner: &SampleRunner<'_>) -> Checked {
    let of = |text: &str| runner.sample(text);
    let invalid = "<!DOCTYPE a [<!ELEMENT a EMPTY>]><a>b</a>";
    // Each is a document that could leave something behind, and one that would show it.
    let mut pairs = vec![
        (of("<a><b>c"), of("<z>\n<y/>\n</z>")),
        (of("<a>b</c>"), of("<z></y>")),
        (of("<!DOCTYPE a [<!ENTITY e 'b'>]><a>&e;</a>"), of("<a>&e;</a>")),
        (of("<!DOCTYPE a [<!ATTLIST a b CDATA 'c'>]><a/>"), of("<a/>")),
        (of("<a xmlns='urn:a' xmlns:p='urn:p'><b>"), of("<a><p:b/></a>")),
        (of("<?xml version='1.1'?><a/>"), of("<a>\u{85}</a>")),
        (of("<?xml version='1.0' encoding='ISO-8859-1'?><a/>"), of("<a>é</a>")),
    ];
    if runner.profile.validation {
        pairs.push((of(invalid).validated(), of(invalid)));
    }

    let simple = of(SIMPLE);
    repeats(runner, &simple, &simple)?;
    for (_, follower) in &pairs {
        runner.run(follower)?;
        repeats(runner, follower, &simple)?;
    }
    for (culprit, follower) in &pairs {
        for next in [&simple, follower] {
            runner.run(culprit)?;
            repeats(runner, culprit, next)?;
        }
    }
    Ok(())
}

/// Runs `sample` again, straight after `previous`.
fn repeats(runner: &SampleRunner<'_>, previous: &Sample, sample: &Sample) -> Checked {
    let then = runner.first_observation(sample).expect("it has been run before");
    let now = runner.run(sample)?.observation;
    // A message may name a temporary file or an address, so its words are not compared.
    let places =
        |it: &Observation| -> Vec<_> { it.diagnostics.iter().map(|it| it.position).collect() };
    let change = if now.outcome != then.outcome {
        format!("was {} at first, and is now {now}", then.outcome)
    } else if (&now.content, &now.flaws) != (&then.content, &then.flaws) {
        "now has other events than at first".into()
    } else if now.positions != then.positions || places(&now) != places(&then) {
        "now has other positions or diagnostics than at first".into()
    } else {
        return Ok(());
    };
    fail(
        format!("state is kept between documents: the second of these {change}"),
        &[previous, sample],
        "Use a fresh parser for each document, and reset the shim's own variables, after an error too.",
    )
}
