//! Namespaces in XML 1.0.

use std::collections::{HashMap, HashSet};

use xmlassay_events::{Attribute, Event, Name};

use super::{Construct, Freedom, Reader, Result, Rule, ensure, limits, tags::Attributes, uris};

const XML: &str = "http://www.w3.org/XML/1998/namespace";
const XMLNS: &str = "http://www.w3.org/2000/xmlns/";

#[derive(Default)]
pub struct Scopes {
    /// The names that each prefix has had, with the one in force last. The default has no prefix.
    names: HashMap<String, Vec<String>>,
    /// The prefixes that each open element declares.
    declared: Vec<Vec<String>>,
}

impl Scopes {
    fn name_of(&self, prefix: &str) -> Option<&str> {
        let declared = self.names.get(prefix).and_then(|it| it.last()).map(String::as_str);
        if prefix == "xml" { Some(XML) } else { declared.filter(|it| !it.is_empty()) }
    }

    /// A name with no prefix takes the default only if it is an element's.
    fn expand<'a>(&'a self, qname: &'a str, is_element: bool) -> Name<&'a str> {
        let prefix = qname.split_once(':').map(|(prefix, _)| prefix).or(is_element.then_some(""));
        Name { qname, uri: prefix.and_then(|it| self.name_of(it)) }
    }
}

impl Reader<'_> {
    pub(super) fn open_element(&mut self, name: &str, attributes: &Attributes) -> Result {
        self.scopes.declared.push(Vec::new());
        self.limit(self.scopes.declared.len(), limits::DEPTH);
        for (name, value) in attributes {
            match name.split_once(':').unwrap_or((name, "")) {
                ("xmlns", prefix) => self.declare(prefix, value)?,
                _ => continue,
            }
        }
        let element = self.scopes.expand(name, true);
        let attributes: Vec<_> = (attributes.iter())
            .map(|(name, value)| Attribute {
                name: self.scopes.expand(name, false),
                value: &**value,
            })
            .collect();
        self.sink.event(Event::StartElement { name: element, attributes: &attributes }, None);

        let mut names = attributes.iter().map(|it| it.name).filter(|it| !it.is_xmlns());
        let is_bound = |name: Name<&str>| name.prefix().is_none() || name.uri.is_some();
        // One name twice breaks another rule.
        let (mut given, mut expanded) = (HashSet::new(), HashSet::new());
        let mut is_new =
            |it: Name<_>| !given.insert(it.qname) || expanded.insert((it.uri, it.local()));
        let constraints = [
            (element.prefix() != Some("xmlns"), Rule::ReservedPrefix),
            (is_bound(element) && names.clone().all(is_bound), Rule::UnboundPrefix),
            (names.all(&mut is_new), Rule::DuplicateExpandedName),
        ];
        constraints.into_iter().for_each(|(holds, rule)| self.require(holds, rule));
        Ok(())
    }

    pub(super) fn close_element(&mut self, name: &str) {
        self.sink.event(Event::EndElement { name: self.scopes.expand(name, true) }, None);
        for prefix in self.scopes.declared.pop().into_iter().flatten() {
            self.scopes.names.entry(prefix).or_default().pop();
        }
    }

    fn declare(&mut self, prefix: &str, name: &str) -> Result {
        // Each use of it costs us its length.
        ensure(name.len() <= limits::NAME, Freedom::Limit)?;
        self.note(Construct::Namespace);
        let is_allowed = prefix != "xmlns" && name != XMLNS && (prefix == "xml") == (name == XML);
        self.require(is_allowed, Rule::ReservedPrefix);
        self.require(prefix.is_empty() || !name.is_empty(), Rule::EmptyNamespace);
        self.free_if(!name.is_empty() && !uris::is_plain_with_fragment(name), Freedom::Uri);
        self.scopes.names.entry(prefix.into()).or_default().push(name.into());
        self.scopes.declared.last_mut().into_iter().for_each(|it| it.push(prefix.into()));
        Ok(())
    }
}
