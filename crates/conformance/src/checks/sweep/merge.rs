//! Joins sweeps of one build, lane by lane.

use super::{CODE_POINTS, Gap, Lane, Sweep, WrongRange};

impl Sweep {
    /// Whether both found the same in each lane that both swept.
    pub(super) fn agrees_with(&self, other: &Self) -> bool {
        let mut shared = self.lanes.iter().filter(|lane| other.lanes.contains(lane));
        shared.all(|&lane| self.findings(lane) == other.findings(lane))
    }

    /// Takes on the lanes that it lacks.
    pub(super) fn absorb(&mut self, other: Self) {
        let is_new = |lane: &Lane| !self.lanes.contains(lane);
        let lanes = Vec::from_iter(other.lanes.into_iter().filter(is_new));
        let gaps = Vec::from_iter(other.unjudged.into_iter().filter(|it| is_new(&it.lane)));
        let unjudged = gaps.iter().map(Gap::count).sum();
        self.cases += (lanes.len() * CODE_POINTS as usize).saturating_sub(unjudged);
        self.wrong.extend(other.wrong.into_iter().filter(|it| lanes.contains(&it.lane)));
        self.wrong.sort_by_key(|it| it.lane);
        self.unjudged.extend(gaps);
        self.unjudged.sort_by_key(|it| it.lane);
        self.lanes.extend(lanes);
        self.lanes.sort();
    }

    fn findings(&self, lane: Lane) -> (Vec<&WrongRange>, Vec<&Gap>) {
        (
            self.wrong.iter().filter(|it| it.lane == lane).collect(),
            self.unjudged.iter().filter(|it| it.lane == lane).collect(),
        )
    }
}
