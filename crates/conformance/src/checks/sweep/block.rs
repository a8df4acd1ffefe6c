//! Judges a block of code points with as few documents as will do.

use std::{io, ops::Range};

use xmlassay_events::Parser;

use super::{
    GapCause,
    rules::Rule,
    trial::{Finding, Trial, Tried},
};

/// How many allowed code points share a document. That stays far below any parser's limits.
const SHARED: u32 = 256;

pub const GAVE_UP: Finding = Finding::Unjudged(GapCause::Breakdowns);

/// Neighbouring code points that were not found right, all for one reason.
#[derive(Debug)]
pub struct Span {
    pub codes: Range<u32>,
    pub finding: Finding,
    /// Of the document for the first code point.
    pub detail: Option<String>,
    /// The finding is of one document that holds them all.
    pub together: bool,
}

impl Span {
    pub fn untried(codes: Range<u32>) -> Self {
        Self { codes, finding: GAVE_UP, detail: None, together: false }
    }

    /// Takes in `codes` if they follow on with the same finding.
    pub fn absorb(&mut self, codes: &Range<u32>, finding: &Finding) -> bool {
        let follows = !self.together && self.codes.end == codes.start && self.finding == *finding;
        if follows {
            self.codes.end = codes.end;
        }
        follows
    }
}

impl<P: Parser> Trial<'_, P> {
    /// The spans of `block` that are not right, in no order.
    pub fn block(&self, block: Range<u32>) -> io::Result<Vec<Span>> {
        let (shared, mut alone) = self.plan(block);
        let mut failed = Vec::new();
        let untried = self.each(&shared, |tried| {
            failed.extend((tried.finding != Finding::Right).then_some(tried));
        })?;
        let suspects = failed.iter().map(|tried| &tried.codes).chain(untried);
        alone.extend(suspects.cloned().flatten().map(|code| code..code + 1));
        alone.sort_by_key(|codes| codes.start);

        let mut spans: Vec<Span> = Vec::new();
        let untried = self.each(&alone, |tried| {
            let is_settled = tried.finding == Finding::Right
                || spans.last_mut().is_some_and(|last| last.absorb(&tried.codes, &tried.finding));
            if !is_settled {
                spans.push(self.span(tried));
            }
        })?;
        spans.extend(untried.iter().cloned().map(Span::untried));

        for tried in failed.into_iter().filter(|it| matches!(it.finding, Finding::Wrong(_))) {
            let overlaps =
                |it: &Span| it.codes.start < tried.codes.end && tried.codes.start < it.codes.end;
            if !spans.iter().any(overlaps) {
                spans.push(Span { together: true, ..self.span(self.bisect(tried)?) });
            }
        }
        Ok(spans)
    }

    pub fn span(&self, tried: Tried) -> Span {
        let detail = tried.detail(&self.rules);
        Span { codes: tried.codes, finding: tried.finding, detail, together: false }
    }

    /// The code points that share documents, and those that need one each. ASCII is among the
    /// latter, because its documents vary with the character.
    fn plan(&self, block: Range<u32>) -> (Vec<Range<u32>>, Vec<Range<u32>>) {
        let (mut shared, mut alone) = (Vec::<Range<u32>>::new(), Vec::new());
        for code in block {
            match shared.last_mut() {
                _ if code < 0x80 || !matches!(self.rules.of(code), Rule::Allowed(_)) => {
                    alone.push(code..code + 1);
                }
                Some(last) if last.end == code && code - last.start < SHARED => last.end += 1,
                _ => shared.push(code..code + 1),
            }
        }
        (shared, alone)
    }

    /// Halves a document that fails, though each of its code points passes alone, while a half fails.
    fn bisect(&self, mut failed: Tried) -> io::Result<Tried> {
        'halving: while failed.codes.len() > 2 {
            let Range { start, end } = failed.codes;
            let middle = start.midpoint(end);
            for half in [start..middle, middle..end] {
                let tried = self.one(half)?;
                if tried.finding == failed.finding {
                    failed = tried;
                    continue 'halving;
                }
            }
            break;
        }
        Ok(failed)
    }
}
