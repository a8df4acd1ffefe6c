//! Enclosures, transcripts and chapters.

use super::{host::*, show::*};
use crate::{
    support::{Ran, Sandbox},
    web::{
        origin::{Origin, http, typed, without_proxies},
        rss, self_link,
    },
};

type Fault = fn(&Request) -> Reply;

const TEXTS: &str = "<podcast:transcript url='HOST/1.vtt' type='text/vtt'/>\
    <podcast:chapters url='HOST/1.json' type='application/json+chapters'/>";

#[test]
fn a_sound_show_passes_each_directory() {
    let host = host_of(show(&episode(1, "HOST/go", TEXTS).replace("/go", "/go/1.mp3")), |it| {
        (it.path == "/go/1.mp3").then(|| it.redirect(302, "/1.mp3"))
    });
    for options in ["", "--profile apple", "--profile spotify"] {
        let feed = check(&host, options).finds(0, "").leaves_unchecked(0).feed;
        assert_eq!(feed["online"]["links"], 5);
        assert_eq!(feed["online"]["artwork"]["format"], "image/png");
        assert_eq!(feed["online"]["artwork"]["width"], 1400);
        assert_eq!([0, 1].map(|it| &feed["directories"][it]["outcome"]), ["passed"; 2]);
    }
}

#[test]
fn without_the_option_only_the_feed_is_fetched() {
    let host = host_of(show(&episodes(2, "HOST")), |_| None);
    Ran::of(&mut without_proxies(Sandbox::new().command(&["feed", &host.at("/feed")]))).exits(0);
    assert_eq!(host.requests("/").len(), 1);
}

#[test]
fn each_fault_of_an_episode_is_named() {
    let (advice, refused, broken) = ([0, 0], [0, 1], [1, 1]);
    let faults: [(Fault, _, _, _); 16] = [
        (|it| it.answer("404 Not Found", PAGE), broken, "MediaUnreachable", "HTTP 404"),
        (|it| it.redirect(302, "/gone"), broken, "MediaUnreachable", "/gone: the server answered"),
        (|it| it.redirect(302, "/1.mp3"), broken, "MediaUnreachable", "more than 10 times"),
        (|it| it.redirect(302, "file:///1.mp3"), broken, "MediaUnreachable", "must begin with"),
        (|_| Reply::Last(http("200 OK", mp3(1))[..99].into()), broken, "MediaUnreachable", "early"),
        (|it| it.file("audio/mpeg", PAGE), broken, "NotMedia", "leads to an HTML page"),
        (|it| it.file("audio/mpeg", b""), broken, "NotMedia", "leads to an empty file"),
        (|it| it.file("audio/mpeg", b"\xFF\xD8\xFF\xE0\0"), broken, "NotMedia", "a JPEG image"),
        (|it| it.file("audio/mpeg", b"PK\x03\x04\x14\0"), broken, "NotMedia", "a `.zip` file"),
        (
            |it| if it.method == "HEAD" { it.answer("405 No", "") } else { serve_file(it) },
            refused,
            "HeadNotSupported",
            "HTTP 405",
        ),
        (|it| it.whole("audio/mpeg", &mp3(1)), refused, "RangesNotSupported", "status 200"),
        (
            |it| it.header("range").map_or(serve_file(it), |_| it.answer("501 No", "")),
            refused,
            "RangesNotSupported",
            "status 501",
        ),
        (|it| it.answer("206 Part", mp3(1)), refused, "RangesNotSupported", "`Content-Range`"),
        (
            |it| it.file("audio/mpeg", &[b"\0\0\0\x20ftypM4A ", &mp3(1)[12..]].concat()),
            advice,
            "FileTypeMismatch",
            "is an MP4 or M4A file, but the feed gives its type as `audio/mpeg`",
        ),
        (|it| it.file("text/html", &mp3(1)), advice, "ServedTypeMismatch", "as `text/html`"),
        (
            |it| it.file("audio/mpeg", &mp3(1)[..5000]),
            advice,
            "EnclosureLengthMismatch",
            "5,000 bytes, but the feed says 200,001",
        ),
    ];
    for (fault, [plainly, for_apple], name, phrase) in faults {
        let host = faulty("/1.mp3", fault);
        let checked = check(&host, "").finds(plainly, name).says(phrase).leaves_unchecked(0);
        let message = checked.message(name).unwrap();
        assert_eq!((&message["line"], &message["item"]["title"]), (&8.into(), &"Episode 1".into()));
        let checked = check(&host, "--profile apple").finds(for_apple, name);
        assert_eq!(checked.ran.stdout.contains("podcasters.apple.com"), for_apple == 1, "{name}");
    }
}

