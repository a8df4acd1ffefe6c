//! `xmlassay feed`.

use std::fs::File;

use serde_json::{Value, json};

use crate::support::{Ran, Sandbox, items};

/// A feed that is faultless but for what is put on its third line.
fn rss(extra: &str) -> String {
    format!(
        "<rss version=\"2.0\" xmlns:atom=\"http://www.w3.org/2005/Atom\"><channel><title>a</title>\n\
        <link>https://example.org/</link><description/><atom:link rel=\"self\" href=\"https://example.org/feed\"/>\n\
        {extra}\n</channel></rss>\n"
    )
}

fn sandbox(extra: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("feed.xml", rss(extra));
    sandbox
}

const NO_GUID: &str = "<item><title>b</title></item>";

#[test]
fn a_message_shows_its_line_and_its_fix() {
    let enclosure = r#"<enclosure url="https://example.org/a" length="1" type="mp3"/>"#;
    let item = |n| format!("<item><title>潮</title><guid>urn:a:{n}</guid>\n\t{enclosure}</item>");
    let sandbox = sandbox(&(item(1) + &item(2)));
    let ran = sandbox.run(&["feed", "feed.xml", "--allow", "invalidpermalink"]).exits(1);
    let lines: Vec<_> = ran.stdout.lines().collect();
    let heading =
        "error[InvalidMIMEAttribute]: the `type` of `enclosure` must be a media type, not `mp3`";
    assert_eq!(lines[..3], [heading, " --> feed.xml:4:52", "  |"]);
    let column = |line: &str, mark| line[..line.find(mark).unwrap()].chars().count();
    assert_eq!(column(lines[3], "type="), column(lines[4], "^^^^^^^^^^"));
    assert_eq!(
        lines[5..],
        [
            "  = in: the item \"潮\"",
            "  = help: give the file's media type, such as `audio/mpeg` for an MP3",
            "  = note: 2 times in all, next at 5:52",
            "",
            "feed.xml: not valid RSS, 1 error",
            "  title       a",
            "  has         2 items",
            "For every place, each with its own value: --all",
            "For the rule behind a message: xmlassay feed --explain InvalidMIMEAttribute",
        ]
    );
}

#[test]
fn a_long_line_is_shown_in_part_and_as_text() {
    let padding = "<category>a</category>".repeat(500);
    let sandbox = sandbox(&format!("{padding}<ttl>\u{9b}2J\u{202e}</ttl>{padding}"));
    let ran = sandbox.run(&["feed", "feed.xml"]).exits(1).says(&[r"<ttl>\u{9b}2J\u{202e}</ttl>"]);
    assert!(ran.stdout.lines().all(|line| line.chars().count() < 130), "{}", ran.stdout);
    assert!(!ran.stdout.contains(['\u{9b}', '\u{202e}', '\x1b']));
}

#[test]
fn an_unseen_character_in_a_value_is_spelt_out() {
    let sandbox = sandbox("<pubDate>02\u{A0}Jan 2024 10:00 GMT</pubDate>");
    sandbox.run(&["feed", "feed.xml"]).exits(1).says(&[r"not `02\u{a0}Jan 2024 10:00 GMT`"]);
}

#[test]
fn warnings_fail_only_when_denied() {
    let sandbox = sandbox(NO_GUID);
    sandbox.run(&["feed", "feed.xml"]).exits(0).says(&["valid RSS, 1 warning"]);
    sandbox.run(&["feed", "feed.xml", "--deny-warnings"]).exits(1);
    sandbox.run(&["feed", "feed.xml", "--deny-warnings", "--allow", "MissingGuid"]).exits(0);
    sandbox.run(&["feed", "feed.xml", "--allow", "MisingGuid"]).exits(2).says(&["MissingGuid"]);
}

