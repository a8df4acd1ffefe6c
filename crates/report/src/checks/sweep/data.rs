use serde::Serialize;
use xmlassay_conformance::checks::sweep::{
    CODE_POINTS, Fault, Gap, Lane, Sweep, WrongRange, code_points,
};

/// A strip has this many steps, and no range is drawn narrower than `THINNEST` of them.
const STEPS: usize = 1000;
const THINNEST: usize = 4;

/// Where the sizes of UTF-8 change.
const TICKS: [u32; 3] = [0x80, 0x800, 0x1_0000];

#[derive(Debug, Serialize)]
pub struct View {
    pub cases: usize,
    pub wrong: usize,
    pub unjudged: usize,
    /// What is wrong in any lane.
    pub strip: Strip,
    pub ticks: [(usize, String); TICKS.len()],
    pub lanes: Vec<LaneView>,
}

#[derive(Debug, Serialize)]
pub struct LaneView {
    pub name: String,
    pub wrong: usize,
    pub strip: Strip,
    pub ranges: Vec<RangeView>,
    /// Each range that could not be judged, and why.
    pub gaps: Vec<(String, String)>,
}

#[derive(Debug, Serialize)]
pub struct RangeView {
    pub range: String,
    pub count: usize,
    pub fault: Fault,
    pub document: String,
    pub detail: Option<String>,
}

/// Stretches of the code points, each as its start and its length in thousandths of the strip.
#[derive(Debug, Serialize)]
pub struct Strip {
    pub wrong: Vec<(usize, usize)>,
    pub unjudged: Vec<(usize, usize)>,
}

impl View {
    pub fn new(sweep: &Sweep) -> Self {
        Self {
            cases: sweep.cases,
            wrong: sweep.wrong_cases(),
            unjudged: sweep.unjudged.iter().map(Gap::count).sum(),
            strip: Strip::new(sweep, |_| true),
            ticks: TICKS.map(|point| (step(point), code_points(point, point))),
            lanes: sweep.lanes.iter().map(|&lane| LaneView::new(sweep, lane)).collect(),
        }
    }
}

impl LaneView {
    fn new(sweep: &Sweep, lane: Lane) -> Self {
        let wrong = || sweep.wrong.iter().filter(|it| it.lane == lane);
        let gaps = sweep.unjudged.iter().filter(|it| it.lane == lane);
        let view = |it: &WrongRange| RangeView {
            range: code_points(it.from, it.to),
            count: it.count(),
            fault: it.fault,
            document: it.document.clone(),
            detail: it.detail.clone(),
        };
        Self {
            name: lane.to_string(),
            wrong: wrong().map(WrongRange::count).sum(),
            strip: Strip::new(sweep, |other| other == lane),
            ranges: wrong().map(view).collect(),
            gaps: gaps.map(|it| (code_points(it.from, it.to), it.why.clone())).collect(),
        }
    }
}

impl Strip {
    fn new(sweep: &Sweep, shows: impl Fn(Lane) -> bool) -> Self {
        let wrong = sweep.wrong.iter().filter(|it| shows(it.lane)).map(|it| (it.from, it.to));
        let gaps = sweep.unjudged.iter().filter(|it| shows(it.lane)).map(|it| (it.from, it.to));
        Self { wrong: stretches(wrong), unjudged: stretches(gaps) }
    }
}

fn stretches(ranges: impl Iterator<Item = (u32, u32)>) -> Vec<(usize, usize)> {
    let mut covered = [false; STEPS];
    for (from, to) in ranges {
        let start = step(from).min(STEPS - THINNEST);
        covered[start..step(to.saturating_add(1)).max(start + THINNEST)].fill(true);
    }
    let mut end = 0;
    let runs = covered.chunk_by(|a, b| a == b).filter_map(|run| {
        end += run.len();
        run[0].then_some((end - run.len(), run.len()))
    });
    runs.collect()
}

/// The scale is logarithmic, because nearly all of XML's rules are about the low code points.
fn step(point: u32) -> usize {
    let place = |point: u32| (f64::from(point) / 32.0).ln_1p();
    (place(point.min(CODE_POINTS)) / place(CODE_POINTS) * STEPS as f64) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_single_code_point_can_be_seen_wherever_it_is() {
        assert_eq!(stretches([(0, 0), (0x10_FFFF, 0x10_FFFF)].into_iter()), [(0, 4), (996, 4)]);
        assert_eq!(stretches([(0, 0x7F), (0x80, 0x10_FFFF)].into_iter()), [(0, 1000)]);
    }
}
