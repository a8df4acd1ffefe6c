//! Namespaces in XML 1.0.

use std::collections::{HashMap, HashSet};

use xmlassay_events::{Attribute, Event, Name};

use super::{Construct, Freedom, Reader, Rule, limits, tags::Attributes};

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
    pub(super) fn open_element(&mut self, name: &str, attributes: &Attributes) {
        self.scopes.declared.push(Vec::new());
        self.limit(self.scopes.declared.len(), limits::DEPTH);
        for (name, value) in attributes {
            match name.split_once(':').unwrap_or((name, "")) {
                ("xmlns", prefix) => self.declare(prefix, value),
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
    }

    pub(super) fn close_element(&mut self, name: &str) {
        self.sink.event(Event::EndElement { name: self.scopes.expand(name, true) }, None);
        for prefix in self.scopes.declared.pop().into_iter().flatten() {
            self.scopes.names.entry(prefix).or_default().pop();
        }
    }

    fn declare(&mut self, prefix: &str, name: &str) {
        self.note(Construct::Namespace);
        let is_allowed = prefix != "xmlns" && name != XMLNS && (prefix == "xml") == (name == XML);
        self.require(is_allowed, Rule::ReservedPrefix);
        self.require(prefix.is_empty() || !name.is_empty(), Rule::EmptyNamespace);
        self.free_if(!name.is_empty() && !is_plain_uri(name), Freedom::Uri);
        self.limit(name.len(), limits::NAME);
        self.scopes.names.entry(prefix.into()).or_default().push(name.into());
        self.scopes.declared.last_mut().into_iter().for_each(|it| it.push(prefix.into()));
    }
}

/// Whether it is an absolute URI that no reading of any RFC would refuse.
pub fn is_plain_uri(text: &str) -> bool {
    let (scheme, rest) = text.split_once(':').unwrap_or_default();
    let (host, path) =
        rest.strip_prefix("//").map_or(("a", rest), |it| it.split_once('/').unwrap_or((it, "")));
    let is_label = |label: &str| {
        label.starts_with(|c: char| c.is_ascii_alphabetic())
            && label.bytes().all(|it| it.is_ascii_alphanumeric())
    };
    is_label(scheme)
        && !rest.is_empty()
        && host.split('.').all(is_label)
        && path.bytes().all(|it| it.is_ascii_alphanumeric() || b"-._/:".contains(&it))
}
