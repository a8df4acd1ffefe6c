//! Whether the parser reads the kinds of external entity that its profile says it does.

use super::{Checked, Sample, SampleRunner, fail};

const MARK: &str = "read";
const DECLARATIONS: &str = "<!ENTITY e 'read'><!ATTLIST a b CDATA 'read'>";

pub fn general(runner: &SampleRunner<'_>) -> Checked {
    let document = runner.sample("<!DOCTYPE a [<!ENTITY e SYSTEM 'e.ent'>]><a>&e;</a>");
    let sample = document.with_entity("e.ent", MARK);
    match (runner.profile.general_entities, shortfall(runner, &sample)?) {
        (true, Some(shortfall)) => fail(
            format!("it claims external general entities, and {shortfall}"),
            &[&sample],
            "Have the parser read them from the host's resolver, or set `general_entities` to false.",
        ),
        (false, None) => fail(
            "it does not claim external general entities, and reads one",
            &[&sample],
            "Set `general_entities` to true.",
        ),
        _ => Ok(()),
    }
}

pub fn parameter(runner: &SampleRunner<'_>) -> Checked {
    let of = |doctype: &str| runner.sample(format!("<!DOCTYPE a {doctype}><a>&e;</a>"));
    let subset = of("SYSTEM 'a.dtd'").with_entity("a.dtd", DECLARATIONS);
    let entity = of("[<!ENTITY % p SYSTEM 'p.ent'>%p;]").with_entity("p.ent", DECLARATIONS);
    let standalone = runner
        .sample("<?xml version='1.0' standalone='yes'?><!DOCTYPE a SYSTEM 'a.dtd'><a/>")
        .with_entity("a.dtd", "<!ELEMENT a EMPTY>");

    // The claim covers all of these, so a parser that reads only some cannot make it.
    for sample in [&subset, &entity, &standalone] {
        match shortfall(runner, sample)? {
            None => {}
            Some(_) if !runner.profile.parameter_entities => return Ok(()),
            Some(shortfall) => {
                return fail(
                    format!("it claims external parameter entities and subsets, and {shortfall}"),
                    &[sample],
                    "Have the parser read them from the host's resolver, in a standalone document \
                     too, or set `parameter_entities` to false.",
                );
            }
        }
    }
    if !runner.profile.parameter_entities {
        return fail(
            "it does not claim external parameter entities and subsets, and reads both",
            &[&subset, &entity],
            "Set `parameter_entities` to true.",
        );
    }

    let nested = of("SYSTEM 'dtd/a.dtd'")
        .with_entity("dtd/a.dtd", "<!ENTITY % p SYSTEM 'p.ent'>%p;")
        .with_entity("dtd/p.ent", DECLARATIONS);
    if shortfall(runner, &nested)?.is_some() {
        return fail(
            "it does not find an entity that is declared in another folder",
            &[&nested],
            "Give the parser each entity's URI as its base, and pass that base to the resolver.",
        );
    }
    Ok(())
}

/// How the parser falls short of reading the sample's last entity, if it does.
fn shortfall(runner: &SampleRunner<'_>, sample: &Sample) -> Checked<Option<String>> {
    let trial = runner.run(sample)?;
    if trial.record.markup.contains(MARK) {
        return Ok(None);
    }
    // An entity that shows in no event has been read if an error in it is found.
    let mut spoilt = sample.clone();
    spoilt.entities.last_mut().expect("the sample has an entity").1 = "<!>";
    if trial.is_accepted() && runner.run(&spoilt)?.is_rejected() {
        return Ok(None);
    }
    let what = if trial.asked { "makes no use of this one" } else { "does not read this one" };
    Ok(Some(format!("{what}: the document is {}", trial.observation)))
}
