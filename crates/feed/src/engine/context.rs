//! What a rule can see and do.

use std::{any::Any, cell::Cell, fmt::Display};

use xmlassay_events::Position;

use super::{Element, Format, Rulebook, Vocabularies, Vocabulary, element::Boxed};
use crate::base::{
    Level, Message, Options, Resolved,
    contents::Contents,
    locator::{Locator, START},
    log::{Draft, Log},
};

/// What stays the same throughout a validation.
#[derive(Clone, Copy)]
pub struct Input<'a> {
    pub rulebook: &'static Rulebook,
    pub options: &'a Options,
    pub text: &'a str,
    pub declared_encoding: Option<&'a str>,
}

/// What the rules change.
#[derive(Default)]
pub struct State {
    pub log: Log,
    pub contents: Contents,
    pub format: Option<&'static Format>,
    pub is_malformed: bool,
    /// The rest of the feed goes unchecked.
    pub has_stopped: bool,
    /// The known namespaces that have been declared so far.
    pub declared: Vec<&'static str>,
    /// The vocabularies whose handlers apply.
    pub in_use: Vec<&'static Vocabulary>,
    /// One for each open element, after one for the document.
    pub notes: Vec<Notes>,
    /// The last place in the source that a rule asked for, and its offset.
    pub bookmark: Cell<Option<(Position, usize)>>,
}

/// At most one value of each type. A rule keeps its notes to itself by keeping their type private.
#[derive(Default)]
pub struct Notes(Vec<Box<dyn Any>>);

impl Notes {
    fn get<T: Any + Default>(&mut self) -> &mut T {
        let index = self.0.iter().position(|it| it.is::<T>()).unwrap_or_else(|| {
            self.0.push(Box::new(T::default()));
            self.0.len() - 1
        });
        self.0[index].downcast_mut().expect("it is of that type")
    }
}

pub struct Context<'a> {
    input: &'a Input<'a>,
    state: &'a mut State,
    /// The open elements, after a nameless one that stands for the document.
    stack: &'a [Boxed],
    draft: Draft<'a>,
}

impl<'a> Context<'a> {
    #[inline]
    pub(super) fn new(input: &'a Input<'a>, state: &'a mut State, stack: &'a [Boxed]) -> Self {
        let mut names = stack[1..].iter().rev().map(|it| &*it.name.qname);
        let draft = Draft {
            position: stack.last().and_then(|it| it.position),
            element: names.next(),
            parent: names.next(),
            ..Draft::default()
        };
        Self { input, state, stack, draft }
    }

