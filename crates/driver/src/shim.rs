//! Jobs on a shim itself, as opposed to its parser.

use xmlassay_conformance::shim_check::{Fault, Finding, check};
use xmlassay_host::{BadTable, Exported, Spec};

use crate::{Driver, Error, Result};

const MEND_TABLE: &str = "Compile it with the header that `xmlassay shim header` prints, and fill \
                          in xa_shim as that says.";

impl Driver {
    /// What each of the checks on a shim or a worker finds, by the check's name.
    pub fn check_shim(&self, spec: &Spec) -> Result<Vec<(&'static str, Finding)>> {
        let selected = match self.open(spec) {
            Err(Error::Open(error)) => {
                let BadTable(problem) = error.downcast().map_err(Error::Open)?;
                let fault = Fault { problem, samples: Vec::new(), remedy: MEND_TABLE };
                return Ok(vec![("ABI", Finding::Failed(Box::new(fault)))]);
            }
            opened => opened?,
        };
        let findings = check(&selected.processor)
            .map_err(|source| Error::Run { label: spec.to_string(), source: source.into() })?;
        Ok([("ABI", Finding::Passed)].into_iter().chain(findings).collect())
    }

    /// Compiles a C or C++ parser's shim. A portable one loads any library of the same soname.
    pub fn build_shim(&self, spec: &Spec, is_portable: bool) -> Result<Exported> {
        let shim = self.host.export(spec, is_portable);
        let shim = shim.map_err(|source| Error::Build { spec: spec.clone(), source })?;
        // An earlier shim may lie in the build's folder.
        let files = self.host.files(spec);
        let files = files.iter().filter(|it| it.extension().is_none_or(|it| it != "so"));
        self.spare(files.chain([&shim.library]))?;
        Ok(shim)
    }
}
