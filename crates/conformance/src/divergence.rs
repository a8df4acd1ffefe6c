//! Where two readings of one document first differ. Their digests say only that they do.

use std::{iter, ops::Range};

use anyhow::Result;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use xmlassay_events::Parser;
use xmlassay_text::shorten;

use crate::{
    Input, Runner,
    observe::{Digest, Item, Items, Part, Subject},
};

/// How far to look for an item that the other side has further on.
const AHEAD: usize = 100;

/// How many characters of a value are kept, and how many of them before the difference.
const KEPT: usize = 80;
const BEFORE: usize = 30;

/// The first thing that two parsers read differently, in one part of the content.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Divergence {
    /// Each one's digest of that part, as in its `content`.
    pub digests: [Option<Digest>; 2],
    pub subject: Subject,
    /// That of the attribute, the instruction or what is declared.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// Each one's value around the difference, or null if it has no such thing there.
    pub values: [Option<String>; 2],
    /// How many tags have passed.
    pub tags: u64,
    /// The innermost that is open.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub element: Option<String>,
    /// As one of them reports it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
}

/// One way to parse the document.
pub struct Reading<'a, P> {
    pub runner: &'a Runner<'a, P>,
    pub input: &'a Input<'a>,
    pub cuts: &'a [u32],
}

impl<P: Parser> Reading<'_, P> {
    /// With the digest of the part, unless the parser refuses the document.
    fn items(&self, part: Part, window: Range<usize>) -> Result<Option<(Items, Option<Digest>)>> {
        let sinks = || (self.input.observer(), Items::keeping(part, window.clone()));
        let parsed = self.runner.parser.parse_one(self.input.job(self.cuts), sinks)?;
        let (seen, _) = parsed.sink.0.finish(&parsed.ending);
        let digest = seen.content.get(&part).copied();
        Ok(seen.outcome.is_well_formed().then(|| (parsed.sink.1.finish(), digest)))
    }
}

impl Divergence {
    /// Parses the document twice in each way: to find the place, and to keep what is there.
    pub fn find<P: Parser>(part: Part, sides: [Reading<'_, P>; 2]) -> Result<Option<Self>> {
        let read = |window: Range<usize>| {
            let [one, other] = sides.each_ref().map(|it| it.items(part, window.clone()));
            anyhow::Ok(one?.zip(other?))
        };
        let Some(((one, _), (other, _))) = read(0..0)? else { return Ok(None) };
        let shared = iter::zip(one.digests, other.digests).take_while(|(a, b)| a == b).count();
        let Some((one, other)) = read(shared..shared + AHEAD)? else { return Ok(None) };
        Ok(Self::between([&one.0.kept, &other.0.kept], [one.1, other.1]))
    }

    /// Each list begins with the first item that differs.
    fn between(lists: [&[Item]; 2], digests: [Option<Digest>; 2]) -> Option<Self> {
        let is_shared = |side: usize| lists[1 - side].iter().any(|it| it.is_like(&lists[side][0]));
        let side = (0..2).filter(|&side| !lists[side].is_empty());
        let side = side.min_by_key(|&side| (is_shared(side), lists[side][0].key()))?;
        let item = &lists[side][0];
        let counterpart = lists[1 - side].first().filter(|it| it.key() == item.key());
        let counterpart = counterpart.filter(|_| !is_shared(1 - side));

        let others = counterpart.into_iter().flat_map(|it| it.value.chars());
        let alike = item.value.chars().zip(others).take_while(|(a, b)| a == b).count();
        let mut values = [Some(item), counterpart].map(|it| Some(excerpt(&it?.value, alike)));
        values.rotate_left(side);
        Some(Self {
            digests,
            subject: item.subject,
            name: shorten(&item.name, KEPT),
            values,
            tags: item.tags,
            element: item.element.as_ref().map(|it| shorten(it, KEPT)),
            line: item.at.or(counterpart.and_then(|it| it.at)).map(|it| it.line),
        })
    }
}

/// The characters around the one with the number `at`.
fn excerpt(value: &str, at: usize) -> String {
    let skipped = at.saturating_sub(BEFORE);
    let rest = value.chars().skip(skipped).take(KEPT + 1);
    shorten(&String::from_iter((skipped > 0).then_some('…').into_iter().chain(rest)), KEPT)
}