    pub fn options(&self) -> &'a Options {
        self.input.options
    }

    pub fn vocabularies(&self) -> &'static Vocabularies {
        &self.input.rulebook.vocabularies
    }

    pub(super) fn rulebook(&self) -> &'static Rulebook {
        self.input.rulebook
    }

    /// The feed's own address.
    pub fn location(&self) -> Option<&'a Resolved> {
        self.stack[0].base.as_deref()
    }

    pub fn format(&self) -> Option<&'static Format> {
        self.state.format
    }

    /// What the elements that have ended say. An item joins it after its own rules have run.
    pub fn contents(&mut self) -> &mut Contents {
        &mut self.state.contents
    }

    /// Whether the feed has so far declared the namespace of a known vocabulary.
    pub fn declares(&self, namespace: &str) -> bool {
        self.state.declared.contains(&namespace)
    }

    pub fn note_declared(&mut self, vocabulary: &Vocabulary) {
        if !self.declares(vocabulary.namespace) {
            self.state.declared.push(vocabulary.namespace);
        }
    }

    /// A context for a fault against XML or its namespaces, after which the validation can go on.
    pub fn malformed(&mut self) -> Context<'_> {
        self.state.is_malformed = true;
        self.with(Draft { is_fatal: true, ..self.draft })
    }

    /// The encoding that the XML declaration names.
    pub fn declared_encoding(&self) -> Option<&'a str> {
        self.input.declared_encoding
    }

    pub(super) fn state(&mut self) -> &mut State {
        self.state
    }

    pub fn element(&self) -> &'a Element {
        &self.stack[self.stack.len() - 1]
    }

    /// The parent of the root is a nameless element.
    pub fn parent(&self) -> &'a Element {
        &self.stack[self.stack.len().saturating_sub(2)]
    }

    /// From the parent to the root.
    pub fn ancestors(&self) -> impl Iterator<Item = &'a Element> + use<'a> {
        self.stack[1..].iter().rev().skip(1).map(|it| &**it)
    }

    pub fn is_attribute(&self) -> bool {
        self.draft.attribute.is_some()
    }

    /// The source from the element's start tag on, for the rare rule about how text is written.
    pub fn source(&self) -> Option<&'a str> {
        let (from, start) = self.state.bookmark.get().unwrap_or((START, 0));
        let (rest, wanted) = (&self.input.text[start..], self.element().position?);
        let mut locator = Locator::starting(rest, from);
        let offset = locator.offset(wanted)?;
        self.state.bookmark.set(Some((locator.position(offset), start + offset)));
        Some(&rest[offset..])
    }

    /// Notes that last as long as the element.
    pub fn notes<T: Any + Default>(&mut self) -> &mut T {
        self.state.notes[self.stack.len() - 1].get()
    }

    /// The parent's notes, which its children share.
    pub fn parent_notes<T: Any + Default>(&mut self) -> &mut T {
        self.state.notes[self.stack.len().saturating_sub(2)].get()
    }

    pub fn document_notes<T: Any + Default>(&mut self) -> &mut T {
        self.state.notes[0].get()
    }

    pub fn report(&mut self, message: &'static Message) {
        self.report_with(message, "");
    }

    /// Reports with something to put for `{detail}`. Each detail is a problem of its own.
    pub fn report_with(&mut self, message: &'static Message, detail: impl Display) {
        if !self.options().allows(message) {
            let draft = Draft { detail: &detail.to_string(), ..self.draft };
            self.state.log.add(message, draft, &self.input.options.secrets);
        }
    }

    /// A context whose reports are about a child that has ended.
    pub fn about<'b>(&'b mut self, child: &'b Element) -> Context<'b> {
        self.with(Draft {
            position: child.position,
            level: self.draft.level,
            element: Some(&child.name.qname),
            parent: self.draft.element,
            value: Some(child.text()),
            ..Draft::default()
        })
    }

    /// A context whose reports are about an attribute, given as it is written.
    pub fn about_attribute<'b>(&'b mut self, qname: &'b str) -> Context<'b> {
        let found = self.element().attributes.iter().find(|it| it.name.qname == qname);
        let value = found.map(|it| &*it.value);
        self.with(Draft { attribute: Some(qname), value, ..self.draft })
    }

    /// As `about_attribute`, for a caller that has the value and can spare the search.
    pub fn about_pair<'b>(&'b mut self, qname: &'b str, value: &'b str) -> Context<'b> {
        self.with(Draft { attribute: Some(qname), value: Some(value), ..self.draft })
    }

    /// A context whose reports quote this as `{value}`.
    pub fn about_value<'b>(&'b mut self, value: &'b str) -> Context<'b> {
        self.with(Draft { value: Some(value), ..self.draft })
    }

    /// A context whose reports have this for `{fact}`, which may differ from repeat to repeat.
    pub fn noting<'b>(&'b mut self, fact: &'b str) -> Context<'b> {
        self.with(Draft { fact, ..self.draft })
    }

    /// A context whose reports have this level, whatever their message's own.
    pub fn at_level(&mut self, level: Level) -> Context<'_> {
        self.with(Draft { level: Some(level), ..self.draft })
    }

    /// A context whose reports point here.
    pub fn at(&mut self, position: Option<Position>) -> Context<'_> {
        self.with(Draft { position, ..self.draft })
    }

    /// A context whose reports are one problem for all the children of such a parent.
    pub fn any_element(&mut self) -> Context<'_> {
        self.with(Draft { is_any_element: true, ..self.draft })
    }

    /// A context whose reports name no element, so that they fold wherever they arise.
    pub fn anywhere(&mut self) -> Context<'_> {
        self.with(Draft { element: None, parent: None, ..self.draft })
    }

    #[inline]
    fn with<'b>(&'b mut self, draft: Draft<'b>) -> Context<'b> {
        Context { input: self.input, state: self.state, stack: self.stack, draft }
    }
}
