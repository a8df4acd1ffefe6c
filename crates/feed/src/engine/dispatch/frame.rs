//! The handlers of one open element, and how their rules are applied.

use std::{borrow::Cow, mem};

use crate::engine::{
    Context, Place, Vocabulary,
    faults::{DuplicateElement, report_naming, report_repeat},
    rule::{ANYTHING, Check, Rule, Rules},
};

#[derive(Clone, Copy)]
pub struct Handler {
    rules: Rules,
    /// The namespace of the children and attributes that the rules name. If absent, children are
    /// in the element's own namespace and attributes are in none.
    namespace: Option<&'static str>,
    is_inherited: bool,
}

impl Handler {
    pub fn own(rules: Rules) -> Self {
        Self { rules, namespace: None, is_inherited: false }
    }
}

/// How one open element is handled.
#[derive(Default)]
pub struct Frame {
    pub handlers: Vec<Handler>,
    pub place: Option<Place>,
    pub gathers_text: bool,
    pub ignores_text: bool,
    pub takes_any_attribute: bool,
    /// A rule of its parent names it, so the parent keeps it.
    pub is_named: bool,
    /// Some rule applies at the start tag, even if that has no attributes.
    pub has_entry_rules: bool,
}

impl Frame {
    /// Readies it for another element.
    pub fn clear(&mut self) {
        self.handlers.clear();
        *self = Self { handlers: mem::take(&mut self.handlers), ..Self::default() };
    }

    /// Adds a handler, and those that its rules bring with them.
    pub fn add(&mut self, cx: &mut Context, handler: Handler) {
        self.handlers.push(handler);
        let part = |namespace, rules| Handler { rules, namespace, is_inherited: false };
        for rule in handler.rules {
            match *rule {
                Rule::Include(rules) => self.add(cx, part(handler.namespace, rules)),
                Rule::Within(namespace, rules) => self.add(cx, part(Some(namespace), rules)),
                Rule::Everywhere(rules) => {
                    self.add(cx, Handler { is_inherited: true, ..Handler::own(rules) });
                }
                Rule::Choose(choose) => {
                    let rules = choose(cx);
                    self.add(cx, part(handler.namespace, rules));
                }
                Rule::Place(place) => {
                    self.place = Some(place);
                    for index in 0..cx.state().in_use.len() {
                        let vocabulary = cx.state().in_use[index];
                        self.extend(cx, vocabulary);
                    }
                }
                Rule::Format(format) => _ = cx.state().format.get_or_insert(format),
                Rule::Text(_) => self.gathers_text = true,
                Rule::Enter(_) | Rule::Attribute { missing: Some(_), .. } => {
                    self.has_entry_rules = true
                }
                Rule::IgnoreText => self.ignores_text = true,
                Rule::AnyAttributes => self.takes_any_attribute = true,
                _ => {}
            }
        }
    }

    pub fn extend(&mut self, cx: &mut Context, vocabulary: &Vocabulary) {
        for rules in self.place.into_iter().flat_map(|place| vocabulary.extending(place)) {
            self.add(cx, Handler { namespace: Some(vocabulary.namespace), ..Handler::own(rules) });
        }
    }

    #[inline]
    fn each_rule(&self, mut visit: impl FnMut(Option<&'static str>, &'static Rule)) {
        for handler in &self.handlers {
            handler.rules.iter().for_each(|rule| visit(handler.namespace, rule));
        }
    }

    /// Gives a new child every handler that the rules of this frame name for it.
    pub fn open_child(&self, cx: &mut Context, child: &mut Self) {
        let (name, parent) = (&cx.element().name, cx.parent());
        let mut is_single = false;
        let in_namespace =
            |it: &&Handler| name.is_in(it.namespace.unwrap_or(&parent.name.namespace));
        let local = name.local();
        let is_bound = name.prefix().is_none() || !name.namespace.is_empty();
        for handler in self.handlers.iter().filter(in_namespace) {
            for rule in handler.rules {
                if let Rule::Child { name: wanted, rules, repeats, .. } = *rule
                    && wanted == local
                    && is_bound
                {
                    child.is_named = true;
                    is_single |= !repeats;
                    child.add(cx, Handler::own(rules));
                }
            }
        }
        if is_single && let Some(first) = parent.child(&name.namespace, local) {
            report_repeat(cx, &DuplicateElement, first.position);
        }
        if !child.is_named {
            let rules = if is_bound { self.rules_for_other(cx) } else { ANYTHING };
            child.add(cx, Handler::own(rules));
        }
        for &handler in self.handlers.iter().filter(|it| it.is_inherited) {
            child.add(cx, handler);
        }
    }

    fn rules_for_other(&self, cx: &mut Context) -> Rules {
        let offered = self.handlers.iter().flat_map(|it| it.rules).find_map(|rule| match rule {
            Rule::Others(offer) => offer(cx),
            _ => None,
        });
        offered.unwrap_or_else(|| {
            (cx.rulebook().on_stray_element)(cx, self.place, self.gathers_text);
            ANYTHING
        })
    }

    pub fn enter(&self, cx: &mut Context, losses: Losses) {
        let element = cx.element();
        for attribute in &element.attributes {
            let mut cx = cx.about_pair(&attribute.name.qname, &attribute.value);
            let mut is_named = self.takes_any_attribute;
            self.each_rule(|namespace, rule| {
                if let Rule::Attribute { name, checks, .. } = *rule
                    && attribute.name.is(namespace.unwrap_or_default(), name)
                {
                    is_named = true;
                    checks
                        .iter()
                        .for_each(|&check| apply(check, &mut cx, &attribute.value, losses));
                }
            });
            (cx.rulebook().on_attribute)(&mut cx, attribute, is_named);
        }
        if !self.has_entry_rules {
            return;
        }
        self.each_rule(|namespace, rule| match *rule {
            Rule::Attribute { name, missing: Some(message), .. }
                if element.attribute_in(namespace.unwrap_or_default(), name).is_none() =>
            {
                report_naming(cx, message, &cx.vocabularies().customary_name(namespace, name));
            }
            Rule::Enter(hook) => hook(cx),
            _ => {}
        });
    }

    pub fn exit(&self, cx: &mut Context, losses: Losses) {
        let element = cx.element();
        let text = element.text();
        let cx = &mut cx.about_value(text);
        self.each_rule(|namespace, rule| match *rule {
            Rule::Text(check) if element.child_count == 0 => apply(check, cx, text, losses),
            Rule::Child { name, missing: Some(message), .. }
                if !element.has(namespace.unwrap_or(&element.name.namespace), name) =>
            {
                let name = match (namespace, element.name.prefix()) {
                    (None, Some(prefix)) => Cow::Owned(format!("{prefix}:{name}")),
                    _ => cx.vocabularies().customary_name(namespace, name),
                };
                report_naming(cx, message, &name);
            }
            Rule::Exit(hook) => hook(cx),
            _ => {}
        });
    }
}

/// What U+FFFD in a value means.
#[derive(Clone, Copy, PartialEq)]
pub enum Losses {
    /// The feed has that very character.
    None,
    /// It may stand for text that could not be read, which has been reported.
    Marked,
}

/// Of a value that was not all read, a check takes its notes and says nothing.
#[inline]
pub fn apply(check: Check, cx: &mut Context, value: &str, losses: Losses) {
    if losses == Losses::Marked && value.contains(char::REPLACEMENT_CHARACTER) {
        let log = mem::take(&mut cx.state().log);
        check(cx, value);
        cx.state().log = log;
    } else {
        check(cx, value);
    }
}
