#!/bin/bash
# For the checks of the packages and the recipes to source. It moves them to an empty folder.
set -euo pipefail

top=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
tools=${XDG_DATA_HOME:-$HOME/.local/share}/xmlassay-ci
work=$(mktemp -d)
clean_up() { chmod -R u+w "$work" && rm -rf "$work"; }
trap clean_up EXIT
mkdir "$work/bin" "$work/é d"
cd "$work/é d"

# Not the whole folder, whose python would hide the machine's.
ln -s "$tools"/python/bin/{auditwheel,check-jsonschema,tmt,uv,uvx} "$tools/conda/bin/actionlint" "$work/bin"
PATH=$work/bin:$PATH

fail() {
    cat "$work/said" >&2
    echo "FAILED: $1" >&2
    exit 1
}

# Runs a command that must exit with a given status, and keeps what it prints.
exits() {
    local wanted=$1 status=0
    shift
    "$@" >"$work/said" 2>&1 || status=$?
    [ "$status" = "$wanted" ] || fail "exit $status and not $wanted from $*"
}

holds() { grep -qF -- "$2" "$1" || fail "$1 lacks: $2"; }
says() { holds "$work/said" "$1"; }
does_not_say() { ! grep -qF -- "$1" "$work/said" || fail "it says: $1"; }

# Prints the code block of docs/gates.md that follows the line which ends in these words.
block_after() {
    awk -v end="$1" '
        !found { found = substr($0, length($0) - length(end) + 1) == end; next }
        /^```/ { if (fences++) exit; next }
        fences' "$top/docs/gates.md" | grep ''
}

save_recipe() {
    mkdir -p "$(dirname "$1")"
    block_after "\`$1\`:" >"$1"
}

feed_dated() {
    cat <<END
<rss version="2.0" xmlns:atom="http://www.w3.org/2005/Atom"><channel>
<title>Tides</title><link>https://example.org/</link><description>Daily</description>
<atom:link rel="self" type="application/rss+xml" href="https://example.org/feed.xml"/>
<pubDate>$1</pubDate>
</channel></rss>
END
}
sound_feed() { feed_dated 'Thu, 02 Jan 2020 15:04:05 +0000'; }
faulty_feed() { feed_dated '2020-01-02, 100%'; }
