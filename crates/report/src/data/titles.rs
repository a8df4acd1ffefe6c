//! Short names for processors, whose labels may hold long paths.

use xxhash_rust::xxh3::xxh3_64;

/// A label of up to this many characters is its own title.
const SHORT: usize = 24;

/// How many characters a title takes from a path.
const HINT: usize = 16;

/// The processor's name and mode, and the last part of the rest of its label that no other build
/// of it has. Titles differ as `labels` do, and hold no version unless a path does.
pub fn title<'a>(label: &'a str, labels: impl Iterator<Item = &'a str>) -> String {
    let (head, rest) = split(label);
    if label.chars().count() <= SHORT || rest.is_empty() {
        return label.into();
    }
    let others = labels.filter(|&it| it != label).map(split);
    let mut taken: Vec<_> = others.filter(|it| it.0 == head).flat_map(|it| hints(it.1)).collect();
    taken.extend(head.split(':'));
    match hints(rest).find(|it| !taken.contains(it)) {
        Some(hint) => format!("{head} ({hint})"),
        None => format!("{head} ({:06x})", xxh3_64(label.as_bytes()) >> 40),
    }
}

/// A label's name and mode, and its place or run file.
fn split(label: &str) -> (&str, &str) {
    label.split_once(['@', ' ']).unwrap_or((label, ""))
}

/// What may stand for a path, best first: its folders from the last, and then their words.
fn hints(path: &str) -> impl Iterator<Item = &str> {
    let folders = path.rsplit(['/', ' ', '(', ')']);
    let words = path.rsplit(|c: char| !c.is_alphanumeric() && c != '.');
    folders
        .chain(words)
        .filter(|it| it.contains(char::is_alphanumeric) && it.chars().count() <= HINT)
}

#[cfg(test)]
mod tests {
    fn titles<const N: usize>(labels: [&str; N]) -> [String; N] {
        labels.map(|label| super::title(label, labels.into_iter()))
    }

    #[test]
    fn a_title_keeps_what_tells_builds_apart() {
        assert_eq!(
            titles(["expat", "expat@old", "expat@/home/someone/latest/expat"]),
            ["expat", "expat@old", "expat (latest)"]
        );
        assert_eq!(
            titles(["libxml2:plain@/src/v2.12.7/build", "libxml2:plain@/src/v2.13.3/build"]),
            ["libxml2:plain (v2.12.7)", "libxml2:plain (v2.13.3)"]
        );
        assert_eq!(
            titles(["qt@/the-old-build-of-last-week", "qt@/the-new-build-of-last-week"]),
            ["qt (old)", "qt (new)"]
        );
        assert_eq!(
            titles(["expat (results/linux/run.json)", "expat (results/bsd/run.json)"]),
            ["expat (linux)", "expat (bsd)"]
        );
    }

    #[test]
    fn paths_of_the_same_words_get_different_titles() {
        let [one, other] = titles(["expat@/home/someone/one/two", "expat@/home/someone/two/one"]);
        assert!(one != other && one.len() <= super::SHORT, "{one} and {other}");
    }
}
