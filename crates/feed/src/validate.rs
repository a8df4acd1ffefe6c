//! From bytes to a report.

use std::{borrow::Cow, convert::Infallible};

use crate::{
    base::{Options, locator::Locator},
    consistency,
    decode::{self, Decoded, FeedBytes},
    directories,
    engine::{Dispatcher, Input, State},
    json_feed,
    malformed::{
        self, Flaw, not_feed,
        preamble::{self, Preamble},
        recovery,
    },
    report::Report,
    rulebook::RULEBOOK,
    summary::Summary,
};

/// Validates a feed with the default parser.
pub fn validate<'a>(bytes: impl Into<FeedBytes<'a>>, options: &Options) -> Report<'a> {
    validate_bytes(bytes.into(), options)
}

/// It is not generic, so that the parser is compiled once, and in this crate.
fn validate_bytes<'a>(bytes: FeedBytes<'a>, options: &Options) -> Report<'a> {
    let Ok(report) = validate_as(bytes, options, |new_sink, preamble, flaws| {
        let mut dispatcher = new_sink();
        recovery::read(&mut dispatcher, preamble, flaws);
        Ok::<_, Infallible>(dispatcher)
    });
    report
}

/// Validates a feed with any parser.
///
/// `parse` runs it on the same bytes, with namespaces on, into a sink from the function that it is
/// given, and returns that sink. It is not called for bytes that are plainly not XML, nor for those
/// at whose encoding or first characters every parser has to stop.
pub fn validate_with<'a, E>(
    bytes: &'a [u8],
    options: &Options,
    parse: impl for<'t> FnOnce(&dyn Fn() -> Dispatcher<'t>) -> Result<Dispatcher<'t>, E>,
) -> Result<Report<'a>, E> {
    validate_as(bytes.into(), options, |new_sink, preamble, mut flaws| {
        flaws.extend(preamble.flaws);
        let Some(last) = flaws.pop() else { return parse(&|| new_sink().finding_cdata()) };
        let mut dispatcher = new_sink();
        malformed::report(&mut dispatcher, flaws);
        last.stop(&mut dispatcher);
        Ok(dispatcher)
    })
}

/// The encoding that a feed's XML declaration names, rightly or not.
pub fn declared_encoding(bytes: &[u8]) -> Option<String> {
    decode::declared_encoding(bytes, preamble::declaration)
}

/// Finds out what the bytes are. If they are XML, `read_xml` is given the flaws of their encoding.
fn validate_as<'a, E>(
    bytes: FeedBytes<'a>,
    options: &Options,
    read_xml: impl for<'t> FnOnce(
        &dyn Fn() -> Dispatcher<'t>,
        Preamble,
        Vec<Flaw>,
    ) -> Result<Dispatcher<'t>, E>,
) -> Result<Report<'a>, E> {
    if let Some(flaw) = decode::refusal(&bytes).or_else(|| not_feed::binary(&bytes)) {
        let mut dispatcher = dispatcher("", None, options);
        flaw.stop(&mut dispatcher);
        return Ok(conclude(dispatcher.finish(), "".into(), None, options));
    }
    if json_feed::is_json(&bytes) {
        return Ok(validate_json(bytes, options));
    }
    let Decoded { text, flaws, is_lossy } =
        decode::decode(bytes, options.charset.as_deref(), preamble::declaration);
    let preamble = Preamble::of(&text);
    let declaration = preamble.declaration;
    let declared_encoding = declaration.and_then(|(_, it)| it.encoding);
    let new_sink = || {
        let mut dispatcher = dispatcher(&text, declared_encoding, options);
        if is_lossy {
            dispatcher.note_lost_text();
        }
        if let Some((offset, declaration)) = declaration {
            let position = Locator::new(&text).position(offset);
            decode::check_declaration(&mut dispatcher.context().at(Some(position)), declaration);
        }
        dispatcher
    };
    let dispatcher = match not_feed::text(&text, &preamble) {
        Some(flaw) => {
            let mut dispatcher = new_sink();
            flaw.stop(&mut dispatcher);
            dispatcher
        }
        None => read_xml(&new_sink, preamble, flaws)?,
    };
    let (state, declared_encoding) = (dispatcher.finish(), declared_encoding.map(Into::into));
    Ok(conclude(state, text, declared_encoding, options))
}

fn validate_json<'a>(bytes: FeedBytes<'a>, options: &Options) -> Report<'a> {
    let marked = decode::marked(&bytes).map(|(encoding, _)| encoding);
    let decoded = bytes.decode_with(json_feed::decode);
    let mut dispatcher = dispatcher(&decoded.text, None, options);
    if decoded.is_lossy {
        dispatcher.note_lost_text();
    }
    malformed::report(&mut dispatcher, decoded.flaws);
    json_feed::read(&mut dispatcher, marked);
    conclude(dispatcher.finish(), decoded.text, None, options)
}

fn dispatcher<'t>(
    text: &'t str,
    declared_encoding: Option<&'t str>,
    options: &'t Options,
) -> Dispatcher<'t> {
    Dispatcher::new(Input { rulebook: &RULEBOOK, options, text, declared_encoding })
}

fn conclude<'a>(
    state: State,
    text: Cow<'a, str>,
    declared_encoding: Option<String>,
    options: &Options,
) -> Report<'a> {
    let State { log, contents, format, is_malformed, has_stopped, .. } = state;
    let text = match options.secrets.hide(&text) {
        Cow::Owned(hidden) => hidden.into(),
        Cow::Borrowed(_) => text,
    };
    let mut report = Report {
        findings: Vec::new(),
        text,
        format,
        declared_encoding,
        is_well_formed: !is_malformed,
        is_whole: !has_stopped,
        summary: Summary::new(&contents, format, &options.secrets),
        contents,
        online: None,
        terms: options.into(),
    };
    report.take_in(log, options);
    let newest = report.summary.newest;
    report.amend(options, |remarks, contents| consistency::check(remarks, contents, newest));
    directories::check(&mut report, options);
    report
}
