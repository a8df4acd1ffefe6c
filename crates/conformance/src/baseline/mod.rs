//! What is known of a parser, which turns the suite into a gate for one that has failures.
//!
//! A pass must not become anything else unseen. Passes are not listed, so a baseline holds all that
//! can cost one: each result that is no pass, and the claims that decide which tests are scored.

mod entry;
mod routes;
mod table;

use std::{
    collections::{BTreeMap, HashSet},
    fmt,
};

use anyhow::{Context, Result, anyhow, ensure};
pub use entry::{Entry, Excuse, Shortfall};
use toml_edit::{Array, DocumentMut, Item, Table, TomlError};
use xmlassay_events::Mode;
use xmlassay_text::{odd_space, utf8};

use crate::{
    Failure, Outcome, ProcessorRun, Test, TestResult, TestType,
    claims::{ClaimChange, claims},
};

const FORMAT: i64 = 1;

const HEADING: &str = "\
# Known failures, for `xmlassay test --baseline`. Comments, and an entry's
# reason = \"...\", survive --update-baseline.
";

const CLAIMS: &str = "claims";

/// A TOML file with a table for each mode, and in it an entry for each test that is no pass.
#[derive(Debug)]
pub struct Baseline {
    document: DocumentMut,
    known: BTreeMap<Mode, BTreeMap<String, Entry>>,
    claims: BTreeMap<Mode, Vec<String>>,
    routes: routes::Known,
}

/// How a result departs from the baseline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Surprise {
    pub listed: Option<Entry>,
    pub now: Option<Entry>,
}

impl Default for Baseline {
    fn default() -> Self {
        Self::parse(format!("{HEADING}format = {FORMAT}\n").as_bytes()).expect("it is a baseline")
    }
}

impl Baseline {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let text = utf8(bytes)?;
        if text.trim().is_empty() {
            return Ok(Self::default());
        }
        let document: DocumentMut = text.parse().map_err(|error| damaged(text, &error))?;
        let format = document.get("format");
        let format = format.context("it is damaged, or not a baseline: `format = 1` is missing")?;
        let format = format.as_integer().context("`format` must be a number without quotes")?;
        ensure!(format <= FORMAT, "it has the newer format {format}: upgrade xmlassay to read it");

