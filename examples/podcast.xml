<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0" xmlns:atom="http://www.w3.org/2005/Atom"
     xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd">
  <channel>
    <title>Tides</title>
    <link>https://example.org/</link>
    <atom:link rel="self" type="application/rss+xml" href="https://example.org/podcast.xml"/>
    <description>Stories of salt and sand.</description>
    <language>en</language>
    <itunes:author>Tides</itunes:author>
    <itunes:owner><itunes:email>tides@example.org</itunes:email></itunes:owner>
    <itunes:image href="https://example.org/cover.png"/>
    <itunes:category text="Science"/>
    <itunes:explicit>false</itunes:explicit>
    <item>
      <title>High water</title>
      <guid isPermaLink="false">tides-1</guid>
      <pubDate>Mon, 04 Mar 2024 09:00:00 +0000</pubDate>
      <enclosure url="https://example.org/1.mp3" length="480000" type="audio/mpeg"/>
    </item>
    <item>
      <title>Low water</title>
      <guid isPermaLink="false">tides-1</guid>
      <pubDate>Mon, 11 Mar 2024 09:00:00 +0000</pubDate>
      <enclosure url="https://example.org/2.mp3" length="512000" type="audio/mpeg"/>
    </item>
  </channel>
</rss>
