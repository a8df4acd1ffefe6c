//! The host's side of the ABI: each callback becomes a frame.
//!
//! Every `unsafe` function here has the contract that `xmlassay.h` gives its callback.
#![allow(unsafe_code)]

use std::ffi::{CStr, CString, c_char};

use anyhow::{Context, Result};
use xmlassay_abi::*;
use xmlassay_events::{
    Aspect, Attribute, Category, Diagnostic, Document, Event, ExternalId, Name, Position, Severity,
    Status,
};
use xmlassay_shim_kit::strings::{borrow, list};

use super::{
    Channel, Entities, Loaded,
    notes::{Notes, Value},
};

/// Parses one document. Its last frames are left for the caller to flush.
pub fn parse(
    shim: &Loaded,
    document: &Document<'_>,
    entities: &mut Entities,
    channel: &mut Channel,
) -> Result<()> {
    let base = CString::new(document.base)?;
    let request = xa_request {
        bytes: document.bytes.as_ptr(),
        len: document.bytes.len(),
        base_uri: base.as_ptr(),
        cuts: document.cuts.as_ptr(),
        cut_count: document.cuts.len(),
        namespaces: document.options.namespaces,
        validate: document.options.validate,
        defaults: document.options.defaults,
    };
    let muted = document.options.mute.then_some(0);
    let notes = Notes::new(document.options);
    let mut parse = Parse { host: HOST, channel, muted, notes, entities, fault: None };
    let route = usize::from(document.options.route).checked_sub(1);
    let route = route.map(|index| shim.routes.get(index).context("the shim has no such route"));
    let (route, host) = (route.transpose()?, (&raw mut parse).cast());
    // SAFETY: the request and the host outlive the call, and the host is the start of a `Parse`.
    let code = unsafe {
        match route {
            Some(parse) => parse(&request, host, &NOTES),
            None => (shim.parse)(&request, host),
        }
    };

    parse.notes.finish(&mut parse.channel.out);
    let status = match (parse.fault, Status::from_repr(code)) {
        (None, Some(status)) => status,
        (fault, _) => {
            blame_shim(parse.channel, fault.unwrap_or(format!("{code} is not a known status")));
            Status::ShimError
        }
    };
    parse.channel.out.done(status, parse.muted.unwrap_or(0));
    Ok(())
}

fn blame_shim(channel: &mut Channel, message: String) {
    let (severity, category) = (Severity::Error, Category::Other);
    channel.out.diagnostic(&Diagnostic { severity, category, message, code: None, position: None });
}

#[repr(C)]
struct Parse<'a> {
    host: xa_host,
    channel: &'a mut Channel,
    /// The content counted so far, when events are not wanted.
    muted: Option<u64>,
    notes: Notes,
    entities: &'a mut Entities,
    /// Why the host has said XA_STOP.
    fault: Option<String>,
}

impl Parse<'_> {
    /// Runs one callback's work, unless the parse has been told to stop.
    fn attempt<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Option<T> {
        if self.fault.is_some() {
            return None;
        }
        work(self).map_err(|error| self.fault = Some(error.to_string())).ok()
    }

    fn send(&mut self, encode: impl FnOnce(&mut Self) -> Result<()>) -> xa_flow {
        let sent = self.attempt(|parse| {
            encode(parse)?;
            Ok(parse.channel.flush_if_full()?)
        });
        sent.map_or(XA_STOP, |()| XA_CONTINUE)
    }

    fn event(&mut self, at: xa_position, event: Event<'_, &[u8]>) -> xa_flow {
        self.send(|parse| {
            match &mut parse.muted {
                Some(count) => *count += event.content_size() as u64,
                None => parse.channel.out.event(event, Position::known(at.line, at.column)),
            }
            Ok(())
        })
    }
}

const HOST: xa_host = xa_host {
    start_element: Some(start_element),
    end_element: Some(end_element),
    text: Some(text),
    processing_instruction: Some(processing_instruction),
    comment: Some(comment),
    start_doctype: Some(start_doctype),
    end_doctype: Some(end_doctype),
    notation: Some(notation),
    unparsed_entity: Some(unparsed_entity),
    skipped_entity: Some(skipped_entity),
    start_entity: Some(start_entity),
    end_entity: Some(end_entity),
    diagnostic: Some(diagnostic),
    resolve: Some(resolve),
};

static NOTES: xa_notes = xa_notes { bytes: Some(note_bytes), number: Some(note_number) };

/// A value from the shim, which the ABI keeps valid until the callback returns.
trait Lent {
    type View<'a>;

    /// # Safety
    /// The value must be a callback's argument, and the view must not outlive that callback.
    unsafe fn view<'a>(self) -> Self::View<'a>;
}

impl Lent for xa_str {
    type View<'a> = &'a [u8];

    unsafe fn view<'a>(self) -> &'a [u8] {
        // SAFETY: the caller's promise.
        unsafe { borrow(self) }.unwrap_or_default()
    }
}

impl Lent for xa_name {
    type View<'a> = Name<&'a [u8]>;

    unsafe fn view<'a>(self) -> Name<&'a [u8]> {
        // SAFETY: the caller's promise.
        unsafe { Name { qname: self.qname.view(), uri: borrow(self.uri) } }
    }
}

impl Lent for xa_external_id {
    type View<'a> = ExternalId<&'a [u8]>;