#[test]
fn the_self_link_is_checked_only_against_a_base() {
    let sandbox = sandbox("");
    let run =
        |more: &[&str]| sandbox.run(&[&["feed", "feed.xml", "--deny-warnings"], more].concat());
    run(&[]).exits(0);
    run(&["--base", "https://example.org/feed"]).exits(0);
    run(&["--base", "https://example.org/rss"]).exits(1).says(&["SelfDoesntMatchLocation"]);
    run(&["--base", "example.org"]).exits(2).says(&["full URL"]);
}

#[test]
fn an_unreadable_file_does_not_stop_the_others() {
    let sandbox = sandbox(NO_GUID);
    let mut command = sandbox.command(&["feed", "--format", "json", "gone.xml", "-"]);
    let ran = Ran::of(command.stdin(File::open(sandbox.path("feed.xml")).unwrap()));
    let json = ran.exits(2).says(&["cannot read gone.xml"]).json();
    assert_eq!((&json["format"], &json["feeds"][0]["valid"]), (&json!(1), &json!(false)));
    let mut feed = json["feeds"][1].clone();
    assert!(feed["messages"][0].as_object_mut().unwrap().remove("fix").unwrap().is_string());
    assert_eq!(
        feed,
        json!({"source": "-", "valid": true,
        "summary": {"title": "a", "format": "RSS", "items": 1},
        "messages": [{
            "name": "MissingGuid", "level": "warning", "line": 3, "column": 1, "count": 1,
            "text": "the item has no `guid`", "item": {"title": "b"},
            "element": "item", "parent": "channel",
        }]})
    );
}

/// A show whose 300 episodes each have another faulty duration.
fn show() -> Sandbox {
    let episode = |n| {
        format!(
            "<item><title>Tide {n}</title><guid>https://example.org/{n}</guid>\
            <pubDate>01 Jan {} 10:00 GMT</pubDate><itunes:duration>{n} min</itunes:duration></item>\n",
            2000 + n % 20
        )
    };
    let show = "<itunes:category text='Science'><itunes:category text='Nature'/></itunes:category>\
        <itunes:owner><itunes:name>Ann</itunes:name><itunes:email>ann@example.org</itunes:email>\
        </itunes:owner><itunes:image href='https://example.org/cover.jpg'/>";
    let feed = rss(&(1..=300).map(episode).fold(show.to_owned(), |all, it| all + &it));
    let sandbox = Sandbox::new();
    let itunes = "<rss xmlns:itunes='http://www.itunes.com/dtds/podcast-1.0.dtd' ";
    sandbox.write("feed.xml", feed.replace("<rss ", itunes));
    sandbox
}

#[test]
fn each_repeat_has_its_own_value_and_episode() {
    let sandbox = show();
    let run = |more: &[&str]| sandbox.run(&[&["feed", "feed.xml"], more].concat()).exits(1);
    let json = run(&["--format", "json"]).json();
    let messages = items(&json["feeds"][0]["messages"]);
    let first = messages.iter().find(|it| it["name"] == "InvalidDuration").unwrap();
    let (text, github) = (run(&["--all"]).stdout, run(&["--all", "--format", "github"]).stdout);
    assert_eq!(items(&first["repeats"]).len(), 299);
    for (n, place) in (1..).zip([first].into_iter().chain(items(&first["repeats"]))) {
        let item = json!({"title": format!("Tide {n}"), "id": format!("https://example.org/{n}")});
        assert_eq!((&place["value"], &place["item"]), (&json!(format!("{n} min")), &item));
        let (value, episode) = (format!("`{n} min`"), format!("the episode \"Tide {n}\""));
        let names_both = |it: &str| it.contains(&value) && it.contains(&episode);
        assert!(place["text"].as_str().unwrap().contains(&value));
        assert!(text.split("\n\n").any(names_both) && github.lines().any(names_both), "{n}");
    }
    let short = run(&[]).says(&["300 times in all", "not valid RSS, 1 error", "--all"]);
    assert!(short.stdout.contains("`4 min`") && !short.stdout.contains("`5 min`"));
    assert!(short.stdout.lines().count() < 70, "{}", short.stdout);
}

