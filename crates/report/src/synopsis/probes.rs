//! What the probes found of a library's default settings.

use xmlassay_conformance::{
    Origin, ProcessorRun,
    checks::probe::{Probe, ProbeName, ProbeResult},
};
use xmlassay_events::Mode;
use xmlassay_text::counted;

use super::Sentence;
use crate::{
    checks::probe::data::View,
    reproduce::{self, Shown},
    results::listed,
};

pub fn sentence(run: &ProcessorRun) -> Option<Sentence> {
    // No library validates by default, so that mode is never probed.
    if run.mode != Mode::Plain {
        return None;
    }
    let probes = &run.records.probes;
    if probes.is_empty() {
        return Some(Sentence {
            text: "It was not probed with huge, deep and external input for this report.".into(),
            example: None,
            command: Some(reproduce::case(
                &Origin::Probes.into(),
                &[run.invocation()],
                Shown::Nothing,
            )),
        });
    }
    let on = |verb: &str, is_so: &dyn Fn(&Probe) -> bool| {
        let inputs: Vec<_> =
            probes.iter().filter(|it| is_so(it)).map(|it| input(it.name)).collect();
        (!inputs.is_empty()).then(|| format!("{verb} {}", listed(&inputs)))
    };
    let findings = [
        on("reads", &|it| it.result == ProbeResult::Read),
        on("crashes on", &|it| it.result == ProbeResult::Crash),
        on("runs out of time on", &|it| it.result == ProbeResult::Timeout),
        on("runs out of memory on", &|it| it.result == ProbeResult::Limit),
        on("takes time that grows faster than the size of", &|it| {
            it.result == ProbeResult::Survived && View::new(it).steep
        }),
        on("could not be probed with", &|it| {
            matches!(it.result, ProbeResult::Unsupported | ProbeResult::ShimError)
        }),
    ];
    let findings: Vec<_> = findings.into_iter().flatten().collect();
    let text = if findings.is_empty() {
        let all = counted(probes.len(), "probe");
        format!("With its default settings it comes through {all}, and reads no local file.")
    } else {
        format!("With its default settings it {}.", findings.join("; it "))
    };
    Some(text.into())
}

fn input(probe: ProbeName) -> &'static str {
    match probe {
        ProbeName::NestedEntities => "nested entities",
        ProbeName::RepeatedEntity => "a repeated entity",
        ProbeName::EntityChain => "a chain of entities",
        ProbeName::DeepNesting => "deep nesting",
        ProbeName::ManyAttributes => "many attributes",
        ProbeName::ManyNamespaces => "many namespaces",
        ProbeName::ChunkedName => "a long name in chunks",
        ProbeName::ChunkedValue => "a long value in chunks",
        ProbeName::ChunkedComment => "a long comment in chunks",
        ProbeName::ChunkedCdata => "a long CDATA section in chunks",
        ProbeName::ExternalEntity => "a local file that a document names",
        ProbeName::Throughput => "a large ordinary document",
    }
}
