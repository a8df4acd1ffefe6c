use std::{borrow::Cow, io, path::Path, time::Duration};

use crate::{Diagnostic, Event, ExternalId, Identity, Interface, Position, Severity, Sink};

/// One request to parse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Document<'a> {
    pub bytes: &'a [u8],
    /// The URI against which its system identifiers resolve.
    pub base: &'a str,
    /// Ascending offsets, each inside `bytes`, at which one chunk ends and the next begins.
    pub cuts: &'a [u32],
    pub options: Options,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub namespaces: bool,
    pub validate: bool,
    /// Use the library's default settings and no resolver, in place of the conformance settings.
    pub defaults: bool,
    /// Nobody will read the events, so a worker may count their bytes and not send them.
    pub mute: bool,
    /// Nobody will read the values of notes, so a worker may send a digest for each key.
    pub digest_notes: bool,
    /// 0 for `main`, or else the number that [`Identity::route`] gives.
    pub route: u16,
}

/// How a shim says that a parse ended. The numbers are those of the ABI and the wire.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(u32)]
pub enum Status {
    /// The parser reported success.
    Finished = 0,
    /// The parser reported failure.
    Rejected = 1,
    /// The document could not be put to this parser at all.
    Unsupported = 2,
    /// The parser ran out of memory.
    Exhausted = 3,
    /// The shim itself failed, which says nothing about the parser.
    ShimError = 4,
    /// The parser panicked, or threw something that is not a parse error.
    Panicked = 5,
}

/// How the host saw a parse end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The shim returned.
    Returned(Status),
    /// The worker died, in the way described.
    Crash(String),
    /// The worker passed the limit on time that is described.
    Timeout(String),
    /// The worker passed the limit on memory or events that is described.
    Limit(String),
    /// The worker broke the protocol, in the way described.
    Garbled(String),
    /// The host kept the document from the worker, for the reason described.
    Withheld(String),
}

impl Ending {
    /// What the worker did, if it did not return: a phrase that can follow "it".
    pub fn detail(&self) -> Option<&str> {
        match self {
            Self::Returned(_) => None,
            Self::Crash(it) | Self::Timeout(it) | Self::Limit(it) => Some(it),
            Self::Garbled(it) | Self::Withheld(it) => Some(it),
        }
    }
}

/// An external entity, with the URI against which its own system identifiers resolve.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entity<'a> {
    pub uri: String,
    pub bytes: Cow<'a, [u8]>,
}

/// Decides which external entities one document may read.
pub trait Resolver {
    /// The entity that `id` names, declared at `base`, or `None` to refuse it.
    fn resolve(&self, base: &str, id: ExternalId<&str>) -> Option<Entity<'_>>;

    /// The files that a document names, for a program that opens files by itself.
    fn named_files(&self, _: Document<'_>, _: &dyn Scout) -> io::Result<NamedFiles<'_>> {
        Ok(NamedFiles { path: "document.xml".into(), files: Vec::new(), hazard: None })
    }
}

/// A conforming parser that goes ahead, to find out what a document leads to.
pub trait Scout {
    /// Tells `listen` the job's events, and says whether it read the document to its end.
    fn read(&self, job: Job<'_>, listen: &dyn Fn(Event<'_>)) -> io::Result<bool>;
}

impl<P: Parser> Scout for P {
    fn read(&self, job: Job<'_>, listen: &dyn Fn(Event<'_>)) -> io::Result<bool> {
        struct Listener<'a>(&'a dyn Fn(Event<'_>), bool);

        impl Sink for Listener<'_> {
            fn event(&mut self, event: Event<'_>, _: Option<Position>) {
                self.0(event);
            }

            fn diagnostic(&mut self, diagnostic: Diagnostic) {
                self.1 &= diagnostic.severity != Severity::Fatal;
            }
        }

        let parsed = self.parse_one(job, || Listener(listen, true))?;
        Ok(parsed.sink.1 && parsed.ending == Ending::Returned(Status::Finished))
    }
}

