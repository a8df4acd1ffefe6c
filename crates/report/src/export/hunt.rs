use xmlassay_conformance::{TestType, answer::Specimen, hunt::Fault};
use xmlassay_generate::Family;

use super::{Claim, Entry, Export, elsewhere, id, version};
use crate::{
    hunt::{Finding, View, command},
    markdown::code,
};

/// There is one of `specimens` for each finding.
pub fn of_hunt(hunt: &View<'_>, specimens: &[Specimen]) -> Export {
    // The W3C's files may not be passed on, and a mutant is one until it is shrunk.
    let is_ours = |it: &Finding<'_>| it.shrunk || it.found.example.family != Family::Mutated;
    let all =
        (1..).zip(hunt.findings.iter().zip(specimens)).filter(|(_, (finding, _))| is_ours(finding));
    let entries: Vec<_> =
        all.map(|(number, (finding, specimen))| entry(number, finding, specimen)).collect();
    let mut export = Export::of(&format!("xmlassay hunt, seed {}", hunt.seed), &entries);
    let unconfirmed = entries.iter().filter(|it| it.claim.is_none()).count();
    export.note(unconfirmed, "Written but not in the catalog, since one of the panel fails too");
    export
        .note(hunt.findings.len() - entries.len(), "Left out, since a mutant could not be shrunk");
    export
}

fn entry<'a>(number: usize, finding: &Finding<'_>, specimen: &'a Specimen) -> Entry<'a> {
    let identity = &finding.hunt.identity;
    let kind = match finding.not_confirmed_by {
        [] => Some(specimen.kind),
        // A breakdown fails a test of any type.
        _ => finding.fault.is_breakdown().then_some(TestType::Error),
    };
    let mut facts = vec![
        ("Version", version(&identity.name, &identity.library)),
        ("Called", format!("in {} mode, on the route {}", finding.mode, finding.route)),
        ("Expected", code(&finding.expected)),
        ("Got", code(&finding.got)),
        ("Why", finding.why.clone()),
    ];
    if !identity.settings.is_empty() {
        facts.insert(2, ("Settings", code(&identity.settings.join("; "))));
    }
    if !finding.confirmed_by.is_empty() {
        let names = finding.confirmed_by.iter().filter_map(|spec| spec.split('@').next());
        facts.push(("These give the expected answer", Vec::from_iter(names).join(", ")));
    }
    let claim = kind.map(|kind| {
        let claim = Claim::of_answer(kind, finding.found.example.wrong.point(), specimen);
        Claim { output: claim.output.filter(|_| finding.fault == Fault::Content), ..claim }
    });
    let (pass, mut places) = (&finding.hunt.passes[finding.found.pass], Vec::new());
    let processor = elsewhere(pass.invocation.clone(), "BUILD", &mut places);
    Entry {
        id: id(&identity.name, number, finding.fault.as_str()),
        sample: &specimen.sample,
        claim,
        title: format!("{} {}", code(&identity.name), finding.summary()),
        facts,
        events: Vec::new(),
        command: command(finding.found, &pass.route, processor),
        places,
    }
}
