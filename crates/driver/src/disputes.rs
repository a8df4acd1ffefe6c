//! Parses the example of each dispute about content again, to keep what the parsers read.

use std::collections::BTreeMap;

use xmlassay_conformance::{
    Divergence, Reading, Run, Runner,
    checks::corpus::{Corpus, Dispute, Topic},
};

use crate::{Error, Result, Selected};

/// Where each two camps first differ, by the path of the example. `run` is that of `selected`.
pub fn divergences(
    run: &Run,
    selected: &[Selected],
    corpus: &Corpus,
) -> Result<BTreeMap<String, Vec<Divergence>>> {
    let parsers: BTreeMap<_, _> =
        Selected::each(selected).map(|(it, run)| (run.spec, it)).collect();
    let mut found = BTreeMap::new();
    for dispute in Dispute::all(run).iter().filter(|it| it.freedom.is_none()) {
        let (Topic::Content(part), path) = (dispute.about, dispute.files[0]) else { continue };
        // A file that has gone since costs the report only this detail.
        let Ok(bytes) = corpus.files.read(path) else { continue };
        let speakers = Vec::from_iter(dispute.speakers().map(|(processor, _)| processor));
        let mut between_camps = Vec::new();
        for (index, &one) in speakers.iter().enumerate() {
            for &other in &speakers[index + 1..] {
                let runners = [one, other].map(|it| Runner::new(parsers[&it.spec], it.mode));
                let inputs = runners
                    .each_ref()
                    .map(|it| it.file_input(&corpus.files, path, (*bytes).into()));
                let sides = [0, 1].map(|it| Reading {
                    runner: &runners[it],
                    input: &inputs[it],
                    cuts: &[],
                });
                let label = format!("{} and {}", one.spec, other.spec);
                let divergence = Divergence::find(part, sides);
                between_camps.extend(divergence.map_err(|source| Error::Run { label, source })?);
            }
        }
        found.insert(path.into(), between_camps);
    }
    selected.iter().for_each(|it| it.processor.rest());
    Ok(found)
}
