//! Feeds as people save them, by accident or by design.

use encoding_rs::{GBK, KOI8_R, SHIFT_JIS, WINDOWS_1252};
use xmlassay_feed::{FeedBytes, Options, limits, validate};

/// A feed with one fault, whose message quotes `word` and comes after it on its line.
fn feed(encoding: &str, word: &str) -> String {
    format!(
        "<?xml version=\"1.0\" encoding=\"{encoding}\"?>\n<rss version=\"0.92\"><channel>\n\
        <link>https://example.org/</link><description/>\n\
        <title>{word}</title><ttl>{word}</ttl>\n</channel></rss>\n"
    )
}

fn said_with(bytes: &[u8], options: &Options) -> Vec<String> {
    let findings = validate(bytes, options).findings.into_iter();
    let place = |it: Option<_>| it.map_or("-".into(), |it| format!("{it}"));
    findings
        .map(|it| format!("{} {} {}", place(it.first().position), it.message.name, it.first().text))
        .collect()
}

fn said(bytes: impl AsRef<[u8]>) -> Vec<String> {
    said_with(bytes.as_ref(), &Options::default())
}

#[test]
fn the_way_a_feed_is_saved_makes_no_difference() {
    let clean = feed("UTF-8", "é中");
    let expected = said(&clean);
    assert_eq!(
        expected,
        ["4:18 InvalidPositiveInteger `ttl` must be a whole number, 1 or more, not `é中`"]
    );
    assert_eq!(said(format!("\u{FEFF}{clean}")), expected);
    assert_eq!(said(clean.replace('\n', "\r\n")), expected);
    assert_eq!(said(clean.replace('\n', "\r")), expected);
    for (mark, label) in [("\u{FEFF}", "utf-16"), ("", "UTF-16LE")] {
        let text = format!("{mark}{}", feed(label, "é中"));
        assert_eq!(said(Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes))), expected);
    }
    let text = format!("\u{FEFF}{}", feed("UTF-16", "é中"));
    assert_eq!(said(Vec::from_iter(text.encode_utf16().flat_map(u16::to_be_bytes))), expected);
    for (encoding, label, word) in [
        (WINDOWS_1252, "windows-1252", "“café”"),
        (WINDOWS_1252, "ISO-8859-1", "café"),
        (KOI8_R, "koi8-r", "прилив"),
        (GBK, "GB2312", "潮汐"),
        (SHIFT_JIS, "Shift_JIS", "満ち潮"),
    ] {
        assert_eq!(
            said(encoding.encode(&feed(label, word)).0),
            said(feed("UTF-8", word)),
            "{label}"
        );
    }
}

#[test]
fn a_charset_from_http_overrides_the_declaration_and_yields_to_a_byte_order_mark() {
    let options = Options { charset: Some("koi8-r".into()), ..Options::default() };
    let clean = feed("UTF-8", "прилив");
    assert_eq!(said_with(&KOI8_R.encode(&clean).0, &options), said(&clean));
    assert_eq!(said_with(format!("\u{FEFF}{clean}").as_bytes(), &options), said(&clean));
}

#[test]
fn a_malformed_declaration_names_no_encoding() {
    for (declaration, complaint) in [
        ("<?xml version='1.0' encoding='UTF 8'?>", "has a malformed `encoding`"),
        ("<?xml encoding=utf-8 version='1.0'?>", "expected `version`"),
    ] {
        let said = said(format!("{declaration}<rss/>"));
        assert!(said[0].contains(complaint), "{said:?}");
    }
}