#[test]
fn a_show_has_a_summary() {
    let sandbox = show();
    let json = sandbox.run(&["feed", "feed.xml", "--format", "json"]).exits(1).json();
    assert_eq!(
        json["feeds"][0]["summary"],
        json!({"title": "a", "format": "RSS", "items": 300, "newest": "2019-01-01T10:00:00Z",
            "owner": "Ann <ann@example.org>", "categories": ["Science > Nature"],
            "artwork": "https://example.org/cover.jpg"})
    );
    let ran = sandbox.run(&["feed", "feed.xml"]).exits(1);
    ran.says(&["300 episodes, the newest of 2019-01-01", "Ann <ann@", "Science > Nature"])
        .says(&["apple       would refuse the show or an episode: "]);
}

#[test]
fn a_profile_changes_no_verdict_and_is_named_when_it_fails_a_feed() {
    let sandbox = Sandbox::new();
    let show = include_str!("../examples/podcast.xml").replacen("tides-1", "tides-0", 1);
    let lines: Vec<_> = show.lines().filter(|it| !it.contains("itunes:owner")).collect();
    sandbox.write("feed.xml", lines.join("\n"));
    let apple = "apple       no known rule is broken in the feed; --online checks its links";
    sandbox.run(&["feed", "feed.xml"]).exits(0).says(&["feed.xml: valid RSS", apple]);
    let ran = sandbox.run(&["feed", "feed.xml", "--profile", "spotify"]).exits(1);
    ran.says(&["feed.xml: not valid under the spotify profile, 1 error", apple]);
}

#[test]
fn many_problems_of_one_name_keep_the_screen_short() {
    let sandbox = sandbox(&(0..40).map(|n| format!("<tide{n}/>")).collect::<String>());
    let count = |more: &[&str]| {
        let ran = sandbox.run(&[&["feed", "feed.xml"], more].concat()).exits(1);
        ran.says(&["40 errors"]).stdout.matches("error[").count()
    };
    assert_eq!((count(&[]), count(&["--all"])), (5, 40));
}

#[test]
fn an_annotation_stays_one_command() {
    let sandbox = Sandbox::new();
    sandbox.write("a,b:c.xml", rss("<ttl>1%\n::error::x</ttl>"));
    assert_eq!(
        sandbox.run(&["feed", "--format", "github", "a,b:c.xml"]).exits(1).stdout,
        "::error file=a%2Cb%3Ac.xml,line=3,col=1,title=InvalidPositiveInteger::`ttl` must be a whole \
        number, 1 or more, not `1%25\\n::error::x`%0Ahelp: give the whole number that is \
        meant, with no unit, or leave it out if it is optional\n"
    );
}

#[test]
fn no_text_or_file_name_forms_a_command_for_a_github_runner() {
    let sandbox = Sandbox::new();
    sandbox.write("##[error]a", rss("<ttl>###[error]b</ttl>"));
    let missing = "##[error]c\n::error::d";
    let ran = sandbox.run(&["feed", "--format", "github", "##[error]a", missing]).exits(2);
    assert!(ran.stdout.starts_with(r"::error file=##\[error]a,"), "{}", ran.stdout);
    assert!(ran.stdout.contains(r"`###\[error]b`"), "{}", ran.stdout);
    assert!(ran.stderr.contains(r"cannot read ##\[error]c\n::error::d"), "{}", ran.stderr);
    assert!(!(ran.stdout + &ran.stderr).contains("##["));
}

#[test]
fn explain_gives_the_rule_and_its_clause() {
    let ran = Sandbox::new().run(&["feed", "--explain", "incorrectdow"]).exits(0);
    ran.says(&["error[IncorrectDOW]", "RFC 822, section 5.2", "<pubDate>Mon,"]);
}

