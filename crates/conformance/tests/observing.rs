//! Outcomes, canonical forms and digests, from events that no parser has touched.

use fastrand::Rng;
use xmlassay_conformance::{
    Observation, Outcome,
    observe::{Canonical, Form, Observer, Part, differing_parts},
};
use xmlassay_events::{
    Attribute, Category, Diagnostic, Ending, Event, ExternalId, Name, Options, Severity, Sink,
    Status,
};

const FINISHED: Ending = Ending::Returned(Status::Finished);

fn name(qname: &str) -> Name<&str> {
    Name { qname, uri: None }
}

fn observe(form: Form, document: &str, events: &[Event<'_>]) -> (Observation, String) {
    let mut observer =
        Observer::new(Options::default(), Some(Canonical::new(form, document.as_bytes())));
    events.iter().for_each(|&event| observer.event(event, None));
    let (observation, canonical) = observer.finish(&FINISHED);
    (observation, canonical.unwrap())
}

fn element<'a>(attributes: &'a [Attribute<&'a str>], texts: &[&'a str]) -> Vec<Event<'a>> {
    let mut events = vec![Event::StartElement { name: name("a"), attributes }];
    events.extend(texts.iter().map(|&text| Event::Text { text, ignorable: false }));
    events.push(Event::EndElement { name: name("a") });
    events
}

#[test]
fn the_three_forms() {
    let id = |public, system| ExternalId { public, system };
    let events = [
        Event::StartDoctype { name: "a", id: id(None, None) },
        Event::Notation { name: "n", id: id(Some("p"), None) },
        Event::Pi { target: "x", data: "" },
        Event::Notation { name: "m", id: id(Some("p"), Some("s")) },
        Event::UnparsedEntity { name: "u", id: id(None, Some("s")), notation: "n" },
        Event::EndDoctype,
        Event::Text { text: "\n", ignorable: false },
        Event::StartElement { name: name("a"), attributes: &[] },
        Event::Text { text: "\n", ignorable: true },
        Event::Comment { text: "gone" },
        Event::EndElement { name: name("a") },
    ];
    let notations = "<?x ?><!DOCTYPE a [\n<!NOTATION m PUBLIC 'p' 's'>\n<!NOTATION n PUBLIC 'p'>\n";
    assert_eq!(observe(Form::First, "", &events).1, "<?x ?><a>&#10;</a>");
    assert_eq!(observe(Form::Second, "", &events).1, format!("{notations}]>\n<a>&#10;</a>"));
    assert_eq!(
        observe(Form::Third, "", &events).1,
        format!("{notations}<!ENTITY u SYSTEM 's' NDATA n>\n]>\n<a></a>")
    );
}

#[test]
fn the_documents_own_version_decides_the_escapes() {
    let events = element(&[], &["\u{1}\u{85}\u{2028}"]);
    assert_eq!(
        observe(Form::Second, "<?xml version='1.10'?>", &events).1,
        "<a>\u{1}\u{85}\u{2028}</a>"
    );
    let xml11 = "<?xml version=\"1.1\"?><a>&#1;&#133;\u{2028}</a>";
    assert_eq!(observe(Form::Second, "\u{FEFF}<?xml\r\nversion = '1.1'?>", &events).1, xml11);
}

