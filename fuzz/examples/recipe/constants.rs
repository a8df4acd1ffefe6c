//! A recipe is refused, or becomes one constant for each parser, in which its text stays text.

#[expect(dead_code, reason = "only Cargo calls its `main`")]
#[path = "../../../shims/build.rs"]
mod build;

use std::collections::HashSet;

use proc_macro2::{TokenStream, TokenTree};
use xmlassay_fuzz::seeds;
use xmlassay_host::Spec;

const SCRIPT: &str = include_str!("../../../shims/build.rs");

pub fn check(recipe: &str) {
    let Ok(code) = build::constants(&seeds::path("shims/expat"), recipe) else { return };
    let tokens = Vec::from_iter(code.parse::<TokenStream>().expect("it is made of Rust's tokens"));
    let mut names = HashSet::new();
    // pub const NAME : Shim = Shim { … } ;
    for item in tokens.chunks(9) {
        let [_, _, TokenTree::Ident(name), _, _, _, _, TokenTree::Group(fields), _] = item else {
            panic!("it is not a list of constants:\n{code}");
        };
        assert!(names.insert(name.to_string()), "{name} is defined twice");
        check_words(fields.stream());

        let name = fields.stream().into_iter().nth(2).unwrap().to_string();
        let name = name.trim_matches('"');
        assert_eq!(name.parse().ok(), Some(Spec::named(name)), "no command can name it");
    }
}

/// Two lines as the names and the values of a recipe, which mutating whole ones reaches only slowly.
pub fn check_value(text: &str) {
    let lines = Vec::from_iter(text.splitn(3, '\n').map(serde_json::Value::from));
    let [first, second] = &lines[..] else { return };
    check(&format!(
        "language = {second}
        worker = {{ builds = {second}, users-parser = {{ name = {first}, needs = {second} }} }}
        native.{first} = {{ library = {second}, header = {second}, package = '', module = {second} }}
        foreign.a = {{ engine = {second}, arguments = [{first}, {second}], leaves-out = {second} }}"
    ));
}

/// Outside its strings, the code has no word but those of the build script.
fn check_words(tokens: TokenStream) {
    for token in tokens {
        match token {
            TokenTree::Group(group) => check_words(group.stream()),
            TokenTree::Ident(word) => {
                assert!(word == "true" || word == "false" || SCRIPT.contains(&word.to_string()));
            }
            TokenTree::Literal(_) | TokenTree::Punct(_) => {}
        }
    }
}
