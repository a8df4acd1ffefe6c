use xmlassay_events::Edition;

use super::{Result, Rule, ensure};
use crate::characters::{is_name_char, is_name_start};

/// Production 3.
pub const SPACE: [char; 4] = [' ', '\t', '\n', '\r'];

/// What is left to read of one entity.
#[derive(Clone, Copy)]
pub struct Cursor<'t> {
    pub rest: &'t str,
}

impl<'t> Cursor<'t> {
    pub fn new(rest: &'t str) -> Self {
        Self { rest }
    }

    pub fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    /// What is not ASCII can be nothing but a name, though it may be a bad one.
    pub fn is_at_name(&self) -> bool {
        self.rest.starts_with(|c: char| !c.is_ascii() || is_name_start(c, Edition::Fifth))
    }

    pub fn is_at_start_tag(&self) -> bool {
        self.rest.strip_prefix('<').is_some_and(|rest| Self { rest }.is_at_name())
    }

    pub fn is_at_parameter_reference(&self) -> bool {
        let mut ahead = *self;
        let has_name = ahead.eat("%") && ahead.is_at_name();
        has_name
            && ahead.rest.trim_start_matches(|c| is_name_char(c, Edition::Fifth)).starts_with(';')
    }

    pub fn is_at_quote(&self) -> bool {
        self.rest.starts_with(['"', '\''])
    }

    pub fn eat(&mut self, text: &str) -> bool {
        self.rest.strip_prefix(text).map(|rest| self.rest = rest).is_some()
    }

    pub fn expect(&mut self, text: &str, rule: Rule) -> Result {
        ensure(self.eat(text), rule)
    }

    pub fn take_while(&mut self, belongs: impl Fn(char) -> bool) -> &'t str {
        let taken;
        (taken, self.rest) =
            self.rest.split_at(self.rest.find(|c| !belongs(c)).unwrap_or(self.rest.len()));
        taken
    }

    /// Passes any white space, and says whether there was some.
    pub fn space(&mut self) -> bool {
        !self.take_while(|c| SPACE.contains(&c)).is_empty()
    }

    pub fn expect_space(&mut self, rule: Rule) -> Result {
        ensure(self.space(), rule)
    }

    /// Passes the end of a declaration.
    pub fn close(&mut self, rule: Rule) -> Result {
        self.space();
        self.expect(">", rule)
    }

    /// What stands before `end`, which it passes too.
    pub fn until(&mut self, end: &str, rule: Rule) -> Result<&'t str> {
        let taken;
        (taken, self.rest) = self.rest.split_once(end).ok_or(rule)?;
        Ok(taken)
    }

    /// What stands between two quotes.
    pub fn literal(&mut self, rule: Rule) -> Result<&'t str> {
        let quote = ["\"", "'"].into_iter().find(|quote| self.eat(quote)).ok_or(rule)?;
        self.until(quote, rule)
    }

    /// Production 25. It says whether there was white space.
    pub fn equals(&mut self, rule: Rule) -> Result<bool> {
        let has_space = self.space();
        self.expect("=", rule)?;
        Ok(self.space() || has_space)
    }
}
