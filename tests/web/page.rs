//! What the page holds, and how its one form is read.

use super::{
    origin::{Origin, typed},
    rss,
    server::{FORM, Reply, Server, encoded},
};

/// A show whose episodes each have a bad duration of their own.
fn show(episodes: usize) -> String {
    let episode = |it| {
        format!(
            "<item><title>Tide {it}.</title><guid>https://example.org/{it}</guid>\n\
             <i:duration>{it} ebbs</i:duration></item>\n"
        )
    };
    let namespace = "<rss xmlns:i='http://www.itunes.com/dtds/podcast-1.0.dtd'";
    rss(&String::from_iter((0..episodes).map(episode))).replacen("<rss", namespace, 1)
}

/// What lies between the start of one section and the next.
fn section<'a>(page: &'a str, id: &str) -> &'a str {
    let (_, rest) = page.split_once(&format!("<section id=\"{id}\"")).unwrap();
    rest.split("<section").next().unwrap()
}

fn page_of(feed: String) -> String {
    Server::start(&[]).post("output=html", "text/xml", feed).is(200, &[]).body
}

fn text_in_box(reply: &Reply) -> &str {
    let (_, rest) = reply.body.split_once("<textarea").unwrap();
    rest.split_once(">\n").unwrap().1.split_once("</textarea>").unwrap().0
}

#[test]
fn each_of_20_000_faults_has_its_own_value_and_episode_under_the_least_memory() {
    let server = Server::start(&["--max-size", "3"]);
    let page = server.post("output=html", "text/xml", show(20_000)).is(200, &[]).body;
    let messages = page.split("<article").skip(1).find(|it| it.contains(" ebbs")).unwrap();
    let (messages, _) = messages.split_once("</article>").unwrap();
    assert_eq!(messages.matches("class=\"fix").count(), 1);
    for (view, separator) in [
        (messages, "<li>"),
        (section(&page, "episodes"), "<h3 "),
        (section(&page, "source"), "<h3 "),
    ] {
        let places: Vec<_> = view.split(separator).skip(1).collect();
        assert_eq!(places.len(), 20_000);
        // The first place's value is in the message's heading.
        for (number, place) in places.into_iter().enumerate().skip(1) {
            let facts = [format!("Tide {number}."), format!("<code>{number} ebbs</code>")];
            assert!(facts.iter().all(|it| place.contains(it)), "{place}");
        }
    }
    assert_eq!(page.matches("<mark>&lt;i:duration").count(), 20_000);
}

#[test]
fn what_the_page_has_no_room_for_is_counted() {
    let server = Server::start(&["--max-size", "1"]);
    let feed = rss(&"<item><title>Ebb</title><x/></item>".repeat(28_000));
    let notices = ["This list and the source leave out", "27,999 more places"];
    server.post("output=html", "text/xml", feed).is(200, &notices);
    let feed = rss(&"<x/>".repeat(60_000));
    server.post("output=html", "text/xml", feed).is(200, &["leaves out 10,000 places"]);
    let feed = rss(&String::from_iter((0..60_000).map(|it| format!("<x{it}/>"))));
    server.post("output=html", "text/xml", feed).is(200, &["more faults than a page can hold"]);
}

#[test]
fn the_button_chooses_the_input_and_without_one_an_address_only_checks_the_self_link() {
    let server = Server::start(&["--allow-private"]);
    let titled = |title: &str| rss("").replace("Tides", title);
    let origin = Origin::new(move |_, _| typed("text/xml", titled("Fetched")));
    let url = ("name=\"url\"", origin.url.clone());
    let text = ("name=\"rawdata\"", titled("Pasted"));
    let file = ("name=\"file\"; filename=\"a.xml\"", titled("Uploaded"));
    for (button, parts, title) in [
        ("", vec![&url, &text], "Pasted"),
        ("text", vec![&url, &text, &file], "Pasted"),
        ("file", vec![&url, &text, &file], "Uploaded"),
        ("url", vec![&text], "Pasted"),
        ("text", vec![&url, &file], "Uploaded"),
        ("url", vec![&url, &text, &file], "Fetched"),
    ] {
        assert!(origin.requests().is_empty());
        let parts: Vec<_> = parts.iter().map(|(name, it)| (*name, it.as_bytes())).collect();
        let reply = server.post_parts(&format!("output=json&use={button}"), &parts);
        assert_eq!(reply.json()["feeds"][0]["summary"]["title"], title);
    }
}

