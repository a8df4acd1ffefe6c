//! The driver sees each change in a route's notes, and none between equal runs, whether the worker
//! sends their values or their digests.

use std::collections::BTreeMap;

use xmlassay_conformance::observe;
use xmlassay_events::{Aspect, Options, Status, wire::Encoder};
use xmlassay_host::fuzzing::{Notes, Value};

const KEYS: [&[u8]; 4] = [b"a", b"", b"\xFE", b"\xFF"];

/// The bits of the byte say which of two builds send the note, and its aspect and key.
pub type Step<'a> = (u8, Result<Option<&'a [u8]>, i8>);

pub fn check(steps: Vec<Step>) {
    let [old, new] =
        [1, 2].map(|build| Vec::from_iter(steps.iter().filter(|it| it.0 & build == 0)));
    let is_changed = values(&old) != values(&new);
    for digest_notes in [false, true] {
        let options = Options { digest_notes, ..Options::default() };
        let seen = observed(&old, options);
        assert_eq!(seen, observed(&old, options), "the same notes differ from run to run");
        assert!(!is_changed || seen != observed(&new, options), "a change is lost");
    }
}

fn subject(bits: u8) -> (Aspect, &'static [u8]) {
    let aspect = if bits & 4 == 0 { Aspect::Content } else { Aspect::Delivery };
    (aspect, KEYS[usize::from(bits >> 3) % KEYS.len()])
}

fn values(steps: &[&Step]) -> impl PartialEq {
    let mut values = BTreeMap::<_, Vec<_>>::new();
    for (bits, value) in steps {
        let (aspect, key) = subject(*bits);
        let value = value.map_or_else(|it| Some(it.to_string().into()), |it| it.map(Vec::from));
        values.entry((aspect, String::from_utf8_lossy(key))).or_default().push(value);
    }
    values
}

fn observed(steps: &[&Step], options: Options) -> observe::Notes {
    let (mut notes, mut out) = (Notes::new(options), Encoder::default());
    for (bits, value) in steps {
        let (aspect, key) = subject(*bits);
        let value = value.map_or_else(|it| Value::Number(it.into()), Value::Bytes);
        notes.add(aspect, key, value, &mut out).expect("there are few keys");
    }
    notes.finish(&mut out);
    out.done(Status::Finished, 0);
    crate::observe(&out).0.notes
}
