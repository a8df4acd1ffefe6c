use bumpalo::Bump;
use simdutf8::basic::from_utf8;

use super::{ABSENT, Hello, VERSION, flag, tag};
use crate::{
    Aspect, Attribute, BadRoutes, Category, Diagnostic, Document, Entity, Event, ExternalId, Name,
    Note, Options, Position, Severity, Status,
};

#[derive(Debug, PartialEq, Eq)]
pub enum FromDriver<'a> {
    /// Those of the worker's extensions that are in force.
    Extensions(&'a [&'a str]),
    Parse(&'a [Document<'a>]),
    /// One document, once for each of its feedings.
    Feed(&'a [Document<'a>]),
    Entity(Option<Entity<'a>>),
}

#[derive(Debug, PartialEq, Eq)]
pub enum FromWorker<'a> {
    Hello(Box<Hello>),
    /// In place of a hello: what is wrong with the table of the shim that the worker loaded.
    BadTable(&'a str),
    Event(Event<'a>, Option<Position>),
    Diagnostic(Diagnostic),
    Note(Note<'a>),
    Resolve {
        base: Option<&'a str>,
        id: ExternalId<&'a str>,
    },
    Locate,
    Decode {
        label: &'a str,
        bytes: &'a [u8],
    },
    Done {
        status: Status,
        muted: u64,
    },
    /// The whole answer to a feeding that gave what the one before it did.
    AsBefore,
}

#[derive(Debug, thiserror::Error)]
pub enum Malformed {
    #[error("a frame ends in the middle of a field")]
    Short,
    #[error("a frame has bytes after its last field")]
    Long,
    #[error("a frame has the unknown tag {0:#04x}")]
    Tag(u8),
    #[error("a required string is absent")]
    Absent,
    #[error("{1} is not a known {0}")]
    Code(&'static str, u32),
    #[error("it speaks protocol version {0}, and this xmlassay speaks version {VERSION}")]
    Version(u32),
    #[error("its hello is not an identity: {0}")]
    Hello(#[from] serde_json::Error),
    #[error("its hello claims `{0}`, which no profile has")]
    Claim(String),
    #[error(transparent)]
    Routes(#[from] BadRoutes),
}

type Result<T> = std::result::Result<T, Malformed>;

/// Decodes frames, given without their length prefix. A message borrows from its frame.
#[derive(Debug, Default)]
pub struct Decoder {
    /// Holds one message's lists and repaired strings.
    arena: Bump,
}

impl Decoder {
    pub fn driver_frame<'a>(&'a mut self, frame: &'a [u8]) -> Result<FromDriver<'a>> {
        let mut fields = self.fields(frame);
        let message = match fields.array()? {
            [tag::EXTENSIONS] => FromDriver::Extensions(fields.list(Fields::string)?),
            [tag::PARSE] => FromDriver::Parse(fields.list(Fields::document)?),
            [tag::FEED] => {
                let uncut = fields.uncut_document()?;
                FromDriver::Feed(fields.list(|it| it.with_cuts(uncut))?)
            }
            [tag::ENTITY] => FromDriver::Entity(
                (fields.optional()?.zip(fields.raw()?))
                    .map(|(uri, bytes)| Entity { uri: uri.into(), bytes: bytes.into() }),
            ),
            [other] => return Err(Malformed::Tag(other)),
        };
        fields.end(message)
    }

    /// The message, and whether invalid UTF-8 in it had to be replaced.
    pub fn worker_frame<'a>(&'a mut self, frame: &'a [u8]) -> Result<(FromWorker<'a>, bool)> {
        let mut fields = self.fields(frame);
        let message = match fields.array()? {
            [tag::HELLO] => match fields.number()? {
                VERSION => FromWorker::Hello(Hello::read(fields.string()?)?.into()),
                other => return Err(Malformed::Version(other)),
            },
            [tag::BAD_TABLE] => FromWorker::BadTable(fields.string()?),
            [tag::DIAGNOSTIC] => FromWorker::Diagnostic(Diagnostic {
                position: fields.position()?,
                severity: fields.code("severity", Severity::from_repr)?,
                category: fields.code("category", Category::from_repr)?,
                message: fields.string()?.into(),
                code: fields.optional()?.map(String::from),
            }),
            [tag::NOTE] => FromWorker::Note(Note {
                aspect: fields.code("aspect", Aspect::from_repr)?,
                key: fields.string()?,
                value: fields.raw()?,
            }),
            [tag::RESOLVE] => FromWorker::Resolve { base: fields.optional()?, id: fields.id()? },
            [tag::LOCATE] => FromWorker::Locate,
            [tag::DECODE] => FromWorker::Decode {
                label: fields.string()?,
                bytes: fields.raw()?.ok_or(Malformed::Absent)?,
            },
            [tag::DONE] => FromWorker::Done {
                status: fields.code("status", Status::from_repr)?,
                muted: u64::from_le_bytes(fields.array()?),
            },
            [tag::AS_BEFORE] => FromWorker::AsBefore,
            [tag] => {
                let at = fields.position()?;
                FromWorker::Event(fields.event(tag)?, at)
            }
        };
        fields.end((message, fields.repaired))
    }

    fn fields<'a>(&'a mut self, frame: &'a [u8]) -> Fields<'a> {
        self.arena.reset();
        Fields { rest: frame, arena: &self.arena, repaired: false }
    }
}

struct Fields<'a> {
    rest: &'a [u8],
    arena: &'a Bump,
    repaired: bool,
}

impl<'a> Fields<'a> {
    fn event(&mut self, tag: u8) -> Result<Event<'a>> {
        Ok(match tag {
            tag::START_ELEMENT => {
                Event::StartElement { name: self.name()?, attributes: self.list(Self::attribute)? }
            }
            tag::END_ELEMENT => Event::EndElement { name: self.name()? },
            tag::TEXT => Event::Text { text: self.string()?, ignorable: self.number()? != 0 },
            tag::PI => Event::Pi { target: self.string()?, data: self.string()? },
            tag::COMMENT => Event::Comment { text: self.string()? },
            tag::START_DOCTYPE => Event::StartDoctype { name: self.string()?, id: self.id()? },
            tag::END_DOCTYPE => Event::EndDoctype,
            tag::NOTATION => Event::Notation { name: self.string()?, id: self.id()? },
            tag::UNPARSED_ENTITY => Event::UnparsedEntity {
                name: self.string()?,
                id: self.id()?,
                notation: self.string()?,
            },
            tag::SKIPPED_ENTITY => Event::SkippedEntity { name: self.string()? },
            tag::START_ENTITY => Event::StartEntity { uri: self.string()? },
            tag::END_ENTITY => Event::EndEntity,
            other => return Err(Malformed::Tag(other)),
        })
    }

    fn document(&mut self) -> Result<Document<'a>> {
        let uncut = self.uncut_document()?;
        self.with_cuts(uncut)
    }

    fn with_cuts(&mut self, document: Document<'a>) -> Result<Document<'a>> {
        Ok(Document { cuts: self.list(Self::number)?, ..document })
    }

    fn uncut_document(&mut self) -> Result<Document<'a>> {
        let flags = self.number()?;
        Ok(Document {
            options: Options {
                namespaces: flags & flag::NAMESPACES != 0,
                validate: flags & flag::VALIDATE != 0,
                defaults: flags & flag::DEFAULTS != 0,
                mute: flags & flag::MUTE != 0,
                digest_notes: flags & flag::DIGEST_NOTES != 0,
                route: (flags >> flag::ROUTE_SHIFT) as u16,
            },
            base: self.string()?,
            bytes: self.raw()?.ok_or(Malformed::Absent)?,
            cuts: &[],
        })
    }

    fn attribute(&mut self) -> Result<Attribute<&'a str>> {
        Ok(Attribute { name: self.name()?, value: self.string()? })
    }

    fn name(&mut self) -> Result<Name<&'a str>> {
        // APIs spell "no namespace" as null or as the empty string, which is no namespace's name.
        Ok(Name { qname: self.string()?, uri: self.optional()?.filter(|uri| !uri.is_empty()) })
    }

    fn id(&mut self) -> Result<ExternalId<&'a str>> {
        Ok(ExternalId { public: self.optional()?, system: self.optional()? })
    }

    fn position(&mut self) -> Result<Option<Position>> {
        Ok(Position::known(self.number()?, self.number()?))
    }

    fn code<T>(&mut self, what: &'static str, decode: fn(u32) -> Option<T>) -> Result<T> {
        let code = self.number()?;
        decode(code).ok_or(Malformed::Code(what, code))
    }

    fn list<T: Copy>(&mut self, item: impl Fn(&mut Self) -> Result<T>) -> Result<&'a [T]> {
        let count = self.number()? as usize;
        // Every item takes at least a number, so a false count allocates no more than its frame.
        if count > self.rest.len() / size_of::<u32>() {
            return Err(Malformed::Short);
        }
        let arena = self.arena;
        Ok(arena.alloc_slice_try_fill_with(count, |_| item(self))?)
    }

    fn string(&mut self) -> Result<&'a str> {
        let Some(string) = self.optional()? else { return Err(Malformed::Absent) };
        Ok(string)
    }

    fn optional(&mut self) -> Result<Option<&'a str>> {
        Ok(self.raw()?.map(|bytes| from_utf8(bytes).unwrap_or_else(|_| self.repair(bytes))))
    }

    #[cold]
    fn repair(&mut self, bytes: &[u8]) -> &'a str {
        self.repaired = true;
        self.arena.alloc_str(&String::from_utf8_lossy(bytes))
    }

    fn raw(&mut self) -> Result<Option<&'a [u8]>> {
        match self.number()? {
            ABSENT => Ok(None),
            length => match self.rest.split_off(..length as usize) {
                None => Err(Malformed::Short),
                bytes => Ok(bytes),
            },
        }
    }

    fn number(&mut self) -> Result<u32> {
        self.array().map(u32::from_le_bytes)
    }

    fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        // `ok_or` would make and drop an error for every field, which shows in a profile.
        let Some((&array, rest)) = self.rest.split_first_chunk() else {
            return Err(Malformed::Short);
        };
        self.rest = rest;
        Ok(array)
    }

    fn end<T>(&self, message: T) -> Result<T> {
        if self.rest.is_empty() { Ok(message) } else { Err(Malformed::Long) }
    }
}