        let (mut known, mut claims, mut routes) =
            (BTreeMap::new(), BTreeMap::new(), BTreeMap::new());
        for (key, item) in document.iter().filter(|&(key, _)| key != "format") {
            let table = item.as_table_like().with_context(|| format!("`{key}` is not a table"))?;
            if key == CLAIMS {
                let lists = table.iter().map(|(key, list)| Ok((mode(key)?, words(list)?)));
                claims = lists.collect::<Result<_>>().context("in [claims]")?;
            } else if key == routes::ROUTES {
                routes = routes::read(table)?;
            } else {
                known
                    .insert(mode(key)?, table::read(table).with_context(|| format!("in [{key}]"))?);
            }
        }
        Ok(Self { document, known, claims, routes })
    }

    /// The modes of which it says anything.
    pub fn modes(&self) -> impl Iterator<Item = Mode> {
        let failing = self.known.iter().filter(|(_, known)| !known.is_empty());
        failing.map(|(&mode, _)| mode).chain(self.claims.keys().copied())
    }

    /// Whether it has a mode's claims and excuses. Without them, it lists only failures.
    pub fn is_complete(&self, mode: Mode) -> bool {
        self.claims.contains_key(&mode)
    }

    /// The IDs that it lists in these modes, and that none of `tests` has.
    pub fn unknown_ids(&self, modes: &[Mode], tests: &[Test]) -> Vec<&str> {
        let mut seen: HashSet<_> = tests.iter().map(|test| test.id.as_str()).collect();
        let routes = self.routes.iter().map(|((mode, _), entries)| (mode, entries));
        let tables = self.known.iter().chain(routes).filter(|(mode, _)| modes.contains(mode));
        let listed = tables.flat_map(|(_, entries)| entries.keys());
        listed.map(String::as_str).filter(|id| seen.insert(id)).collect()
    }

    pub fn claim_changes(&self, run: &ProcessorRun) -> Vec<ClaimChange> {
        let listed = self.claims.get(&run.mode);
        listed.map_or(Vec::new(), |old| ClaimChange::between(old, &claims(run.identity.profile)))
    }

    pub fn surprise(&self, run: &ProcessorRun, result: &TestResult) -> Option<Surprise> {
        let surprise = self.compare(run, result)?;
        let is_excused = match surprise.now.map(|it| it.shortfall) {
            // Only a malformed document can be impossible to decode.
            Some(Shortfall::Excused(Excuse::Unsupported)) => result.kind == TestType::NotWf,
            Some(Shortfall::Excused(_)) => true,
            _ => false,
        };
        let may_be_old = is_excused && surprise.listed.is_none() && !self.is_complete(run.mode);
        (!may_be_old).then_some(surprise)
    }

    /// Makes it say what `run` shows. Entries that it didn't put to the test stay as they are.
    ///
    /// Claims say that every excuse is listed, so a list of failures gains them only from a run of
    /// the whole suite.
    pub fn update(&mut self, run: &ProcessorRun, tests: &[Test], is_whole_suite: bool) {
        if is_whole_suite || self.is_complete(run.mode) || !self.known.contains_key(&run.mode) {
            self.update_claims(run);
        }
        let changes =
            run.results().iter().filter_map(|it| Some((&*it.id, self.compare(run, it)?.now)));
        let changes: Vec<_> = changes.collect();
        let item = self.document.entry(&run.mode.to_string()).or_insert(toml_edit::table());
        let table = item.as_table_like_mut().expect("parsing checked that it is a table");
        table::edit(table, &changes);
        self.known.insert(run.mode, table::read(table).expect("it has just been written"));
        self.update_routes(run, tests);
    }

    fn update_claims(&mut self, run: &ProcessorRun) {
        if self.is_complete(run.mode) && self.claim_changes(run).is_empty() {
            return;
        }
        let claims = claims(run.identity.profile);
        let table = self.document.entry(CLAIMS).or_insert_with(|| {
            let mut table = Table::new();
            table.decor_mut().set_prefix("\n# These decide which tests are scored.\n");
            table.into()
        });
        table[&run.mode.to_string()] = toml_edit::value(Array::from_iter(&claims));
        self.claims.insert(run.mode, claims);
    }

    /// The entry that is listed and the one that is due, if they differ in what was put to the test.
    fn compare(&self, run: &ProcessorRun, result: &TestResult) -> Option<Surprise> {
        if result.is_spoiled() || result.observation.outcome == Outcome::NotRun {
            return None;
        }
        let listed = self.known.get(&run.mode).and_then(|known| known.get(&result.id)).copied();
        let mut now = Entry::of(run, result);
        if let Some(listed) = listed.filter(|_| run.chunks.is_empty()) {
            if listed.shortfall == Shortfall::Failed(Failure::Chunking)
                && result.failure.is_none()
                && result.observation.outcome.is_answer()
            {
                return None;
            }
            // A breakdown in chunks is a failure of its own, which this run could not see go.
            let left = listed.in_chunks.map(|_| Shortfall::Failed(Failure::Chunking));
            let shortfall = now.map(|it| it.shortfall).or(left);
            now = shortfall.map(|shortfall| Entry { shortfall, in_chunks: listed.in_chunks });
        }
        (listed != now).then_some(Surprise { listed, now })
    }
}

fn damaged(text: &str, error: &TomlError) -> anyhow::Error {
    let before = error.span().and_then(|it| text.get(..it.start));
    let line = before.and_then(|it| text.lines().nth(it.matches('\n').count()));
    anyhow!("it is damaged: {error}{}", line.and_then(odd_space).unwrap_or_default())
}

fn mode(key: &str) -> Result<Mode> {
    key.parse().map_err(|_| anyhow!("`{key}` is not a mode: the modes are plain and validating"))
}

fn words(list: &Item) -> Result<Vec<String>> {
    let words = list.as_array().map(|it| it.iter().map(|word| Some(word.as_str()?.to_lowercase())));
    words.and_then(Iterator::collect).context(r#"a mode's claims are a list, such as ["xml11"]"#)
}

impl fmt::Display for Baseline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.document.fmt(f)
    }
}
