//! Namespaces in XML 1.0.

use std::{collections::BTreeMap, rc::Rc};

use xmlassay_events::Name;

use super::{Fault, Result, cursor::is_name_start, syntax, tag::RawAttribute};
use crate::base::{ascii, limits};

/// The namespace of the prefix `xml`.
pub const XML: &str = "http://www.w3.org/XML/1998/namespace";
const XMLNS: &str = "http://www.w3.org/2000/xmlns/";
/// Stands for the prefix of the default namespace.
const DEFAULT: &str = ":";

pub struct Namespaces {
    /// Those of the open elements, the outermost first.
    bindings: Vec<Binding>,
    /// The index of the binding that is in force for each prefix.
    in_force: BTreeMap<String, usize>,
}

struct Binding {
    prefix: String,
    uri: Rc<str>,
    /// The index of the binding that it hides.
    hidden: Option<usize>,
}

impl Default for Namespaces {
    fn default() -> Self {
        let mut namespaces = Self { bindings: Vec::new(), in_force: BTreeMap::new() };
        namespaces.add("xml", XML);
        namespaces.add("xmlns", XMLNS);
        namespaces
    }
}

impl Namespaces {
    /// Takes in a tag's declarations, and gives the mark that `unbind` returns to.
    pub fn bind(&mut self, attributes: &[RawAttribute]) -> Result<usize> {
        let mark = self.bindings.len();
        for &RawAttribute { ref qname, value: ref uri, offset } in attributes {
            let prefix = match qname.strip_prefix("xmlns") {
                Some("") => DEFAULT,
                Some(rest) if rest.starts_with(':') => &rest[1..],
                _ => continue,
            };
            if prefix == "xmlns" || uri == XMLNS || (prefix == "xml") != (uri == XML) {
                return syntax(offset, format!("`{qname}` rebinds a reserved prefix or namespace"));
            }
            if uri.is_empty() && prefix != DEFAULT {
                return syntax(offset, format!("the namespace of the prefix `{prefix}` is empty"));
            }
            if uri.len() > limits::NAMESPACE {
                let complaint =
                    format!("a namespace name is longer than {} bytes", limits::NAMESPACE);
                return Fault::Limit(complaint).at(offset);
            }
            self.add(prefix, uri);
        }
        Ok(mark)
    }

    fn add(&mut self, prefix: &str, uri: &str) {
        let hidden = self.in_force.insert(prefix.into(), self.bindings.len());
        self.bindings.push(Binding { prefix: prefix.into(), uri: uri.into(), hidden });
    }

    #[inline]
    pub fn unbind(&mut self, mark: usize) {
        while self.bindings.len() > mark
            && let Some(Binding { prefix, hidden, .. }) = self.bindings.pop()
        {
            match hidden {
                Some(index) => self.in_force.insert(prefix, index),
                None => self.in_force.remove(&prefix),
            };
        }
    }

    #[inline]
    fn uri(&self, prefix: &str) -> Option<&Rc<str>> {
        /// Among so few, most of which differ in length, the map is the slower way.
        const FEW: usize = 24;
        let binding = if self.bindings.len() <= FEW {
            self.bindings.iter().rfind(|it| it.prefix == prefix)?
        } else {
            &self.bindings[*self.in_force.get(prefix)?]
        };
        Some(&binding.uri)
    }

    pub fn of_element(&self, qname: &str, offset: usize) -> Result<Option<&Rc<str>>> {
        match prefix(qname, offset)?.unwrap_or(DEFAULT) {
            "xmlns" => syntax(offset, "an element cannot have the prefix `xmlns`"),
            prefix => Ok(self.uri(prefix).filter(|uri| !uri.is_empty())),
        }
    }

    pub fn of_attribute(&self, qname: &str, offset: usize) -> Result<Option<&str>> {
        Ok(prefix(qname, offset)?.and_then(|prefix| self.uri(prefix)).map(|uri| &**uri))
    }
}

/// The prefix of a name that a parser has reported, if no namespace is declared for it.
pub fn unbound_prefix(name: Name<&str>) -> Option<&str> {
    if name.uri.is_none() { Some(ascii::split_once(name.qname, b':')?.0) } else { None }
}

fn prefix(qname: &str, offset: usize) -> Result<Option<&str>> {
    let Some((prefix, local)) = ascii::split_once(qname, b':') else { return Ok(None) };
    if prefix.is_empty() || !local.starts_with(is_name_start) || local.bytes().any(|it| it == b':')
    {
        return syntax(offset, format!("`{qname}` is not a prefix, a colon and a name"));
    }
    Ok(Some(prefix))
}