    unsafe fn view<'a>(self) -> ExternalId<&'a [u8]> {
        // SAFETY: the caller's promise.
        unsafe { ExternalId { public: borrow(self.public_id), system: borrow(self.system_id) } }
    }
}

/// Defines callbacks that view their arguments and send one event.
macro_rules! event_callbacks {
    ($($callback:ident($($argument:ident: $type:ty),*) => $event:expr;)*) => {$(
        unsafe extern "C" fn $callback(host: *mut xa_host, at: xa_position, $($argument: $type),*) -> xa_flow {
            // SAFETY: the host is the start of the running `Parse`, and the views end with this call.
            let (parse, $($argument),*) = unsafe { (&mut *host.cast::<Parse>(), $($argument.view()),*) };
            parse.event(at, $event)
        }
    )*};
}

event_callbacks! {
    end_element(name: xa_name) => Event::EndElement { name };
    processing_instruction(target: xa_str, data: xa_str) => Event::Pi { target, data };
    comment(text: xa_str) => Event::Comment { text };
    start_doctype(name: xa_str, id: xa_external_id) => Event::StartDoctype { name, id };
    end_doctype() => Event::EndDoctype;
    notation(name: xa_str, id: xa_external_id) => Event::Notation { name, id };
    unparsed_entity(name: xa_str, id: xa_external_id, notation: xa_str) =>
        Event::UnparsedEntity { name, id, notation };
    skipped_entity(name: xa_str) => Event::SkippedEntity { name };
    start_entity(uri: xa_str) => Event::StartEntity { uri };
    end_entity() => Event::EndEntity;
}

unsafe extern "C" fn start_element(
    host: *mut xa_host,
    at: xa_position,
    name: xa_name,
    attributes: *const xa_attribute,
    count: usize,
) -> xa_flow {
    // SAFETY: the host is the start of the running `Parse`, and the views end with this call.
    unsafe {
        let attributes: Vec<_> = (list(attributes, count).iter())
            .map(|it| Attribute { name: it.name.view(), value: it.value.view() })
            .collect();
        let event = Event::StartElement { name: name.view(), attributes: &attributes };
        (*host.cast::<Parse>()).event(at, event)
    }
}

unsafe extern "C" fn text(
    host: *mut xa_host,
    at: xa_position,
    text: xa_str,
    ignorable: bool,
) -> xa_flow {
    // SAFETY: the host is the start of the running `Parse`, and the view ends with this call.
    unsafe { (*host.cast::<Parse>()).event(at, Event::Text { text: text.view(), ignorable }) }
}

unsafe extern "C" fn diagnostic(host: *mut xa_host, raw: *const xa_diagnostic) -> xa_flow {
    // SAFETY: the host is the start of the running `Parse`, and the views end with this call.
    let (parse, raw, message, code) =
        unsafe { (&mut *host.cast::<Parse>(), &*raw, (*raw).message.view(), borrow((*raw).code)) };
    // A parser may well quote bytes that it has just found not to be UTF-8.
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    parse.send(|parse| {
        parse.channel.out.diagnostic(&Diagnostic {
            severity: Severity::from_repr(raw.severity)
                .context("a diagnostic has an unknown severity")?,
            category: Category::from_repr(raw.category)
                .context("a diagnostic has an unknown category")?,
            message: text(message),
            code: code.map(text),
            position: Position::known(raw.position.line, raw.position.column),
        });
        Ok(())
    })
}

unsafe extern "C" fn note_bytes(
    host: *mut xa_host,
    aspect: xa_aspect,
    key: *const c_char,
    value: xa_str,
) -> xa_flow {
    // SAFETY: the callback's contract, and the view ends with this call.
    unsafe { note(host, aspect, key, Value::Bytes(borrow(value))) }
}

unsafe extern "C" fn note_number(
    host: *mut xa_host,
    aspect: xa_aspect,
    key: *const c_char,
    value: i64,
) -> xa_flow {
    // SAFETY: the callback's contract.
    unsafe { note(host, aspect, key, Value::Number(value)) }
}

unsafe fn note(
    host: *mut xa_host,
    aspect: xa_aspect,
    key: *const c_char,
    value: Value<'_>,
) -> xa_flow {
    // SAFETY: the host is the start of the running `Parse`, and a key is a C string.
    let (parse, key) =
        unsafe { (&mut *host.cast::<Parse>(), (!key.is_null()).then(|| CStr::from_ptr(key))) };
    parse.send(|parse| {
        let aspect = Aspect::from_repr(aspect).context("a note has an unknown aspect")?;
        let key = key.context("a note has no key")?.to_bytes();
        parse.notes.add(aspect, key, value, &mut parse.channel.out)
    })
}

unsafe extern "C" fn resolve(
    host: *mut xa_host,
    base: xa_str,
    id: xa_external_id,
) -> *const xa_entity {
    // SAFETY: the host is the start of the running `Parse`, and the views end with this call.
    let (parse, base, id) = unsafe { (&mut *host.cast::<Parse>(), borrow(base), id.view()) };
    let entity = parse.attempt(|parse| {
        Ok(parse.entities.fetch(base, id, parse.channel)?.map(std::ptr::from_ref))
    });
    entity.flatten().unwrap_or(std::ptr::null())
}
