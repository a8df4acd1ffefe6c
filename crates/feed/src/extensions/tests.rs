//! Whole uses of the vocabularies. Each message is also held to its own example.

use crate::{
    base::{
        Example::{self, Channel, Document, Entry, Item, Podcast},
        Level::{self, Error, Warning},
    },
    examples::{findings_of, names, names_in},
};

const NOTHING: [&str; 0] = [];

/// Meets PSP-1.
const SHOW: &str = r#"<rss version="2.0" xmlns:atom="http://www.w3.org/2005/Atom"
    xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd"
    xmlns:googleplay="http://www.google.com/schemas/play-podcasts/1.0"
    xmlns:psc="http://podlove.org/simple-chapters"
    xmlns:podcast="https://podcastindex.org/namespace/1.0"><channel>
  <title>Tides</title><link>https://example.org/</link><description>High water.</description>
  <language>en</language><atom:link rel="self" href="https://example.org/feed"/>
  <itunes:category text="Science"><itunes:category text="Earth Sciences"/></itunes:category>
  <itunes:explicit>false</itunes:explicit><itunes:image href="https://example.org/cover.jpg"/>
  <!--show-->
  <item><title>Monday</title><guid isPermaLink="false">tides-1</guid>
    <enclosure url="https://example.org/1.mp3?from=feed" length="9" type="audio/mpeg"/>
    <!--episode-->
  </item>
</channel></rss>"#;

fn levels(example: Example) -> Vec<(Level, &'static str)> {
    findings_of(example).iter().map(|it| (it.level, it.message.name)).collect()
}

