//! Verdicts, and baselines of them.

use fastrand::Rng;
use serde_json::json;
use xmlassay_conformance::{
    Exemption, Expected, Failure, Outcome, ProcessorRun, Test, TestResult, TestType,
    baseline::Baseline, observe::Form, suite::Entities,
};
use xmlassay_events::{Mode, Namespaces, Profile};

fn test(kind: TestType) -> Test {
    let facts = json!({
        "id": "t", "type": kind, "path": "t.xml", "output": "2", "output3": "3", "entities": "none",
        "versions": [], "editions": [], "recommendation": "XML1.0", "namespaces": true,
        "sections": "", "collection": "", "description": "",
    });
    serde_json::from_value(facts).unwrap()
}

fn expected(test: &Test, mode: Mode) -> Expected<'_> {
    Expected { test, profile: Profile::MINIMAL, mode }
}

#[test]
fn each_type_has_one_right_outcome_in_each_mode() {
    use {Mode::*, Outcome::*};
    for (kind, mode, right) in [
        (TestType::Valid, Plain, Accepted),
        (TestType::Valid, Validating, Accepted),
        (TestType::Invalid, Plain, Accepted),
        (TestType::Invalid, Validating, Invalid),
        (TestType::NotWf, Plain, Rejected),
        (TestType::NotWf, Validating, Rejected),
    ] {
        for &outcome in Outcome::ALL {
            match expected(&test(kind), mode).judge(outcome) {
                Ok(failure) => assert_eq!(failure.is_none(), outcome == right),
                Err(why) => assert!(
                    why == Exemption::NotTried
                        && matches!(outcome, Unsupported | ShimError | NotRun)
                ),
            }
        }
    }
    let unscored = test(TestType::Error);
    assert_eq!(expected(&unscored, Plain).judge(Rejected), Err(Exemption::Optional));
    assert_eq!(expected(&unscored, Plain).judge(Crash), Ok(Some(Failure::Crash)));
}

#[test]
fn a_parser_that_reads_no_entities_must_accept_but_need_not_reject_or_match() {
    let valid = Test { entities: Entities::General, ..test(TestType::Valid) };
    let malformed = Test { kind: TestType::NotWf, ..valid.clone() };
    assert_eq!(expected(&valid, Mode::Plain).judge(Outcome::Rejected), Ok(Some(Failure::Rejected)));
    assert_eq!(expected(&valid, Mode::Plain).output(), None);
    assert_eq!(expected(&malformed, Mode::Plain).exemption(), Some(Exemption::Entities));
    assert_eq!(expected(&malformed, Mode::Validating).exemption(), None);
}

#[test]
fn the_third_form_binds_only_validating_parsers() {
    let test = test(TestType::Valid);
    assert_eq!(expected(&test, Mode::Plain).output(), Some((Form::Second, "2")));
    assert_eq!(expected(&test, Mode::Validating).output(), Some((Form::Third, "3")));
}

#[test]
fn only_a_parser_that_cannot_turn_namespaces_off_may_reject_stray_colons() {
    let test = Test { namespaces: false, ..test(TestType::Valid) };
    let judge = |namespaces| {
        let profile = Profile { namespaces, ..Profile::MINIMAL };
        Expected { test: &test, profile, mode: Mode::Plain }.judge(Outcome::Rejected)
    };
    assert_eq!(judge(Namespaces::Always), Err(Exemption::Namespaces));
    assert_eq!(judge(Namespaces::Optional), Ok(Some(Failure::Rejected)));
}

#[test]
fn an_updated_baseline_reopens_sorted_and_is_surprised_by_nothing() {
    let mut rng = Rng::with_seed(4);
    let ids = ["b", "a.xml", "a b", "é\"'\\", "#", "format", "[x]", "\n", "Z"];
    let identity = json!({"name": "p", "language": "", "library": {}, "profile": {}});
    let mut baseline = Baseline::default();
    for _ in 0..300 {
        let mode = rng.choice([Mode::Plain, Mode::Validating]).unwrap();
        let mut run =
            ProcessorRun::new(serde_json::from_value(identity.clone()).unwrap(), mode, "p".into());
        run.records.results.extend(ids.map(|id| {
            let failure = rng.choice(Failure::ALL).filter(|_| rng.bool());
            let result = json!({"id": id, "type": "valid", "outcome": "accepted", "verdict": "fail", "failure": failure});
            serde_json::from_value::<TestResult>(result).unwrap()
        }));
        baseline.update(&run, &[], true);
        let text = baseline.to_string();
        baseline = Baseline::parse(text.as_bytes()).unwrap();
        assert!(
            run.records.results.iter().all(|result| baseline.surprise(&run, result).is_none()),
            "{text}"
        );

        let document: toml_edit::DocumentMut = text.parse().unwrap();
        assert!(
            document[&mode.to_string()].as_table().unwrap().iter().map(|(id, _)| id).is_sorted()
        );
        baseline.update(&run, &[], true);
        assert_eq!(baseline.to_string(), text);
    }
}
