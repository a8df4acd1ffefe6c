//! The reader that gives the right answer for any document, held against the suites and the generator.

use std::collections::BTreeSet;

use xmlassay_conformance::{
    Suite, Test, TestType,
    answer::{Answer, Construct, Freedom, Rule, Specimen, Status},
    suite::{FileResolver, Files, Survey},
};
use xmlassay_driver::{Host, HuntRequest};
use xmlassay_generate::{Family, Generator, Sample};
use xmlassay_host::Processor;

use crate::support::{BINARY, Sandbox};

fn built_in() -> Processor {
    Host::new(BINARY, xmlassay_shims::SHIMS).open_built_in().unwrap()
}

/// The W3C's, which it unpacks, and ours.
fn suite(sandbox: &Sandbox, parser: &Processor) -> Suite {
    sandbox.run(&["suite", "fetch", "--unpack", "xmlconf"]).exits(0);
    let files = Files::folder(&sandbox.path("xmlconf")).unwrap();
    Suite::read(files, "xmlconf.xml", parser).unwrap().join(Suite::extra(parser).unwrap())
}

fn status(document: impl AsRef<[u8]>) -> Status {
    Answer::of_sample(&document.as_ref().to_vec().into()).status
}

/// The test with the entities that lie beside it.
fn sample(suite: &Suite, test: &Test) -> Sample {
    let document = suite.file(test, &test.path).unwrap().into_owned();
    let folder = format!("{}/", test.path.rsplit_once('/').unwrap().0);
    let named = Survey::by_text(&FileResolver::strict(&suite.files), &test.path, &document).files;
    let near = named.into_iter().map(|(path, bytes)| (path.replace(&folder, ""), bytes.into()));
    Sample { entities: near.collect(), document }
}