/// What a document names, by itself or through its entities. Paths are relative to the root of the
/// tree of files that it lies in.
#[derive(Debug)]
pub struct NamedFiles<'a> {
    /// The document's own path.
    pub path: String,
    /// The path and the bytes of each other file.
    pub files: Vec<(String, Cow<'a, [u8]>)>,
    pub hazard: Option<Hazard>,
}

/// How a document could lead a program out of its tree.
#[derive(Debug)]
pub enum Hazard {
    /// It has this reference to a local file elsewhere.
    NamesOutside(String),
    /// It may put references together from parts, and the scout could not read it.
    Unclear,
}

/// Refuses every entity.
#[derive(Clone, Copy, Debug)]
pub struct NoEntities;

impl Resolver for NoEntities {
    fn resolve(&self, _: &str, _: ExternalId<&str>) -> Option<Entity<'_>> {
        None
    }
}

/// A document and the entities that it may read.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub document: Document<'a>,
    pub resolver: &'a dyn Resolver,
}

/// What came of one job.
#[derive(Debug)]
pub struct Parsed<S> {
    pub sink: S,
    pub ending: Ending,
    /// The bytes of content that the parser delivered, muted or not.
    pub delivered: u64,
}

/// What came of one of a document's feedings.
#[derive(Debug)]
pub enum Fed<S> {
    Parsed(Parsed<S>),
    /// The same as of the one before, but for positions, wording, and where text was split.
    AsBefore,
}

/// A parser under test, which any number of threads may use at once.
pub trait Parser: Sync {
    fn identity(&self) -> &Identity;

    /// Parses each job into a sink that `new_sink` makes from the job's index. A job that has to
    /// be tried again gets a new sink.
    ///
    /// Whatever the parser does is an [`Ending`]. An error means that it could not be run.
    fn parse<S: Sink>(
        &self,
        jobs: &[Job<'_>],
        new_sink: impl FnMut(usize) -> S,
    ) -> io::Result<Vec<Parsed<S>>>;

    /// Like [`Parser::parse`], but it may stop after a job that the worker did not return from, so
    /// that the caller can give up on a parser that hangs on them all.
    fn parse_some<S: Sink>(
        &self,
        jobs: &[Job<'_>],
        new_sink: impl FnMut(usize) -> S,
    ) -> io::Result<Vec<Parsed<S>>> {
        self.parse(jobs, new_sink)
    }

    /// Parses `job` with each list of cuts in place of its own, and may stop as
    /// [`Parser::parse_some`] does. The first result is never [`Fed::AsBefore`].
    fn feed<S: Sink>(
        &self,
        job: Job<'_>,
        feedings: &[Vec<u32>],
        new_sink: impl FnMut() -> S,
    ) -> io::Result<Vec<Fed<S>>>;

    fn parse_one<S: Sink>(
        &self,
        job: Job<'_>,
        mut new_sink: impl FnMut() -> S,
    ) -> io::Result<Parsed<S>> {
        Ok(self.parse(&[job], |_| new_sink())?.remove(0))
    }
}

/// What a worker spent on one document.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    pub cpu: Duration,
    /// The most that its resident memory grew by, in bytes, unless it died before that was seen.
    pub memory: Option<u64>,
}

/// A parser whose spending can be measured, and whose library can be looked at.
pub trait Meter: Parser {
    /// That of its library, if that is a shared one.
    fn interface(&self) -> io::Result<Option<Interface>>;

    /// Parses one job as [`Parser::parse_one`] does, and finds the CPU time that it took.
    fn time<S: Sink>(&self, job: Job<'_>, sink: S) -> io::Result<(Parsed<S>, Duration)>;

    /// An empty folder, which goes when the value does.
    fn scratch(&self) -> io::Result<Box<dyn AsRef<Path>>>;

    /// Parses one document in a fresh worker that may read `folder`, and leaves its start-up out.
    /// The document gets `cpu` of CPU time, and no more of that or of memory for being large.
    fn measure<S: Sink>(
        &self,
        document: Document<'_>,
        folder: &Path,
        cpu: Duration,
        sink: S,
    ) -> io::Result<(Parsed<S>, Cost)>;
}
