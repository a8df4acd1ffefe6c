use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What a shared library offers to the programs that are linked to it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Interface {
    pub soname: Option<String>,
    /// Each is `NAME`, or `NAME@VERSION`.
    pub symbols: BTreeSet<String>,
}