#[test]
fn spotify_refuses_a_dead_episode_and_not_a_host_without_ranges() {
    let dead = faulty("/1.mp3", |it| it.answer("410 Gone", ""));
    check(&dead, "--profile spotify").finds(1, "MediaUnreachable").says("only reported");
    let plain = faulty("/1.mp3", |it| it.whole("audio/mpeg", &mp3(1)));
    check(&plain, "--profile spotify").finds(0, "RangesNotSupported");
}

#[test]
fn an_episode_that_is_not_of_its_type_passes_no_directory() {
    let outcomes =
        |checked: Checked| [0, 1].map(|it| checked.feed["directories"][it]["outcome"].clone());
    let silence = faulty("/1.mp3", |it| it.file("audio/mpeg", &[0; LENGTH + 1]));
    assert_eq!(outcomes(check(&silence, "").finds(0, "FileTypeMismatch")), ["unknown"; 2]);
    assert_eq!(outcomes(check(&silence, "--allow FileTypeMismatch")), ["unknown"; 2]);
    let feed = show(&episode(1, "HOST/1.mp3", &TEXTS.replace("1.vtt", "2.json")));
    let transcript = check(&host_of(feed, |_| None), "").finds(0, "FileTypeMismatch");
    assert_eq!(outcomes(transcript), ["passed"; 2]);
}

#[test]
fn a_file_whose_compression_cannot_be_undone_is_not_taken_for_broken() {
    let host = faulty("/1.mp3", |it| it.file("audio/mpeg\nContent-Encoding: br", b"?"));
    check(&host, "").finds(2, "LinkNotChecked").says("compressed with `br`");
}

#[test]
fn the_habits_of_real_hosts_are_no_faults() {
    let habits: [Fault; 7] = [
        |it| it.file("audio/mpeg\nContent-Encoding: aws-chunked", &mp3(1)),
        |it| it.file("audio/mpeg\nContent-Encoding: UTF-8", &mp3(1)),
        |it| it.file("application/octet-stream", &mp3(1)),
        |it| it.file("binary/octet-stream", &mp3(1)),
        |it| it.file("Audio/MP3; charset=binary", &[b"ID3\x04\0", &mp3(1)[5..]].concat()),
        |it| match serve_file(it) {
            Reply::Whole(bytes) => Reply::Last(bytes),
            other => other,
        },
        // It sends a body in answer to HEAD.
        |it| match &*it.method {
            "HEAD" => Reply::Whole(http("200 OK", mp3(1))),
            _ => serve_file(it),
        },
    ];
    for habit in habits {
        check(&faulty("/1.mp3", habit), "--profile apple").finds(0, "");
    }
}

#[test]
fn a_length_may_differ_by_what_advertisements_add() {
    let level = |url: &str, added| {
        let host = host_of(show(&episode(1, url, "")), move |it| match &*it.path {
            "/go.mp3" => Some(it.redirect(302, "/1.mp3")),
            "/1.mp3" => Some(it.file("audio/mpeg", &mp3(added))),
            _ => None,
        });
        check(&host, "").message("EnclosureLengthMismatch").map(|it| it["level"].clone())
    };
    assert_eq!(level("HOST/1.mp3", 1), None);
    assert_eq!(level("HOST/1.mp3", LENGTH / 20), Some("info".into()));
    assert_eq!(level("HOST/1.mp3", LENGTH / 3), Some("warning".into()));
    assert_eq!(level("HOST/go.mp3", LENGTH / 3), None);
    assert_eq!(level("HOST/go.mp3", LENGTH), Some("warning".into()));
}

#[test]
fn a_blog_is_held_to_no_podcast_rule() {
    let posts = episodes(2, "HOST");
    let host = host_of(rss(&(self_link("HOST/feed") + &posts)), |it| match &*it.path {
        "/1.mp3" => Some(it.whole("audio/mpeg", &mp3(1))),
        "/2.mp3" => Some(it.answer("404 Not Found", "")),
        _ => None,
    });
    check(&host, "").finds(1, "MediaUnreachable");
    assert!(host.requests("/").iter().all(|it| it.method == "GET"));
}

