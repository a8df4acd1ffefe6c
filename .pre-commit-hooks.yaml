- id: xmlassay-feed
  name: validate feeds
  description: Validates RSS, Atom and JSON feeds, whatever their names. It needs xmlassay on the PATH.
  # The binary comes from a package, so that no user of the hook compiles it.
  language: system
  # A feed may have any name, so the hook gets every file and xmlassay picks the feeds.
  entry: xmlassay feed --only-feeds
  args: [--]
  require_serial: true
