//! Dates. The grammars are read here, since a validator must tell more than whether a date can be
//! understood, and jiff supplies the calendar.

pub mod mail;
pub mod repair;

use std::time::UNIX_EPOCH;

use jiff::{
    Timestamp,
    civil::{self, Date, DateTime},
    fmt::rfc2822,
    tz::Offset,
};
pub use mail::{rfc822, without_comments};
use repair::Form;

use crate::{
    base::{Level, Message, ascii, messages},
    engine::Context,
    values::number::is_digits,
};

/// The moment that a date of any feed format stands for, if readers can make it out.
pub fn instant(text: &str) -> Option<Timestamp> {
    static MAIL: rfc2822::DateTimeParser = rfc2822::DateTimeParser::new().relaxed_weekday(true);
    let midnight = || Offset::UTC.to_timestamp(full_date(text)?.into()).ok();
    MAIL.parse_timestamp(text).or_else(|_| text.parse()).ok().or_else(midnight)
}

/// Says how long the month is, if the day is past its end.
fn overrun(month: Date, day: &str) -> Option<String> {
    let length = month.days_in_month();
    (digits::<i8>(day, 2)? > length)
        .then(|| format!("{} has {length} days", month.strftime("%B %Y")))
}

/// Reports a bad date of ISO 8601's kind: as `no_such_day` if that is the cause, or else in general.
pub fn reject(
    cx: &mut Context,
    value: &str,
    form: Form,
    no_such_day: &'static Message,
    general: &'static Message,
) {
    let month = value.get(..8).and_then(|start| full_date(&format!("{start}01")));
    match month.zip(value.get(8..10)).and_then(|(month, day)| overrun(month, day)) {
        Some(month) => cx.noting(&month).report(no_such_day),
        None => cx.noting(&repair::advice(value, form)).report(general),
    }
}

/// The date of Atom.
pub fn rfc3339(cx: &mut Context, value: &str) {
    match timestamp(value, true) {
        Some(time) => plausible(cx, time),
        None => reject(cx, value, Form::Timestamp, &NoSuchRFC3339Day, &InvalidRFC3339Date),
    }
}

/// The W3C's profile of ISO 8601, which may stop after the year, month, day or minute.
pub fn w3cdtf(cx: &mut Context, value: &str) {
    if !is_w3cdtf(value) {
        reject(cx, value, Form::DayOrTimestamp, &NoSuchW3CDTFDay, &InvalidW3CDTFDate);
    }
}

pub fn is_w3cdtf(text: &str) -> bool {
    is_reduced_date(text) || timestamp(text, false).is_some()
}

/// `2020`, `2020-01` or `2020-01-02`.
pub fn is_reduced_date(text: &str) -> bool {
    match text.len() {
        4 => is_digits(text),
        7 => full_date(&format!("{text}-01")).is_some(),
        _ => full_date(text).is_some(),
    }
}

/// The zone is ignored, so two days' grace covers any zone and a clock that is a little off.
fn plausible(cx: &mut Context, time: DateTime) {
    const GRACE: i64 = 2 * 24 * 60 * 60;
    let now = cx.options().now.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
    let seconds = time.duration_since(civil::datetime(1970, 1, 1, 0, 0, 0, 0)).as_secs();
    if time.year() < 1990 {
        // An archive has real old dates, but not where the clocks of computers begin.
        let is_zero = time.year() <= 1900 || seconds.abs() < GRACE;
        let level = if is_zero { Level::Warning } else { Level::Info };
        cx.at_level(level).report_with(&ImplausibleDate, "before 1990");
    } else if seconds - GRACE > now as i64 {
        cx.report_with(&ImplausibleDate, "in the future");
    }
}

fn digits<T: std::str::FromStr>(text: &str, length: usize) -> Option<T> {
    (text.len() == length && is_digits(text)).then(|| text.parse().ok())?
}

fn full_date(text: &str) -> Option<Date> {
    let (year, rest) = ascii::split_once(text, b'-')?;
    let (month, day) = ascii::split_once(rest, b'-')?;
    Date::new(digits(year, 4)?, digits(month, 2)?, digits(day, 2)?).ok()
}

