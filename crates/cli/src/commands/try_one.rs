use std::{
    io::Write,
    path::{Path, PathBuf},
    slice,
};

use anyhow::{Context, Result, bail};
use clap::Args;
use xmlassay_conformance::{
    Input, Runner, Suite, Test, TestResult, Verdict,
    chunks::Chunks,
    observe::Form,
    suite::{Files, read_file},
};
use xmlassay_events::Parser;
use xmlassay_host::{Processor, Spec};
use xmlassay_report::{
    line_diff::output_diff,
    results::title,
    text::{self, BAD, BOLD, DIM, GOOD, NOTE, Trace, field},
};
use xmlassay_text::{Plain, did_you_mean};

use crate::{exit::Exit, processors::ProcessorOptions, seen::Seen, stdout::stdout, suites};

/// Show what each processor does with one document
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  xmlassay try feed.xml
  xmlassay try valid-sa-108 expat libxml2:plain --events
  xmlassay try extra-cdata-crlf libxml2:plain --chunks every-split")]
pub struct Try {
    /// A file, or the ID of a test in the W3C's suite or in ours
    #[arg(value_name = "FILE|TEST-ID")]
    document: PathBuf,

    /// NAME[:MODE][@WHERE] [default: all that are available]
    #[arg(value_name = "PROCESSOR")]
    processors: Vec<Spec>,

    /// Show the events
    #[arg(long)]
    events: bool,

    /// Show the canonical output in the first, second or third form
    #[arg(long, value_name = "FORM")]
    canonical: Option<Form>,

    /// Also feed the document in pieces: a list of sizes in bytes, at-OFFSET and every-split
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    chunks: Vec<Chunks>,

    /// The suite that holds the test
    #[arg(long, value_name = "PATH")]
    suite: Option<PathBuf>,

    /// The folder from which a file may read external entities [default: its own]
    #[arg(long, value_name = "DIR")]
    root: Option<PathBuf>,

    #[command(flatten)]
    options: ProcessorOptions,
}

/// The document to try.
enum Subject {
    File { files: Files, path: String, bytes: Vec<u8> },
    Test { suite: Suite, test: Box<Test> },
}

impl Try {
    pub fn run(self) -> Result<Exit> {
        self.options.start_threads()?;
        let subject = self.subject()?;
        let selection = self.options.select(&self.processors)?;

        let mut out = stdout();
        if let Subject::Test { test, .. } = &subject {
            writeln!(out, "{BOLD}{}{BOLD:#} is {}", Plain(&test.id), test.kind)?;
            field(&mut out, "test", &test.description)?;
            field(&mut out, "section", &test.clause())?;
            field(&mut out, "file", &test.path)?;
            writeln!(out)?;
        }
        for selected in &selection.selected {
            for &mode in &selected.modes {
                let runner = Runner {
                    parser: &selected.processor,
                    mode,
                    chunks: &self.chunks,
                    progress: &|_| {},
                };
                self.show(&mut out, &title(&selected.empty_run(mode)), &runner, &subject)?;
                out.flush()?;
            }
        }
        selection.write_skipped(&mut out)?;
        out.flush()?;
        Ok(Exit::Success)
    }

    fn subject(&self) -> Result<Subject> {
        let id = self.document.to_string_lossy();
        if self.document.exists() || id.contains('/') && self.suite.is_none() {
            return Subject::of_file(&self.document, self.root.as_deref())
                .with_context(|| format!("cannot read {id}"));
        }
        // Our own suite comes before the W3C's, because it needs no download.
        let extra = Some(Path::new(suites::EXTRA));
        let choices = match &self.suite {
            Some(path) => [Some(path.as_path()), extra],
            None => [extra, None],
        };
        let mut ids = Vec::new();
        for choice in choices {
            let suite = suites::load(choice)
                .with_context(|| format!("`{id}` is no file, so it may be a test"))?;
            if let Some(test) = suite.test(&id).cloned() {
                return Ok(Subject::Test { suite, test: test.into() });
            }
            ids.extend(suite.tests.into_iter().map(|test| test.id));
        }
        bail!(
            "`{id}` is neither a file nor a test's ID{}",
            did_you_mean(&id, ids.iter().map(String::as_str))
        )
    }

