use anyhow::Result;
use xmlassay_events::{self as events, Ending, Mode, Options, Parser};
use xmlassay_generate::Sample;

use super::{Answer, Construct, Status};
use crate::{
    Outcome, Runner, TestType,
    observe::{Canonical, Form, Observer},
    suite::{FileResolver, uri},
};

/// A sample with all that a catalog must say of it.
#[derive(Clone, Debug)]
pub struct Specimen {
    pub sample: Sample,
    pub answer: Answer,
    pub kind: TestType,
    /// The second canonical form, if it is well-formed and that is certain.
    pub output: Option<String>,
}

impl Specimen {
    /// An answer knows nothing of validity, for which `validator` is asked.
    pub fn of(sample: Sample, validator: &impl Parser) -> Result<Self> {
        let canonical = Canonical::new(Form::Second, &sample.document);
        let mut observer = Observer::new(Options::default(), Some(canonical));
        let (base, resolver) = (uri::of(Sample::PATH), FileResolver::of_sample(&sample));
        let answer = Answer::of(&sample.document, &base, &resolver, &mut observer);
        let is_valid = || {
            let runner = Runner::new(validator, Mode::Validating);
            let parsed = runner.parse_in_detail(&runner.sample_input(&sample), &[], None)?;
            anyhow::Ok(parsed.observation.outcome == Outcome::Accepted)
        };
        let kind = match answer.status {
            Status::WellFormed if answer.constructs.has(Construct::ElementType) && is_valid()? => {
                TestType::Valid
            }
            Status::WellFormed => TestType::Invalid,
            Status::Malformed(_) => TestType::NotWf,
            Status::Free(_) => TestType::Error,
        };
        let (_, output) = observer.finish(&Ending::Returned(events::Status::Finished));
        // An API need not report an instruction in the DTD, and the output would have it.
        let is_open = [Construct::MiscInDtd, Construct::Instruction]
            .iter()
            .all(|&it| answer.constructs.has(it));
        Ok(Self {
            sample,
            answer,
            kind,
            output: output.filter(|_| answer.status == Status::WellFormed && !is_open),
        })
    }
}
