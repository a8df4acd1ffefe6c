//! Namespaces in XML 1.0.

use std::{collections::BTreeMap, rc::Rc};

use xmlassay_events::Name;

use super::{Fault, Result, cursor::is_name_start, syntax, tag::RawAttribute};
use crate::base::limits;

/// The namespace of the prefix `xml`.
pub const XML: &str = "http://www.w3.org/XML/1998/namespace";
const XMLNS: &str = "http://www.w3.org/2000/xmlns/";
/// Stands for the prefix of the default namespace.
const DEFAULT: &str = ":";

pub struct Namespaces {
    bound: BTreeMap<String, Rc<str>>,
    /// Each binding in force, with what it hides.
    hidden: Vec<(String, Option<Rc<str>>)>,
}

impl Default for Namespaces {
    fn default() -> Self {
        let bound = [("xml".into(), XML.into()), ("xmlns".into(), XMLNS.into())];
        Self { bound: bound.into(), hidden: Vec::new() }
    }
}

impl Namespaces {
    /// Takes in a tag's declarations, and gives the mark that `unbind` returns to.
    pub fn bind(&mut self, attributes: &[RawAttribute]) -> Result<usize> {
        let mark = self.hidden.len();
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
            self.hidden.push((prefix.into(), self.bound.insert(prefix.into(), Rc::from(&**uri))));
        }
        Ok(mark)
    }

    pub fn unbind(&mut self, mark: usize) {
        for (prefix, uri) in self.hidden.drain(mark..).rev() {
            match uri {
                Some(uri) => self.bound.insert(prefix, uri),
                None => self.bound.remove(&prefix),
            };
        }
    }

    pub fn of_element(&self, qname: &str, offset: usize) -> Result<Option<&Rc<str>>> {
        match prefix(qname, offset)?.unwrap_or(DEFAULT) {
            "xmlns" => syntax(offset, "an element cannot have the prefix `xmlns`"),
            prefix => Ok(self.bound.get(prefix).filter(|uri| !uri.is_empty())),
        }
    }

    pub fn of_attribute(&self, qname: &str, offset: usize) -> Result<Option<&str>> {
        Ok(prefix(qname, offset)?.and_then(|prefix| self.bound.get(prefix)).map(|uri| &**uri))
    }
}

/// The prefix of a name that a parser has reported, if no namespace is declared for it.
pub fn unbound_prefix(name: Name<&str>) -> Option<&str> {
    if name.uri.is_none() { name.prefix() } else { None }
}

fn prefix(qname: &str, offset: usize) -> Result<Option<&str>> {
    let Some((prefix, local)) = qname.split_once(':') else { return Ok(None) };
    if prefix.is_empty() || !local.starts_with(is_name_start) || local.contains(':') {
        return syntax(offset, format!("`{qname}` is not a prefix, a colon and a name"));
    }
    Ok(Some(prefix))
}
