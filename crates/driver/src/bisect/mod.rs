//! Names the commit behind each change between two revisions of a parser.

mod build;
mod evidence;
mod git;
mod search;

use std::{
    mem,
    path::{Component, Path, PathBuf},
};

use build::Checkout;
use evidence::Evidence;
use git::Repository;
use search::{Shown, Span};
use xmlassay_conformance::diff::{Bisection, Blame, Commit, Diff, Group};
use xmlassay_host::Spec;

use crate::{
    DiffRequest, Driver, Error, Result, Side,
    diff::{Comparison, Focus},
    progress::Tally,
};

#[derive(Clone, Debug)]
pub struct BisectRequest {
    /// Any folder of the repository.
    pub repository: PathBuf,
    /// Its WHERE, if it has one, is a path from the top of a checkout.
    pub parser: Spec,
    /// The older revision and the newer.
    pub revisions: [String; 2],
    /// A line of shell that builds the parser at the top of a checkout.
    pub build: String,
    /// What to compare. Changes of other kinds than those that matter are left out.
    pub diff: DiffRequest,
}

struct Bisector<'a> {
    driver: &'a Driver,
    request: &'a BisectRequest,
    repository: Repository,
}

impl Driver {
    /// A diff of the two revisions, in which each group has its commit.
    pub fn bisect(&self, request: &BisectRequest) -> Result<Diff> {
        let place = Path::new(request.parser.place.as_deref().unwrap_or_default());
        let is_inside =
            place.components().all(|it| matches!(it, Component::Normal(_) | Component::CurDir));
        if !is_inside || self.host.is_users(&request.parser) && request.parser.name != "shim" {
            return Err(Error::NotBisectable(request.parser.clone()));
        }
        let repository = Repository::around(&request.repository).map_err(Error::Git)?;
        let [good, bad] =
            request.revisions.each_ref().map(|it| repository.commit(it).map_err(Error::Git));
        let ends = [good?, bad?];
        repository.ensure_leads_to(&ends[0], &ends[1]).map_err(Error::Git)?;
        Bisector { driver: self, request, repository }.bisect(ends)
    }
}

impl Bisector<'_> {
    fn bisect(&self, ends: [Commit; 2]) -> Result<Diff> {
        let build_end = |end: usize| {
            let revision = self.request.revisions[end].clone();
            self.build(&ends[end].hash)?.map_err(|source| Error::Unbuildable { revision, source })
        };
        let (good, bad) = (build_end(0)?, build_end(1)?);
        let mut comparison = self.compare([&good, &bad], None)?;
        let kinds = self.request.diff.kinds();
        comparison.diff.changes.retain(|it| kinds.contains(&it.kind()));
        let mut record = Bisection { ends, builds: 2, skipped: Vec::new() };
        let spans = self.search(&comparison, &good, &mut record)?;
        self.blame(&mut comparison, &spans)?;

        let mut diff = self.driver.illustrate(comparison, &self.request.diff)?;
        // The checkouts are about to go, so the commands name folders that the user can make.
        for (side, (build, name)) in
            [&mut diff.old, &mut diff.new].into_iter().zip([(&good, "good"), (&bad, "bad")])
        {
            let specs = side.invocations.values_mut().map(|it| &mut it.spec);
            specs.chain(&mut side.library.path).for_each(|it| *it = build.renamed_in(it, name));
        }
        diff.bisection = Some(record);
        Ok(diff)
    }

    /// The inner error says why the commit doesn't build.
    fn build(&self, hash: &str) -> Result<anyhow::Result<Checkout>> {
        let tally = Tally::new(self.driver, 2);
        let checkout = Checkout::of(&self.repository, hash).map_err(Error::Git)?;
        tally.add(&format!("building {hash:.12}"), 1);
        Ok(checkout.build(&self.request.build).map(|()| checkout))
    }

    fn compare(&self, builds: [&Checkout; 2], focus: Option<&Focus>) -> Result<Comparison> {
        let sides = builds.map(|it| Side::Processor(it.spec(&self.request.parser)));
        self.driver.compare_sides(&sides, &self.request.diff, focus)
    }

    /// The spans in which the changes begin, with the oldest first.
    fn search(
        &self,
        comparison: &Comparison,
        good: &Checkout,
        record: &mut Bisection,
    ) -> Result<Vec<Span>> {
        let changes = Vec::from_iter(0..comparison.diff.changes.len());
        if changes.is_empty() {
            return Ok(Vec::new());
        }
        let all = Span {
            changes,
            bad: record.ends[1].hash.clone(),
            goods: vec![record.ends[0].hash.clone()],
        };
        let history = self.repository.history(&all.bad, &all.goods).map_err(Error::Git)?;
        let evidence = Evidence::of(&comparison.diff, &comparison.run);
        let suspects =
            |span: &Span| self.repository.suspects(&span.bad, &span.goods).map_err(Error::Git);
        let mut spans = search::divide(all, suspects, |hash| {
            let shown = self.shown_at(hash, good, &evidence)?;
            record.builds += 1;
            if shown == evidence.nothing() {
                record.skipped.push(self.commit(hash)?);
            }
            Ok(shown)
        })?;
        spans.sort_by_key(|span| history.iter().position(|it| *it == span.bad));
        Ok(spans)
    }

    fn shown_at(&self, hash: &str, good: &Checkout, evidence: &Evidence<'_>) -> Result<Shown> {
        let Ok(build) = self.build(hash)? else { return Ok(evidence.nothing()) };
        match self.compare([good, &build], Some(&evidence.focus())) {
            Ok(comparison) => Ok(evidence.in_diff(&comparison.diff)),
            // The command may succeed and leave no library, or one that doesn't load.
            Err(Error::Open(_)) => Ok(evidence.nothing()),
            Err(error) => Err(error),
        }
    }

    /// Groups the changes of each span among themselves.
    fn blame(&self, Comparison { diff, run, .. }: &mut Comparison, spans: &[Span]) -> Result<()> {
        let all = mem::take(&mut diff.changes);
        diff.groups.clear();
        for span in spans {
            let history = self.repository.history(&span.bad, &span.goods).map_err(Error::Git)?;
            let unbuilt = history.iter().filter(|it| **it != span.bad).map(|it| self.commit(it));
            let blame =
                Blame { commit: self.commit(&span.bad)?, unbuilt: unbuilt.collect::<Result<_>>()? };
            let first = diff.changes.len();
            diff.changes.extend(span.changes.iter().map(|&it| all[it].clone()));
            let groups = diff.groups_of(first..diff.changes.len(), run);
            diff.groups
                .extend(groups.into_iter().map(|it| Group { blame: Some(blame.clone()), ..it }));
        }
        Ok(())
    }

    fn commit(&self, hash: &str) -> Result<Commit> {
        self.repository.commit(hash).map_err(Error::Git)
    }
}