/// `12:30` or `12:30:59`, on a date. A leap second counts as the one before it.
fn clock(date: Date, text: &str) -> Option<DateTime> {
    let (hour, rest) = ascii::split_once(text, b':')?;
    let (minute, second) = ascii::split_once(rest, b':').unwrap_or((rest, "00"));
    let second = digits::<i8>(second, 2).filter(|&it| it <= 60)?.min(59);
    Some(date.to_datetime(civil::Time::new(digits(hour, 2)?, digits(minute, 2)?, second, 0).ok()?))
}

fn is_offset(hours: &str, minutes: &str) -> bool {
    digits(hours, 2).is_some_and(|it: u8| it < 24)
        && digits(minutes, 2).is_some_and(|it: u8| it < 60)
}

fn timestamp(text: &str, needs_seconds: bool) -> Option<DateTime> {
    let (date, rest) = ascii::split_once(text, b'T')?;
    let time = rest.strip_suffix('Z').or_else(|| {
        let (time, offset) = rest.split_once(['+', '-'])?;
        ascii::split_once(offset, b':')
            .filter(|&(hours, minutes)| is_offset(hours, minutes))
            .map(|_| time)
    })?;
    let (whole, fraction) =
        ascii::split_once(time, b'.').map_or((time, None), |it| (it.0, Some(it.1)));
    let has_seconds = whole.len() == "12:30:59".len();
    let is_valid =
        fraction.map_or(has_seconds || !needs_seconds, |it| has_seconds && is_digits(it));
    clock(full_date(date)?, whole).filter(|_| is_valid)
}

messages! {
    /// The value is a full date, an upper-case `T`, a time with seconds, and either an upper-case
    /// `Z` or an offset with a colon.
    Error InvalidRFC3339Date {
        text: "{subject} must be an RFC 3339 date and time, not {value}",
        fix: "write it {fact}",
        clause: "RFC 4287, section 3.3; RFC 3339, section 5.6; JSON Feed 1.1, \"Items\"",
        example: Entry("<updated>2020-01-02 15:04:05</updated>"),
        fixed: "<updated>2020-01-02T15:04:05Z</updated>",
    }

    /// The day must be one that the month has in that year.
    Error NoSuchRFC3339Day as InvalidRFC3339Date {
        text: "{subject} is a day that does not exist: {value}",
        fix: "correct the date, since {fact}",
        clause: "RFC 3339, section 5.7",
        example: Entry("<updated>2020-02-31T15:04:05Z</updated>"),
    }

    /// The value is a year, a year and month, a date, or a date and time. A time needs a zone.
    Error InvalidW3CDTFDate {
        text: "{subject} must be a W3C date, not {value}",
        fix: "write it {fact}",
        clause: "W3C note \"Date and Time Formats\"",
        example: Item("<dc:date>2 Jan 2020</dc:date>"),
        fixed: "<dc:date>2020-01-02</dc:date>",
    }

    /// The day must be one that the month has in that year.
    Error NoSuchW3CDTFDay as InvalidW3CDTFDate {
        text: "{subject} is a day that does not exist: {value}",
        fix: "correct the date, since {fact}",
        clause: "W3C note \"Date and Time Formats\"",
        example: Item("<dc:date>2020-02-31</dc:date>"),
    }

    /// A date at the start of 1970, or in 1900 or earlier, is mostly a missing value that became
    /// zero. Any other before 1990 is only noted. One in the future keeps an item at the top of
    /// some readers, and hides it in others.
    Warning ImplausibleDate {
        text: "{subject} is {detail}: {value}",
        fix: "check the date, and the clock of the machine that wrote it",
        clause: "RSS 2.0, \"<pubDate> sub-element of <item>\"; RFC 4287, section 3.3; JSON Feed 1.1, \"Items\"",
        example: Item("<pubDate>Thu, 01 Jan 1970 00:00:00 GMT</pubDate>"),
    }
}
