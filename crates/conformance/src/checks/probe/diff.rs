//! The changes between two runs of a probe. What noise could explain is never one.

use xmlassay_events::Mode;

use super::{Measurement, Probe, ProbeCheck, ProbeName, ProbeResult};
use crate::{
    Origin,
    checks::Check,
    diff::{Change, Diff, Difference, Effect, Gap, Note, Pair},
};

/// Time and memory must differ by this factor to be more than noise, or another machine.
const MARGIN: f64 = 5.0;

/// What is worth a look, and is no change.
#[derive(Clone, Copy, Debug)]
pub enum Remark {
    NotCompared(ProbeName, [ProbeResult; 2]),
    CouldBeNoise(ProbeName, [ProbeResult; 2]),
    CpuSeconds(ProbeName, [f64; 2]),
    /// So many probes were run by only one side.
    OneSided(usize),
}

pub fn add(pair: Pair<'_>, diff: &mut Diff) {
    let ([old, new], gap) =
        (pair.sides.map(|it| &it.records.probes), Gap::Check(ProbeCheck::LABEL));
    let mut paired = 0;
    for after in new {
        let Some(before) = old.iter().find(|it| it.name == after.name) else { continue };
        paired += 1;
        if [before.result, after.result].contains(&ProbeResult::ShimError) {
            diff.gaps.insert(gap);
        }
        match between(before, after) {
            Some(Ok((effect, difference))) => {
                let (id, source) = (after.name.to_string(), ProbeCheck::LABEL.name);
                let change = Change::new(id, source, Mode::Plain, effect, difference);
                diff.changes.push(Change { case: Some(Origin::Probes.into()), ..change });
            }
            Some(Err(remark)) => diff.notes.push(Note::Probe(remark)),
            None => {}
        }
    }
    diff.count(ProbeCheck::LABEL, paired);
    if let unpaired @ 1.. = (old.len() + new.len()).saturating_sub(2 * paired) {
        diff.gaps.insert(gap);
        diff.notes.push(Note::Probe(Remark::OneSided(unpaired)));
    }
}

fn between(old: &Probe, new: &Probe) -> Option<Result<(Effect, Difference), Remark>> {
    let (name, results @ [was, now]) = (new.name, [old.result, new.result]);
    if results.contains(&ProbeResult::ShimError) || results == [ProbeResult::Unsupported; 2] {
        return Some(Err(Remark::NotCompared(name, results)));
    }
    if was != now {
        if could_be_noise(old, new) || could_be_noise(new, old) {
            return Some(Err(Remark::CouldBeNoise(name, results)));
        }
        let is_harmless =
            |it| matches!(it, ProbeResult::Survived | ProbeResult::Refused | ProbeResult::NotRead);
        let effect = Effect::of(Some(is_harmless(was)), Some(is_harmless(now)));
        return Some(Ok((effect, Difference::Probe([old.clone(), new.clone()].into()))));
    }

    let (before, after) = old.measurements.last().zip(new.measurements.last())?;
    if now != ProbeResult::Survived || before.bytes != after.bytes {
        return None;
    }
    if let Some((a, b)) = before.delivered.zip(after.delivered).filter(|(a, b)| a != b) {
        let difference = Difference::Delivered { probe: name, bytes: [a, b], of: after.content };
        return Some(Ok((Effect::Change, difference)));
    }
    let (a, b) = (before.cpu_seconds, after.cpu_seconds);
    (a.max(b) > MARGIN * a.min(b).max(0.01)).then_some(Err(Remark::CpuSeconds(name, [a, b])))
}

/// Whether `stopped` met a limit that `other` came close to, or met too.
fn could_be_noise(stopped: &Probe, other: &Probe) -> bool {
    let Some(stop) = stopped.measurements.last().filter(|it| it.result.is_stopped()) else {
        return false;
    };
    let spent = |it: &Measurement| match stop.result {
        ProbeResult::Limit => it.peak_memory.map(|bytes| bytes as f64),
        _ => Some(it.cpu_seconds),
    };
    let same_size = other.measurements.iter().find(|it| it.n == stop.n);
    let is_far_below =
        same_size.and_then(spent).zip(spent(stop)).is_some_and(|(a, b)| a * MARGIN < b);
    other.result.is_stopped() || !is_far_below
}

#[cfg(test)]
mod tests {
    use super::{ProbeResult::*, *};

    fn probe((result, cpu_seconds, mib): (ProbeResult, f64, u64)) -> Probe {
        let (peak_memory, delivered) = (Some(mib << 20), None);
        let it = Measurement {
            n: 10,
            bytes: 10,
            result,
            cpu_seconds,
            peak_memory,
            delivered,
            content: 1,
        };
        Probe { measurements: vec![it], ..Probe::new(ProbeName::DeepNesting, result) }
    }

    #[test]
    fn only_what_noise_cannot_explain_is_a_change() {
        for (old, new, effect) in [
            ((Survived, 0.01, 1), (Survived, 1.9, 900), None),
            ((Survived, 1.5, 1), (Timeout, 2.0, 1), None),
            ((Timeout, 2.0, 1), (Crash, 1.5, 1), None),
            ((Timeout, 2.0, 100), (Limit, 0.2, 1024), None),
            ((Survived, 0.1, 900), (Limit, 0.1, 1024), None),
            ((Survived, 0.1, 9), (Limit, 0.1, 1024), Some(Effect::Regression)),
            ((Timeout, 2.0, 1), (Refused, 0.01, 1), Some(Effect::Fix)),
            ((Survived, 0.1, 1), (Crash, 0.1, 1), Some(Effect::Regression)),
            ((Survived, 0.1, 1), (Refused, 0.1, 1), Some(Effect::Change)),
        ] {
            let found = match between(&probe(old), &probe(new)) {
                Some(Ok((effect, _))) => Some(effect),
                _ => None,
            };
            assert_eq!(found, effect, "{old:?} to {new:?}");
        }
    }
}