#[test]
fn an_entity_bomb_is_an_error_with_either_parser() {
    let sandbox = Sandbox::new();
    let levels =
        (1..10).map(|n| format!("<!ENTITY e{n} '{}'>", format!("&e{};", n - 1).repeat(10)));
    let doctype =
        format!("<!DOCTYPE rss [<!ENTITY e0 '{}'>{}]>", "x".repeat(999), String::from_iter(levels));
    sandbox.write("feed.xml", doctype + &rss("&e9;"));
    sandbox.run(&["feed", "feed.xml"]).exits(1).says(&["ValidatorLimit"]);
    let ran = sandbox.run(&["feed", "feed.xml", "--parser", "expat"]);
    ran.exits(1).says(&["SAXError", "amplification"]);
}

#[test]
fn every_parser_gives_the_same_messages_and_reads_no_entity() {
    let sandbox = Sandbox::new();
    let secret = sandbox.write("secret", "60");
    let doctype = format!(
        "<!DOCTYPE rss [<!ENTITY a '<ttl>x</ttl>'><!ENTITY b SYSTEM '{}'>]>",
        secret.display()
    );
    sandbox.write("good.xml", doctype.replace("<!ENTITY b", "<!ENTITY c") + &rss("&a;"));
    let netscape = "<!DOCTYPE rss SYSTEM 'https://example.org/rss-0.91.dtd'>".to_owned();
    sandbox
        .write("old.xml", netscape + &rss("<copyright>&copy;</copyright>").replace("2.0", "0.91"));
    sandbox.write("bad.xml", rss("<ttl>1</TTL>"));
    sandbox.write("outside.xml", doctype + &rss("<ttl>&b;</ttl>"));
    for parser in [&[][..], &["--parser", "expat"], &["--parser", "libxml2"]] {
        let run = |file| {
            sandbox.run(&[&["feed", "--format", "json", file], parser].concat()).exits(1).json()
        };
        for (file, name) in [
            ("good.xml", "InvalidPositiveInteger"),
            ("old.xml", "MissingElement"),
            ("bad.xml", "SAXError"),
        ] {
            let json = run(file);
            let names: Vec<_> =
                items(&json["feeds"][0]["messages"]).iter().map(|it| &it["name"]).collect();
            assert_eq!(names, [name], "{parser:?}");
        }
        // It would be valid if the entity were read.
        assert_eq!(run("outside.xml")["feeds"][0]["valid"], false);
    }
}

/// The failures are those that the shim's README lists.
#[test]
fn the_default_parser_has_the_right_verdicts_outputs_and_reasons() {
    let run = Sandbox::new().compare(&["xmlassay-feed"]);
    let parser = &run["processors"][0];
    assert_eq!(parser["core"], json!({"pass": 1292, "adjusted": 1292, "of": 1292}));
    assert_eq!(
        ids(parser, |it| it["verdict"] == "fail"),
        ["rmt-ns10-042", "rmt-ns10-043", "rmt-ns10-044"]
    );
    let passes =
        |field, value| ids(parser, |it| it["verdict"] == "pass" && it[field] == value).len();
    assert_eq!(passes("output", "match"), 261);
    assert_eq!(passes("reason", "confirmed"), 948);
    assert_eq!(passes("type", "not-wf"), 948);

    let run = Sandbox::new().compare(&["xmlassay-feed", "--suite", "extra"]);
    assert_eq!(
        ids(&run["processors"][0], |it| it["verdict"] == "fail"),
        [
            "extra-ns-defaulted-external",
            "extra-long-namespace-name",
            "extra-qname-in-doctype",
            "extra-qname-in-attlist",
            "extra-pi-target-colon",
            "extra-pi-target-colon-in-subset",
            "extra-notation-name-ends-in-colon"
        ]
    );
}

fn ids(processor: &Value, is_wanted: impl Fn(&Value) -> bool) -> Vec<&str> {
    let wanted = items(&processor["results"]).iter().filter(|it| is_wanted(it));
    wanted.map(|it| it["id"].as_str().unwrap()).collect()
}
