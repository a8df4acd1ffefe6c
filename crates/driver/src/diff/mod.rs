//! Says what changed between two builds of a parser.

mod confirm;
mod divergence;
mod events;
mod examples;
mod focus;
mod generated;
mod live;
mod plan;
mod request;
mod routes;

use std::{borrow::Cow, slice};

pub(crate) use focus::Focus;
use generated::Generated;
use live::{Documents, Live, LiveSides};
pub use request::{DiffRequest, Side};
use xmlassay_conformance::{
    Patience, Run,
    checks::{
        self, Check, Plan,
        growth::GrowthCheck,
        interface::InterfaceCheck,
        route::{RouteChoice, RoutePlan},
    },
    diff::{Diff, GENERATED, Gap, Incomparable, Note, Omission, Pair},
};
use xmlassay_events::Route;
use xmlassay_host::Limits;

use crate::{
    Driver, Error, Result, Selected,
    run::{empty_run, ensure_routes},
};

/// A side that is ready to be compared.
enum Opened {
    Saved(Box<Run>),
    Live(Box<Live>),
}

/// A diff whose changes have been confirmed and grouped, and whose examples are still as they came.
pub(crate) struct Comparison {
    pub diff: Diff,
    /// The new side's.
    pub run: Run,
    sides: [Opened; 2],
    plan: Plan,
}

impl Driver {
    /// With a saved run on one side, the other runs what that ran.
    pub fn diff(&self, sides: &[Side; 2], request: &DiffRequest) -> Result<Diff> {
        let comparison = self.compare_sides(sides, request, None)?;
        let diff = &comparison.diff;
        if diff.documents.in_common() == 0 && !diff.has_other_checks() && diff.changes.is_empty() {
            return Err(Incomparable::Documents.into());
        }
        self.illustrate(comparison, request)
    }

    /// With `focus`, it leaves out the documents and the growth that no change in it needs.
    pub(crate) fn compare_sides(
        &self,
        sides: &[Side; 2],
        request: &DiffRequest,
        focus: Option<&Focus>,
    ) -> Result<Comparison> {
        let open = |side| self.open_side(side, request);
        let (old, new) = self.threads.join(|| open(&sides[0]), || open(&sides[1]));
        let mut sides = [old?, new?];
        self.check_profile(sides.iter().filter_map(Opened::live).map(|it| &it.selected.spec))?;
        ensure_known_routes(&sides, request)?;
        if let [Opened::Saved(old), Opened::Saved(new)] = &mut sides {
            self.align_suites([&mut **old, new]);
        }
        let has_unnamed_corpus = request.run.corpus.is_none() && plan::leave_out_corpus(&mut sides);
        let mut plan = self.diff_plan(&sides, request)?;
        let live = sides.each_ref().map(Opened::live);
        let generated = Generated::plan(&plan, request, live, focus)?;
        focus.inspect(|it| it.narrow(&mut plan));

        let old = self.run_main(&sides[0], &plan, request)?;
        if let [Some(old), Some(new)] = live {
            new.patience.expect_hangs(old.patience.hangs());
        }
        let mut new = self.run_main(&sides[1], &plan, request)?.into_owned();
        let saved_path = || sides.iter().find_map(|it| it.saved()?.suite_path.clone());
        new.suite_path = request.run.suite.path_to_keep(&new.suite).or_else(saved_path);
        let (needs, pairs) = (request.needs(live), Pair::all(&old, &new)?);
        let mut diff = Diff::between(&old, &new, &needs)?;
        routes::add_stops(&mut diff, live, Route::MAIN);
        let (suite, corpus) = (plan.suite.clone(), plan.corpus.clone());
        let routes = RoutePlan { choice: RouteChoice::All, suite, corpus };
        let routes = self.add_routes(&mut diff, &pairs, live, &routes, &needs)?;
        match generated {
            Ok(generated) => self.add_generated(&mut diff, &generated, &pairs, &routes)?,
            Err(why) => diff.omitted_checks.push((GENERATED, why)),
        }

        let documents = Documents::of(&plan);
        self.threads.install(|| confirm::changes(&mut diff, &new, live, &documents))?;
        omit_checks(&mut diff, &plan, request, live);
        add_notes(&mut diff, [&old, &new], live, has_unnamed_corpus);
        drop(old);
        Ok(Comparison { diff, run: new, sides, plan })
    }

