//! The errors that a caller may want to tell apart. It finds them by downcasting.

/// No shim has the name that was asked for.
#[derive(Debug, thiserror::Error)]
#[error("no processor is called `{name}`{suggestion}")]
pub struct UnknownProcessor {
    pub name: String,
    pub(crate) suggestion: String,
}

/// Something that a parser needs is not installed. The other parsers can go on without it.
#[derive(Debug, thiserror::Error)]
#[error("{missing} is not installed; {remedy}")]
pub struct Unavailable {
    pub missing: String,
    pub remedy: String,
}

impl Unavailable {
    pub(crate) fn package(missing: &str, package: &str) -> Self {
        Self { missing: missing.into(), remedy: format!("apt install {package}") }
    }
}

/// A worker ran out of time before its hello. A higher [`Limits::cpu`](crate::Limits) gives it
/// longer.
#[derive(Debug, thiserror::Error)]
#[error("its worker did not start: it {0}")]
pub struct NoHello(pub(crate) String);

/// A file is a shim, but its table breaks the ABI in the way that this says.
#[derive(Debug, thiserror::Error)]
#[error("xmlassay_shim() returned a faulty table: {0}")]
pub struct BadTable(pub String);
