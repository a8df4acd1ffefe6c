//! A password in an address goes to its own origin, and into nothing that we write.

use super::{
    fields,
    origin::{Origin, http, typed, without_proxies},
    rss, self_link,
    server::{FORM, Server, encoded},
};
use crate::support::{Ran, Sandbox};

/// Every password here has this word, in no escaped form.
const WORD: &str = "swordfish";
const AUTHORIZATION: &str = "Basic bWU6c3dvcmRmaXNo";

fn with_password(url: &str, password: &str) -> String {
    url.replacen("://", &format!("://me:{password}@"), 1)
}

fn feed(arguments: &[&str]) -> Ran {
    Ran::of(&mut without_proxies(Sandbox::new().command(&[&["feed"], arguments].concat())))
}

/// Looks for the start of the word, since a quotation may be cut short.
#[track_caller]
fn assert_hidden(written: &str) {
    assert!(!written.contains(&WORD[..6]), "{written}");
}

#[track_caller]
fn assert_not_printed(arguments: &[&str], code: i32) {
    for format in ["text", "json", "github"] {
        let ran = feed(&[arguments, &["--format", format]].concat()).exits(code);
        assert_hidden(&(ran.stdout + &ran.stderr));
    }
}

#[track_caller]
fn assert_not_served(server: &Server, form: &str) {
    for output in ["html", "json", "soap12"] {
        let form = format!("output={output}&{form}");
        for reply in [
            server.post("", FORM, &form),
            server.get(&format!("/check.cgi?{form}")),
            server.get(&format!("/missing?{form}")),
        ] {
            assert_hidden(&(reply.head + &reply.body));
        }
    }
}

#[track_caller]
fn assert_not_written(server: &Server, url: &str, code: i32) {
    assert_not_printed(&[url], code);
    assert_not_served(server, &format!("url={}", encoded(url)));
}

#[test]
fn any_password_is_sent_and_not_written() {
    let server = Server::start(&["--allow-private"]);
    for (password, authorization) in [
        (WORD, AUTHORIZATION),
        ("swordfish%2F%40%ff", "Basic bWU6c3dvcmRmaXNoL0D/"),
        ("a@b:swordfish é&\"%", "Basic bWU6YUBiOnN3b3JkZmlzaCDDqSYiJQ=="),
    ] {
        let origin = Origin::new(|_, _| typed("text/xml", rss(&self_link("https://example.org/"))));
        assert_not_written(&server, &with_password(&origin.at("/feed"), password), 0);
        let requests = origin.requests();
        assert!(requests.iter().all(|it| it.contains(authorization)), "{requests:?}");
    }
}

#[test]
fn a_faulty_address_is_named_without_its_password() {
    let server = Server::start(&["--allow-private"]);
    let origin = Origin::new(|_, _| http("401 Unauthorized", ""));
    let host = origin.url.trim_start_matches("http://");
    for start in [
        "http://me:swordfish",
        "http://me:swordfish/1",
        "http://me:swordfish?1",
        "http://me:swordfish#1",
        "http://me:swordfish\\1",
        "feed://me:swordfish",
        "feed:http://me:swordfish",
        "http//me:swordfish",
        "//me:swordfish",
        "me:swordfish",
    ] {
        assert_not_written(&server, &format!("{start}@{host}/feed"), 2);
    }
    for rest in ["", "[::1/", "127.0.0.1:99999/", &format!("{host}/{}", "a".repeat(9000))] {
        assert_not_written(&server, &format!("http://me:swordfish@{rest}"), 2);
    }
    let url = with_password(&origin.url, WORD);
    assert_not_printed(&[&format!("{url}/{}", "a".repeat(70_000))], 2);
    assert_not_served(&Server::start(&[]), &format!("url={}", encoded(&url)));
    feed(&[&with_password(&origin.url, "a/b")]).says(&["http://***@127.0.0.1", "percent-encode"]);
}

#[test]
fn a_password_that_the_origin_repeats_is_not_written() {
    let server = Server::start(&["--allow-private"]);
    let origin = Origin::new(|origin, path| {
        let own = with_password(origin, WORD);
        let moved = |to: String| http(&format!("301 Moved\nLocation: {to}"), "");
        match path {
            "/moved" => moved(format!("{own}/feed?key={WORD}")),
            "/lost" => moved(format!("{own}/gone?key={WORD}")),
            "/ftp" => moved(own.replace("http:", "ftp:")),
            "/broken" => moved(format!("{own}99999")),
            "/gone?key=swordfish" => http("410 Gone", ""),
            "/page" => {
                let link = "<link rel=alternate type=application/rss+xml href";
                typed("text/html", format!("<!doctype html>{link}=feed>{link}={own}/?{WORD}>"))
            }
            _ => {
                // A value is cut at 200 characters, which here is within the password.
                let long = format!("<ttl>{}{WORD}</ttl>", "x".repeat(194));
                let relative = format!("<atom:link rel='self' xml:base='{own}/a/' href='b'/>");
                let item = format!("<item><link>{own}/high water</link></item>");
                let names = format!("<{WORD}/><language {WORD}=''>en</language>");
                typed("text/xml", rss(&[long, relative, names, item].concat()))
            }
        }
    });
    for (path, code) in
        [("/feed", 1), ("/moved", 1), ("/page", 1), ("/lost", 2), ("/ftp", 2), ("/broken", 2)]
    {
        assert_not_written(&server, &with_password(&origin.at(path), WORD), code);
    }
}

