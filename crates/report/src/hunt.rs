//! A hunt in words. Its JSON is this, and the text and the notes to send upstream are made from it.

use std::collections::BTreeMap;

use serde::Serialize;
use xmlassay_conformance::{
    Case, FORMAT, Invocation, Origin,
    answer::{Freedom, Status},
    hunt::{self, Fault, Hunt, Item, ItemName, PANEL_SIZE, Wrong},
};
use xmlassay_events::{Library, Mode, Profile, Route};
use xmlassay_generate::Sample;
use xmlassay_text::{counted, shorten};

use crate::{
    answer,
    diff::does,
    reproduce::{self, Shown},
    sample::{Json, visible},
};

#[derive(Debug, Serialize)]
pub struct View<'a> {
    format: u32,
    /// The most that one processor was given in one mode and on one route.
    documents: usize,
    pub seed: u64,
    pub interrupted: bool,
    pub processors: Vec<Processor<'a>>,
    pub findings: Vec<Finding<'a>>,
}

/// One parser, in one mode and on one route.
#[derive(Debug, Serialize)]
pub struct Processor<'a> {
    pub processor: String,
    pub mode: Mode,
    pub route: &'a str,
    pub library: &'a Library,
    profile: Profile,
    pub panel: &'a [String],
    pub documents: usize,
    pub judged: usize,
    pub free: &'a BTreeMap<Freedom, usize>,
    disputed: usize,
    unsupported: usize,
    shim_errors: usize,
    pub notes: Vec<String>,
    /// With its mode, if it has two, and its route unless that is `main`.
    #[serde(skip)]
    pub label: String,
    /// How many of the findings are its own. They come in the order of the processors.
    #[serde(skip)]
    pub findings: usize,
}

#[derive(Debug, Serialize)]
pub struct Finding<'a> {
    processor: String,
    pub mode: Mode,
    pub route: &'a str,
    pub fault: Fault,
    pub count: usize,
    document: Json<'a>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    entities: BTreeMap<&'a str, Json<'a>>,
    pub why: String,
    pub clause: Option<String>,
    pub expected: String,
    pub got: String,
    pub command: String,
    /// Those of the panel that give the expected answer, and those that don't.
    pub confirmed_by: Vec<&'a str>,
    pub not_confirmed_by: &'a [String],
    /// The other modes and routes that show it, as labels.
    pub also: Vec<String>,
    pub shrunk: bool,
    #[serde(skip)]
    pub found: &'a hunt::Finding,
    #[serde(skip)]
    pub hunt: &'a Hunt,
}

impl<'a> View<'a> {
    pub fn of(hunts: &'a [Hunt], seed: u64, interrupted: bool) -> Self {
        let processors =
            hunts.iter().flat_map(|hunt| (0..hunt.passes.len()).map(|it| Processor::of(hunt, it)));
        let processors: Vec<_> = processors.collect();
        let findings =
            hunts.iter().flat_map(|hunt| hunt.findings.iter().map(|it| Finding::of(hunt, it)));
        let documents = processors.iter().map(|it| it.documents).max().unwrap_or_default();
        Self {
            format: FORMAT,
            documents,
            seed,
            interrupted,
            processors,
            findings: findings.collect(),
        }
    }

    /// Why a hunt that neither passes nor fails is incomplete.
    pub fn obstacle(&self) -> String {
        let cause = match self.processors.iter().find(|it| it.shim_errors > 0) {
            Some(it) => format!(
                "the shim of {} failed on {}",
                it.label,
                counted(it.shim_errors, "document")
            ),
            None if self.interrupted => "it was interrupted".into(),
            None => "a parser could not be held to its documents".into(),
        };
        format!("the hunt is incomplete: {cause}")
    }
}

impl<'a> Processor<'a> {
    fn of(hunt: &'a Hunt, place: usize) -> Self {
        let pass @ hunt::Pass { counts, .. } = &hunt.passes[place];
        let some = |count, what: &str| {
            (count > 0).then(|| format!("{} {what}", counted(count, "document")))
        };
        let notes = [
            hunt.panel.is_empty().then(|| {
                format!(
                    "There is no panel, which takes {PANEL_SIZE} other conforming parsers, so no mutants \
                     were tried. `xmlassay list` says how to get more."
                )
            }),
            pass.stop.map(|it| format!("It {} {}, and was given no more.", does(it.outcome), counted(it.count, "document"))),
            some(counts.disputed, "went uncounted, because the panel did not agree on the answer."),
            some(counts.unsupported, "could not be put to the parser."),
            some(counts.spoiled, "made the shim fail."),
            some(counts.varying, "went wrong in a way that did not show again in a fresh worker."),
        ];
        Self {
            processor: without_mode(&pass.invocation.spec),
            mode: pass.mode,
            route: &pass.route,
            library: &hunt.identity.library,
            profile: hunt.identity.profile,
            panel: &hunt.panel,
            documents: counts.total(),
            judged: counts.judged,
            free: &counts.free,
            disputed: counts.disputed,
            unsupported: counts.unsupported,
            shim_errors: counts.spoiled,
            notes: notes.into_iter().flatten().collect(),
            label: label(pass),
            findings: hunt.findings.iter().filter(|it| it.pass == place).count(),
        }
    }
}