#[test]
fn transcripts_and_chapters_are_held_to_their_types_and_to_cors() {
    let faults: [(_, Fault, _, _); 8] = [
        ("/1.vtt", |it| it.answer("404 Not Found", ""), "AttachmentUnreachable", "transcript"),
        ("/1.json", |it| it.answer("500 Oops", ""), "AttachmentUnreachable", "chapters"),
        ("/1.vtt", |it| it.file("text/vtt", VTT), "MissingCors", "127.0.0.1 sends no"),
        ("/1.vtt", |it| it.redirect(301, "/2.vtt"), "MissingCors", "127.0.0.1 sends no"),
        (
            "/1.vtt",
            |it| it.file(&format!("text/vtt\n{CORS}"), b"1\n00:00:00,000 --> 00:00:01,000\n"),
            "FileTypeMismatch",
            "is SubRip (SRT)",
        ),
        ("/1.json", |it| it.file(&format!("text/html\n{CORS}"), PAGE), "FileTypeMismatch", "HTML"),
        (
            "/1.vtt",
            |it| it.file(&format!("text/html\n{CORS}"), VTT),
            "ServedTypeMismatch",
            "WebVTT",
        ),
        (
            "/1.vtt",
            |it| {
                let origin = it.header("origin").unwrap();
                it.whole(&format!("text/plain\nAccess-Control-Allow-Origin: {origin}"), VTT)
            },
            "",
            "served as `text/plain`",
        ),
    ];
    for (path, fault, name, phrase) in faults {
        let feed = show(&episode(1, "HOST/1.mp3", TEXTS));
        let host = host_of(feed, move |it| (it.path == path).then(|| fault(it)));
        check(&host, "--profile apple").finds(0, name).says(phrase);
    }
}

#[test]
fn the_newest_episodes_are_checked_and_the_output_says_how_many() {
    let host = host_of(show(&episodes(12, "HOST")), |it| {
        (it.path == "/2.mp3").then(|| it.answer("404 Not Found", ""))
    });
    let sandbox = Sandbox::new();
    let text = sandbox.command(&["feed", &host.at("/feed"), "--online"]);
    let ran = Ran::of(&mut without_proxies(text)).exits(0);
    ran.says(&["12 links checked, from the newest 10 of 12 episodes"]);
    assert_eq!(host.requests("/2.mp3").len(), 0);
    check(&host, "--episodes 11").finds(1, "MediaUnreachable");
    assert_eq!(check(&host, "--episodes all").feed["online"]["episodes"], 12);
    sandbox.run(&["feed", "-", "--online", "--episodes", "0"]).exits(2).says(&["above 0"]);
}

#[test]
fn a_link_over_https_needs_a_trusted_certificate() {
    let sandbox = Sandbox::new();
    let secure = Origin::secure(&sandbox, |_, _| typed("audio/mpeg", mp3(1)));
    let host = host_of(show(&episode(1, &secure.at("/1.mp3"), "")), |_| None);
    check(&host, "").finds(1, "MediaUnreachable").says("certificate is not trusted");
    let mut trusting = command(&sandbox, &host.at("/feed"), "");
    Checked::of(trusting.env("SSL_CERT_FILE", "certificate.pem")).finds(0, "RangesNotSupported");
}

#[test]
fn the_attachments_of_a_json_feed_are_followed_and_no_directory_takes_it() {
    let feed = serde_json::json!({
        "version": "https://jsonfeed.org/version/1.1", "title": "Tides",
        "home_page_url": "HOST/", "feed_url": "HOST/feed",
        "items": [{
            "id": "1", "content_text": "Ebb.",
            "attachments": [{"url": "HOST/gone", "mime_type": "audio/mpeg"}],
        }],
    });
    let host = host_of(feed.to_string(), |_| None);
    let checked = check(&host, "").leaves_unchecked(0);
    assert_eq!(checked.feed["online"]["links"], 2);
    assert_eq!(checked.message("MediaUnreachable").unwrap()["level"], "error");
    for profile in ["apple", "spotify", "podcast"] {
        let checked = check(&host, &format!("--profile {profile}"));
        assert_eq!(checked.message("PodcastNotRss").unwrap()["level"], "error");
    }
}

#[test]
fn a_broken_link_is_not_called_a_fault_in_the_rss() {
    let (sandbox, host) = (Sandbox::new(), faulty("/1.mp3", |it| it.answer("404 Not Found", "")));
    let mut command = without_proxies(sandbox.command(&["feed", &host.at("/feed"), "--online"]));
    Ran::of(&mut command).exits(1).says(&["not valid under the online checks, 1 error"]);
}
