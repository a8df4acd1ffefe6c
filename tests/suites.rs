//! Finding, fetching and checking suites.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    process::Command,
    thread,
};

use crate::{
    support::{Ran, Sandbox, items},
    w3c::RUN,
};

/// Answers every request with the same response, and returns its URL.
fn serve(status: &'static str, body: Vec<u8>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/suite", listener.local_addr().unwrap());
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            BufReader::new(&stream).lines().map_while(Result::ok).find(String::is_empty);
            write!(stream, "HTTP/1.1 {status}\r\nContent-Length: {}\r\n\r\n", body.len()).unwrap();
            stream.write_all(&body).unwrap();
        }
    });
    url
}

fn archive(sandbox: &Sandbox) -> Vec<u8> {
    sandbox
        .run(&["suite", "fetch", "-o", "archive"])
        .exits(0)
        .says(&["2,585 tests", "Copied the archive to archive."]);
    fs::read(sandbox.path("archive")).unwrap()
}

/// A short run with a cache of its own, and `url` as the suite's only source.
fn isolated(sandbox: &Sandbox, url: &str) -> Command {
    let mut command = sandbox.command(&["test", "expat", "--only", "valid-sa-00?"]);
    command
        .env("XDG_CACHE_HOME", sandbox.path("cache"))
        .env("XMLASSAY_SUITE_URL", url)
        .env("NO_PROXY", "*");
    command
}

#[test]
fn two_runs_share_an_empty_cache_and_then_need_no_network() {
    let sandbox = Sandbox::new();
    let url = serve("200 OK", archive(&sandbox));
    thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| Ran::of(&mut isolated(&sandbox, &url)).exits(0).says(&["9 pass"]));
        }
    });
    let offline = serve("503 Unavailable", Vec::new());
    Ran::of(&mut isolated(&sandbox, &offline)).exits(0).says(&["9 pass"]);

    for folder in ["cache/xmlassay/suite", "cache/xmlassay/shims"] {
        for entry in fs::read_dir(sandbox.path(folder)).unwrap().map(|entry| entry.unwrap().path())
        {
            let bytes = fs::read(&entry).unwrap();
            fs::write(entry, &bytes[..bytes.len() / 2]).unwrap();
        }
    }
    Ran::of(&mut isolated(&sandbox, &url)).exits(0).says(&["9 pass"]);
}

#[test]
fn a_failed_or_false_download_says_what_to_do() {
    let sandbox = Sandbox::new();
    let missing = serve("404 Not Found", Vec::new());
    Ran::of(&mut isolated(&sandbox, &missing)).exits(2).says(&[&missing, "404", "--suite FILE"]);
    let other = serve("200 OK", b"PK other".into());
    Ran::of(&mut isolated(&sandbox, &other)).exits(2).says(&[&other, "SHA-256"]);
    assert!(!sandbox.path("cache/xmlassay/suite").exists());

    for url in [missing, other] {
        let ran = Ran::of(&mut isolated(&sandbox, &url.replace("//", "//me:open-sesame@")));
        assert!(!ran.exits(2).says(&[&url]).stderr.contains("sesame"));
    }
}

#[test]
fn an_archive_needs_no_cache_and_must_have_its_hash() {
    let sandbox = Sandbox::new();
    let mut bytes = archive(&sandbox);
    // Nobody can make a folder inside a file, not even root.
    sandbox.write("cache", "");
    let offline = serve("503 Unavailable", Vec::new());
    Ran::of(isolated(&sandbox, &offline).args(["--suite", "archive"])).exits(0).says(&["9 pass"]);

    bytes[1000] ^= 1;
    sandbox.write("damaged.zip", bytes);
    sandbox
        .run(&["test", "expat", "--suite", "damaged.zip"])
        .exits(2)
        .says(&["damaged.zip", "SHA-256"]);
}

#[test]
fn a_folder_and_one_worker_give_the_same_run_until_a_file_goes_missing() {
    let sandbox = Sandbox::new();
    sandbox
        .run(&["suite", "fetch", "--unpack", "xmlconf"])
        .exits(0)
        .says(&["Unpacked the suite into xmlconf."]);
    let run = sandbox.compare(&["libxml2:validating", "--suite", "xmlconf", "--jobs", "1"]);
    assert_eq!(run["suite"], RUN["suite"]);
    assert!(run["processors"][0] == RUN["processors"][2]);

    for file in [
        "xmltest/valid/ext-sa/001.ent",
        "sun/valid/out/pe03.xml",
        "oasis/p01pass1.xml",
        "sun/sun-error.xml",
    ] {
        fs::remove_file(sandbox.path("xmlconf").join(file)).unwrap();
        let ran = sandbox.run(&["compare", "expat", "--suite", "xmlconf/xmlconf.xml"]).exits(2);
        ran.says(&[file]);
        sandbox.write(&format!("xmlconf/{file}"), "");
    }
}

#[test]
fn a_broken_catalog_is_refused_with_its_place_and_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("a.xml", "<a/>");
    for (body, cause) in [
        ("\n<TEST ID='a'</TESTCASES>", "catalog.xml:2:"),
        ("<TEST ID='a' URI='a.xml' TYPE='good'/>", "`good` is not one of"),
        ("<TEST ID='a' TYPE='valid'/>", "no URI"),
        ("<TEST ID='a' URI='../a.xml' TYPE='valid'/>", "outside"),
        ("<TEST ID='a' URI='a.xml' TYPE='valid'/><TEST ID='a'/>", "two tests have the ID a"),
        ("<test ID='a' URI='a.xml' TYPE='valid'/>", "<test>"),
        ("", "no TEST"),
        (&"<TESTCASES>".repeat(200_000), "broken catalog"),
    ] {
        sandbox.write("catalog.xml", format!("<TESTCASES>{body}</TESTCASES>"));
        sandbox.run(&["compare", "expat", "--suite", "."]).exits(2).says(&["catalog.xml", cause]);
    }
}

#[test]
fn a_catalog_reads_the_same_however_it_was_saved() {
    let sandbox = Sandbox::new();
    sandbox.write("sub é/a b.xml", "<a/>");
    let catalog = "<TESTCASES xml:base='sub é/'>\n<TEST ID='a' URI='a b.xml' TYPE='invalid'>Ça <EM>va</EM>\n bien</TEST></TESTCASES>";
    let utf16 = format!("\u{FEFF}{catalog}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1 = format!("<?xml version='1.0' encoding='iso-8859-1'?>{catalog}")
        .chars()
        .map(|c| c as u8)
        .collect();
    let windows = format!("\u{FEFF}{}", catalog.replace('\n', "\r\n")).into_bytes();
    for bytes in [catalog.into(), windows, utf16, latin1] {
        sandbox.write("tests.xml", bytes);
        let run = sandbox.compare(&["expat", "--suite", "tests.xml"]);
        assert_eq!(run["tests"][0]["description"], "Ça va bien");
        assert_eq!(run["processors"][0]["totals"]["pass"], 1);
    }
}

#[test]
fn each_test_of_our_own_suite_is_passed_by_a_conforming_parser() {
    let run = Sandbox::new().compare(&["expat", "libxml2", "xerces", "--suite", "extra"]);
    assert!(items(&run["tests"]).len() >= 100);
    for (index, test) in
        items(&run["tests"]).iter().enumerate().filter(|(_, it)| it["type"] != "error")
    {
        let passes =
            items(&run["processors"]).iter().any(|it| it["results"][index]["verdict"] == "pass");
        assert!(passes && test["sections"] != "", "{}", test["id"]);
    }
}
