//! Which wrong answers have one cause.
//!
//! A shrunk example has only the constructs that its fault needs. So another document has the same cause
//! if it goes wrong in the same way, and has all of those constructs.

use std::{cmp::Reverse, mem};

use super::{Fault, Finding, Hunt, Misreading, Suspect, Wrong};
use crate::{
    answer::{
        Answer,
        Construct::{self, *},
        Status,
    },
    observe::Part,
};

/// For a malformed document the rule says more than any construct. But a rule may be missed only
/// with these, and an example is the better for lacking them.
const DETOURS: [Construct; 5] =
    [Long, Distraction, ExternalEntity, ExternalSubset, ParameterEntity];

/// Shrinking cannot move a declaration from one subset to the other.
const SUBSETS: [Construct; 3] = [ExternalId, InternalSubset, ExternalSubset];

impl Wrong {
    /// Whether it goes wrong as `other` does, and needs no construct that `other` lacks.
    pub(super) fn accounts_for(&self, other: &Self) -> bool {
        self.looks_like(other)
            && other.is_possible_with(self.answer)
            && self.complaint.is_like(&other.complaint)
    }

    /// Whether a document with this answer could account for it.
    pub(super) fn is_possible_with(&self, answer: Answer) -> bool {
        let (own, others) = (self.answer.constructs, answer.constructs);
        let is_same = answer.status == self.answer.status;
        match self.fault {
            Fault::Accepted => {
                is_same && DETOURS.into_iter().all(|it| others.has(it) <= own.has(it))
            }
            // A breakdown is a fault on any document, and the graver on a well-formed one.
            _ => (is_same || self.answer.status != Status::WellFormed) && others.is_within(own),
        }
    }

    /// Whether two shrunk examples, of which neither accounts for the other, still tell of one cause.
    fn is_akin_to(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|it| it.answer.constructs);
        let both = |construct| own.has(construct) && others.has(construct);
        let says_the_same = self.complaint.is_like(&other.complaint);
        let is_nested =
            own.without(&SUBSETS).is_within(others) || others.without(&SUBSETS).is_within(own);
        // An item that is lost or added makes its neighbours wrong too.
        let is_one_misreading = [self, other].iter().all(|it| it.fault == Fault::Content)
            && is_nested
            && own.chief() == others.chief();
        is_one_misreading
            || self.looks_like(other)
                && match self.fault {
                    Fault::Accepted => {
                        self.answer.status == other.answer.status || both(ExternalEntity)
                    }
                    Fault::Rejected | Fault::Content => {
                        both(Long)
                            || own.chief().is_narrow() && own.chief() == others.chief()
                            || says_the_same && is_nested
                    }
                    // An exception names its cause, and a signal does not.
                    _ => says_the_same && (is_nested || self.observation.detail.is_none()),
                }
    }

    fn looks_like(&self, other: &Self) -> bool {
        (self.fault, self.part()) == (other.fault, other.part())
    }

    fn part(&self) -> Option<Part> {
        self.misreading.as_ref().map(Misreading::part)
    }
}

impl Suspect {
    /// An example that the whole panel confirms is worth having beside one that it doesn't.
    pub(super) fn accounts_for(&self, other: &Self) -> bool {
        self.wrong.accounts_for(&other.wrong)
            && (self.wrong.fault.is_breakdown() || self.dissenters.len() <= other.dissenters.len())
    }
}

impl Hunt {
    /// Counts a document towards the finding that accounts for it, and says whether there is one.
    pub(super) fn count(&mut self, suspect: &Suspect, pass: usize) -> bool {
        let finding = self.findings.iter_mut().find(|it| it.example.accounts_for(suspect));
        finding.map(|it| it.add(pass, 1)).is_some()
    }

    /// Adds a finding, which takes over those of its pass that it accounts for.
    pub(super) fn add(&mut self, mut new: Finding) {
        let is_covered =
            |it: &mut Finding| it.pass == new.pass && new.example.accounts_for(&it.example);
        let covered: usize = self.findings.extract_if(.., is_covered).map(|it| it.count).sum();
        new.count += covered;
        self.findings.push(new);
    }

    /// Joins the findings that are akin, under the best example, and puts them in order. Until the last
    /// pass has ended, each is needed to tell its documents without shrinking them.
    pub fn conclude(&mut self) {
        let mut all = mem::take(&mut self.findings);
        all.sort_by_key(|Finding { pass, example, is_shrunk, .. }| {
            let Answer { status, constructs } = example.wrong.answer;
            let plainness =
                (status != Status::WellFormed, constructs.iter().count(), example.sample.size());
            (*pass, !is_shrunk, example.dissenters.len(), plainness)
        });
        for finding in all {
            match self
                .findings
                .iter_mut()
                .find(|it| it.example.wrong.is_akin_to(&finding.example.wrong))
            {
                Some(known) => {
                    known.add(finding.pass, finding.count);
                    known.later_passes.extend(finding.later_passes);
                }
                None => self.findings.push(finding),
            }
        }
        self.findings
            .sort_by_key(|it| (it.pass, !it.example.wrong.fault.is_breakdown(), Reverse(it.count)));
    }
}

impl Finding {
    fn add(&mut self, pass: usize, count: usize) {
        match pass == self.pass {
            true => self.count += count,
            false => _ = self.later_passes.insert(pass),
        }
    }
}
