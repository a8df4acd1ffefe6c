use super::{ABSENT, Hello, PREFIX, VERSION, flag, tag};
use crate::{
    Diagnostic, Document, Entity, Event, ExternalId, Name, Note, Options, Position, Status,
};

/// Gathers frames for sending. Each frame must be under 4 GiB.
#[derive(Debug, Default)]
pub struct Encoder {
    bytes: Vec<u8>,
}

impl Encoder {
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn clear(&mut self) {
        self.bytes.clear();
    }

    /// Takes back the frames from this offset on.
    pub fn truncate(&mut self, offset: usize) {
        self.bytes.truncate(offset);
    }

    pub fn extensions(&mut self, names: &[&str]) {
        self.frame(tag::EXTENSIONS, |out| names.iter().fold(out.count(names.len()), Self::string));
    }

    pub fn parse<'a>(&mut self, documents: impl ExactSizeIterator<Item = Document<'a>>) {
        self.frame(tag::PARSE, |out| {
            out.count(documents.len());
            documents.fold(out, |out, it| out.document(it).cuts(it.cuts))
        });
    }

    /// Asks for a parse of `document` with each list of cuts, in place of its own.
    pub fn feed<'a>(
        &mut self,
        document: Document<'_>,
        feedings: impl ExactSizeIterator<Item = &'a [u32]>,
    ) {
        self.frame(tag::FEED, |out| {
            out.document(document).count(feedings.len());
            feedings.fold(out, Self::cuts)
        });
    }

    pub fn entity(&mut self, entity: Option<&Entity<'_>>) {
        self.frame(tag::ENTITY, |out| {
            out.optional(entity.map(|it| &it.uri)).optional(entity.map(|it| &it.bytes))
        });
    }

    /// The answer to a request to decode: the label if it is known, and the text if the bytes fit.
    pub fn decoded(&mut self, label: Option<&str>, text: Option<&str>) {
        self.frame(tag::ENTITY, |out| out.optional(label).optional(text));
    }

    pub fn hello(&mut self, hello: &Hello) {
        let json = serde_json::to_vec(hello).expect("a hello is plain data");
        self.frame(tag::HELLO, |out| out.number(VERSION).string(json));
    }

    pub fn bad_table(&mut self, fault: &str) {
        self.frame(tag::BAD_TABLE, |out| out.string(fault));
    }

    pub fn event<S: AsRef<[u8]> + Copy>(&mut self, event: Event<'_, S>, at: Option<Position>) {
        match event {
            Event::StartElement { name, attributes } => self.frame(tag::START_ELEMENT, |out| {
                out.at(at).name(name).count(attributes.len());
                for attribute in attributes {
                    out.name(attribute.name).string(attribute.value);
                }
                out
            }),
            Event::EndElement { name } => self.frame(tag::END_ELEMENT, |out| out.at(at).name(name)),
            Event::Text { text, ignorable } => {
                self.frame(tag::TEXT, |out| out.at(at).string(text).number(ignorable.into()));
            }
            Event::Pi { target, data } => {
                self.frame(tag::PI, |out| out.at(at).string(target).string(data));
            }
            Event::Comment { text } => self.frame(tag::COMMENT, |out| out.at(at).string(text)),
            Event::StartDoctype { name, id } => {
                self.frame(tag::START_DOCTYPE, |out| out.at(at).string(name).id(id));
            }
            Event::EndDoctype => self.frame(tag::END_DOCTYPE, |out| out.at(at)),
            Event::Notation { name, id } => {
                self.frame(tag::NOTATION, |out| out.at(at).string(name).id(id));
            }
            Event::UnparsedEntity { name, id, notation } => self
                .frame(tag::UNPARSED_ENTITY, |out| out.at(at).string(name).id(id).string(notation)),
            Event::SkippedEntity { name } => {
                self.frame(tag::SKIPPED_ENTITY, |out| out.at(at).string(name));
            }
            Event::StartEntity { uri } => {
                self.frame(tag::START_ENTITY, |out| out.at(at).string(uri));
            }
            Event::EndEntity => self.frame(tag::END_ENTITY, |out| out.at(at)),
        }
    }

    pub fn diagnostic(&mut self, diagnostic: &Diagnostic) {
        self.frame(tag::DIAGNOSTIC, |out| {
            out.at(diagnostic.position)
                .number(diagnostic.severity as u32)
                .number(diagnostic.category as u32)
                .string(&diagnostic.message)
                .optional(diagnostic.code.as_ref())
        });
    }

    pub fn note(&mut self, Note { aspect, key, value }: Note<'_>) {
        self.frame(tag::NOTE, |out| out.number(aspect as u32).string(key).optional(value));
    }

    pub fn resolve<S: AsRef<[u8]>>(&mut self, base: Option<S>, id: ExternalId<S>) {
        self.frame(tag::RESOLVE, |out| out.optional(base).id(id));
    }

    /// Asks for the document as a file.
    pub fn locate(&mut self) {
        self.frame(tag::LOCATE, |out| out);
    }

    /// Ends a document. `muted` is the size of the content that was counted and not sent.
    pub fn done(&mut self, status: Status, muted: u64) {
        self.frame(tag::DONE, |out| {
            out.number(status as u32).bytes.extend(muted.to_le_bytes());
            out
        });
    }

    /// Answers a feeding whose frames have the [`Gist`](super::Gist) of those before.
    pub fn as_before(&mut self) {
        self.frame(tag::AS_BEFORE, |out| out);
    }

    fn frame(&mut self, tag: u8, fields: impl FnOnce(&mut Self) -> &mut Self) {
        let start = self.bytes.len();
        self.number(0).bytes.push(tag);
        fields(self);
        let length = u32::try_from(self.bytes.len() - start - PREFIX).expect("a frame under 4 GiB");
        self.bytes[start..][..PREFIX].copy_from_slice(&length.to_le_bytes());
    }

    fn number(&mut self, number: u32) -> &mut Self {
        self.bytes.extend_from_slice(&number.to_le_bytes());
        self
    }

    /// A count that overflows belongs to a frame that `frame` refuses.
    fn count(&mut self, count: usize) -> &mut Self {
        self.number(count as u32)
    }

    fn string(&mut self, string: impl AsRef<[u8]>) -> &mut Self {
        let string = string.as_ref();
        self.count(string.len()).bytes.extend_from_slice(string);
        self
    }

    fn optional(&mut self, string: Option<impl AsRef<[u8]>>) -> &mut Self {
        match string {
            Some(string) => self.string(string),
            None => self.number(ABSENT),
        }
    }

    fn at(&mut self, at: Option<Position>) -> &mut Self {
        let Position { line, column } = at.unwrap_or(Position { line: 0, column: 0 });
        self.number(line).number(column)
    }

    fn name(&mut self, name: Name<impl AsRef<[u8]>>) -> &mut Self {
        self.string(name.qname).optional(name.uri)
    }

    fn id(&mut self, id: ExternalId<impl AsRef<[u8]>>) -> &mut Self {
        self.optional(id.public).optional(id.system)
    }

    /// All of it but its cuts.
    fn document(&mut self, document: Document<'_>) -> &mut Self {
        self.options(document.options).string(document.base).string(document.bytes)
    }

    fn cuts(&mut self, cuts: &[u32]) -> &mut Self {
        cuts.iter().copied().fold(self.count(cuts.len()), Self::number)
    }

    fn options(&mut self, options: Options) -> &mut Self {
        let bit = |on: bool, flag: u32| if on { flag } else { 0 };
        self.number(
            bit(options.namespaces, flag::NAMESPACES)
                | bit(options.validate, flag::VALIDATE)
                | bit(options.defaults, flag::DEFAULTS)
                | bit(options.mute, flag::MUTE)
                | bit(options.digest_notes, flag::DIGEST_NOTES)
                | u32::from(options.route) << flag::ROUTE_SHIFT,
        )
    }
}
