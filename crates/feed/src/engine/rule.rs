//! The language that the rules are written in.
//!
//! A handler is a list of rules for one element, and an element can have several handlers. What
//! no rule allows is reported: other children, other attributes, and text.
//!
//! ```text
//! static IMAGE: Rules = &[
//!     required("url", &[text(url::absolute), text(image_format)]),
//!     optional("width", &[text(number::positive)]),
//!     attribute("rel", &[|cx, it| one_of(cx, it, &["logo", "icon"], &InvalidValue)]),
//!     exit(matches_channel),
//! ];
//! ```

use super::{
    Context, Format, Place,
    faults::{MissingAttribute, MissingElement},
};
use crate::base::Message;

pub type Rules = &'static [Rule];
/// Judges an attribute's value, or an element's text without the space around it.
pub type Check = fn(&mut Context, &str);
pub type Hook = fn(&mut Context);

#[derive(Clone, Copy)]
// Lists of these are searched for every element, and a tag of its own is the quickest to read.
#[repr(u8)]
pub enum Rule {
    Child { name: &'static str, rules: Rules, missing: Option<&'static Message>, repeats: bool },
    Attribute { name: &'static str, checks: &'static [Check], missing: Option<&'static Message> },
    Text(Check),
    Enter(Hook),
    Exit(Hook),
    Include(Rules),
    Within(&'static str, Rules),
    Everywhere(Rules),
    Choose(fn(&mut Context) -> Rules),
    Others(fn(&mut Context) -> Option<Rules>),
    Place(Place),
    Format(&'static Format),
    AnyAttributes,
    IgnoreText,
}

/// Exactly one child of this name, in the namespace of the handler.
pub const fn required(name: &'static str, rules: Rules) -> Rule {
    Rule::Child { name, rules, missing: Some(&MissingElement), repeats: false }
}

/// At most one child of this name.
pub const fn optional(name: &'static str, rules: Rules) -> Rule {
    Rule::Child { name, rules, missing: None, repeats: false }
}

/// Any number of children of this name.
pub const fn repeated(name: &'static str, rules: Rules) -> Rule {
    Rule::Child { name, rules, missing: None, repeats: true }
}

pub const fn one_or_more(name: &'static str, rules: Rules) -> Rule {
    repeated(name, rules).if_missing(&MissingElement)
}

pub const fn attribute(name: &'static str, checks: &'static [Check]) -> Rule {
    Rule::Attribute { name, checks, missing: None }
}

pub const fn required_attribute(name: &'static str, checks: &'static [Check]) -> Rule {
    attribute(name, checks).if_missing(&MissingAttribute)
}

/// The element holds text. It is checked on exit, unless the element turned out to have children.
pub const fn text(check: Check) -> Rule {
    Rule::Text(check)
}

/// Runs at the start tag, after the attributes are checked.
pub const fn enter(hook: Hook) -> Rule {
    Rule::Enter(hook)
}

/// Runs at the end tag, when the text and the children are known.
pub const fn exit(hook: Hook) -> Rule {
    Rule::Exit(hook)
}

/// Another handler for the same element.
pub const fn include(rules: Rules) -> Rule {
    Rule::Include(rules)
}

/// A handler whose children and attributes are in another namespace.
pub const fn within(namespace: &'static str, rules: Rules) -> Rule {
    Rule::Within(namespace, rules)
}

/// A handler for the element and all its descendants.
pub const fn everywhere(rules: Rules) -> Rule {
    Rule::Everywhere(rules)
}

/// A handler that depends on the element's attributes or ancestors.
pub const fn choose(chooser: fn(&mut Context) -> Rules) -> Rule {
    Rule::Choose(chooser)
}

/// Offers rules for a child that no rule names. The context is the child's.
pub const fn others(chooser: fn(&mut Context) -> Option<Rules>) -> Rule {
    Rule::Others(chooser)
}

/// The element takes the extensions that vocabularies define for this place.
pub const fn place(place: Place) -> Rule {
    Rule::Place(place)
}

/// The element is the root of a document of this format.
pub const fn root_of(format: &'static Format) -> Rule {
    Rule::Format(format)
}

pub const ANY_ATTRIBUTES: Rule = Rule::AnyAttributes;
/// Text is allowed, and kept for hooks to read.
pub const ANY_TEXT: Rule = text(|_, _| {});
/// Text is allowed, and not kept.
pub const IGNORE_TEXT: Rule = Rule::IgnoreText;
/// An element that is not looked into.
pub static ANYTHING: Rules = &[ANY_ATTRIBUTES, IGNORE_TEXT, others(|_| Some(ANYTHING))];

impl Rule {
    /// What to report when this child or attribute is absent. Its name is the detail.
    pub const fn if_missing(mut self, message: &'static Message) -> Self {
        match &mut self {
            Self::Child { missing, .. } | Self::Attribute { missing, .. } => {
                *missing = Some(message);
            }
            _ => panic!("only a child or an attribute can be missing"),
        }
        self
    }
}