/// What the show draws after one edit, without the profile and with it.
fn edited(old: &str, new: &str) -> [Vec<(Level, &'static str)>; 2] {
    assert!(SHOW.contains(old), "{old}");
    let show = Document(SHOW.replacen(old, new, 1).leak());
    [levels(show), levels(Podcast(Box::leak(Box::new(show))))]
}

#[test]
fn a_show_may_use_every_podcast_element() {
    let guid = "917393e3-1b1e-5cef-ace4-edaa54e1f810";
    let show = format!(
        r#"<itunes:type>Episodic</itunes:type><itunes:complete>Yes</itunes:complete>
        <itunes:owner><itunes:email>ann@example.org</itunes:email></itunes:owner>
        <googleplay:category text="Science"/><googleplay:explicit>No</googleplay:explicit>
        <podcast:guid>{guid}</podcast:guid><podcast:medium>musicL</podcast:medium>
        <podcast:locked owner="ann@example.org">yes</podcast:locked>
        <podcast:block id="google">no</podcast:block><podcast:podping usesPodping="true"/>
        <podcast:podroll><podcast:remoteItem feedGuid="{guid}"/></podcast:podroll>
        <podcast:publisher><podcast:remoteItem medium="publisher" feedGuid="{guid}"/></podcast:publisher>
        <podcast:trailer url="https://example.org/0.mp3" pubdate="02 Jan 2020 03:04 GMT">Soon</podcast:trailer>
        <podcast:updateFrequency rrule="FREQ=WEEKLY;COUNT=9" dtstart="2020-01-02">Weekly</podcast:updateFrequency>
        <podcast:image href="https://example.org/wide.jpg" aspect-ratio="16/9" width="1600"/>
        <podcast:liveItem status="pending" start="2040-01-02T03:04:05.000-0600">
          <title>Live</title><guid isPermaLink="false">live-1</guid><itunes:author>Ann</itunes:author>
          <podcast:chat server="irc.example.org" protocol="irc"/>
          <podcast:contentLink href="https://example.org/live">Listen</podcast:contentLink>
        </podcast:liveItem>"#
    );
    assert_eq!(edited("<!--show-->", &show), [[], []]);
    let episode = format!(
        r#"<itunes:duration>75:30</itunes:duration><itunes:summary>&lt;p>High.&lt;/p></itunes:summary>
        <psc:chapters version="1.2"><psc:chapter start="1:02.5" title="Mud" href=""/></psc:chapters>
        <podcast:season name="Winter">1</podcast:season><podcast:episode>1.5</podcast:episode>
        <podcast:chapters url="https://example.org/1.json" type="application/json+chapters"/>
        <podcast:transcript url="https://example.org/1.vtt" type="text/vtt" language="en"/>
        <podcast:soundbite startTime="1.5" duration="30"/><podcast:socialInteract protocol="disabled"/>
        <podcast:person role="Host">Ann Lee</podcast:person><podcast:license>cc-by-4.0</podcast:license>
        <podcast:location geo="geo:51.1,1.3;u=5" osm="R113314" country="GB">Dover</podcast:location>
        <podcast:alternateEnclosure type="audio/opus" default="false">
          <podcast:source uri="ipfs://bafy"/><podcast:integrity type="sri" value="sha384-AA"/>
        </podcast:alternateEnclosure>
        <podcast:value type="lightning" method="keysend">
          <podcast:valueRecipient type="node" address="02d5" split="99"/>
          <podcast:valueTimeSplit startTime="1" duration="2"><podcast:remoteItem feedGuid="{guid}"/></podcast:valueTimeSplit>
        </podcast:value>"#
    );
    assert_eq!(edited("<!--episode-->", &episode), [[], []]);
}

#[test]
fn the_profile_turns_warnings_into_errors() {
    let enclosure = SHOW.lines().find(|it| it.contains("<enclosure")).unwrap();
    for (old, new, name) in [
        (r#"<itunes:image href="https://example.org/cover.jpg"/>"#, "", "MissingItunesElement"),
        ("<language>en</language>", "", "MissingItunesElement"),
        (enclosure, "", "MissingItunesElement"),
        ("<!--show-->", "<itunes:type>serial</itunes:type>", "MissingItunesElement"),
        (">false</itunes:explicit>", ">no</itunes:explicit>", "ObsoleteItunesExplicit"),
        (">false</itunes:explicit>", ">Clean</itunes:explicit>", "ObsoleteItunesExplicit"),
        ("cover.jpg", "cover.gif", "ImageUrlFormat"),
        (r#""Science""#, r#""Science &amp; Medicine""#, "ObsoleteItunesCategory"),
        ("<!--episode-->", "<itunes:episode>0</itunes:episode>", "UnnumberedEpisode"),
        (
            enclosure,
            &enclosure.replace("mp3", "oga").replace("mpeg", "ogg"),
            "UnsupportedItunesFormat",
        ),
    ] {
        assert_eq!(edited(old, new), [[(Warning, name)], [(Error, name)]], "{old} to {new}");
    }
}

#[test]
fn the_profile_counts_a_description_in_bytes() {
    assert_eq!(edited("High water.", &"é".repeat(2000)), [[], []]);
    assert_eq!(edited("High water.", &"é".repeat(2001)), [vec![], vec![(Error, "TooLong")]]);
}

#[test]
fn what_apple_cuts_short_or_ignores_is_only_a_warning() {
    for (fragment, name) in [
        (&*format!("<itunes:summary>{}</itunes:summary>", "a".repeat(4001)), "TooLong"),
        ("<itunes:block>false</itunes:block>", "IgnoredItunesValue"),
        ("<itunes:duration/>", "NotBlank"),
    ] {
        assert_eq!(edited("<!--episode-->", fragment)[0], [(Warning, name)]);
    }
}

#[test]
fn a_subcategory_belongs_to_its_category() {
    assert_eq!(edited("Earth Sciences", "Golf")[0], [(Error, "InvalidItunesCategory")]);
    assert_eq!(edited("Earth Sciences", "")[0], [(Warning, "AttrNotBlank")]);
}

#[test]
fn a_blog_that_only_declares_itunes_is_no_podcast() {
    let title = r#"<title xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd">A</title>"#;
    assert_eq!(names(Item(title)), NOTHING);
}

#[test]
fn an_item_may_use_every_element_of_media_rss() {
    let media = r#"<media:group>
          <media:content type="video/mp4" isDefault="true" samplingrate="44.1" duration="9.5"/>
          <media:content url="https://example.org/1.webm"><dcterms:valid>start=2020; end=2021-02</dcterms:valid></media:content>
        </media:group>
        <media:player url="https://example.org/play"/>
        <media:rating scheme="urn:icra">r (cz 1 lz 1)</media:rating>
        <media:restriction relationship="allow" type="country">gb IE xk</media:restriction>
        <media:restriction relationship="deny" type="uri">urn:tides https://example.org/</media:restriction>
        <media:credit scheme="urn:yvs" role="owner">Ann</media:credit>
        <media:community><media:starRating average="3.5" count="2"/><media:statistics views="5"/><media:tags>a: 2</media:tags></media:community>
        <media:comments><media:comment>Wet</media:comment></media:comments>
        <media:embed url="https://example.org/e"><media:param name="a">b</media:param></media:embed>
        <media:responses><media:response>Dry</media:response></media:responses>
        <media:backLinks><media:backLink>https://example.org/b</media:backLink></media:backLinks>
        <media:status state="active"/><media:rights status="official"/>
        <media:price type="rent" price="1.99" currency="EUR"/>
        <media:license type="text/html" href="https://example.org/l">Ours</media:license>
        <media:subTitle type="text/vtt" lang="en" href="https://example.org/1.vtt"/>
        <media:peerLink type="application/x-bittorrent" href="https://example.org/1.torrent"/>
        <media:location start="00:01"><georss:where><gml:Point><gml:pos>51 1</gml:pos></gml:Point></georss:where></media:location>
        <media:scenes><media:scene><sceneTitle>Ebb</sceneTitle><media:sceneStartTime>00:15</media:sceneStartTime></media:scene></media:scenes>"#;
    assert_eq!(names(Item(media)), NOTHING);
}

#[test]
fn coordinates_are_degrees_unless_a_system_is_named() {
    let point = |system| {
        let point = format!("<gml:Point {system}><gml:pos>236000 900100</gml:pos></gml:Point>");
        names_in(Entry, format!("<georss:where>{point}</georss:where>"))
    };
    assert_eq!(point(""), ["InvalidLatitude", "InvalidLongitude"]);
    assert_eq!(point(r#"srsName="EPSG:26986""#), NOTHING);
}

#[test]
fn a_conflicting_version_may_repeat_the_identifiers() {
    let history = r#"<sx:history sequence="1" by="ann" when="2020-01-02T03:04:05Z"/>"#;
    let sync = |inside: &str| format!(r#"<sx:sync id="a" updates="1">{history}{inside}</sx:sync>"#);
    let guid = "<guid>https://example.org/1</guid>";
    let conflicts = format!("<sx:conflicts><item>{guid}{}</item></sx:conflicts>", sync(""));
    assert_eq!(names_in(Item, format!("{guid}{}", sync(&conflicts))), NOTHING);
}

#[test]
fn a_prefix_in_a_role_is_looked_up_in_scope() {
    let query = r#"<opensearch:Query role="t:near" xmlns:t="https://example.org/t"/>"#;
    assert_eq!(names(Channel(query)), NOTHING);
    let sibling = format!(r#"{query}<opensearch:Query role="t:far"/>"#);
    assert_eq!(names_in(Channel, sibling), ["UndeclaredPrefix"]);
}

#[test]
fn only_a_type_that_opml_defines_limits_the_attributes() {
    let outline = |attributes| {
        let body = format!(r#"<outline text="A"><outline text="B" {attributes}/></outline>"#);
        names_in(Document, format!(r#"<opml version="2.0"><head/><body>{body}</body></opml>"#))
    };
    assert_eq!(outline(r#"type="song" f="1.mp3""#), NOTHING);
    assert_eq!(outline(r#"type="link" url="https://example.org/""#), NOTHING);
    assert_eq!(outline(r#"type="LINK" url="https://example.org/" f="1""#), ["UnexpectedAttribute"]);
}

#[test]
fn a_yadis_document_lists_services() {
    let services = |priority| {
        let service =
            format!(r#"<Service priority="{priority}"><URI>https://example.org/</URI></Service>"#);
        let namespaces = r#"xmlns:xrds="xri://$xrds" xmlns="xri://$xrd*($v*2.0)""#;
        names_in(Document, format!("<xrds:XRDS {namespaces}><XRD>{service}</XRD></xrds:XRDS>"))
    };
    assert_eq!(services("0"), NOTHING);
    assert_eq!(services("high"), ["InvalidNonNegativeInteger"]);
}

#[test]
fn a_link_takes_extensions_though_it_may_hold_text() {
    assert_eq!(names(Entry(r#"<link href="https://example.org/1"><cc:permits/></link>"#)), NOTHING);
}

#[test]
fn a_vocabulary_applies_to_the_open_elements_at_its_first_use() {
    let date = r#"<date xmlns="http://purl.org/dc/elements/1.1/">2020</date>"#;
    let both = format!("<pubDate>02 Jan 2020 03:04 GMT</pubDate>{date}");
    assert_eq!(names_in(Item, both), ["DuplicateItemSemantics"]);
}
