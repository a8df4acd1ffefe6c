//! The pages. Whatever a template prints stays text.

mod bidi;
mod directories;
mod download;
mod episodes;
mod form;
mod lists;
mod markup;
mod messages;
mod preview;
mod problems;
mod rows;
mod source;

use std::{
    io::{self, ErrorKind, Write},
    mem, ptr,
    sync::Arc,
};

use minijinja::{Environment, UndefinedBehavior, Value, context, syntax::SyntaxConfig};
use xmlassay_feed::{Level, Report, Secrets, directories::verdicts, transport::LinkedFeed};
use xmlassay_text::{counted, number};

use self::{form::Form, lists::value, preview::Preview, source::Source};
use super::submission::Submission;

macro_rules! templates {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../templates/", $name)))),*]
    };
}

const TEMPLATES: [(&str, &str); 13] = templates![
    "base.html",
    "directories.html",
    "episodes.html",
    "form.html",
    "home.html",
    "linked.html",
    "macros.html",
    "messages.html",
    "no-address.html",
    "preview.html",
    "refusal.html",
    "result.html",
    "source.html"
];

const LEVELS: [Level; 3] = [Level::Error, Level::Warning, Level::Info];

pub struct Pages {
    engine: Environment<'static>,
    size_limit: usize,
}

impl Pages {
    pub fn new(size_limit: usize) -> Self {
        let mut engine = Environment::new();
        let mut syntax = SyntaxConfig::builder();
        syntax.trim_blocks(true).lstrip_blocks(true).keep_trailing_newline(true);
        engine.set_syntax(syntax.build().expect("the delimiters are the default ones"));
        engine.set_undefined_behavior(UndefinedBehavior::SemiStrict);
        engine.set_formatter(|out, _, value| match value.as_str().filter(|_| value.is_safe()) {
            Some(html) => Ok(out.write_str(html)?),
            None => Ok(out.write_str(&markup::escaped(&value.to_string()))?),
        });
        engine.add_global("version", env!("CARGO_PKG_VERSION"));
        engine.add_global("size_limit", size_limit >> 20);
        engine.add_global(
            "nouns",
            Value::from_pairs(LEVELS.map(|it| (it.to_string(), markup::noun(it)))),
        );
        engine.add_filter("number", number);
        engine.add_filter("counted", counted);
        engine.add_filter("prose", |it: &str| Value::from_safe_string(markup::prose(it)));
        engine.add_filter("quoted", |it: &str| Value::from_safe_string(markup::quoted(it, &[])));
        engine.add_filter("direction", |it: &str| <&str>::from(bidi::direction(it)));
        for (name, source) in TEMPLATES {
            engine.add_template(name, source).expect("the templates are sound");
        }
        Self { engine, size_limit }
    }

    pub fn home(&self, out: impl Write) -> io::Result<()> {
        self.render(out, "home.html", &Submission::default(), context! {})
    }

    /// For whoever opens the address at which a pasted or uploaded feed's result was shown.
    pub fn no_address(&self, out: impl Write) -> io::Result<()> {
        self.render(out, "no-address.html", &Submission::default(), context! {})
    }

    pub fn refusal(
        &self,
        out: impl Write,
        submission: &Submission,
        reason: &str,
    ) -> io::Result<()> {
        self.render(out, "refusal.html", submission, context! { reason })
    }

    pub fn result(
        &self,
        out: impl Write,
        submission: &Submission,
        mut report: Report,
        cover: Option<&[u8]>,
        secrets: &Secrets,
    ) -> io::Result<()> {
        let name = Some(submission.name()).filter(|&it| it != "-");
        let feeds = linked_feeds(submission, &report);
        if !feeds.is_empty() {
            return self.render(out, "linked.html", submission, context! { name, feeds });
        }
        let is_show = report.summary.show.is_some() || submission.profile.is_some();
        let overview = context! {
            name,
            link => submission.link(),
            is_valid => report.is_valid(),
            format => report.format.map(|it| it.to_string()),
            noun => if is_show { "episode" } else { "item" },
            coverage => report.online.as_ref().map(ToString::to_string),
            is_covered => report.online.as_ref().is_some_and(|it| it.unchecked == 0),
            cover => cover.and_then(|it| preview::cover(&report, it)),
            preview => value(Preview::new(&report, secrets)),
        };
        let (heading, verdicts) = (download::heading(name, &report), verdicts(&report));
        let counts = LEVELS.map(|level| (level, report.count(level)));
        let places: usize = report.findings.iter().map(|it| it.count).sum();

        // The lists take the findings for their own, so nothing below may ask the report for them.
        let problems = problems::select(mem::take(&mut report.findings), self.size_limit);
        let source = Arc::new(Source::new(&report, &problems, secrets));
        drop(report);
        let cards = directories::cards(verdicts, &problems);
        let data = context! {
            download => download::file(heading, &cards, &problems),
            directories => value(cards),
            sections => value(messages::sections(counts, &problems, &source)),
            episodes => episodes::view(&problems, &source),
            unlisted => places - problems.iter().map(|it| it.listed).sum::<usize>(),
            unmarked => problems.iter().map(|it| it.listed - it.marked).sum::<usize>(),
            source => source.view(),
            ..overview
        };
        self.render(out, "result.html", submission, data)
    }

    fn render(
        &self,
        out: impl Write,
        name: &str,
        submission: &Submission,
        data: Value,
    ) -> io::Result<()> {
        let (form, root) = (value(Form::new(submission)), submission.root());
        let data = context! { form, root, ..data };
        let template = self.engine.get_template(name).expect("the template is in the list");
        match template.render_captured_to(data, out) {
            Ok(_) => Ok(()),
            Err(error) if error.kind() == minijinja::ErrorKind::WriteFailure => {
                Err(ErrorKind::OutOfMemory.into())
            }
            Err(error) => Err(io::Error::other(error)),
        }
    }
}

/// The feeds that a web page names, each with the link that checks it.
fn linked_feeds(submission: &Submission, report: &Report) -> Vec<Value> {
    let findings = report.findings.iter().filter(|it| ptr::eq(it.message, &LinkedFeed));
    let addresses = findings.flat_map(|it| &it.occurrences).filter_map(|it| it.value.as_deref());
    addresses.map(|address| context! { address, link => submission.link_to(address) }).collect()
}
