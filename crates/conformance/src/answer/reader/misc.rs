//! Comments and instructions: sections 2.5 and 2.6.

use xmlassay_events::Event;

use super::{Construct, Cursor, Reader, Result, Rule, ensure, limits};

impl Reader<'_> {
    /// Production 27, any number of times.
    pub(super) fn misc(&mut self, input: &mut Cursor<'_>) -> Result {
        while input.space() || self.comment_or_instruction(input)? {}
        Ok(())
    }

    /// Reads one, if it comes next.
    pub(super) fn comment_or_instruction(&mut self, input: &mut Cursor<'_>) -> Result<bool> {
        if input.eat("<!--") {
            self.comment(input)?;
        } else if input.eat("<?") {
            self.instruction(input)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Production 15, after its start.
    fn comment(&mut self, input: &mut Cursor<'_>) -> Result {
        self.note(Construct::Comment);
        let text = input.until("-->", Rule::Comment)?;
        self.require(!text.contains("--") && !text.ends_with('-'), Rule::Hyphens);
        self.limit(text.len(), limits::TOKEN);
        Ok(())
    }

    /// Production 16, after its start.
    fn instruction(&mut self, input: &mut Cursor<'_>) -> Result {
        self.note(Construct::Instruction);
        let target = self.plain_name(input, Rule::Instruction)?;
        self.require(!target.eq_ignore_ascii_case("xml"), Rule::ReservedTarget);
        let has_space = input.space();
        let data = input.until("?>", Rule::Instruction)?;
        ensure(has_space || data.is_empty(), Rule::Instruction)?;
        self.limit(data.len(), limits::TOKEN);
        self.sink.event(Event::Pi { target, data }, None);
        Ok(())
    }
}
