use xmlassay_abi::xa_shim;

use crate::{Linked, table};

/// A parser that xmlassay knows by name.
#[derive(Debug)]
pub struct Shim {
    pub name: &'static str,
    pub language: &'static str,
    /// The name of the parser whose code does the work, which is its own unless it is a binding or a fork.
    pub engine: &'static str,
    /// It sets out to do all that XML 1.0 and its namespaces ask, and so may sit on a panel.
    pub is_conforming: bool,
    /// What its documentation says that it omits on purpose, of what XML asks of every parser.
    pub leaves_out: Option<&'static str>,
    pub recipe: Recipe,
}

impl Shim {
    /// A parser in Rust.
    pub const fn linked<P: Linked>() -> Self {
        Self {
            name: P::NAME,
            language: "Rust",
            engine: P::NAME,
            is_conforming: false,
            leaves_out: None,
            recipe: Recipe::Linked(table::<P>),
        }
    }
}

#[derive(Debug)]
pub enum Recipe {
    /// C or C++, compiled against the library under test on first use.
    Native(Native),
    /// Rust, linked into the binary. The function is [`table`] for its type.
    Linked(fn() -> &'static xa_shim),
    /// A worker in another language, which speaks the wire protocol itself.
    Foreign(Foreign),
}

impl Recipe {
    /// Those that are embedded, which a linked shim's are not.
    pub fn sources(&self) -> &'static [Source] {
        match self {
            Self::Native(recipe) => recipe.sources,
            Self::Foreign(recipe) => recipe.worker.sources,
            Self::Linked(_) => &[],
        }
    }
}

#[derive(Debug)]
pub struct Native {
    /// Those that end in `.c` are compiled, or else those that end in `.cpp`.
    pub sources: &'static [Source],
    /// The library's name: `xml2` for `libxml2.so`, and `rapidxml` for `include/rapidxml`.
    pub library: &'static str,
    /// A header of the library, as the source includes it.
    pub header: &'static str,
    /// The Debian package that holds the header.
    pub package: &'static str,
    pub form: Form,
}

/// How a library in C or C++ is installed.
#[derive(Debug, Hash)]
pub enum Form {
    /// With one pkg-config module for each major version, the newest first.
    Shared { modules: &'static [&'static str] },
    /// As one header, which may have a line with its version after these words.
    HeaderOnly { version_after: Option<&'static str> },
}

impl Native {
    pub fn is_header_only(&self) -> bool {
        matches!(self.form, Form::HeaderOnly { .. })
    }

    pub fn modules(&self) -> &'static [&'static str] {
        match self.form {
            Form::Shared { modules } => modules,
            Form::HeaderOnly { .. } => &[],
        }
    }
}

#[derive(Debug)]
pub struct Foreign {
    pub worker: &'static Worker,
    /// What the worker's `find` script is told of this parser.
    pub arguments: &'static [&'static str],
    /// The package that holds the parser, unless it comes with the runtime.
    pub package: Option<&'static str>,
}

/// What the parsers of one language share. `shims/README.md` says what its scripts may do.
#[derive(Debug)]
pub struct Worker {
    pub sources: &'static [Source],
    /// The shell script that finds the runtime and the parser, and says what to run.
    pub find: &'static str,
    pub build: Option<BuildStep>,
    /// The Debian package that holds the runtime.
    pub runtime_package: Option<&'static str>,
    /// The extensions of the files that the runtime may load from a folder that WHERE names.
    pub code_extensions: &'static [&'static str],
    pub users_parser: Option<UsersParser>,
}

/// A shell script that compiles a worker into one file.
#[derive(Debug, Hash)]
pub struct BuildStep {
    pub script: &'static str,
    /// That file's name.
    pub product: &'static str,
}

/// The name under which a worker takes any parser that the user brings.
#[derive(Debug)]
pub struct UsersParser {
    pub name: &'static str,
    /// What its WHERE must be, to end the sentence "NAME needs …".
    pub needs: &'static str,
}

/// A file that is embedded in the binary.
#[derive(Debug, Hash)]
pub struct Source {
    pub name: &'static str,
    pub text: &'static str,
}
