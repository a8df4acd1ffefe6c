//! A cause's example as it is to be exported.

use super::{Change, Difference, Effect};
use crate::{
    Divergence, Test,
    answer::{Answer, Status},
};

#[derive(Debug)]
pub struct Exported {
    /// Its document is a sample.
    pub change: Change,
    /// As a [`Group`](super::Group) has them, but of this document.
    pub events: Option<[Vec<String>; 2]>,
    pub divergence: Option<Divergence>,
    /// The test that it is, if it was left as it was.
    pub original: Option<Original>,
}

#[derive(Debug)]
pub struct Original {
    pub test: Test,
    /// The content of the test's output file.
    pub output: Option<Vec<u8>>,
}

impl Change {
    /// Whether only a test's word made it a regression or a fix, which then holds for no other
    /// document. A suite may know what no reader can, such as that an encoding does not exist.
    pub fn rests_on_its_test(&self) -> bool {
        let is_about_answer = match &self.difference {
            Difference::Outcome(sides) => sides.iter().all(|it| it.outcome.is_answer()),
            Difference::Content(..) => true,
            _ => false,
        };
        let is_free = |sample| matches!(Answer::of_sample(sample).status, Status::Free(_));
        self.effect != Effect::Change && is_about_answer && self.sample().is_some_and(is_free)
    }
}
