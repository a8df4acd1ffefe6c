//! Seeded property tests of the value grammars.

use fastrand::Rng;
use jiff::{
    Timestamp,
    fmt::{rfc2822, temporal},
    tz::{Offset, TimeZone},
};

use crate::{
    base::Example::{self, Entry, Item},
    examples::names_in,
};

const ROUNDS: u64 = 300;

/// A place for a value, and a value that is valid there.
struct Slot(fn(&'static str) -> Example, &'static str, &'static str);

const PUB_DATE: Slot = Slot(Item, "<pubDate>{}</pubDate>", "Thu, 02 Jan 2020 15:04:05 +0130");
const UPDATED: Slot = Slot(Entry, "<updated>{}</updated>", "2020-01-02T15:04:05.25+01:30");
const LINK: Slot = Slot(Item, "<link>{}</link>", "https://ann@example.org:81/a/b%20c?d=e#f");
const ID: Slot = Slot(Entry, "<id>{}</id>", "tag:example.org,2020-01:tides/1#a");
const HTML: Slot = Slot(Item, "<description>{}</description>", "<p class='a'>b &amp; c<br></p>");
const SLOTS: [Slot; 10] = [
    PUB_DATE,
    UPDATED,
    LINK,
    ID,
    HTML,
    Slot(Entry, "<id>{}</id>", "urn:uuid:3f2b8c1e-9a47-4d05-b6e2-7c1d5a90f834"),
    Slot(Item, "<dc:date>{}</dc:date>", "2020-01-02T15:04Z"),
    Slot(Item, "<author>{}</author>", "mailto:ann%40example.org (Ann (Lee))"),
    Slot(Item, "<title xml:lang=\"{}\">a</title>", "zh-Hant-TW-x-a"),
    Slot(Entry, "<content type=\"{}\">a</content>", "text/plain; charset=utf-8"),
];

impl Slot {
    fn names(&self, value: &str) -> Vec<&'static str> {
        let escaped = value.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
        names_in(self.0, self.1.replace("{}", &escaped))
    }
}

fn each_seed(property: impl Fn(&mut Rng)) {
    (0..ROUNDS).for_each(|seed| property(&mut Rng::with_seed(seed)));
}

fn mutate(rng: &mut Rng, value: &str) -> String {
    let alphabet: Vec<_> = "0123456789 :-+.,/\\()<>&;%#@?=\"'[]TZaé中\u{1F30A}".chars().collect();
    let mut chars: Vec<_> = value.chars().collect();
    for _ in 0..rng.usize(1..4) {
        let start = rng.usize(..=chars.len());
        let end = chars.len().min(start + rng.usize(..3));
        chars.splice(start..end, rng.choice(&alphabet).copied().filter(|_| rng.u8(..4) > 0));
    }
    chars.into_iter().collect()
}

#[test]
fn every_date_that_jiff_prints_is_valid() {
    each_seed(|rng| {
        let offset = Offset::from_seconds(rng.i32(-24..=28) * 1800).unwrap();
        let instant = Timestamp::from_second(rng.i64(700_000_000..1_700_000_000)).unwrap();
        let mail = rfc2822::to_string(&instant.to_zoned_datetime(TimeZone::fixed(offset))).unwrap();
        assert_eq!(PUB_DATE.names(&mail), [""; 0], "{mail}");
        let atom = instant.display_with_offset(offset).to_string();
        assert_eq!(UPDATED.names(&atom), [""; 0], "{atom}");
    });
}

#[test]
fn jiff_can_read_every_date_that_draws_no_message() {
    each_seed(|rng| {
        let mail = mutate(rng, PUB_DATE.2);
        assert!(!PUB_DATE.names(&mail).is_empty() || rfc2822::parse(&mail).is_ok(), "{mail}");
        let atom = mutate(rng, UPDATED.2);
        let is_read = temporal::Pieces::parse(&atom).is_ok();
        assert!(!UPDATED.names(&atom).is_empty() || is_read, "{atom}");
    });
}

#[test]
fn only_one_day_of_the_week_fits_a_date() {
    each_seed(|rng| {
        let date = format!("{} Mar {} 12:00 GMT", rng.u8(1..=31), rng.u16(1990..2025));
        let days = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
        let mut all = days.map(|day| PUB_DATE.names(&format!("{day}, {date}"))).concat();
        all.retain(|&name| name == "IncorrectDOW");
        assert_eq!(all.len(), 6, "{date}");
    });
}

#[test]
fn a_forbidden_character_spoils_a_url_wherever_it_is() {
    each_seed(|rng| {
        for slot in [LINK, ID] {
            let mut url = slot.2.to_owned();
            url.insert(rng.usize(1..url.len()), char::from(*rng.choice(b" \"<>\\^`{|}").unwrap()));
            let names = slot.names(&url);
            assert!(matches!(names[..], ["InvalidUriChar" | "InvalidTAG"]), "{url}: {names:?}");
        }
    });
}

#[test]
fn a_handler_is_found_however_its_tag_is_written() {
    each_seed(|rng| {
        let mixed = |c: char| if rng.bool() { c.to_ascii_uppercase() } else { c };
        let name: String = "onclick".chars().map(mixed).collect();
        let space = rng.choice([" ", "\n", "\t", "  "]).unwrap();
        let quote = rng.choice(["", "'", "\""]).unwrap();
        let html = format!("{}<b{space}{name}={quote}f(){quote}>", HTML.2);
        assert_eq!(HTML.names(&html), ["SecurityRiskAttr"], "{html}");
    });
}

#[test]
fn a_damaged_value_draws_messages_about_values_alone() {
    for slot in SLOTS {
        assert_eq!(slot.names(slot.2), [""; 0], "{}", slot.2);
        each_seed(|rng| {
            let value = mutate(rng, slot.2);
            assert!(!slot.names(&value).contains(&"SAXError"), "{value}");
        });
    }
}
