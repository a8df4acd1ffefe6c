//! A password is never shown, and goes to no origin but its own.

use http::StatusCode;
use percent_encoding::percent_decode_str;
use url::Url;
use xmlassay_fuzz::PASSWORD;
use xmlassay_web::{Address, fuzzing::RedirectChain};

pub fn check_shown(typed: &str) {
    let address = Address::new(typed);
    if let Ok(url) = address.url() {
        assert!(matches!(url.scheme(), "http" | "https"), "{url}");
        assert_eq!((url.username(), url.password(), url.fragment()), ("", None, None), "{url}");
    }
    // What has the shape of a login is hidden even in an address that is refused.
    let has_login = typed.split_once(PASSWORD).is_some_and(|(before, after)| {
        before.ends_with("me:") && after.contains('@') && address.url().is_err()
    });
    let is_password = password(typed.trim()).is_some_and(|it| it.contains(PASSWORD));
    // What is fetched keeps a second mention, which a URL parser may put together from pieces.
    let mentions = typed.replace(['\t', '\r'], "").to_lowercase().matches(PASSWORD).count();
    if (has_login || is_password) && mentions == 1 {
        let error = address.url().err().map(|it| it.to_string());
        let shown = format!("{address:?} {} {error:?}", address.as_base());
        assert!(!shown.contains(PASSWORD), "{shown}");
    }
}

pub fn check_redirects<'a>(typed: &str, locations: impl Iterator<Item = &'a str>) {
    let Ok(mut chain) = RedirectChain::new(&Address::new(typed)) else { return };
    let (home, given) = (chain.url().origin(), password(chain.request().as_str()));
    for location in locations {
        chain.note_answer(StatusCode::FOUND);
        if let Err(error) = chain.redirect(location) {
            let is_shown =
                given.as_deref() == Some(PASSWORD) && error.to_string().contains(PASSWORD);
            assert!(!is_shown, "{error}");
            return;
        }
        let request = chain.request();
        assert!(matches!(request.scheme(), "http" | "https"), "{request}");
        let is_sent = given.is_some() && password(request.as_str()) == given;
        assert!(!is_sent || request.origin() == home, "{request}");
    }
}

fn password(url: &str) -> Option<String> {
    Some(percent_decode_str(Url::parse(url).ok()?.password()?).decode_utf8().ok()?.into())
}
