//! File names for tests and processors, whose own names may hold anything.

use std::collections::HashMap;

use xxhash_rust::xxh3::xxh3_64;

/// How many characters of a name go into its file's name.
const WIDTH: usize = 80;

/// A path in `folder` for each name, whatever their order. They need no escaping, and differ even
/// if case is ignored.
pub fn paths<'a>(folder: &str, names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let stems: Vec<_> = names.map(|name| (name, stem(name))).collect();
    let mut uses: HashMap<_, usize> = HashMap::new();
    for (_, stem) in &stems {
        *uses.entry(stem).or_default() += 1;
    }
    let path = |(name, stem): &(&str, String)| {
        if name == stem || is_plain(name) && uses[stem] == 1 {
            return format!("{folder}/{stem}.html");
        }
        // No stem has an underscore.
        format!("{folder}/{stem}_{:012x}.html", xxh3_64(name.as_bytes()) >> 16)
    };
    stems.iter().map(path).collect()
}

fn stem(name: &str) -> String {
    let name: String = name.chars().take(WIDTH).map(|c| c.to_ascii_lowercase()).collect();
    let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    let stem = words.collect::<Vec<_>>().join("-");
    if stem.is_empty() { "page".into() } else { stem }
}

/// Whether its stem says enough of a name that it won't stand for another in the next report.
fn is_plain(name: &str) -> bool {
    name.len() <= WIDTH && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.:".contains(c))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    const NAMES: [&str; 6] = ["a-xml", "a.xml", "A.XML", "../a/xml", "é", "shim@/x y.so"];

    #[test]
    fn paths_stay_in_their_folder_and_apart() {
        let paths = paths("t", NAMES.into_iter());
        assert_eq!(HashSet::<_>::from_iter(&paths).len(), NAMES.len());
        for path in &paths {
            let name = path.strip_prefix("t/").unwrap().strip_suffix(".html").unwrap();
            assert!(name.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-' | '_')));
        }
    }

    #[test]
    fn a_path_does_not_depend_on_order() {
        let mut backwards = paths("t", NAMES.into_iter().rev());
        backwards.reverse();
        assert_eq!(paths("t", NAMES.into_iter()), backwards);
    }

    #[test]
    fn only_a_plain_name_has_a_plain_path() {
        let alone = |name: &str| paths("t", [name].into_iter()).remove(0);
        assert_eq!(alone("libxml2:plain"), "t/libxml2-plain.html");
        let long = "x".repeat(WIDTH);
        assert_ne!(alone(&format!("{long}1")), alone(&format!("{long}2")));
        assert_ne!(alone("expat@a/b"), alone("expat@a-b"));
    }
}
