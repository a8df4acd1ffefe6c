//! Takes a parser's events, keeps the stack of handlers, and applies their rules.

mod frame;
mod tree;

use std::collections::BTreeSet;

use xmlassay_events::{Attribute, Diagnostic, Event, Name, Position, Severity, Sink};

use self::frame::{Frame, Handler, Losses};
use super::{
    Context, Element, Ending, Input,
    context::{Notes, State},
    element::{Boxed, Spares},
    faults::{SAXError, UnexpectedText, ValidatorLimit},
};
use crate::{
    base::{Message, limits, locator::Locator, log::Draft},
    xml::{self, is_space},
};

/// The sink that judges one feed.
pub struct Dispatcher<'a> {
    input: Input<'a>,
    state: State,
    /// The open elements, after one that stands for the document.
    stack: Vec<Boxed>,
    /// One for each of those, and then any that are left from deeper elements.
    frames: Vec<Frame>,
    spares: Spares,
    cost_of_bases: usize,
    losses: Losses,
    /// How many elements have started.
    started: usize,
    /// The numbers of those that hold CDATA, if the parser doesn't tell.
    with_cdata: BTreeSet<usize>,
}

impl<'a> Dispatcher<'a> {
    pub(crate) fn new(input: Input<'a>) -> Self {
        let Input { rulebook, options, .. } = input;
        let mut dispatcher = Self {
            input,
            state: State {
                notes: vec![Notes::default()],
                in_use: rulebook.vocabularies.iter().filter(|it| it.is_always_on).collect(),
                ..State::default()
            },
            stack: vec![Element::document(options.base.as_deref()).into()],
            frames: Vec::new(),
            spares: Spares::default(),
            cost_of_bases: 0,
            losses: Losses::None,
            started: 0,
            with_cdata: BTreeSet::new(),
        };
        let mut frame = Frame { ignores_text: true, ..Frame::default() };
        frame.add(&mut dispatcher.context(), Handler::own(rulebook.document));
        dispatcher.frames.push(frame);
        dispatcher
    }

    /// Prepares for a parser whose events don't tell CDATA from other text.
    pub(crate) fn finding_cdata(self) -> Self {
        Self { with_cdata: xml::elements_with_cdata(self.source()), ..self }
    }

