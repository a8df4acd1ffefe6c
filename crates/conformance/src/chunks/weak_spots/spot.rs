//! The kinds of place at which a document can be cut.

use super::{
    tokens::{Context, Placed, Token, tokens},
    units::Units,
};

/// A parser that breaks at one spot is likely to break at the others of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kind {
    token: Token,
    place: Place,
    context: Context,
    is_in_doctype: bool,
}

/// Where a cut lies in a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    /// Between the bytes of a unit of UTF-16 or UTF-32.
    InUnit,
    /// After so many units.
    Early(u8),
    Middle,
    BeforeLast,
    /// At its end, where this context goes on or begins.
    After(Context),
}

/// The first kinds are the last to be left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// In or after a character of several bytes, a line end or a reference.
    Sequence,
    /// In a delimiter, or where the document has what few others have.
    Markup,
    /// Nearly every document has these, so each need try only some.
    Commonplace,
}

impl Kind {
    pub fn rank(self) -> Rank {
        use Context::*;
        use Place::*;
        use Token::*;

        match (self.token, self.place, self.context) {
            (Character(_) | Cr | CrLf | Reference(_), ..) => Rank::Sequence,
            // Here a parser settles on an encoding.
            (Delimiter(_), InUnit, _) | (_, After(Prolog), XmlDeclaration) => Rank::Markup,
            (_, InUnit | Middle, _) | (_, _, XmlDeclaration) | (_, After(XmlDeclaration), _) => {
                Rank::Commonplace
            }
            (_, After(Doctype | Subset | Cdata | Instruction | Epilog), _) => Rank::Markup,
            (Word | Space, ..) | (Delimiter("<?xml"), _, Prolog) => Rank::Commonplace,
            (Delimiter(_), Early(_) | BeforeLast, _) | (_, _, Cdata | Instruction) => Rank::Markup,
            _ if self.is_in_doctype => Rank::Markup,
            // These look like the start or the end of something, and are not.
            (Mark(b'<' | b'>' | b'"' | b'\''), After(Value), Value)
            | (Mark(b'<' | b'>' | b'"' | b'\''), _, Comment)
            | (Mark(b'>' | b']') | Delimiter("]>" | "]]>"), _, Text) => Rank::Markup,
            _ => Rank::Commonplace,
        }
    }
}

/// Tells `note` the kind of every cut, with a range of offsets that are all of that kind.
pub fn survey(document: &[u8], mut note: impl FnMut(Kind, Offsets)) {
    let Units { text, width } = Units::of(document);
    for Placed { token, units, context, next, is_in_doctype } in tokens(&text) {
        let mut note = |place, first: usize, count: usize, step: usize| {
            if count > 0 && first < document.len() {
                note(Kind { token, place, context, is_in_doctype }, Offsets { first, count, step });
            }
        };
        let (start, inside) = (units.start * width, units.len() - 1);
        let (early, last) = match token {
            Token::Word | Token::Space => (0, 0),
            _ => (inside.saturating_sub(1).min(EARLY), inside.min(1)),
        };
        for passed in 1..=early {
            note(Place::Early(passed as u8), start + passed * width, 1, width);
        }
        note(Place::Middle, start + (early + 1) * width, inside - early - last, width);
        note(Place::BeforeLast, start + inside * width, last, width);
        note(Place::After(next), units.end * width, 1, width);
        for byte in 1..width {
            note(Place::InUnit, start + byte, units.len(), width);
        }
    }
}

/// So many units at the start of a token are told apart, which covers `&#x`, `<![` and `<!-`.
const EARLY: usize = 3;

#[derive(Clone, Copy)]
pub struct Offsets {
    pub first: usize,
    pub count: usize,
    pub step: usize,
}