#[test]
fn common_causes_are_named() {
    let cases: [(&[u8], &str); 13] = [
        (b"\r\n<?xml version='1.0'?><rss/>", "2:1 WPBlankLine a blank line"),
        (b"<a>AT&T is</a>", "1:6 SAXError a bare `&`"),
        (b"<a b='?c=1&d=2'/>", "1:11 SAXError a bare `&`"),
        (b"<a>b&nbsp;</a>", "1:5 UndefinedNamedEntity the entity `&nbsp;`"),
        (b"<a>1 < 2</a>", "1:6 SAXError this `<` begins no tag"),
        (b"<a>\n caf\xE9</a>", "2:5 UnicodeError the bytes here are not in the feed's encoding"),
        (b"<a>\x0C</a>", "1:4 SAXError XML does not allow the character U+000C"),
        (b"<!DOCTYPE HTML>\n<p>a<br>", "1:1 UndefinedElement this is an HTML page"),
        (b"<!-- a -->\n<!doctype html\n><p>a", "1:1 UndefinedElement this is an HTML page"),
        (b"\xEF\xBB\xBF{\"items\": []}", "1:1 UndefinedElement this is JSON"),
        (
            b"Notice: in a.php\n<?xml version='1.0'?><a/>",
            "1:1 SAXError there is text before the XML declaration",
        ),
        (b"\x1F\x8B\x08", "- SAXError the file is compressed"),
        (b" \n", "- SAXError the file is empty"),
    ];
    for (bytes, expected) in cases {
        let said = said(bytes);
        assert!(said.iter().any(|it| it.starts_with(expected)), "{expected}: {said:?}");
    }
}

#[test]
fn a_feed_cut_anywhere_is_called_truncated() {
    let whole = "<?xml version='1.0'?><!-- a --><rss version='2.0'><channel><?b c?>\
        <title>d &amp; &#x65;</title><description><![CDATA[<p>f</p>]]></description><!-- <g> -->\
        </channel></rss>";
    for end in 1..whole.len() {
        let said = said(&whole[..end]);
        assert!(said.iter().any(|it| it.contains("truncated")), "{}: {said:?}", &whole[..end]);
    }
}

#[test]
fn input_beyond_a_limit_is_refused() {
    let nested = |levels, width| {
        let each = (1..=levels)
            .map(|n| format!("<!ENTITY e{n} '{}'>", format!("&e{};", n - 1).repeat(width)));
        format!("<!DOCTYPE a [<!ENTITY e0 '{}'>{}", "x".repeat(999), String::from_iter(each))
    };
    let (laughs, deep) = (nested(9, 10), 100_000);
    let attributes: String = (0..=limits::ATTRIBUTES).map(|n| format!(" b{n}=''")).collect();
    for (document, complaint) in [
        (format!("{laughs}]><a>&e9;</a>"), "expand to more"),
        (format!("{laughs}]><a b='&e9;'/>"), "expand to more"),
        (format!("{laughs}<!ATTLIST a b CDATA '&e9;'>]><a/>"), "expand to more"),
        (
            format!("{laughs}<!ATTLIST b c CDATA '&e2;'>]><a>{}</a>", "<b/>".repeat(99)),
            "expand to more",
        ),
        (format!("{}]><a>&e99;</a>", nested(99, 1)), "entities nest"),
        ("<a>".repeat(deep) + &"</a>".repeat(deep), "elements nest"),
        (
            format!("<!DOCTYPE a [<!ELEMENT a {}b{}>]><a/>", "(".repeat(deep), ")".repeat(deep)),
            "content model",
        ),
        (format!("<a{attributes}/>"), "attributes"),
        (format!("<{}/>", "a".repeat(limits::NAME + 1)), "a name is longer"),
        (format!("<a xmlns='{}'/>", "b".repeat(limits::NAMESPACE + 1)), "namespace name is longer"),
        (format!("<!DOCTYPE a [<!--{}-->]><a/>", "b".repeat(limits::DOCTYPE)), "DOCTYPE is longer"),
        (format!("<rss><channel><title>{}</title>", "a".repeat(limits::VALUE + 1)), "holds over"),
        (
            format!("<a xml:base='a:{}'>{}</a>", "b".repeat(1 << 20), "<c href='d'/>".repeat(99)),
            "long base",
        ),
    ] {
        let said = said(document);
        let is_refusal = |it: &String| it.contains("ValidatorLimit") && it.contains(complaint);
        assert!(said.iter().any(is_refusal), "{complaint}: {said:?}");
    }
    assert!(said(vec![0; limits::SIZE + 1])[0].contains("over 512 MiB"));
}

