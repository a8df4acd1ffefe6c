//! Elements and what they hold: sections 2.4, 2.7, 3 and 4.3.2.

use std::mem;

use xmlassay_events::Event;

use super::{
    Construct, Cursor, Freedom, Reader, Result, Rule,
    cursor::SPACE,
    ensure, limits,
    references::{Definition, Reference},
};

impl Reader<'_> {
    /// Production 39, which begins here.
    pub(super) fn root(&mut self, input: &mut Cursor<'_>) -> Result {
        let mut open = Vec::new();
        self.item(input, &mut open)?;
        while !open.is_empty() {
            ensure(!input.is_empty(), Rule::Unclosed)?;
            self.item(input, &mut open)?;
        }
        Ok(())
    }

    /// Production 43, for all of an entity.
    fn content(&mut self, text: &str) -> Result {
        self.note_if(text.contains(['<', '&']), Construct::MarkupInEntity);
        let (input, mut open) = (&mut Cursor::new(text), Vec::new());
        while !input.is_empty() {
            self.item(input, &mut open)?;
        }
        ensure(open.is_empty(), Rule::Unbalanced)
    }

    /// `open` has the elements that began in this entity.
    fn item<'t>(&mut self, input: &mut Cursor<'t>, open: &mut Vec<&'t str>) -> Result {
        let before = mem::take(&mut self.last_brackets);
        if self.comment_or_instruction(input)? {
        } else if input.eat("<![CDATA[") {
            self.note(Construct::Cdata);
            self.text(input.until("]]>", Rule::Cdata)?);
        } else if input.eat("</") {
            self.end_tag(input, open.pop())?;
        } else if input.eat("<") {
            open.extend(self.start_tag(input)?);
        } else if input.eat("&") {
            self.last_brackets = before;
            self.reference_in_content(input)?;
        } else {
            let text = input.take_while(|c| c != '<' && c != '&');
            self.require(!text.contains("]]>"), Rule::CdataEnd);
            let joined = before + text;
            self.free_if(joined.contains("]]>") && !text.contains("]]>"), Freedom::CdataEnd);
            self.last_brackets = ["]]", "]", ""]
                .into_iter()
                .find(|it| joined.ends_with(it))
                .unwrap_or_default()
                .into();
            self.note(Construct::Text);
            self.text(text);
        }
        Ok(())
    }

    fn text(&mut self, text: &str) {
        self.note_if(text.starts_with(SPACE) || text.ends_with(SPACE), Construct::SpaceInText);
        self.limit(text.len(), limits::TEXT);
        self.sink.event(Event::Text { text, ignorable: false }, None);
    }

    fn reference_in_content(&mut self, input: &mut Cursor<'_>) -> Result {
        match self.used_reference(input)? {
            Reference::Character(c) => {
                self.last_brackets.clear();
                self.text(c.encode_utf8(&mut [0; 4]));
            }
            Reference::Entity(name, Definition::Internal(text)) => {
                self.note(Construct::EntityInContent);
                let mut markup = text.split('<').skip(1).filter_map(|it| it.split('>').next());
                self.note_if(
                    markup.any(|it| it.contains(['\n', '\r'])),
                    Construct::LineEndInEntity,
                );
                self.within(name, &text, Self::content)?;
            }
            Reference::Entity(name, Definition::External(id)) => {
                self.note(Construct::ExternalEntity);
                self.within_file(name, &id, Self::content)?;
            }
            Reference::Entity(_, Definition::Unparsed) => self.require(false, Rule::Unparsed),
            Reference::Undeclared => {}
        }
        Ok(())
    }
}
