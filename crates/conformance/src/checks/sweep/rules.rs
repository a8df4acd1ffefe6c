//! What the specifications say of each code point in each context.

use xmlassay_events::Edition;

use super::{Context, Lane, Version};
use crate::characters::{is_name_char, is_name_start};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// It must be accepted, and delivered as this character.
    Allowed(char),
    Forbidden,
    /// It ends a name or begins other markup, so it must not be taken as a part of the name.
    Markup(char),
    /// The colon inside a name, with namespaces on. It must be accepted, and may be consumed.
    Separator,
}

/// The rules for one lane of one parser.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub lane: Lane,
    pub edition: Edition,
    pub namespaces: bool,
}

impl Rules {
    pub fn of(&self, code: u32) -> Rule {
        let Some(c) = char::from_u32(code).filter(|&c| self.is_char(c)) else {
            return Rule::Forbidden;
        };
        let allowed_if = |is_allowed| if is_allowed { Rule::Allowed(c) } else { Rule::Forbidden };
        let is_line_end = matches!(c, '\n' | '\r')
            || self.lane.version == Version::Xml11 && matches!(c, '\u{85}' | '\u{2028}');
        match (self.lane.context, c) {
            (Context::CharRef, _) => Rule::Allowed(c),
            _ if self.is_restricted(c) => Rule::Forbidden,

            (Context::NameStart, ':') if self.namespaces => Rule::Forbidden,
            (Context::NameStart, '!' | '/' | '?') => Rule::Markup(c),
            (Context::NameStart, _) => allowed_if(is_name_start(c, self.edition_of_names())),

            (Context::NameChar, ':') if self.namespaces => Rule::Separator,
            (Context::NameChar, '\t' | ' ' | '/' | '>') => Rule::Markup(c),
            (Context::NameChar, _) if is_line_end => Rule::Markup(c),
            (Context::NameChar, _) => allowed_if(is_name_char(c, self.edition_of_names())),

            (Context::Text | Context::AttributeValue, '<' | '&') => Rule::Forbidden,
            (Context::AttributeValue, _) if is_line_end || c == '\t' => Rule::Allowed(' '),
            _ if is_line_end => Rule::Allowed('\n'),
            _ => Rule::Allowed(c),
        }
    }

    /// Production 2, for a code point that is no surrogate.
    fn is_char(&self, c: char) -> bool {
        match c {
            '\0' | '\u{FFFE}' | '\u{FFFF}' => false,
            '\t' | '\n' | '\r' | ' '.. => true,
            _ => self.lane.version == Version::Xml11,
        }
    }

    /// Production 2a of XML 1.1: the controls that may appear only as references.
    fn is_restricted(&self, c: char) -> bool {
        self.lane.version == Version::Xml11
            && matches!(c, '\u{1}'..='\u{8}' | '\u{B}' | '\u{C}' | '\u{E}'..='\u{1F}'
                | '\u{7F}'..='\u{84}' | '\u{86}'..='\u{9F}')
    }

    /// XML 1.1 has the names of the fifth edition.
    fn edition_of_names(&self) -> Edition {
        if self.lane.version == Version::Xml11 { Edition::Fifth } else { self.edition }
    }
}

#[cfg(test)]
mod tests {
    use super::{Context::*, Edition::*, Version::*, *};
    use crate::checks::sweep::{CODE_POINTS, Encoding};

    fn rules(version: Version, edition: Edition, context: Context) -> Rules {
        Rules {
            lane: Lane { version, encoding: Encoding::Utf8, context },
            edition,
            namespaces: false,
        }
    }

    #[test]
    fn the_classes_have_their_known_sizes() {
        for (version, edition, context, size) in [
            (Xml10, Fourth, NameStart, 34_516),
            (Xml10, Fourth, NameChar, 35_122),
            (Xml10, Fifth, NameStart, 971_506),
            (Xml11, Fourth, NameChar, 971_633),
            (Xml10, Fifth, Comment, 1_112_033),
            (Xml11, Fifth, Comment, 1_112_001),
            (Xml11, Fifth, CharRef, 1_112_061),
        ] {
            let rules = rules(version, edition, context);
            let allowed = (0..CODE_POINTS).filter(|&it| matches!(rules.of(it), Rule::Allowed(_)));
            assert_eq!(allowed.count(), size, "{rules:?}");
        }
    }

    #[test]
    fn line_ends_are_normalised_unless_they_are_references() {
        for (version, context, c, delivered) in [
            (Xml10, Text, '\r', '\n'),
            (Xml10, Text, '\u{85}', '\u{85}'),
            (Xml11, Comment, '\u{85}', '\n'),
            (Xml11, AttributeValue, '\u{2028}', ' '),
            (Xml10, AttributeValue, '\t', ' '),
            (Xml11, CharRef, '\r', '\r'),
        ] {
            assert_eq!(rules(version, Fifth, context).of(c.into()), Rule::Allowed(delivered));
        }
    }
}