#[test]
fn it_contradicts_no_test_and_leaves_few_open() {
    let (sandbox, validator) = (Sandbox::new(), built_in());
    let suite = suite(&sandbox, &validator);
    let (mut wrong, mut decided, mut outputs) = (Vec::new(), 0, 0);
    for test in &suite.tests {
        let specimen = Specimen::of(sample(&suite, test), &validator).unwrap();
        let is_right = match (specimen.answer.status, test.kind) {
            (Status::Free(_), _) => continue,
            (Status::Malformed(rule), _)
                if !test.namespaces && rule.clause().is_about_namespaces =>
            {
                true
            }
            (Status::Malformed(_), kind) => matches!(kind, TestType::NotWf | TestType::Error),
            // Ours leaves open whether an instruction in the DTD is reported.
            (Status::WellFormed, TestType::Error) => {
                specimen.answer.constructs.has(Construct::MiscInDtd)
            }
            (Status::WellFormed, kind) => kind != TestType::NotWf,
        };
        let output = test.output.as_ref().zip(specimen.output.as_ref());
        let has_output =
            output.is_none_or(|(path, own)| suite.file(test, path).unwrap() == own.as_bytes());
        (decided, outputs) = (decided + 1, outputs + usize::from(output.is_some()));
        if !is_right || !has_output {
            wrong.push(format!(
                "{} is {}: {:?}, {:?}",
                test.id, test.kind, specimen.answer.status, specimen.output
            ));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    assert!(decided > 2000 && outputs > 500, "{decided} and {outputs}");
}

#[test]
fn what_the_specification_leaves_open_is_free() {
    for (document, freedom) in [
        ("<\u{2070}/>", Freedom::Edition),
        ("<?xml version='1.1'?><a>&#1;</a>", Freedom::Version),
        ("<?xml version='1.7'?><a/>", Freedom::Version),
        ("<?xml version='1.0' encoding='ISO-8859-1'?><a/>", Freedom::Encoding),
        ("<?xml version='1.0' encoding='latin1'?><é×/>", Freedom::Encoding),
        ("<?xml version='1.0' encoding='utf-8'?><a/>", Freedom::EncodingCase),
        ("<?xml version='1.0' encoding='UTF-16'?><a/>", Freedom::UnclearEncoding),
        ("\u{FEFF}\u{FEFF}<a/>", Freedom::UnclearEncoding),
        ("<!DOCTYPE a SYSTEM 'missing'><a/>", Freedom::Entities),
        ("<!DOCTYPE a [<!ENTITY % p ''>%p;]><a>&e;</a>", Freedom::Entities),
        ("<!DOCTYPE a [<!ENTITY % p '<![IGNORE[]]>'>%p;]><a/>", Freedom::ParameterEntities),
        ("<!DOCTYPE a [<!ENTITY e '&e;'>]><a/>", Freedom::UnusedEntity),
        ("<!DOCTYPE a [<!ENTITY e '>'>]><a>]]&e;</a>", Freedom::CdataEnd),
        ("<!DOCTYPE a [<!ENTITY e ']]>'>]><a b='&e;'/>", Freedom::CdataEnd),
        ("<a xmlns='not a uri'/>", Freedom::Uri),
        ("<!DOCTYPE a [<!ENTITY e SYSTEM 'e#f'>]><a/>", Freedom::Uri),
        ("<a xml:space='none'/>", Freedom::OptionalError),
        ("<!DOCTYPE a [<!ENTITY lt '<'>]><a/>", Freedom::PredefinedEntity),
        ("<!DOCTYPE a [<!ELEMENT a (b?,b)>]><a/>", Freedom::AmbiguousModel),
        (&format!("<{}/>", "a".repeat(600)), Freedom::Limit),
    ] {
        assert_eq!(status(document), Status::Free(freedom), "{document}");
    }
}

#[test]
fn no_document_makes_it_deep_or_slow() {
    let levels = (1..40).map(|it| format!("<!ENTITY e{it} '&e{0};&e{0};'>", it - 1));
    let bomb = format!("<!DOCTYPE a [<!ENTITY e0 ''>{}]><a>&e39;</a>", levels.collect::<String>());
    let chain = (1..10_000).map(|it| format!("<!ENTITY e{it} '&e{};'>", it - 1));
    let chain =
        format!("<!DOCTYPE a [<!ENTITY e0 ''>{}]><a b='&e9999;'/>", chain.collect::<String>());
    let groups = format!("<!DOCTYPE a [<!ELEMENT a {}", "(".repeat(100_000));
    let nested = "<a>".repeat(100_000) + &"</a>".repeat(100_000);
    let (long, uses) = ("n".repeat(400_000), "<b/>".repeat(100_000));
    let defaults = format!("<!DOCTYPE a [<!ATTLIST b {long} CDATA ''>]><a>{uses}</a>");
    let namespace = format!("<a xmlns='a:{long}'>{uses}</a>");
    for document in [bomb, chain, groups, nested, defaults, namespace] {
        assert_eq!(status(document), Status::Free(Freedom::Limit));
    }
}

#[test]
fn a_default_hunt_builds_every_construct_and_breaks_every_rule() {
    let generator = Generator::new(0, [&b"<a/>"[..]]);
    let (mut rules, mut constructs) = (BTreeSet::new(), BTreeSet::new());
    for index in 0..HuntRequest::DOCUMENTS {
        let family = generator.family(index);
        if matches!(family, Family::Shifted | Family::Mutated) {
            continue;
        }
        let sample = generator.sample(index);
        let answer = Answer::of_sample(&sample);
        match answer.status {
            Status::Malformed(rule) if family == Family::Built => {
                panic!(
                    "{index} breaks {rule}: {:?}",
                    Vec::from_iter(sample.files().map(|it| String::from_utf8_lossy(it.1)))
                )
            }
            Status::Malformed(rule) => _ = rules.insert(rule),
            Status::WellFormed => constructs.extend(answer.constructs.iter()),
            Status::Free(_) => {}
        }
    }
    assert_eq!(Rule::ALL.iter().find(|it| !rules.contains(it)), None);
    assert_eq!(
        Vec::from_iter(Construct::ALL.iter().filter(|it| !constructs.contains(it))),
        [&Construct::Distraction]
    );
    assert!(generator.documents_for_every_placement() <= HuntRequest::DOCUMENTS);
}
