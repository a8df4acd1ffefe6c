use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::keywords;

keywords! {
    /// What the catalog says that a document is.
    TestType {
        Valid = "valid",
        /// Well-formed, and not valid.
        Invalid = "invalid",
        NotWf = "not-wf",
        /// It has an error that a parser need not report.
        Error = "error",
    }
}

keywords! {
    /// The kinds of external entity that a test needs read.
    Entities {
        None = "none",
        General = "general",
        Parameter = "parameter",
        Both = "both",
    }
}

/// Tests whose expected result other implementers dispute. They are scored as the catalog says.
const DISPUTED: &[&str] = &[
    "ibm-valid-P28-ibm28v02.xml",
    "ibm-valid-P29-ibm29v01.xml",
    "ibm-valid-P29-ibm29v02.xml",
    "ibm-not-wf-P21-ibm21n02.xml",
    "rmt-e2e-15g",
    "rmt-e2e-15h",
    "rmt-ns10-035",
    "not-wf-not-sa-005",
];

/// One TEST of a catalog. Its paths are relative to the suite's folder.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Test {
    pub id: String,
    #[serde(rename = "type")]
    pub kind: TestType,
    pub path: String,
    /// The file with its second canonical form.
    pub output: Option<String>,
    /// The file with its third canonical form, which binds validating parsers.
    pub output3: Option<String>,
    pub entities: Entities,
    /// The versions of XML that it binds. Empty means all.
    pub versions: Vec<String>,
    /// The editions that it binds. Empty means all.
    pub editions: Vec<u32>,
    pub recommendation: String,
    /// False if it uses colons in ways that namespaces forbid.
    pub namespaces: bool,
    pub sections: String,
    /// The PROFILE of the outermost TESTCASES that has one.
    pub collection: String,
    pub description: String,
    /// Whether its document has a DOCTYPE. A run file of 0.1.0 doesn't say.
    #[serde(default)]
    pub doctype: Option<bool>,
}

impl Test {
    /// Its document and its outputs.
    pub fn paths(&self) -> impl Iterator<Item = &String> {
        [&self.path].into_iter().chain(&self.output).chain(&self.output3)
    }

    pub fn is_about_namespaces(&self) -> bool {
        self.recommendation.starts_with("NS")
    }

    pub fn binds_version(&self, version: &str) -> bool {
        self.versions.is_empty() || self.versions.iter().any(|it| it == version)
    }

    /// Whether it binds every XML 1.0 processor, whatever that claims.
    pub fn is_core(&self) -> bool {
        self.kind != TestType::Error
            && self.editions.is_empty()
            && self.entities == Entities::None
            && self.binds_version("1.0")
            && !self.is_about_namespaces()
            && self.namespaces
    }

    /// For marking in reports. It has no bearing on a verdict.
    pub fn is_disputed(&self) -> bool {
        DISPUTED.contains(&self.id.as_str())
    }

    /// The specification and the sections of it, such as "XML 1.0, 3.1 [41]".
    pub fn clause(&self) -> String {
        let name = if self.is_about_namespaces() { "Namespaces" } else { "XML" };
        let version = if self.recommendation.contains("1.1") { "1.1" } else { "1.0" };
        format!("{name} {version}, {}", self.sections)
    }
}
