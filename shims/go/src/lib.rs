//! The worker for Go's encoding/xml. The README gives its settings and quirks.

use xmlassay_shim_kit::{Foreign, Recipe, Runtime, Shim, source};

pub const SHIM: Shim = Shim {
    name: "go",
    language: "Go",
    recipe: Recipe::Foreign(Foreign {
        sources: &[source!("worker.go"), source!("tape.go"), source!("wire.go")],
        runtime: Runtime::Go,
    }),
};
