//! The changes between two runs of a probe. What noise could explain is never one.

use xmlassay_events::Mode;

use super::{Change, Effect, Kind, Source};
use crate::probe::{Measurement, Probe, ProbeResult};

/// Time and memory must differ by this factor to be more than noise, or another machine.
const MARGIN: f64 = 5.0;

pub enum Difference {
    Change(Box<Change>),
    /// Worth a look, but only timing speaks for it.
    Note(String),
}

pub fn between(old: &Probe, new: &Probe) -> Option<Difference> {
    let (name, was, now) = (new.name, old.result, new.result);
    let change = |kind, effect, summary: String, [before, after]: [String; 2]| {
        Some(Difference::Change(Box::new(Change {
            id: name.to_string(),
            mode: Mode::Plain,
            kind,
            effect,
            source: Source::Probe,
            cause: format!("{name}: {summary}"),
            summary,
            old: before,
            new: after,
            chunks: None,
            document: None,
        })))
    };
    let note = |text| Some(Difference::Note(format!("The probe {name} {text}.")));

    if [was, now].contains(&ProbeResult::ShimError) || [was, now] == [ProbeResult::Unsupported; 2] {
        return note(format!("was not compared: its results are {was} and {now}"));
    }
    if was != now {
        if could_be_noise(old, new) || could_be_noise(new, old) {
            return note(format!("went from {was} to {now}, which noise could explain"));
        }
        let is_harmless =
            |it| matches!(it, ProbeResult::Survived | ProbeResult::Refused | ProbeResult::NotRead);
        let effect = Effect::of(Some(is_harmless(was)), Some(is_harmless(now)));
        let sides = [old, new].map(|it| match &it.detail {
            Some(detail) => format!("{}: {detail}", it.result),
            None => it.result.to_string(),
        });
        return change(Kind::Outcome, effect, format!("{was} → {now}"), sides);
    }

    let (before, after) = old.measurements.last().zip(new.measurements.last())?;
    if now != ProbeResult::Survived || before.bytes != after.bytes {
        return None;
    }
    if let Some((a, b)) = before.delivered.zip(after.delivered).filter(|(a, b)| a != b) {
        let sides = [a, b].map(|bytes| format!("delivered {bytes} of {} bytes", after.content));
        return change(Kind::Content, Effect::Change, "other bytes delivered".into(), sides);
    }
    let (a, b) = (before.cpu_seconds, after.cpu_seconds);
    if a.max(b) > MARGIN * a.min(b).max(0.01) {
        return note(format!("went from {a:.3} s to {b:.3} s of CPU time"));
    }
    None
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
    use crate::probe::ProbeName;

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
                Some(Difference::Change(change)) => Some(change.effect),
                _ => None,
            };
            assert_eq!(found, effect, "{old:?} to {new:?}");
        }
    }
}
