use std::borrow::Cow;

use xmlassay_events::{Document, Job, Options};
use xmlassay_generate::Sample;

use crate::{
    observe::{Canonical, Form, Observer},
    suite::{FileResolver, Survey, uri},
};

/// A document that is ready to be parsed.
pub struct Input<'a> {
    pub bytes: Cow<'a, [u8]>,
    pub base: String,
    pub resolver: FileResolver<'a>,
    pub options: Options,
    /// The canonical form to write, if any.
    pub form: Option<Form>,
}

impl<'a> Input<'a> {
    pub fn new(
        path: &str,
        bytes: Cow<'a, [u8]>,
        resolver: FileResolver<'a>,
        options: Options,
    ) -> Self {
        Self { bytes, base: uri::of(path), resolver, options, form: None }
    }

    pub fn job<'s>(&'s self, cuts: &'s [u32]) -> Job<'s> {
        let document =
            Document { bytes: &self.bytes, base: &self.base, cuts, options: self.options };
        Job { document, resolver: &self.resolver }
    }

    /// The document with the files that it names, as far as those lie beside it or below.
    pub fn sample(&self) -> Sample {
        let path = uri::resolve(&self.base, "").unwrap_or_default();
        let folder = &path[..path.rfind('/').map_or(0, |slash| slash + 1)];
        let named = Survey::by_text(&self.resolver, &path, &self.bytes).files.into_iter();
        let near = named.filter_map(|(path, bytes)| {
            Some((path.strip_prefix(folder)?.to_owned(), bytes.into()))
        });
        Sample {
            document: self.bytes.to_vec(),
            entities: near.filter(|it| it.0 != Sample::PATH).collect(),
        }
    }

    pub fn observer(&self) -> Observer {
        Observer::new(self.options, self.form.map(|form| Canonical::new(form, &self.bytes)))
    }
}
