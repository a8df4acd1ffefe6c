use std::path::PathBuf;

use xmlassay_conformance::{SuiteId, checks::Label, diff::Incomparable};
use xmlassay_events::Mode;
use xmlassay_host::Spec;

pub type Result<T> = std::result::Result<T, Error>;

/// Why a job could not be done. What a parser does is never one: that is a result.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("cannot start threads")]
    Threads(#[from] rayon::ThreadPoolBuildError),
    /// A processor does not start. The host's own errors can be had by downcasting.
    #[error(transparent)]
    Open(anyhow::Error),
    #[error("cannot run {label}")]
    Run { label: String, source: anyhow::Error },
    #[error("only shim@, worker@, command@ and java-sax@ take a profile")]
    ProfileNotTaken,
    #[error("cannot probe {0}: probes use a library's defaults, so they run in plain mode")]
    ProbeValidating(Spec),
    #[error("there is no route `{}` here, only {}", xmlassay_text::Plain(.name), .known.join(", "))]
    NoSuchRoute { name: String, known: Vec<String> },
    #[error("cannot build the shim for {spec}")]
    Build { spec: Spec, source: anyhow::Error },

    /// A suite cannot be read, is broken, or lacks the chosen tests.
    #[error(transparent)]
    Suite(anyhow::Error),
    /// It has a line for each source of the W3C's suite.
    #[error("cannot fetch the W3C suite:\n{0}")]
    Fetch(String),
    #[error("`{}` matches only tests of our own suite", xmlassay_text::Plain(.0))]
    OnlyInExtra(String),
    #[error("the run is of {0}")]
    OtherSuite(SuiteId),
    #[error("a run is damaged: its test {0} is not that of the suite")]
    ForeignTest(String),
    #[error(transparent)]
    Corpus(anyhow::Error),
    #[error("cannot read {}", .path.display())]
    Document { path: PathBuf, source: anyhow::Error },
    #[error("it is not below the folder of its entities")]
    OutsideRoot,
    #[error("`{id}` is no file, so it may be a test")]
    TestLookup { id: String, source: Box<Error> },
    #[error("`{id}` is neither a file nor a test's ID{suggestion}")]
    NoSuchDocument { id: String, suggestion: String },

    #[error("cannot read the run file {}", .path.display())]
    RunFile { path: PathBuf, source: anyhow::Error },
    /// The runs are not of one suite, or contradict each other.
    #[error(transparent)]
    Merge(anyhow::Error),
    #[error("the runs hold no processor")]
    NoProcessor,
    #[error("cannot read the baseline {}", .path.display())]
    Baseline { path: PathBuf, source: anyhow::Error },
    #[error(transparent)]
    Write(anyhow::Error),
    #[error("the output would overwrite {}, which is an input", .0.display())]
    OutputIsInput(PathBuf),

    /// `instead` is the processor in a mode that the build does have.
    #[error(
        "the baseline covers {lost} mode, which this build lacks; to test it without, name {instead}"
    )]
    LostMode { lost: Mode, instead: Spec },
    #[error(
        "the baseline covers the route {} in {mode} mode, which this build lacks; to test it \
         without, delete that table", xmlassay_text::Plain(.name)
    )]
    LostRoute { name: String, mode: Mode },
    #[error("the baseline lists {}, which the suite doesn't have{suggestion}", xmlassay_text::some_of(.ids))]
    UnknownIds { ids: Vec<String>, suggestion: String },
    #[error("{0} takes no chunks")]
    TakesNoChunks(Spec),

    #[error(transparent)]
    Incomparable(#[from] Incomparable),
    #[error("{} holds no results of {parser}", .path.display())]
    NotInRun { path: PathBuf, parser: String },
    #[error("a saved run holds its own results on a corpus, so only a processor can be given one")]
    CorpusNeedsProcessor,
    #[error("a saved run can be given no generated document, so both sides must be processors")]
    GeneratingNeedsProcessors,
    #[error("an example is exported only once it is shrunk, so both sides must be processors")]
    ExportNeedsProcessors,
    #[error("the saved run holds no results on a corpus")]
    SavedWithoutCorpus,
    #[error("the saved run was not fed in those chunks")]
    SavedWithOtherChunks,
    #[error("the saved run holds no {}", .0.name)]
    SavedWithoutCheck(Label),

    #[error("{0} and {1} don't differ on this document")]
    NoDifference(Spec, Spec),
    /// Git failed, or the revisions don't lend themselves to a search.
    #[error(transparent)]
    Git(anyhow::Error),
    #[error("cannot build {revision}")]
    Unbuildable { revision: String, source: anyhow::Error },
    #[error(
        "{0} is no build in a checkout: name a parser or shim@FILE, with any path relative to its top"
    )]
    NotBisectable(Spec),
}
