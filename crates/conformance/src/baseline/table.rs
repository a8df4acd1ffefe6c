//! A mode's entries as TOML, read and edited so that what people wrote there stays.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use toml_edit::{InlineTable, Item, TableLike, Value};

use super::Entry;

const FAILURE: &str = "failure";
const IN_CHUNKS: &str = "in-chunks";

pub fn read(table: &dyn TableLike) -> Result<BTreeMap<String, Entry>> {
    let entry = |item: &Item| -> Result<Entry> {
        let word = |key| item.get(key).and_then(Item::as_str);
        let shortfall = word(FAILURE)
            .context(r#"an entry is written "ID" = { failure = "KIND" }, with the ID in quotes"#)?;
        let in_chunks = word(IN_CHUNKS).map(str::parse).transpose()?;
        Ok(Entry { shortfall: shortfall.parse()?, in_chunks })
    };
    table.iter().map(|(id, item)| Ok((id.into(), entry(item).context(id.to_owned())?))).collect()
}

/// Sets each entry, or removes it for `None`.
pub fn edit(table: &mut dyn TableLike, changes: &[(&str, Option<Entry>)]) {
    for (id, _) in changes.iter().filter(|(_, entry)| entry.is_none()) {
        remove(table, id);
    }
    let mut keeps_order = has_own_order(table);
    let is_sortable = !keeps_order;
    for (id, entry) in changes.iter().filter_map(|&(id, entry)| Some((id, entry?))) {
        if !table.contains_key(id) {
            table.insert(id, toml_edit::value(InlineTable::new()));
            // The last group's comment must not seem to cover the new entries.
            if std::mem::take(&mut keeps_order) {
                set_lines_above(table, id, "\n".into());
            }
        }
        let fields = table.get_mut(id).and_then(Item::as_table_like_mut);
        let fields = fields.expect("reading checked that each entry is a table");
        set(fields, FAILURE, Some(entry.shortfall.to_string()));
        set(fields, IN_CHUNKS, entry.in_chunks.map(|outcome| outcome.to_string()));
    }
    if is_sortable {
        table.sort_values();
    }
}

fn set(fields: &mut dyn TableLike, key: &str, word: Option<String>) {
    match (fields.get_mut(key).and_then(Item::as_value_mut), word.map(Value::from)) {
        (Some(old), Some(mut new)) => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        (None, Some(new)) => {
            fields.insert(key, Item::Value(new));
            fields.fmt();
        }
        (_, None) => {
            if fields.remove(key).is_some() {
                fields.fmt();
            }
        }
    }
}

/// Removes an entry. Of the comments above it, only one that was about no other goes with it.
fn remove(table: &mut dyn TableLike, id: &str) {
    let above = lines_above(table, id);
    let next = table.iter().map(|(id, _)| id).skip_while(|it| *it != id).nth(1).map(String::from);
    table.remove(id);
    let Some(next) = next else { return };
    let own = lines_above(table, &next);
    let kept = if own.contains('\n') {
        // What a blank line sets apart is a heading.
        let lines: Vec<_> = above.split_inclusive('\n').collect();
        let blank = lines.iter().rposition(|it| it.ends_with('\n') && it.trim().is_empty());
        let heading = lines[..blank.map_or(0, |at| at + 1)].concat();
        heading.clone() + if heading.is_empty() { &own } else { own.trim_start_matches('\n') }
    } else {
        above
    };
    set_lines_above(table, &next, kept);
}

/// Whether sorting would take entries away from a comment that stands over several.
fn has_own_order(table: &dyn TableLike) -> bool {
    let ids: Vec<_> = table.iter().map(|(id, _)| id).collect();
    let is_group = |pair: &[&str]| {
        lines_above(table, pair[0]).contains('#') && !lines_above(table, pair[1]).contains('\n')
    };
    !ids.is_sorted() && ids.windows(2).any(is_group)
}

/// The comments and blank lines between an entry and the one before.
fn lines_above(table: &dyn TableLike, id: &str) -> String {
    let decor = match table.get_key_value(id) {
        Some((_, Item::Table(own))) => Some(own.decor()),
        other => other.map(|(key, _)| key.leaf_decor()),
    };
    decor.and_then(|it| it.prefix()?.as_str()).unwrap_or_default().replace('\r', "")
}

fn set_lines_above(table: &mut dyn TableLike, id: &str, lines: String) {
    match table.get_key_value_mut(id) {
        Some((_, Item::Table(own))) => own.decor_mut().set_prefix(lines),
        Some((mut key, _)) => key.leaf_decor_mut().set_prefix(lines),
        None => {}
    }
}
