//! Puts one lane's documents to a parser, and judges what it does with each.

use std::{io, ops::Range};

use xmlassay_events::{Document, Ending, Job, NoEntities, Options, Parsed, Parser};

use super::{
    Context, Fault, GapCause,
    delivery::DeliverySink,
    rules::{Rule, Rules},
};
use crate::Outcome;

/// A parser that breaks down on everything would take days, so one list of documents gets only so
/// much. It is enough for a crash on every surrogate, or for three hangs.
const PATIENCE: usize = 3000;
const COST_OF_CRASH: usize = 1;
const COST_OF_HANG: usize = 1000;

const BATCH: usize = 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Right,
    Wrong(Fault),
    Unjudged(GapCause),
}

/// One document, and what came of it.
pub struct Tried {
    pub codes: Range<u32>,
    pub finding: Finding,
    parsed: Parsed<DeliverySink>,
}

impl Tried {
    /// What the parser said, or what it delivered.
    pub fn detail(&self, rules: &Rules) -> Option<String> {
        let Parsed { sink, ending, .. } = &self.parsed;
        if self.finding != Finding::Wrong(Fault::Altered) {
            return sink.outcome_sink.explanation(ending);
        }
        let expected = rules.delivery(self.codes.clone());
        let shared = expected.chars().zip(sink.delivered.chars()).take_while(|(a, b)| a == b);
        let start = shared.count().saturating_sub(4);
        let [actual, expected] = [&sink.delivered, &expected]
            .map(|text| text.chars().skip(start).take(16).flat_map(char::escape_default))
            .map(String::from_iter);
        let what = if sink.is_repaired { "invalid UTF-8, read as " } else { "" };
        Some(format!("it delivered {what}\"{actual}\" for \"{expected}\""))
    }
}

pub struct Trial<'a, P> {
    pub parser: &'a P,
    pub rules: Rules,
    pub options: Options,
    /// Whether the parser's events show what it made of the context.
    pub delivers: bool,
}

impl<P: Parser> Trial<'_, P> {
    /// Tries a plain letter. If the parser fails on that, no code point is to blame, and this says
    /// why. It also learns whether the parser reports comments, which is optional.
    pub fn control(&mut self) -> io::Result<Option<Tried>> {
        let letter = u32::from('x');
        let mut tried = self.one(letter..letter + 1)?;
        if self.rules.lane.context == Context::Comment && tried.parsed.sink.delivered.is_empty() {
            self.delivers = false;
        }
        tried.finding = match tried.finding {
            Finding::Right | Finding::Wrong(Fault::Altered) => return Ok(None),
            Finding::Wrong(_) => Finding::Unjudged(GapCause::PlainLetter),
            other => other,
        };
        Ok(Some(tried))
    }

    pub fn one(&self, codes: Range<u32>) -> io::Result<Tried> {
        Ok(self.batch(&[codes])?.remove(0))
    }

    /// Tries a document for each range in turn, and returns those that were left untried because
    /// the parser broke down too often.
    pub fn each<'r>(
        &self,
        mut waiting: &'r [Range<u32>],
        mut take: impl FnMut(Tried),
    ) -> io::Result<&'r [Range<u32>]> {
        let (mut spent, mut size) = (0, BATCH);
        while !waiting.is_empty() && spent < PATIENCE {
            let batch = self.batch(&waiting[..size.min(waiting.len())])?;
            waiting = &waiting[batch.len()..];
            // What follows a breakdown is written and sent again, so batches shrink while they last.
            size = BATCH.min(2 * batch.len());
            for tried in batch {
                spent += match tried.parsed.ending {
                    Ending::Returned(_) | Ending::Withheld(_) => 0,
                    Ending::Crash(_) | Ending::Garbled(_) => COST_OF_CRASH,
                    Ending::Timeout(_) | Ending::Limit(_) => COST_OF_HANG,
                };
                take(tried);
            }
        }
        Ok(waiting)
    }

    /// Tries the documents up to the first breakdown.
    fn batch(&self, documents: &[Range<u32>]) -> io::Result<Vec<Tried>> {
        let mut bytes = Vec::new();
        let written = documents.iter().map(|codes| {
            let start = bytes.len();
            self.rules.lane.write(codes.clone(), &mut bytes);
            (start..bytes.len(), self.rules.of(codes.start))
        });
        let written: Vec<_> = written.collect();
        let jobs = written.iter().map(|(place, rule)| {
            let options =
                Options { mute: !self.delivers || *rule == Rule::Forbidden, ..self.options };
            let (bytes, base) = (&bytes[place.clone()], "file:///xmlassay/case.xml");
            Job { document: Document { bytes, base, cuts: &[], options }, resolver: &NoEntities }
        });
        let new_sink = |_| DeliverySink::new(self.rules.lane.context, self.options);
        let parsed = self.parser.parse_some(&jobs.collect::<Vec<_>>(), new_sink)?;
        let tried =
            documents.iter().zip(&written).zip(parsed).map(|((codes, &(_, rule)), parsed)| Tried {
                codes: codes.clone(),
                finding: self.judge(codes, rule, &parsed),
                parsed,
            });
        Ok(tried.collect())
    }

    /// `rule` is that of the first of `codes`. Only allowed code points share a document.
    fn judge(&self, codes: &Range<u32>, rule: Rule, parsed: &Parsed<DeliverySink>) -> Finding {
        let Parsed { sink, ending, .. } = parsed;
        let is_intact =
            || !sink.is_repaired && sink.delivered == self.rules.delivery(codes.clone());
        let fault = match (sink.outcome_sink.outcome(ending), rule) {
            (Outcome::Unsupported, _) => {
                return Finding::Unjudged(GapCause::Unsupported);
            }
            (Outcome::ShimError, _) => return Finding::Unjudged(GapCause::ShimError),
            (Outcome::Crash, _) => Fault::Crash,
            (Outcome::Timeout, _) => Fault::Timeout,
            (Outcome::Limit, _) => Fault::Limit,
            (Outcome::Rejected, Rule::Allowed(_) | Rule::Separator) => Fault::Rejected,
            (Outcome::Rejected, _) => return Finding::Right,
            (_, Rule::Forbidden) => Fault::Accepted,
            (_, Rule::Markup(_)) if !self.delivers => {
                return Finding::Unjudged(GapCause::NoEvents);
            }
            (_, Rule::Markup(_)) if is_intact() => Fault::Accepted,
            (_, Rule::Allowed(_)) if self.delivers && !is_intact() => Fault::Altered,
            _ => return Finding::Right,
        };
        Finding::Wrong(fault)
    }
}
