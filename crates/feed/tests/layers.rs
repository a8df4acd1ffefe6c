//! A layer imports only those below it.

use std::{fs, path::Path};

use walkdir::WalkDir;

/// From the bottom up. All else in `src` is the crate's top, which none of them may import.
const LAYERS: [&str; 6] = ["base", "xml", "engine", "values", "formats", "extensions"];
/// A test may validate whole feeds, which takes the top.
const TEST_FILES: [&str; 2] = ["tests.rs", "properties.rs"];

/// The first segment of each path that starts at the crate's root, in a module at this depth.
fn imports(code: &str, depth: usize) -> Vec<String> {
    let code = code.replace(&"super::".repeat(depth), "crate::");
    let mut found = Vec::new();
    for path in code.split("crate::").skip(1) {
        let mut take = |path: &str| {
            let mut words =
                path.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_' && c != '*');
            found.extend(words.next().filter(|it| !it.is_empty()).map(String::from));
        };
        take(path);
        let mut nesting = 0;
        for (at, c) in path.char_indices() {
            nesting += i32::from(c == '{') - i32::from(c == '}');
            match (nesting, c) {
                (..=0, _) => break,
                (1, '{' | ',') => take(&path[at + 1..]),
                _ => {}
            }
        }
    }
    found
}

#[test]
fn imports_are_found_in_each_form() {
    let code =
        "use crate::{A, b::{c, d},\n e::*,\n}; use super::f; super::super::g::h(crate::i, j)";
    assert_eq!(imports(code, 2), ["A", "b", "e", "g", "i"]);
}

#[test]
fn no_layer_imports_one_above_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (index, layer) in LAYERS.into_iter().enumerate() {
        for file in WalkDir::new(source.join(layer)).into_iter().map(Result::unwrap) {
            if file.file_type().is_dir() || TEST_FILES.iter().any(|&it| it == file.file_name()) {
                continue;
            }
            let text = fs::read_to_string(file.path()).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let depth = file.depth() + usize::from(file.file_name() != "mod.rs");
            for import in imports(code, depth) {
                assert!(LAYERS[..=index].contains(&&*import), "{:?} imports {import}", file.path());
            }
        }
    }
}