    /// All but the other routes.
    fn run_main<'a>(
        &self,
        side: &'a Opened,
        plan: &Plan,
        request: &DiffRequest,
    ) -> Result<Cow<'a, Run>> {
        let Live { selected, patience } = match side {
            Opened::Saved(run) => return Ok(Cow::Borrowed(run)),
            Opened::Live(live) => &**live,
        };
        let mut main = Plan { routes: None, ..plan.clone() };
        if !request.has_route(Route::MAIN) {
            (main.suite, main.corpus) = (None, None);
        }
        let Run { processors, .. } =
            self.run_within(slice::from_ref(selected), &main, Some(patience))?;
        Ok(Cow::Owned(Run { processors, ..empty_run(plan) }))
    }

    fn open_side(&self, side: &Side, request: &DiffRequest) -> Result<Opened> {
        let path = match side {
            Side::Processor(spec) => {
                // A build that is stuck without working must not hold up the verdict either.
                let limits = Limits { stops_idle: true, ..self.settings.limits() };
                let live = Live {
                    selected: self.open_within(spec, limits)?,
                    patience: Patience::default(),
                };
                return Ok(Opened::Live(live.into()));
            }
            Side::Saved(path) => path,
        };
        let mut run = self.read_run(path)?;
        run.select(&request.run.only).map_err(Error::Suite)?;
        if let Some(name) = &request.parser {
            run.processors.retain(|it| it.identity.name == *name || it.spec == *name);
            if run.processors.is_empty() {
                return Err(Error::NotInRun { path: path.clone(), parser: name.clone() });
            }
        }
        plan::ensure_holds_all(&run, request)?;
        for processor in &mut run.processors {
            processor
                .records
                .growth
                .retain(|it| !request.skips_growth && request.has_route(&it.route));
        }
        Ok(Opened::Saved(run.into()))
    }
}

impl Opened {
    fn saved(&self) -> Option<&Run> {
        let Self::Saved(run) = self else { return None };
        Some(run)
    }

    fn live(&self) -> Option<&Live> {
        let Self::Live(live) = self else { return None };
        Some(live)
    }
}

fn ensure_known_routes(sides: &[Opened; 2], request: &DiffRequest) -> Result<()> {
    let saved = sides.iter().filter_map(Opened::saved).flat_map(|run| &run.processors);
    let live = sides.iter().filter_map(Opened::live);
    let live = live.flat_map(|it| Selected::identities(slice::from_ref(&it.selected)));
    ensure_routes(request.run.routes.as_ref(), saved.map(|it| (&it.identity, it.mode)).chain(live))
}

/// Accounts for each optional check that compared nothing.
fn omit_checks(diff: &mut Diff, plan: &Plan, request: &DiffRequest, live: LiveSides<'_>) {
    for check in
        checks::optional().into_iter().filter(|&it| diff.count_of(it) == 0).collect::<Vec<_>>()
    {
        let (is_usual, is_planned) = (checks::IN_EVERY_DIFF.contains(&check), plan.has(check));
        let why = match check {
            _ if is_usual && diff.old.name != diff.new.name => Omission::OtherParser,
            GrowthCheck::LABEL if request.skips_growth => Omission::NotAsked,
            _ if is_usual && !is_planned && live.iter().any(Option::is_none) => Omission::NotSaved,
            _ if !is_planned => Omission::NotAsked,
            InterfaceCheck::LABEL => Omission::NoLibrary,
            _ if !diff.stops.is_empty() => Omission::Stopped,
            _ => Omission::NoResults,
        };
        diff.omitted_checks.push((check, why));
        diff.gaps.extend(request.demands(check).then_some(Gap::Check(check)));
    }
}

fn add_notes(
    diff: &mut Diff,
    [old, new]: [&Run; 2],
    live: LiveSides<'_>,
    has_unnamed_corpus: bool,
) {
    let mut saved = (0..2).filter(|&side| live[side].is_none());
    let is_unconfirmed = saved.any(|side| diff.changes.iter().any(|it| it.needs_repeating(side)));
    diff.notes.extend(is_unconfirmed.then_some(Note::NotRepeated));
    let unserved = new.unserved().or_else(|| old.unserved());
    diff.notes.extend(unserved.map(|(files, it)| Note::Unserved { files, example: it.into() }));
    diff.notes.extend(has_unnamed_corpus.then_some(Note::UnnamedCorpus));
    let [old, new] = [&diff.old, &diff.new];
    let is_one_name =
        diff.modes.iter().all(|it| old.invocations[it].spec == new.invocations[it].spec);
    if is_one_name && old.library != new.library && !diff.groups.is_empty() {
        diff.notes.push(Note::OneName);
    }
}
