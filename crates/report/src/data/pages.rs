//! File names for tests and processors, whose own names may hold anything.

use std::collections::HashSet;

use xmlassay_text::shorten;

/// A path in `folder` for each name. They need no escaping, and differ even if case is ignored.
pub fn paths<'a>(folder: &str, names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut taken = HashSet::new();
    let path = |name: &str| {
        let name = shorten(name, 80).to_ascii_lowercase();
        let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
        let stem = words.collect::<Vec<_>>().join("-");
        let stem = if stem.is_empty() { "page" } else { &stem };
        let mut path = format!("{folder}/{stem}.html");
        if !taken.insert(path.clone()) {
            // No stem has an underscore, and no two names get the same count.
            path = format!("{folder}/{stem}_{}.html", taken.len());
            taken.insert(path.clone());
        }
        path
    };
    names.map(path).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn paths_stay_in_their_folder_and_apart() {
        let names = ["a.xml", "A.XML", "../a/xml", "é", "shim@/x y.so"];
        assert_eq!(
            super::paths("t", names.into_iter()),
            [
                "t/a-xml.html",
                "t/a-xml_1.html",
                "t/a-xml_2.html",
                "t/page.html",
                "t/shim-x-y-so.html"
            ]
        );
    }
}
