//! Holds the parts of a feed against one another, once all are known. These checks read the
//! [`Contents`], so they serve every format.

mod enclosures;
mod items;
mod lengths;
#[cfg(test)]
mod tests;

use std::{collections::HashMap, ptr};

use jiff::Timestamp;

pub use self::enclosures::SharedEnclosure;
use crate::{
    base::{
        Message,
        contents::{Attachment, Contents, Item, Value},
    },
    remarks::Remarks,
};

pub static MESSAGES: &[&[&Message]] = &[enclosures::MESSAGES, items::MESSAGES, lengths::MESSAGES];

/// `newest` is the latest date of an item.
pub fn check(remarks: &mut Remarks, contents: &Contents, newest: Option<Timestamp>) {
    enclosures::check(remarks, contents);
    items::check(remarks, contents, newest);
    lengths::check(remarks, contents);
}

/// The items that enclose audio or video. Blogs enclose pictures too, of which less is asked.
fn recordings(contents: &Contents) -> impl Iterator<Item = (&Item, &Attachment)> {
    let enclosures = contents.items.iter().filter_map(|it| Some((it, it.enclosure.as_ref()?)));
    enclosures.filter(|(_, it)| it.is_recording())
}

/// Reports each value that an earlier item has too, with that item as the `{fact}`.
fn report_shared<'a>(
    remarks: &mut Remarks,
    values: impl Iterator<Item = (&'a Item, &'a Value)>,
    message: &'static Message,
) {
    // Each growth of the map would hash all the values again.
    let values = Vec::from_iter(values);
    let mut firsts = HashMap::with_capacity(values.len());
    for (item, value) in values {
        let first = *firsts.entry(&**value).or_insert(item);
        if !ptr::eq(first, item) {
            remarks.about(value).noting(&earlier(first)).report(message);
        }
    }
}

/// Names an earlier item to a publisher who is looking at a later one.
fn earlier(item: &Item) -> String {
    match item.site.position {
        Some(it) => format!("the item at line {}, column {}", it.line, it.column),
        None => "an earlier item".into(),
    }
}
