//! What stands between the tags.

use xmlassay_events::Event;

use super::{
    Error, Fault, Listener, Parser, Result,
    cursor::{Cursor, is_name_start},
    entities::{Entity, Resolved},
    syntax,
};

impl<S: Listener> Parser<'_, S> {
    pub(super) fn root(&mut self, cursor: &mut Cursor) -> Result {
        self.start_tag(cursor)?;
        while !self.open.is_empty() {
            self.content(cursor, 0)?;
        }
        Ok(())
    }

    pub(super) fn unclosed(&self, offset: usize) -> Result {
        let open = self.innermost().map(|qname| format!("`{qname}`, which is never closed"));
        Fault::Truncated(open.unwrap_or_else(|| "the middle of some markup".into())).at(offset)
    }

    /// Reads one construct. The first `outside` open elements began outside the current entity.
    fn content(&mut self, cursor: &mut Cursor, outside: usize) -> Result {
        let start = cursor.offset;
        match cursor.peek() {
            None => self.unclosed(start),
            Some(b'&') => self.reference(cursor),
            Some(b'<') if cursor.sees("</") => self.end_tag(cursor, outside),
            Some(b'<') if cursor.eat("<![CDATA[") => {
                let inside = cursor.offset;
                self.sink.cdata();
                self.text(cursor.until("]]>", "a CDATA section", start)?, inside);
                Ok(())
            }
            Some(b'<') if cursor.sees("<!--") => self.comment(cursor),
            Some(b'<') if cursor.sees("<?") => self.processing_instruction(cursor),
            Some(b'<') if is_text(&cursor.rest()[1..]) => {
                let error = Error { offset: start, fault: Fault::BareLessThan };
                let text = self.mend(error.into(), cursor)?;
                self.text(&text, start);
                Ok(())
            }
            Some(b'<') => self.start_tag(cursor),
            Some(_) if cursor.sees("]]>") => {
                syntax(start, "`]]>` ends no CDATA section, and as text is written `]]&gt;`")
            }
            Some(_) => {
                // Most texts are only the indentation of a tag.
                cursor.skip_space();
                let rest = cursor.rest().as_bytes();
                if !rest.starts_with(b"<") {
                    let mut stops = memchr::memchr3_iter(b'<', b'&', b']', rest);
                    let end = stops.find(|&at| rest[at] != b']' || rest[at..].starts_with(b"]]>"));
                    cursor.offset += end.unwrap_or(rest.len());
                }
                self.text(cursor.since(start), start);
                Ok(())
            }
        }
    }

    #[inline]
    fn text(&mut self, text: &str, offset: usize) {
        self.emit_text(&self.normalize_lines(text), offset);
    }

    #[inline]
    fn emit_text(&mut self, text: &str, offset: usize) {
        let (sink, position) = self.sink_at(offset);
        sink.text(text, position);
    }

    fn reference(&mut self, cursor: &mut Cursor) -> Result {
        let start = cursor.offset;
        match self.resolve(cursor) {
            Ok(Resolved::Predefined(text)) => self.emit_text(text, start),
            Ok(Resolved::Character(c)) => self.emit_text(c.encode_utf8(&mut [0; 4]), start),
            Ok(Resolved::Entity(name, entity)) => return self.entity(name, entity, start),
            // The rest of the reference may have been cut off.
            Err(error) if cursor.at_end() => return Err(error),
            Err(error) => {
                let text = self.mend(error, cursor)?;
                self.emit_text(&text, start);
            }
        }
        Ok(())
    }

    fn entity(&mut self, name: &str, entity: Entity, offset: usize) -> Result {
        match entity {
            Entity::Internal(text) => self.expand(name, &text, offset, |parser, cursor| {
                let outside = parser.open.len();
                while !cursor.at_end() || parser.open.len() > outside {
                    parser.content(cursor, outside)?;
                }
                Ok(())
            }),
            Entity::External => {
                self.emit(Event::SkippedEntity { name }, offset);
                Ok(())
            }
            Entity::Unparsed => syntax(offset, format!("`{name}` is an unparsed entity")),
        }
    }

    pub(super) fn comment(&mut self, cursor: &mut Cursor) -> Result {
        let start = cursor.offset;
        cursor.expect("<!--")?;
        let text = &self.normalize_lines(cursor.until("--", "a comment", start)?);
        if !cursor.eat(">") {
            return syntax(cursor.offset - 2, "a comment cannot hold `--`");
        }
        self.emit(Event::Comment { text }, start);
        Ok(())
    }

    pub(super) fn processing_instruction(&mut self, cursor: &mut Cursor) -> Result {
        let start = cursor.offset;
        cursor.expect("<?")?;
        let target = cursor.name()?;
        if target.eq_ignore_ascii_case("xml") {
            return syntax(start, "an XML declaration is `<?xml version=…?>`, and comes first");
        }
        if !cursor.sees("?>") {
            cursor.space()?;
        }
        let data = cursor.until("?>", "a processing instruction", start)?;
        self.emit(Event::Pi { target, data: &self.normalize_lines(data) }, start);
        Ok(())
    }
}

/// Whether what follows a `<` shows it to be text. A `>` would hint at a tag that is mistyped.
fn is_text(after: &str) -> bool {
    !after.starts_with(|c| is_name_start(c) || c == '!')
        && memchr::memchr2(b'<', b'>', after.as_bytes()).is_some_and(|at| &after[at..=at] == "<")
}