    pub(crate) fn source(&self) -> &'a str {
        self.input.text
    }

    pub(crate) fn context(&mut self) -> Context<'_> {
        Context::new(&self.input, &mut self.state, &self.stack)
    }

    /// Reports a fault for which readers refuse the whole feed, and which no option can silence.
    pub(crate) fn malformed(&mut self, message: &'static Message, draft: Draft) {
        self.state.log.add(message, Draft { is_fatal: true, ..draft }, &self.input.options.secrets);
        self.state.is_malformed = true;
    }

    /// Likewise, for the reason why the rest of the feed goes unchecked.
    pub(crate) fn stop(&mut self, message: &'static Message, draft: Draft) {
        if !self.state.has_stopped {
            self.malformed(message, draft);
        }
        self.state.has_stopped = true;
    }

    fn give_up(&mut self, message: &'static Message, detail: &str, position: Option<Position>) {
        self.stop(message, Draft { position, detail, ..Draft::default() });
    }

    /// From now on, U+FFFD may stand for text that could not be read.
    pub(crate) fn note_lost_text(&mut self) {
        self.losses = Losses::Marked;
    }

    /// The text that comes next is a CDATA section.
    pub(crate) fn cdata(&mut self) {
        let top = self.stack.len() - 1;
        self.stack[top].has_cdata = true;
    }

    pub(crate) fn finish(mut self) -> State {
        if self.stack.len() > 1 || self.stack[0].child_count == 0 {
            self.give_up(&SAXError, "the parser stopped before the end, and gave no reason", None);
        }
        // The item in which a feed breaks off is named like any other.
        while self.stack.len() > 1 {
            self.close(|| Some(Position { line: u32::MAX, column: u32::MAX }));
        }
        self.state
    }

    fn start(&mut self, name: Name<&str>, attributes: &[Attribute<&str>], at: Option<Position>) {
        if self.stack.len() > limits::DEPTH {
            let complaint = format!("elements nest more than {} deep", limits::DEPTH);
            return self.give_up(&ValidatorLimit, &complaint, at);
        }
        let rulebook = self.input.rulebook;
        let mut element = self.spares.element(name, attributes, at, &rulebook.vocabularies);
        element.has_cdata = self.with_cdata.contains(&self.started);
        self.started += 1;
        let parent = &self.stack[self.stack.len() - 1];
        self.cost_of_bases += element.cost_of_base(parent);
        if self.cost_of_bases > limits::LONG_BASES {
            let complaint =
                format!("long base URLs add over {} MiB to links", limits::LONG_BASES >> 20);
            return self.give_up(&ValidatorLimit, &complaint, at);
        }
        element.inherit_base(parent);
        element.attributes.iter().for_each(|it| self.activate(&it.name.namespace));
        self.activate(&element.name.namespace);
        self.stack.push(element);
        self.state.notes.push(Notes::default());
        let cx = &mut Context::new(&self.input, &mut self.state, &self.stack);
        (rulebook.on_start_tag)(cx, name, attributes);
        let depth = self.stack.len() - 1;
        if self.frames.len() == depth {
            self.frames.push(Frame::default());
        }
        let (open, unused) = self.frames.split_at_mut(depth);
        let frame = &mut unused[0];
        frame.clear();
        open[depth - 1].open_child(cx, frame);
        frame.enter(cx, self.losses);
    }

    /// At the first use of a vocabulary, gives its handlers to the elements that are open.
    #[inline]
    fn activate(&mut self, namespace: &str) {
        if !namespace.is_empty()
            && !self.state.in_use.iter().any(|it| it.namespace == namespace)
            && let Some(vocabulary) = self.input.rulebook.vocabularies.find(namespace)
        {
            self.state.in_use.push(vocabulary);
            for (depth, frame) in self.frames[..self.stack.len()].iter_mut().enumerate() {
                let cx = &mut Context::new(&self.input, &mut self.state, &self.stack[..=depth]);
                frame.extend(cx, vocabulary);
            }
        }
    }

    /// Few end tags and hardly any texts have their position asked for.
    pub(crate) fn end(&mut self, at: impl FnOnce() -> Option<Position>) {
        if self.stack.len() > 1 && !self.state.has_stopped {
            let cx = &mut Context::new(&self.input, &mut self.state, &self.stack);
            self.frames[self.stack.len() - 1].exit(cx, self.losses);
            self.close(at);
        }
    }

    fn close(&mut self, at: impl FnOnce() -> Option<Position>) {
        let depth = self.stack.len() - 1;
        let Frame { is_named, place, .. } = self.frames[depth];
        if is_named {
            let parent_place = self.frames[depth - 1].place;
            let ending = Ending { place, parent_place, position: place.and_then(|_| at()) };
            (self.input.rulebook.on_end)(&mut self.context(), ending);
        }
        self.leave(is_named);
    }

    fn leave(&mut self, is_kept: bool) {
        self.state.notes.pop();
        if let (Some(element), Some(parent)) = (self.stack.pop(), self.stack.last_mut()) {
            parent.child_count += 1;
            if is_kept {
                parent.keep(element, &mut self.spares);
            } else {
                self.spares.take_back(element);
            }
        }
    }

    #[inline]
    pub(crate) fn text(&mut self, text: &str, at: impl FnOnce() -> Option<Position>) {
        if self.state.has_stopped {
            return;
        }
        let top = self.stack.len() - 1;
        let (frame, element) = (&self.frames[top], &mut self.stack[top]);
        if frame.gathers_text {
            if element.raw_text.len() + text.len() > limits::VALUE {
                return self.refuse_text();
            }
            element.raw_text.push_str(text);
        }
        if !element.has_text
            && let Some(start) = text.bytes().position(|byte| !is_space(byte.into()))
        {
            element.has_text = true;
            if !frame.gathers_text && !frame.ignores_text {
                self.report_text(text, start, at());
            }
        }
    }

    #[cold]
    fn refuse_text(&mut self) {
        let complaint = format!("an element holds over {} MiB", limits::VALUE >> 20);
        self.give_up(&ValidatorLimit, &complaint, self.stack[self.stack.len() - 1].position);
    }

    /// The text, which is `at` a position, has only space before `start`.
    #[cold]
    fn report_text(&mut self, text: &str, start: usize, at: Option<Position>) {
        let at = at.map(|at| Locator::starting(text, at).position(start));
        self.context().at(at).about_value(text.trim()).report(&UnexpectedText);
    }
}

impl Sink for Dispatcher<'_> {
    fn event(&mut self, event: Event<'_>, at: Option<Position>) {
        let rulebook = self.input.rulebook;
        match event {
            _ if self.state.has_stopped => {}
            Event::StartElement { name, attributes } => self.start(name, attributes, at),
            Event::EndElement { .. } => self.end(|| at),
            Event::Text { text, .. } => self.text(text, || at),
            Event::StartDoctype { id, .. } => (rulebook.on_doctype)(&mut self.context().at(at), id),
            Event::SkippedEntity { name } => {
                if let Some(c) = (rulebook.on_skipped_entity)(&mut self.context().at(at), name) {
                    self.text(c.encode_utf8(&mut [0; 4]), || at);
                }
            }
            _ => {}
        }
    }

    fn diagnostic(&mut self, diagnostic: Diagnostic) {
        use xmlassay_events::Category::{Namespace, WellFormedness};
        let is_fatal = match diagnostic.severity {
            Severity::Fatal => true,
            Severity::Error => matches!(diagnostic.category, WellFormedness | Namespace),
            Severity::Warning => false,
        };
        if is_fatal {
            self.give_up(&SAXError, diagnostic.message.trim(), diagnostic.position);
        }
    }
}