#[test]
fn what_ends_the_validation_cannot_be_allowed() {
    let options = Options { allow: vec!["SAXError".into()], ..Options::default() };
    assert!(!validate(b"<rss version='2.0'>", &options).is_valid());
}

#[test]
fn a_long_name_is_kept_in_part() {
    let document = format!("<rss version='2.0'><{}/></rss>", "a".repeat(limits::NAME));
    let findings = validate(document.as_bytes(), &Options::default()).findings;
    assert_eq!(findings.last().unwrap().element, Some("a".repeat(200)));
}

#[test]
fn damaged_markup_is_judged_and_marked_within_the_text() {
    let whole = "<?xml version='1.0'?>\r\n<!DOCTYPE feed [<!ENTITY % p '<!ENTITY e \"<title>é</title>\">'>%p;\
        <!ATTLIST link rel (a|b) 'a'><!ELEMENT feed (a,(b|c)*)>]><feed xmlns='http://www.w3.org/2005/Atom'>\
        &e;<link xml:base='a:b' href='&#x63;'/><![CDATA[中]]><!-- a --><?b c?></feed>";
    let chars: Vec<_> = whole.chars().collect();
    for seed in 0..5000 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut damaged = chars.clone();
        for _ in 0..rng.usize(1..4) {
            let (at, from) = (rng.usize(..damaged.len() - 3), rng.usize(..chars.len() - 3));
            damaged.splice(at..at + rng.usize(..3), chars[from..from + rng.usize(..3)].to_vec());
        }
        let damaged = String::from_iter(damaged);
        let report = validate(damaged.as_bytes(), &Options::default());
        assert!(!report.is_valid(), "{damaged}");
        for span in
            report.findings.iter().flat_map(|it| &it.occurrences).filter_map(|it| it.span.clone())
        {
            assert!(report.text.get(span).is_some(), "{damaged}");
        }
    }
}

#[test]
fn bytes_that_may_be_spent_give_the_same_report() {
    for label in ["UTF-8", "windows-1252", "windows-1253", "ISO-8859-1", "US-ASCII", "GBK", "x"] {
        let text = feed(label, "#");
        let parts: Vec<_> = text.split('#').map(str::as_bytes).collect();
        let words = [b"a", "é".as_bytes(), b"\xE9\x80", b"\xD2"];
        for (word, mark) in words.iter().flat_map(|it| ["", "\u{FEFF}"].map(|mark| (it, mark))) {
            for charset in [None, Some("KOI8-R".into()), Some("UTF-8".into())] {
                let options = &Options { charset, ..Options::default() };
                let bytes = [mark.as_bytes(), &parts.join(*word)].concat();
                let mut copy = bytes.clone();
                let kept = validate(&bytes, options);
                let spent = validate(FeedBytes::Spendable(&mut copy), options);
                assert!(spent.text == kept.text, "{label}, {:?}", options.charset);
                assert_eq!(format!("{:?}", spent.findings), format!("{:?}", kept.findings));
                let is_copy = matches!(spent.text, std::borrow::Cow::Owned(_));
                assert_eq!(copy.capacity() == 0, is_copy);
            }
        }
    }
}

#[test]
fn a_long_feed_that_is_spent_piece_by_piece_keeps_its_order() {
    let numbers: String = (0..70_000).map(|it| format!("{it}é€ ")).collect();
    let text = format!("{}<!-- {numbers} -->", feed("windows-1252", "a"));
    let mut bytes = WINDOWS_1252.encode(&text).0.into_owned();
    assert!(validate(FeedBytes::Spendable(&mut bytes), &Options::default()).text == text);
}
