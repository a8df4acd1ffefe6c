use std::borrow::Cow;

use xmlassay_events::{Document, Job, Options};

use crate::{
    observe::{Canonical, Form, Observer},
    suite::{FileResolver, uri},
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

    pub fn observer(&self) -> Observer {
        Observer::new(self.options, self.form.map(|form| Canonical::new(form, &self.bytes)))
    }
}