#[test]
fn neither_splitting_text_nor_reordering_attributes_changes_anything_but_a_character_does() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..2000 {
        let pieces: Vec<_> = (0..rng.u8(1..9))
            .map(|_| {
                rng.choice(["a", "&", "<", ">", "\"", "\t", "\r", "\n", "é", "𐀀", "&amp;"]).unwrap()
            })
            .collect();
        let text = pieces.concat();
        // UTF-16 would put the last two the other way round.
        let sorted = ["B", "a", "xmlns", "\u{FB00}", "\u{10000}"]
            .map(|it| Attribute { name: name(it), value: &*text });
        let mut shuffled = sorted;
        rng.shuffle(&mut shuffled);

        let (whole, canonical) = observe(Form::Second, "", &element(&sorted, &[&text]));
        assert_eq!(
            observe(Form::Second, "", &element(&shuffled, &pieces)),
            (whole.clone(), canonical.clone())
        );

        let escapes = [
            ("&", "&amp;"),
            ("<", "&lt;"),
            (">", "&gt;"),
            ("\"", "&quot;"),
            ("\t", "&#9;"),
            ("\n", "&#10;"),
            ("\r", "&#13;"),
        ];
        let escaped = escapes.iter().fold(text.clone(), |text, (from, to)| text.replace(from, to));
        let attributes = sorted.map(|it| format!(" {}=\"{escaped}\"", it.name.qname)).concat();
        assert_eq!(canonical, format!("<a{attributes}>{escaped}</a>"));

        let (shorter, _) = observe(Form::Second, "", &element(&sorted, &pieces[1..]));
        assert_eq!(differing_parts(&whole.content, &shorter.content), [Part::Text]);
    }
}

#[test]
fn a_duplicate_attribute_and_another_namespace_are_changes_of_content() {
    let plain = Attribute { name: name("p:b"), value: "" };
    let bound = Attribute { name: Name { qname: "p:b", uri: Some("urn:p") }, value: "" };
    let content = |attributes: &[_]| observe(Form::First, "", &element(attributes, &[])).0.content;
    assert_eq!(differing_parts(&content(&[plain]), &content(&[plain, plain])), [Part::Attributes]);
    assert_eq!(differing_parts(&content(&[plain]), &content(&[bound])), [Part::Namespaces]);
}

#[test]
fn only_some_errors_decide_the_outcome_and_the_deciding_one_stands_first() {
    use {Category::*, Outcome::*, Severity::*};
    let on = Options { namespaces: true, validate: true, ..Options::default() };
    for (severity, category, when_on, when_off) in [
        (Warning, Namespace, Accepted, Accepted),
        (Error, Other, Accepted, Accepted),
        (Error, Validity, Invalid, Accepted),
        (Error, Namespace, Rejected, Accepted),
        (Fatal, Validity, Rejected, Rejected),
    ] {
        for (options, outcome) in [(on, when_on), (Options::default(), when_off)] {
            let diagnostic =
                Diagnostic { severity, category, message: "it".into(), code: None, position: None };
            let mut observer = Observer::new(options, None);
            (0..100).for_each(|_| {
                observer.diagnostic(Diagnostic { severity: Warning, ..diagnostic.clone() })
            });
            observer.diagnostic(diagnostic.clone());
            let (observation, _) = observer.finish(&FINISHED);
            assert_eq!(observation.outcome, outcome, "{diagnostic}");
            assert!(outcome == Accepted || observation.diagnostics[0] == diagnostic);
        }
    }
}

#[test]
fn a_rejection_is_not_put_down_to_a_warning_or_a_validity_error() {
    use {Category::*, Severity::*};
    let rejected = |all: &[(Severity, Category, &str)]| {
        let mut observer = Observer::new(Options::default(), None);
        for &(severity, category, message) in all {
            let message = message.into();
            observer.diagnostic(Diagnostic {
                severity,
                category,
                message,
                code: None,
                position: None,
            });
        }
        observer.finish(&Ending::Returned(Status::Rejected)).0
    };
    let said = [(Error, Validity, "twice"), (Warning, Other, "odd"), (Error, Other, "broken")];
    assert_eq!(rejected(&said).complaint(), Some("broken"));
    let unexplained = rejected(&said[..2]);
    assert_eq!(unexplained.complaint(), Some("the rejection had no fatal error"));
    assert!(
        unexplained.to_string().contains("the first message is validity error"),
        "{unexplained}"
    );
    assert_eq!(rejected(&[]).complaint(), None);
}
