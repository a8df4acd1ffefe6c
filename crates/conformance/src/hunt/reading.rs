//! The content that every parser must deliver alike.
//!
//! Comments, declarations and instructions in the DTD are left out, since an API need not have them. So
//! are prefixes and their declarations, where namespaces are on.

use xmlassay_events::{Diagnostic, Event, Name, Position, Sink};

use crate::observe::Part;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    /// The attributes are sorted.
    Start(ItemName, Vec<(ItemName, String)>),
    End,
    Text(String),
    /// The target and the data.
    Instruction(String, String),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ItemName {
    /// With its prefix, unless it has a namespace.
    pub name: String,
    pub namespace: Option<String>,
}

/// The first place where a parser's items are not the right ones. Either side may have ended there.
#[derive(Clone, Debug)]
pub struct Misreading {
    pub expected: Option<Item>,
    pub got: Option<Item>,
}

pub struct Reading {
    has_namespaces: bool,
    items: Vec<Item>,
    depth: usize,
    /// The parser told the application of a reference that it left to it.
    pub has_skipped_entity: bool,
}

impl Reading {
    pub fn new(has_namespaces: bool) -> Self {
        Self { has_namespaces, items: Vec::new(), depth: 0, has_skipped_entity: false }
    }

    /// Some parsers don't say where the DTD begins or ends, so those before it go as well.
    pub fn drop_instructions_before_root(&mut self) {
        let is_instruction = |it: &&Item| matches!(it, Item::Instruction(..));
        self.items.drain(..self.items.iter().take_while(is_instruction).count());
    }

    pub fn against(self, expected: Self) -> Option<Misreading> {
        let [mut expected, mut got] = [expected, self].map(|it| it.items.into_iter());
        loop {
            match (expected.next(), got.next()) {
                (None, None) => return None,
                (expected, got) if expected != got => return Some(Misreading { expected, got }),
                _ => {}
            }
        }
    }

    fn name(&self, name: Name<&str>) -> ItemName {
        let namespace = name.uri.filter(|it| self.has_namespaces && !it.is_empty());
        let name = if namespace.is_some() { name.local() } else { name.qname };
        ItemName { name: name.into(), namespace: namespace.map(String::from) }
    }
}

impl Sink for Reading {
    fn event(&mut self, event: Event<'_>, _: Option<Position>) {
        match (event, self.items.last_mut()) {
            (Event::StartElement { name, attributes }, _) => {
                let kept =
                    attributes.iter().filter(|it| !(self.has_namespaces && it.name.is_xmlns()));
                let mut attributes: Vec<_> =
                    kept.map(|it| (self.name(it.name), it.value.into())).collect();
                attributes.sort();
                self.items.push(Item::Start(self.name(name), attributes));
                self.depth += 1;
            }
            (Event::EndElement { .. }, _) => {
                self.items.push(Item::End);
                self.depth = self.depth.saturating_sub(1);
            }
            // Some parsers pass on the white space around the root element, which is not data.
            (Event::Text { text, .. }, _) if self.depth == 0 && text.trim_ascii().is_empty() => {}
            (Event::Text { text, .. }, Some(Item::Text(run))) => *run += text,
            (Event::Text { text, .. }, _) if !text.is_empty() => {
                self.items.push(Item::Text(text.into()))
            }
            (Event::Pi { target, data }, _) => {
                self.items.push(Item::Instruction(target.into(), data.into()))
            }
            (Event::SkippedEntity { .. }, _) => self.has_skipped_entity = true,
            _ => {}
        }
    }

    fn diagnostic(&mut self, _: Diagnostic) {}
}

impl Misreading {
    pub fn part(&self) -> Part {
        let is = |kind: fn(&Item) -> bool| self.expected.iter().chain(&self.got).any(kind);
        match (&self.expected, &self.got) {
            (Some(Item::Start(name, attributes)), Some(Item::Start(other, others)))
                if name.name == other.name =>
            {
                let bare = |all: &[(ItemName, String)]| {
                    Vec::from_iter(all.iter().map(|(it, value)| (it.name.clone(), value.clone())))
                };
                if bare(attributes) == bare(others) { Part::Namespaces } else { Part::Attributes }
            }
            _ if is(|it| matches!(it, Item::Instruction(..))) => Part::Instructions,
            _ if is(|it| matches!(it, Item::Text(_))) => Part::Text,
            _ => Part::Elements,
        }
    }
}
