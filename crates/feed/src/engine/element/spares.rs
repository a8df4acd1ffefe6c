//! Elements and attributes that are done with, whose memory serves the next ones.

use xmlassay_events::{self as events, Position};

use super::{Attribute, Boxed};
use crate::engine::Vocabularies;

#[derive(Default)]
pub struct Spares {
    elements: Vec<Boxed>,
    attributes: Vec<Attribute>,
}

impl Spares {
    /// The bytes of the longest text whose room is kept.
    const ROOM: usize = 32 << 10;

    pub fn element(
        &mut self,
        name: events::Name<&str>,
        attributes: &[events::Attribute<&str>],
        position: Option<Position>,
        vocabularies: &Vocabularies,
    ) -> Boxed {
        let mut element = self.elements.pop().unwrap_or_default();
        element.name.set(name, vocabularies);
        element.position = position;
        for &events::Attribute { name, value } in attributes {
            if let Some(prefix) = name.qname.strip_prefix("xmlns:") {
                element.prefixes.insert(prefix.into());
            } else if name.qname != "xmlns" {
                let mut attribute = self.attributes.pop().unwrap_or_default();
                attribute.name.set(name, vocabularies);
                value.clone_into(&mut attribute.value);
                element.attributes.push(attribute);
            }
        }
        element
    }

    pub fn take_back(&mut self, mut element: Boxed) {
        while let Some((child, _)) = element.children.pop() {
            self.take_back(child);
        }
        while let Some(attribute) = element.attributes.pop() {
            if attribute.value.capacity() <= Self::ROOM {
                self.attributes.push(attribute);
            }
        }
        if element.raw_text.capacity() <= Self::ROOM && element.prefixes.is_empty() {
            element.raw_text.clear();
            (element.base, element.has_xml_base) = (None, false);
            (element.has_text, element.has_cdata, element.child_count) = (false, false, 0);
            self.elements.push(element);
        }
    }
}