#[test]
fn only_the_page_takes_pasted_text_for_an_address() {
    let server = Server::start(&["--allow-private"]);
    let origin = Origin::new(|_, _| typed("text/xml", rss("")));
    let form = format!("rawdata={}", encoded(format!(" {}\r\n", origin.url)));
    server.post("output=json", FORM, &form).is(200, &["\"valid\": false"]);
    assert!(origin.requests().is_empty());
    server.post("", FORM, &form).is(200, &["Valid RSS"]);
    server
        .post("redirect=1&profile=apple&online=1", FORM, &form)
        .is(303, &["&profile=apple&online=1"]);
}

#[test]
fn text_comes_back_after_a_refusal_or_the_page_says_why_not() {
    let server = Server::start(&["--max-size", "1"]);
    let text = "é".repeat(400_000);
    let post = |query, text: &[u8]| {
        server.post_part(&format!("output=html&{query}"), "name=\"rawdata\"", text)
    };
    assert!(text_in_box(&post("", text.as_bytes()).is(200, &[])) == text);
    assert!(text_in_box(&post("profile=radio", text.as_bytes()).is(400, &[])) == text);
    assert_eq!(text_in_box(&post("rawdata=a", b"b").is(400, &["one feed at a time"])), "a");
    for (text, status, notice) in [
        (text.repeat(2).as_bytes(), 413, "could not keep it"),
        (b"a\0", 200, "has a NUL character"),
        (b"a\xE9", 200, "Your text is not UTF-8"),
    ] {
        assert_eq!(text_in_box(&post("", text).is(status, &[notice])), "");
    }
}

#[test]
fn audio_has_no_source_and_a_web_page_has_only_its_feeds() {
    let server = Server::start(&["--allow-private"]);
    let origin = Origin::new(|_, path| match path {
        "/a.mp3" => typed("audio/mpeg", b"ID3\x03\0\0\0\0\0\0\xFF\xFB\x90\x64"),
        _ => typed(
            "text/html",
            "<!doctype html><link rel=alternate type=application/rss+xml href=f>",
        ),
    });
    let check =
        |path| server.get(&format!("/check.cgi?profile=apple&url={}", encoded(origin.at(path))));
    assert!(!check("/a.mp3").is(200, &["This is audio"]).body.contains("id=\"source\""));
    let page = check("/").is(200, &["It links to 1 feed", "%2Ff&amp;profile=apple"]).body;
    assert!(!page.contains("<section"), "{page}");
}

#[test]
fn the_preview_shows_no_password() {
    let server = Server::start(&["--allow-private"]);
    let feed = show(1).replace("Tide 0.", "swordfish").replace("ebbs", "swordfish");
    let origin = Origin::new(move |_, _| typed("text/xml", &feed));
    let url = origin.url.replace("//", "//me:swordfish@");
    let page = server.post("", FORM, format!("url={}", encoded(url))).is(200, &[]).body;
    assert!(section(&page, "preview").contains("0 *********") && !page.contains("swordfish"));
}

#[test]
fn a_place_with_a_fix_of_its_own_shows_it_by_episode_and_in_the_source() {
    let item = |day| {
        format!("<item><title>Ebb</title><pubDate>Mon, {day} Jan 2025 06:00 GMT</pubDate></item>\n")
    };
    let page = page_of(rss(&(item("01") + &item("02"))));
    for view in ["episodes", "source"].map(|id| section(&page, id)) {
        let (_, fix) = view.split_once("<span class=\"fix\">").unwrap();
        assert!(fix.split("</a>").next().unwrap().contains("<code>Thu</code>"), "{view}");
    }
}

