//! Counts and excerpts, as both halves of xmlassay word them.

use crate::Plain;

/// A count with its thousands set off: 1,292.
pub fn number(count: usize) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", number(count / 1000), count % 1000),
    }
}

/// A count and its noun: "1 test", "2 fixes".
pub fn counted(count: usize, noun: &str) -> String {
    let ending = match count {
        1 => "",
        _ if noun.ends_with(['x', 'h', 's']) => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", number(count))
}

/// At most `width` characters, of which the last is "…" if any are left out.
pub fn shorten(text: &str, width: usize) -> String {
    match text.chars().nth(width) {
        Some(_) => text.chars().take(width - 1).chain(['…']).collect(),
        None => text.into(),
    }
}

/// Rounded down, so that only a perfect score reads 100.0%.
pub fn percent(part: usize, whole: usize) -> String {
    (part * 1000).checked_div(whole).map_or("-".into(), |it| format!("{}.{}%", it / 10, it % 10))
}

/// The first few IDs, and how many more there are.
pub fn some_of(ids: &[impl AsRef<str>]) -> String {
    const NAMED: usize = 5;
    let named: Vec<_> = ids.iter().take(NAMED).map(|id| Plain(id.as_ref()).to_string()).collect();
    match ids.len() - named.len() {
        0 => named.join(", "),
        more => format!("{} and {} more", named.join(", "), number(more)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_are_easy_to_read_and_never_flatter() {
        assert_eq!(number(1_002_003), "1,002,003");
        assert_eq!(counted(2, "fix"), "2 fixes");
        assert_eq!(percent(9999, 10000), "99.9%");
        assert_eq!(percent(0, 0), "-");
    }
}
