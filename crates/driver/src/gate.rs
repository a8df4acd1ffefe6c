//! Holds a processor to a baseline.

use std::{
    path::{Path, PathBuf},
    slice,
    sync::Arc,
};

use xmlassay_conformance::{
    Run, Suite,
    baseline::Baseline,
    checks::{Standing, route::RouteChoice},
};
use xmlassay_files::{check_replaceable, update_atomically};
use xmlassay_host::Spec;
use xmlassay_text::did_you_mean;

use crate::{Driver, Error, Result, RunRequest, Selected, run::ensure_routes};

#[derive(Clone, Debug, Default)]
pub struct GateRequest {
    pub run: RunRequest,
    /// Without one, no failure is known.
    pub baseline: Option<PathBuf>,
    /// Make the baseline say what the run shows, and create it if need be.
    pub update_baseline: bool,
}

#[derive(Debug)]
pub struct Gate {
    pub run: Run,
    pub suite: Arc<Suite>,
    /// As it was before any update.
    pub baseline: Baseline,
    /// The baseline was updated. It never is by a run that was stopped or spoiled.
    pub is_updated: bool,
    /// Against the baseline as it is now.
    pub standing: Standing,
}

impl Driver {
    pub fn gate(&self, spec: &Spec, request: &GateRequest) -> Result<Gate> {
        self.check_profile([spec])?;
        let (path, is_update) = (request.baseline.as_deref(), request.update_baseline);
        let to_update = path.filter(|_| is_update);
        self.spare(path)?;
        to_update.map(check_replaceable).transpose().map_err(Error::Write)?;
        let existing = path.filter(|path| !is_update || path.exists());
        let baseline = existing.map(|it| self.read_baseline(it)).transpose()?.unwrap_or_default();
        let (selected, suite) =
            self.threads.join(|| self.open(spec), || self.suite(&request.run.suite));
        let (selected, suite) = (selected?, suite?);
        ensure_checkable(request, &baseline, &selected, &suite)?;

        let plan = self.plan(&request.run, Some(suite))?;
        let mut run = self.run(slice::from_ref(&selected), &plan)?;
        run.suite_path = request.run.suite.path_to_keep(&run.suite);
        let mut standing = Standing::of(&run, &baseline);
        let is_sound =
            !matches!(standing, Standing::Unscored | Standing::Spoiled) && !run.is_stopped();
        let to_update = to_update.filter(|_| is_sound);
        if let Some(path) = to_update {
            standing = Standing::of(&run, &update(path, &run, request.run.only.is_empty())?);
        }
        let suite = plan.suite.expect("the plan was given one");
        Ok(Gate { run, suite, baseline, is_updated: to_update.is_some(), standing })
    }
}

/// Refuses what the baseline or the request asks for, and this run could not check.
fn ensure_checkable(
    request: &GateRequest,
    baseline: &Baseline,
    parser: &Selected,
    suite: &Suite,
) -> Result<()> {
    let lost = baseline.modes().find(|mode| !parser.modes.contains(mode));
    if let Some(lost) = lost.filter(|_| parser.spec.mode.is_none()) {
        return Err(Error::LostMode { lost, instead: parser.spec.in_mode(parser.modes[0]) });
    }
    ensure_routes(request.run.routes.as_ref(), Selected::identities(slice::from_ref(parser)))?;
    let identity = &parser.processor.identity;
    let mut covered = baseline.routes().filter(|(mode, _)| parser.modes.contains(mode));
    let lost = covered.find(|&(mode, name)| identity.route_names(mode).all(|it| it != name));
    if let Some((mode, name)) = lost.filter(|_| request.run.routes == Some(RouteChoice::All)) {
        return Err(Error::LostRoute { name: name.into(), mode });
    }
    if let ids @ [first, ..] = &baseline.unknown_ids(&parser.modes, &suite.tests)[..] {
        let suggestion = did_you_mean(first, suite.tests.iter().map(|test| test.id.as_str()));
        return Err(Error::UnknownIds {
            ids: ids.iter().map(|&id| id.into()).collect(),
            suggestion,
        });
    }
    // Where the baseline has the claim, its loss is a finding like any other.
    let mut changes =
        parser.modes.iter().flat_map(|&it| baseline.claim_changes(&parser.empty_run(it)));
    let is_finding = !request.update_baseline && changes.any(|it| it.claim == "chunks");
    if !request.run.chunks.is_empty() && !parser.processor.identity.profile.chunks && !is_finding {
        return Err(Error::TakesNoChunks(parser.spec.clone()));
    }
    Ok(())
}

/// Reads the file again, since another run may have updated it while this one was parsing.
fn update(path: &Path, run: &Run, is_whole_suite: bool) -> Result<Baseline> {
    let mut baseline = Baseline::default();
    let updated = update_atomically(path, |bytes| {
        let parsed = Baseline::parse(bytes);
        baseline = parsed.map_err(|source| Error::Baseline { path: path.into(), source })?;
        run.processors
            .iter()
            .for_each(|processor| baseline.update(processor, &run.tests, is_whole_suite));
        Ok(baseline.to_string().into())
    });
    updated.map(|()| baseline).map_err(Error::Write)
}