    fn show(
        &self,
        out: &mut impl Write,
        title: &str,
        runner: &Runner<'_, Processor>,
        subject: &Subject,
    ) -> Result<()> {
        let (input, result) = match subject {
            Subject::File { files, path, bytes } => {
                (runner.file_input(files, path, bytes.into()), None)
            }
            Subject::Test { suite, test } => {
                let whole = Runner { chunks: &[], ..*runner };
                (runner.input(suite, test)?, whole.tests(suite, slice::from_ref(test))?.pop())
            }
        };
        let input = Input { form: self.canonical, ..input };
        let trace = || self.events.then(|| Trace::keeping(0..usize::MAX));
        let whole = Seen::of(runner.parser, &input, &[], trace())?;

        write!(out, "{BOLD}{}{BOLD:#}: {}", Plain(title), whole.observation.outcome)?;
        if whole.observation.recovered == Some(true) {
            write!(out, " (it went on, and reported success)")?;
        }
        match &result {
            Some(result) => writeln!(out, ", {}", verdict(result))?,
            None => writeln!(out)?,
        }
        whole.write(out)?;
        let unserved = input.resolver.unserved();
        for entity in unserved.missing.iter().chain(&unserved.refused) {
            let stand_in = if result.is_none() { ", so it read as empty" } else { "" };
            field(out, "entity", &format!("{entity} is not in the folder{stand_in}"))?;
        }
        let twin = result.as_ref().and_then(TestResult::decisive_twin);
        field(out, "twin", &twin.map(ToString::to_string).unwrap_or_default())?;
        if let Some(mismatch) = result.and_then(|result| result.mismatch) {
            field(out, "output", "- expected, + got")?;
            text::diff_lines(out, &output_diff(&mismatch))?;
        }

        if let Some(fault) = runner.chunk_fault(&input, &whole.observation)? {
            let effect = fault.effect(&whole.observation);
            writeln!(out, "  {BAD}with --chunks {}: {effect}{BAD:#}", fault.chunks)?;
            Seen::of(runner.parser, &input, &fault.chunks.cuts(input.bytes.len()), trace())?
                .write(out)?;
        } else if !self.chunks.is_empty() {
            let takes_chunks = runner.parser.identity().profile.chunks;
            field(
                out,
                "chunks",
                if takes_chunks { "make no difference" } else { "are not taken by this parser" },
            )?;
        }
        Ok(())
    }
}

impl Subject {
    fn of_file(file: &Path, root: Option<&Path>) -> Result<Self> {
        let bytes = read_file(file)?;
        let file = std::path::absolute(file)?;
        let folder = file.parent().expect("a file is in a folder").canonicalize()?;
        let root = root.map_or(Ok(folder.clone()), Path::canonicalize).context("--root")?;
        let below = folder.strip_prefix(&root).ok().context("it is not below --root")?;
        let path = below.join(file.file_name().unwrap_or_default()).display().to_string();
        Ok(Self::File { files: Files::Folder(root), path, bytes })
    }
}

fn verdict(result: &TestResult) -> String {
    let (style, verdict) = match result.verdict {
        Verdict::Pass => (GOOD, "a pass"),
        Verdict::Fail => (BAD, "a failure"),
        Verdict::Informative | Verdict::NotApplicable => (NOTE, "not scored"),
    };
    let why = result.exemption.map(|it| it.explanation().to_owned());
    let why = why.or(result.reason.map(|reason| format!("reason {reason}")));
    format!(
        "{style}{verdict}{style:#}{}",
        why.map(|why| format!(" {DIM}({why}){DIM:#}")).unwrap_or_default()
    )
}