#[test]
fn a_password_in_the_address_of_a_file_is_not_written_and_not_compared() {
    let (server, sandbox) = (Server::start(&[]), Sandbox::new());
    let (plain, other) = ("https://example.org/feed", "https://example.org/other");
    let base = with_password(plain, WORD);
    for (link, is_right) in [(plain, true), (&base, true), (other, false)] {
        let text = rss(&self_link(link));
        let file = sandbox.write("feed.xml", &text).display().to_string();
        assert_not_printed(&[&file, "--base", &base, "--deny-warnings"], (!is_right).into());
        assert_not_served(&server, &format!("url={}&rawdata={}", encoded(&base), encoded(text)));
    }
    for faulty in ["https://me:swordfish/1@example.org", "me:swordfish @example.org"] {
        assert_not_printed(&["-", "--base", faulty], 2);
    }
}

#[test]
fn a_password_in_the_name_of_an_upload_is_not_written() {
    let part = |name: &str, value: &str| {
        format!("--b\r\nContent-Disposition: form-data; name={name}\r\n\r\n{value}\r\n")
    };
    let url = part("url", &with_password("https://example.org/feed", WORD));
    let file = part(&format!("file; filename=\"feed-{WORD}.xml\""), &rss(""));
    let (server, body) = (Server::start(&[]), format!("{url}{file}--b--\r\n"));
    let reply = server.post("output=json", "multipart/form-data; boundary=b", body);
    assert_hidden(&reply.is(200, &["feed-*********.xml"]).body);
}

#[test]
fn a_password_follows_redirects_within_its_origin_and_no_further() {
    let other = Origin::new(|_, _| typed("text/xml", rss("")));
    let away = other.url.clone();
    let origin = Origin::new(move |origin, path| {
        let to = match path {
            "/relative" => "/absolute".into(),
            "/absolute" => format!("{origin}/away"),
            "/away" => away.clone(),
            "/passed-on" => with_password(&away, WORD),
            _ => with_password(&away, "theirs"),
        };
        http(&format!("302 Found\nLocation: {to}"), "")
    });
    for path in ["/relative", "/passed-on", "/theirs"] {
        feed(&[&with_password(&origin.at(path), WORD)]).exits(0);
    }
    assert!(origin.requests().iter().all(|it| it.contains(AUTHORIZATION)));
    let requests = other.requests();
    let logins: Vec<_> = requests.iter().map(|it| it.split("Basic ").nth(1)).collect();
    assert!(matches!(logins[..], [None, None, Some(it)] if it.starts_with("bWU6dGhlaXJz")));
}

#[test]
fn the_form_leads_to_a_link_only_for_an_address_without_a_password() {
    let server = Server::start(&["--allow-private"]);
    let origin = Origin::new(|_, _| typed("text/xml", rss("")));
    server.get("/").is(200, &[r#"action="check.cgi?redirect=1" method="post""#]);
    let post = |url: &str| {
        server.post("redirect=1", FORM, format!("url={}&profile=podcast", encoded(url)))
    };
    let link = origin.url.replace(':', "%3A").replace('/', "%2F");
    post(&origin.url).is(303, &[&format!("location: check.cgi?url={link}&profile=podcast")]);
    let reply = post(&with_password(&origin.url, WORD)).is(200, &["type them again"]);
    assert_hidden(&(reply.head + &reply.body));
}

#[test]
fn the_password_of_a_proxy_is_not_written() {
    let proxy = Origin::new(|_, _| http("407 Proxy Authentication Required", ""));
    let origin = Origin::new(|_, _| Vec::new());
    let sound = with_password(&proxy.url, WORD);
    for setting in [&sound, &sound.replace("http:", "ftp:"), &sound.replace(WORD, "swordfish é")] {
        for url in [origin.url.clone(), origin.url.replace("http:", "https:")] {
            let (sandbox, url) = (Sandbox::new(), with_password(&url, "swordfish2"));
            let mut command = without_proxies(sandbox.command(&["feed", "--format=json", &url]));
            let ran = Ran::of(command.env("all_proxy", setting)).exits(2);
            assert_hidden(&(ran.stdout + &ran.stderr));
        }
    }
    assert!(proxy.requests()[0].contains(AUTHORIZATION));
    assert_hidden(&proxy.requests().concat());
}

#[test]
fn a_file_keeps_a_name_that_looks_like_a_login() {
    let sandbox = Sandbox::new();
    sandbox.write("12:00@home.xml", rss(&self_link("https://example.org/feed")));
    let document = sandbox.run(&["feed", "--format=json", "12:00@home.xml"]).exits(0).json();
    assert_eq!(document["feeds"][0]["source"], "12:00@home.xml");
    assert!(fields(&document, "name").is_empty());
}

#[test]
fn the_password_of_either_copy_is_not_written_by_a_comparison() {
    let origin = Origin::new(|_, path| {
        let key = if path == "/private" { WORD } else { "none" };
        let item =
            format!("<item><title>Monday</title><guid>https://example.org/{key}</guid></item>");
        if path == "/gone" { http("404 Not Found", "") } else { typed("text/xml", rss(&item)) }
    });
    let (private, public) = (with_password(&origin.at("/private"), WORD), origin.at("/public"));
    for [new, old] in [[&public, &private], [&private, &public]] {
        feed(&[new, "--previous", old]).says(&["ChangedGuid"]);
        assert_not_printed(&[new, "--previous", old], 0);
    }
    assert_not_printed(&[&public, "--previous", &with_password(&origin.at("/gone"), WORD)], 2);
    for request in origin.requests() {
        assert_eq!(request.contains(AUTHORIZATION), !request.contains("/public"), "{request}");
    }
}
