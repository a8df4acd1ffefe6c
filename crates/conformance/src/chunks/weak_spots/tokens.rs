//! Parts any text into what looks like XML's tokens. It judges nothing, and never fails.

use std::{iter, ops::Range};

/// Those of several characters. Each stands before any that it begins with.
const DELIMITERS: &[&str] = &[
    "</",
    "<?xml",
    "<?",
    "<!--",
    "<![CDATA[",
    "<!DOCTYPE",
    "<!ELEMENT",
    "<!ATTLIST",
    "<!ENTITY",
    "<!NOTATION",
    "<!",
    "/>",
    "?>",
    "-->",
    "]]>",
    "]>",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Token {
    /// A character that is not ASCII, of so many units, or a control character.
    Character(u8),
    Cr,
    CrLf,
    Reference(Reference),
    Delimiter(&'static str),
    /// One character that has a meaning somewhere.
    Mark(u8),
    Space,
    /// A run of anything else.
    Word,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reference {
    Decimal,
    Hexadecimal,
    General,
    Parameter,
}

/// What a token stands in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Context {
    XmlDeclaration,
    Prolog,
    Doctype,
    Subset,
    /// Of an element, attributes, an entity or a notation.
    Declaration,
    Literal,
    StartTag,
    Value,
    Text,
    Cdata,
    EndTag,
    Epilog,
    Comment,
    Instruction,
}

pub struct Placed {
    pub token: Token,
    pub units: Range<usize>,
    pub context: Context,
    /// That of the token after it.
    pub next: Context,
    /// Whether `context` lies in the DOCTYPE, through which parsers look ahead for its end.
    pub is_in_doctype: bool,
}

pub fn tokens(text: &[u8]) -> impl Iterator<Item = Placed> {
    let (mut start, mut state) = (0, State::default());
    iter::from_fn(move || {
        let (token, length) = first_token(&text[start..])?;
        let (context, is_in_doctype) = (state.context(), state.is_in_doctype());
        state.pass(token);
        start += length;
        let (units, next) = (start - length..start, state.context());
        Some(Placed { token, units, context, next, is_in_doctype })
    })
}

fn first_token(text: &[u8]) -> Option<(Token, usize)> {
    let run = |from: usize, belongs: fn(u8) -> bool| {
        from + text[from..].iter().take_while(|&&it| belongs(it)).count()
    };
    let reference = |kind, name: usize| {
        let end = run(name, |it| it.is_ascii_alphanumeric() || b"-._:".contains(&it));
        (Token::Reference(kind), end + usize::from(text.get(end) == Some(&b';')))
    };
    Some(match *text {
        [] => return None,
        [first, ..] if is_in_word(first) => (Token::Word, run(1, is_in_word)),
        [first, ..] if is_space(first) => (Token::Space, run(1, is_space)),
        [b'\r', b'\n', ..] => (Token::CrLf, 2),
        [b'\r', ..] => (Token::Cr, 1),
        [b'&', b'#', b'x', ..] => reference(Reference::Hexadecimal, 3),
        [b'&', b'#', ..] => reference(Reference::Decimal, 2),
        [b'&', ..] => reference(Reference::General, 1),
        [b'%', name, ..] if name.is_ascii_alphabetic() => reference(Reference::Parameter, 1),
        [first, ..] if is_mark(first) => {
            let begins = |it: &&&str| it.as_bytes()[0] == first && text.starts_with(it.as_bytes());
            match DELIMITERS.iter().find(begins) {
                Some(delimiter) => (Token::Delimiter(delimiter), delimiter.len()),
                None => (Token::Mark(first), 1),
            }
        }
        [_, ref rest @ ..] => {
            let trailing = rest.iter().take(3).take_while(|it| matches!(it, 0x80..0xC0)).count();
            (Token::Character(1 + trailing as u8), 1 + trailing)
        }
    })
}

fn is_mark(unit: u8) -> bool {
    matches!(unit, b'<' | b'>' | b'&' | b'%' | b'"' | b'\'' | b'[' | b']' | b'/' | b'?' | b'-')
}

fn is_in_word(unit: u8) -> bool {
    unit.is_ascii_graphic() && !is_mark(unit)
}

fn is_space(unit: u8) -> bool {
    matches!(unit, b' ' | b'\t' | b'\n')
}

#[derive(Default)]
struct State {
    /// The constructs that are open, elements aside. They nest at most four deep.
    open: Vec<Context>,
    quote: u8,
    /// How many elements are open, once there has been one.
    depth: Option<usize>,
}

impl State {
    fn context(&self) -> Context {
        self.open.last().copied().unwrap_or(match self.depth {
            None => Context::Prolog,
            Some(0) => Context::Epilog,
            Some(_) => Context::Text,
        })
    }

    fn is_in_doctype(&self) -> bool {
        self.open.first() == Some(&Context::Doctype)
    }

    fn pass(&mut self, token: Token) {
        use Context::*;
        use Token::{Delimiter, Mark};

        let opened = match (self.context(), token) {
            (Prolog, Delimiter("<?xml")) => XmlDeclaration,
            (Prolog, Delimiter("<!DOCTYPE")) => Doctype,
            (Prolog | Subset | Text | Epilog, Delimiter("<?" | "<?xml")) => Instruction,
            (Prolog | Subset | Text | Epilog, Delimiter("<!--")) => Comment,
            (Prolog | Text | Epilog, Delimiter("<![CDATA[")) => Cdata,
            (Prolog | Text | Epilog, Delimiter("</")) => EndTag,
            (Prolog | Text | Epilog, Mark(b'<')) => StartTag,
            (Doctype, Mark(b'[')) => Subset,
            (Subset, Delimiter(it)) if it.starts_with("<!") => Declaration,
            (context @ (StartTag | Doctype | Declaration), Mark(quote @ (b'"' | b'\''))) => {
                self.quote = quote;
                if context == StartTag { Value } else { Literal }
            }
            (Subset, Delimiter("]>")) => return self.open.clear(),
            (StartTag, Mark(b'>')) => return self.close_tag(1),
            (StartTag, Delimiter("/>")) => return self.close_tag(0),
            (EndTag, Mark(b'>')) => return self.close_tag(-1),
            (Value | Literal, Mark(quote)) if quote == self.quote => return self.close(),
            (XmlDeclaration | Instruction, Delimiter("?>"))
            | (Comment, Delimiter("-->"))
            | (Cdata, Delimiter("]]>"))
            | (Doctype | Declaration, Mark(b'>') | Delimiter("?>"))
            | (Subset, Mark(b']')) => return self.close(),
            _ => return,
        };
        self.open.push(opened);
    }

    fn close(&mut self) {
        self.open.pop();
    }

    fn close_tag(&mut self, deeper: isize) {
        self.depth = Some(self.depth.unwrap_or(0).saturating_add_signed(deeper));
        self.close();
    }
}