impl<'a> Finding<'a> {
    fn of(hunt: &'a Hunt, found: &'a hunt::Finding) -> Self {
        let (pass, hunt::Suspect { sample, wrong, dissenters, .. }) =
            (&hunt.passes[found.pass], &found.example);
        let has_answer = !matches!(wrong.answer.status, Status::Free(_));
        let confirming = hunt.panel.iter().filter(|it| has_answer && !dissenters.contains(it));
        let [expected, got] = sides(wrong);
        Self {
            processor: without_mode(&pass.invocation.spec),
            mode: pass.mode,
            route: &pass.route,
            fault: wrong.fault,
            count: found.count,
            document: Json::of(&sample.document),
            entities: Json::of_entities(sample),
            why: why(wrong),
            clause: answer::clause(wrong.point()).map(answer::citation),
            expected,
            got,
            command: command(found, &pass.route, pass.invocation.clone()),
            confirmed_by: confirming.map(String::as_str).collect(),
            not_confirmed_by: if has_answer { dissenters } else { &[] },
            also: found.later_passes.iter().map(|&it| label(&hunt.passes[it])).collect(),
            shrunk: found.is_shrunk,
            found,
            hunt,
        }
    }

    pub fn sample(&self) -> &'a Sample {
        &self.found.example.sample
    }

    /// What the parser does, in a few words.
    pub fn summary(&self) -> String {
        let wrong = &self.found.example.wrong;
        match (wrong.fault, wrong.answer.status, &wrong.misreading) {
            (Fault::Accepted, Status::Malformed(rule), _) => {
                format!("accepts a malformed document ({rule})")
            }
            (_, _, Some(misreading)) => {
                format!("misreads {} ({})", misreading.part(), wrong.point().constructs.chief())
            }
            (Fault::Rejected, ..) => {
                format!("rejects a well-formed document ({})", wrong.point().constructs.chief())
            }
            _ => format!("{} a document", does(wrong.observation.outcome)),
        }
    }
}

pub(crate) fn without_mode(spec: &str) -> String {
    let (head, place) = spec.split_at(spec.find('@').unwrap_or(spec.len()));
    format!("{}{place}", head.split(':').next().unwrap_or_default())
}

pub(crate) fn command(found: &hunt::Finding, route: &str, processor: Invocation) -> String {
    let hunt::Suspect { sample, wrong, .. } = &found.example;
    let route = (route != Route::MAIN).then(|| route.into());
    let case = Case { route, ..Origin::Sample(sample.clone().into()).into() };
    let shown = if wrong.fault == Fault::Content { Shown::Events } else { Shown::Nothing };
    reproduce::case(&case, &[processor], shown)
}

fn label(pass: &hunt::Pass) -> String {
    match &*pass.route {
        Route::MAIN => pass.invocation.spec.clone(),
        route => format!("{} on the route {route}", pass.invocation.spec),
    }
}

fn why(wrong: &Wrong) -> String {
    match wrong.answer.status {
        _ if !wrong.fault.is_breakdown() => answer::explanation(wrong.point()),
        Status::WellFormed => "The document is well-formed, so a parser must accept it.".into(),
        _ => "Whatever a document holds, a parser must accept it or report an error.".into(),
    }
}

/// What was expected, and what the parser did.
fn sides(wrong: &Wrong) -> [String; 2] {
    let expected = match (&wrong.misreading, wrong.answer.status) {
        (Some(it), _) => return [&it.expected, &it.got].map(|it| shorten(&item(it.as_ref()), 300)),
        (None, Status::WellFormed) => "accepted",
        (None, Status::Malformed(_)) => "rejected",
        (None, Status::Free(_)) => "accepted or rejected",
    };
    [expected.into(), wrong.observation.to_string()]
}

fn item(item: Option<&Item>) -> String {
    let name = |it: &ItemName| {
        let namespace = it.namespace.as_ref().map(|it| format!("{{{it}}}"));
        visible(&(it.name.clone() + &namespace.unwrap_or_default()))
    };
    match item {
        Some(Item::Start(element, attributes)) => {
            let each = attributes
                .iter()
                .map(|(it, value)| format!(" {}=\"{}\"", name(it), visible(value)));
            format!("the start of {}{}", name(element), each.collect::<String>())
        }
        Some(Item::End) => "the end of the element".into(),
        Some(Item::Text(text)) => format!("the text \"{}\"", visible(text)),
        Some(Item::Instruction(target, data)) => {
            format!("the instruction {} with the data \"{}\"", visible(target), visible(data))
        }
        None => "the end of the document".into(),
    }
}
