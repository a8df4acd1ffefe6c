//! What must hold of any reply of the server.

use xmlassay_web::fuzzing::{Answer, Output};

use crate::{PASSWORD, page};

/// Returns the links of a page.
pub fn check(answer: &Answer) -> Vec<String> {
    let body = str::from_utf8(&answer.body).expect("a reply is UTF-8");
    if answer.address.as_ref().is_some_and(|it| it.secrets().hide(PASSWORD) != PASSWORD) {
        assert!(!body.contains(PASSWORD), "the password is shown:\n{body}");
        assert_eq!(answer.link, None, "the link would need the password");
    }
    match answer.output {
        Output::Html => return page::check(body),
        Output::Json => drop(serde_json::from_str::<serde_json::Value>(body).expect("it is JSON")),
        Output::Soap => drop(roxmltree::Document::parse(body).expect("it is well-formed")),
    }
    Vec::new()
}
