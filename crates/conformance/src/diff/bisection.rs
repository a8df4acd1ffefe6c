//! What a search of a parser's history adds to a diff.

#[derive(Clone, Debug)]
pub struct Bisection {
    /// The old side's and the new side's.
    pub ends: [Commit; 2],
    /// How many commits were built, or failed to be.
    pub builds: usize,
    /// Those that could not be built or compared.
    pub skipped: Vec<Commit>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blame {
    /// The first commit that was seen to show the change.
    pub commit: Commit,
    /// Those before it that could not be built or compared, and may be the cause instead. The oldest is first.
    pub unbuilt: Vec<Commit>,
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Commit {
    pub hash: String,
    pub subject: String,
}
