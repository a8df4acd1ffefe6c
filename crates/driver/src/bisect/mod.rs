//! Names the commit behind each change between two revisions of a parser.

mod build;
mod git;
mod search;

use std::{collections::HashSet, mem, path::PathBuf};

use build::Checkout;
use git::Repository;
use search::{Shown, Span};
use xmlassay_conformance::diff::{Bisection, Blame, Change, Commit, Diff, Group, Kind};
use xmlassay_events::Mode;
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
        if self.host.is_users(&request.parser) && request.parser.name != "shim" {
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
        let changes = &mut comparison.diff.changes;
        changes.retain(|it| kinds.contains(&it.kind()));

        let (focus, mut record) =
            (Focus::on(changes), Bisection { ends, builds: 2, skipped: Vec::new() });
        let goods = vec![record.ends[0].hash.clone()];
        let all =
            Span { changes: (0..changes.len()).collect(), bad: record.ends[1].hash.clone(), goods };
        let history = self.repository.history(&all.bad, &all.goods).map_err(Error::Git)?;
        let suspects =
            |span: &Span| self.repository.suspects(&span.bad, &span.goods).map_err(Error::Git);
        let try_commit = |hash: &str| {
            let shown = self.shown_at(hash, &good, changes, &focus)?;
            record.builds += 1;
            record.skipped.extend(shown.is_none().then(|| self.commit(hash)).transpose()?);
            Ok(shown)
        };
        let mut spans = if changes.is_empty() {
            Vec::new()
        } else {
            search::divide(all, suspects, try_commit)?
        };
        spans.sort_by_key(|span| history.iter().position(|it| *it == span.bad));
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

    fn shown_at(
        &self,
        hash: &str,
        good: &Checkout,
        changes: &[Change],
        focus: &Focus,
    ) -> Result<Shown> {
        let Ok(build) = self.build(hash)? else { return Ok(None) };
        let diff = match self.compare([good, &build], Some(focus)) {
            Ok(comparison) => comparison.diff,
            // The command may succeed and leave no library, or one that doesn't load.
            Err(Error::Open(_)) => return Ok(None),
            Err(error) => return Err(error),
        };
        let found: HashSet<_> = diff.changes.iter().map(key).collect();
        let shown = Vec::from_iter(changes.iter().map(|it| found.contains(&key(it))));
        // A build that was stopped has not been seen to lack a change.
        Ok(Some(shown).filter(|it| diff.stops.is_empty() || it.contains(&true)))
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

/// What is the same for one change in two diffs.
fn key(change: &Change) -> (&str, &str, Mode, &str, Kind) {
    (change.source, &change.id, change.mode, change.route(), change.kind())
}