#[test]
fn a_place_far_along_a_line_has_its_column() {
    let feed = rss(&format!("<!--{}--><ttl>soon</ttl>", "tide ".repeat(100))).replace('\n', "");
    let column = feed.find("<ttl>").unwrap() + 1;
    let page = page_of(feed);
    assert!(section(&page, "errors").contains(&format!("Line 1 <small>column {column}<")));
}

#[test]
fn a_directory_does_not_say_of_all_places_what_is_true_of_the_first() {
    let item = |it| format!("<item><title>Ebb</title><guid>https://example.org/{it}</guid></item>");
    let feed = rss(&String::from_iter([1, 1, 2, 2, 3, 3].map(item)));
    let page = Server::start(&[]).post("output=html&profile=apple", "text/xml", feed).body;
    let cards = section(&page, "directories");
    let reason = cards.split("<li>").find(|it| it.contains("example.org/1")).unwrap();
    assert!(reason.contains("And 2 more places."), "{reason}");
}

#[test]
fn an_empty_form_is_refused_without_the_names_of_its_fields() {
    let server = Server::start(&[]);
    server.post("redirect=1", FORM, "url=&use=url").is(400, &["The form is empty"]);
    server.post("output=json", FORM, "url=").is(400, &["`rawdata`"]);
}

#[test]
fn the_links_on_a_missing_page_lead_back_from_its_folder() {
    let server = Server::start(&[]);
    for (path, root) in [("/a", ""), ("/a/", "../"), ("/a/b/c", "../../"), (&"/a".repeat(99), "/")]
    {
        let links = ["href=\"ROOTstyle.css", "src=\"ROOTicon.svg", "action=\"ROOTcheck.cgi"];
        let links = links.map(|it| it.replace("ROOT", root));
        let home = format!("\"home\" href=\"{}\"", if root.is_empty() { "./" } else { root });
        let page = server.get(&format!("{path}?output=html&a=b/c"));
        page.is(404, &links.each_ref().map(String::as_str)).is(404, &[&home]);
    }
}

#[test]
fn a_mistyped_address_that_is_pasted_shows_no_password() {
    let server = Server::start(&[]);
    for address in ["http://me:swordfish@127.0.0.1:99999/", "http://me:swordfish@127.0.0.1/a b"] {
        let page = server.post("", FORM, format!("rawdata={}", encoded(address))).body;
        assert!(page.contains("Nothing was checked") && !page.contains("swordfish"), "{page}");
    }
}

#[test]
fn a_directorys_rule_is_given_once_for_all_places_and_says_nothing_of_rss() {
    let feed = rss(&"<item><title>Ebb</title></item>".repeat(3));
    let reply = Server::start(&[]).post("output=html&profile=apple", "text/xml", feed);
    let page = reply.is(200, &["<h1>Not valid under the chosen rules<"]).body;
    let entry = page.split("<article").find(|it| it.contains("MissingGuid")).unwrap();
    let (entry, _) = entry.split_once("</article>").unwrap();
    assert_eq!(entry.matches("Apple Podcasts refuses this. <a href=\"https://").count(), 1);
    assert!(!page.contains("by a rule that is"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_page_takes_little_more_memory_than_its_report_and_its_own_bytes() {
    let [(without_page, _), (peak, size)] = ["output=soap12", "output=html"].map(|query| {
        let server = Server::start(&[]);
        let size = server.post(query, "text/xml", show(10_000)).is(200, &[]).body.len();
        (server.peak_memory(), size)
    });
    assert!(peak < without_page + 3 * size, "{peak} bytes for {size}, against {without_page}");
}
