//! Shrinks a file on which two processors differ.

use xmlassay_conformance::{
    Runner,
    checks::route::RouteChoice,
    chunks::Chunks,
    diff::{Contrast, Contraster, Incomparable},
};
use xmlassay_host::Spec;

use crate::{Driver, Error, Result, Selected, Subject, run::ensure_routes};

impl Driver {
    /// Keeps the gravest difference that any of the modes and routes shows. Two processors that each
    /// have one mode need not have the same.
    pub fn shrink(
        &self,
        subject: &Subject,
        specs: &[Spec; 2],
        routes: &RouteChoice,
        chunks: &[Chunks],
    ) -> Result<Contrast> {
        self.check_profile(specs)?;
        let (old, new) = self.threads.join(|| self.open(&specs[0]), || self.open(&specs[1]));
        let sides = [old?, new?];
        ensure_routes(Some(routes), Selected::identities(&sides))?;
        let failed =
            |source| Error::Run { label: format!("{} and {}", specs[0], specs[1]), source };
        let modes: Vec<_> = match sides.each_ref().map(|it| &it.modes[..]) {
            [&[old], &[new]] => vec![[old, new]],
            [old, new] => old.iter().filter(|it| new.contains(it)).map(|&it| [it; 2]).collect(),
        };
        let mut found = Vec::new();
        for &modes in Some(&modes).filter(|it| !it.is_empty()).ok_or(Incomparable::Modes)? {
            let mains =
                [0, 1].map(|it| Runner { chunks, ..Runner::new(&sides[it].processor, modes[it]) });
            let sample = subject.input(&mains[0]).map_err(failed)?.sample();
            for route in routes.of(&sides[0].processor.identity, modes[0]) {
                let [Some(old), Some(new)] = mains.each_ref().map(|it| it.on_route(route)) else {
                    continue;
                };
                let contraster = Contraster([old, new]);
                let gravest = contraster.contrasts(&sample).map_err(failed)?.into_iter().next();
                found.extend(gravest.map(|it| (contraster, it)));
            }
        }
        // Two parsers differ in their words as a matter of course.
        let [old, new] = sides.each_ref().map(|it| &it.processor.identity.name);
        found.retain(|(_, it)| old == new || it.difference.kind().is_substantial());
        let gravest = found.into_iter().min_by_key(|(_, it)| it.difference.kind());
        let (contraster, contrast) =
            gravest.ok_or_else(|| Error::NoDifference(specs[0].clone(), specs[1].clone()))?;
        contraster.shrink_document(contrast).map_err(failed)
    }
}
