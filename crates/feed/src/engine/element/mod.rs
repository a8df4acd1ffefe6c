//! What a handler knows of an element.

mod spares;

use std::{borrow::Cow, collections::BTreeSet, ptr, rc::Rc};

use xmlassay_events::{self as events, Position};

pub(super) use self::spares::Spares;
use super::Vocabularies;
use crate::{
    base::{Resolved, ascii, limits},
    xml::{self, XML, is_space},
};

#[derive(Debug, Default)]
pub struct Name {
    /// Empty for no namespace. A known variant of a namespace is replaced by the right one.
    pub namespace: Cow<'static, str>,
    /// As written, with its prefix.
    pub qname: String,
    local_start: usize,
}

impl Name {
    fn set(&mut self, name: events::Name<&str>, vocabularies: &Vocabularies) {
        let uri = name.uri.unwrap_or_default();
        // Items are alike, so a spare name is often in the right namespace already.
        if !matches!(self.namespace, Cow::Borrowed(_) if self.is_in(uri)) {
            let known = if uri.is_empty() {
                Some("")
            } else {
                vocabularies.find(uri).map(|it| it.namespace)
            };
            self.namespace = known.map_or_else(|| uri.to_owned().into(), Cow::Borrowed);
        }
        name.qname.clone_into(&mut self.qname);
        self.local_start = ascii::split_once(name.qname, b':').map_or(0, |(it, _)| it.len() + 1);
    }

    #[inline]
    pub fn local(&self) -> &str {
        &self.qname[self.local_start..]
    }

    pub fn prefix(&self) -> Option<&str> {
        self.local_start.checked_sub(1).map(|colon| &self.qname[..colon])
    }

    #[inline]
    pub fn is(&self, namespace: &str, local: &str) -> bool {
        self.qname.len() - self.local_start == local.len()
            && self.is_in(namespace)
            && self.qname.ends_with(local)
    }

    /// The shortcuts matter: glibc's `memcmp` is very slow on the dangling pointer of an empty
    /// string, and RSS has the empty namespace.
    #[inline]
    pub fn is_in(&self, namespace: &str) -> bool {
        let own = &*self.namespace;
        own.len() == namespace.len()
            && (own.is_empty() || ptr::eq(own, namespace) || own == namespace)
    }
}

#[derive(Debug, Default)]
pub struct Attribute {
    pub name: Name,
    pub value: String,
}

/// An element, as far as it has been read.
///
/// Of its children it keeps only the first of each name that a rule knows, and their number, so
/// memory doesn't grow with the feed. A rule that needs more takes notes in the context.
#[derive(Debug, Default)]
pub struct Element {
    pub name: Name,
    /// Without the namespace declarations.
    pub attributes: Vec<Attribute>,
    /// The prefixes that its own start tag declares.
    prefixes: BTreeSet<String>,
    pub position: Option<Position>,
    /// The `xml:base` in force, or else the feed's own address, if it can be made absolute.
    pub base: Option<Rc<Resolved>>,
    /// An `xml:base` is in force, absolute or not.
    pub has_xml_base: bool,
    /// The text, with the space around it until the element has ended. It is gathered only where
    /// a rule allows text.
    pub raw_text: String,
    /// It holds text other than space.
    pub has_text: bool,
    /// Some of its text came from a CDATA section.
    pub has_cdata: bool,
    /// How many child elements have ended, of any name.
    pub child_count: usize,
    children: Vec<(Boxed, usize)>,
}

/// An element moves from list to list, and is too large to copy each time.
pub(super) type Boxed = Box<Element>;

impl Element {
    /// The nameless element that stands for the document.
    pub(super) fn document(location: Option<&str>) -> Self {
        Self { base: location.and_then(Resolved::new).map(Rc::new), ..Self::default() }
    }

    /// What its links count against [`limits::LONG_BASES`], since each one copies its base.
    pub(super) fn cost_of_base(&self, parent: &Self) -> usize {
        let excess =
            parent.base.as_ref().map_or(0, |it| it.as_str().len().saturating_sub(limits::BASE));
        let has_link = || self.attribute("href").or(self.attribute_in(XML, "base")).is_some();
        if excess > 0 && has_link() { excess } else { 0 }
    }

    /// Takes on the `xml:base` that is in force in it.
    pub(super) fn inherit_base(&mut self, parent: &Self) {
        (self.base, self.has_xml_base) = match self.attribute_in(XML, "base") {
            Some(own) => (Resolved::against(parent.base.as_deref(), own).map(Rc::new), true),
            None => (parent.base.clone(), parent.has_xml_base),
        };
    }

    pub fn text(&self) -> &str {
        xml::trim(&self.raw_text)
    }

    /// The value of an attribute in no namespace.
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attribute_in("", name)
    }

    pub fn attribute_in(&self, namespace: &str, name: &str) -> Option<&str> {
        self.attributes.iter().find(|it| it.name.is(namespace, name)).map(|it| &*it.value)
    }

    pub fn declares_prefix(&self, prefix: &str) -> bool {
        self.prefixes.contains(prefix)
    }

    /// The first child of this name, once it has ended.
    pub fn child(&self, namespace: &str, name: &str) -> Option<&Self> {
        self.children().find(|it| it.name.is(namespace, name))
    }

    pub fn has(&self, namespace: &str, name: &str) -> bool {
        self.child(namespace, name).is_some()
    }

    /// How many children of this name have ended.
    pub fn count(&self, namespace: &str, name: &str) -> usize {
        let found = self.children.iter().find(|(it, _)| it.name.is(namespace, name));
        found.map_or(0, |&(_, count)| count)
    }

    /// The first child of each name, in the order of the source.
    pub fn children(&self) -> impl Iterator<Item = &Self> {
        self.children.iter().map(|(child, _)| &**child)
    }

    pub(super) fn keep(&mut self, mut child: Boxed, spares: &mut Spares) {
        let (namespace, local) = (&*child.name.namespace, child.name.local());
        match self.children.iter_mut().find(|(it, _)| it.name.is(namespace, local)) {
            Some((_, count)) => {
                *count += 1;
                spares.take_back(child);
            }
            None => {
                // Every later sibling may ask for this text, and must not pay to trim it.
                if child.text().len() < child.raw_text.len() {
                    child.raw_text.truncate(child.raw_text.trim_end_matches(is_space).len());
                    child.raw_text.drain(..child.raw_text.len() - child.text().len());
                }
                self.children.push((child, 1));
            }
        }
    }
}

#[test]
fn a_kept_child_is_trimmed_once() {
    let mut parent = Element::default();
    let child = Element { raw_text: " \n a b\t".into(), ..Element::default() };
    parent.keep(child.into(), &mut Spares::default());
    assert_eq!(parent.children().next().unwrap().raw_text, "a b");
}
