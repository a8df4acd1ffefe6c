//! The part of a diff that is enough to tell whether some known changes show.

use std::{collections::HashSet, sync::Arc};

use xmlassay_conformance::{
    checks::{Check, Plan, growth::GrowthCheck},
    diff::Change,
};

#[derive(Debug)]
pub struct Focus {
    ids: HashSet<String>,
    has_growth: bool,
}

impl Focus {
    /// On the changes, and on the documents of some other IDs.
    pub fn on(changes: &[Change], others: &HashSet<String>) -> Self {
        let has_growth = changes.iter().any(|it| it.source == GrowthCheck::LABEL.name);
        Self { ids: changes.iter().map(|it| &it.id).chain(others).cloned().collect(), has_growth }
    }

    pub(super) fn has(&self, id: &str) -> bool {
        self.ids.contains(id)
    }

    pub(super) fn narrow(&self, plan: &mut Plan) {
        // The plan of the routes shares the documents, and a diff makes its own.
        plan.routes = None;
        plan.growth.take_if(|_| !self.has_growth);
        if let Some(suite) = plan.suite.as_mut().and_then(Arc::get_mut) {
            suite.tests.retain(|test| self.has(&test.id));
        }
        if let Some(corpus) = plan.corpus.as_mut().and_then(Arc::get_mut) {
            corpus.documents.retain(|path| self.has(path));
        }
    }
}
