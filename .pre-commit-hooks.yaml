- id: xmlassay-feed
  name: validate feeds
  description: Validates RSS, Atom and JSON feeds, whatever their names. It needs xmlassay on the PATH.
  # The binary comes from a package, so that no user of the hook compiles it.
  language: system
  # A feed may have any name, so the hook gets all files and xmlassay picks the feeds.
  entry: xmlassay feed --only-feeds
  args: [--]
  # A program may quote a feed.
  exclude_types: [c, go, java, javascript, perl, php, python, ruby, rust, shell, ts]
  require_serial: true
