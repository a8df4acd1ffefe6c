#!/bin/bash
# What the benchmarks share that measure beside one xmllint over the W3C's files. It moves to a temporary
# folder, which holds the binary as ./xmlassay, the suite as w3c and a run of it as run.json.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit
ln -s "$1" xmlassay
./xmlassay suite fetch --unpack w3c >/dev/null
./xmlassay compare libxml2:plain -o run.json >/dev/null

# median RUNS COMMAND: the command's wall time in seconds. A fifth as many runs warm up first.
median() {
    hyperfine --shell none --ignore-failure --warmup $(($1 / 5)) --runs "$1" --style none \
        --export-json times.json "$2" 2>/dev/null
    python3 -c 'import json; print(json.load(open("times.json"))["results"][0]["median"])'
}

# The wall time of xmllint in seconds.
xmllint_time() {
    local files
    files=$(python3 -c 'import json; print(*("w3c/" + it["path"] for it in json.load(open("run.json"))["tests"]))')
    median 25 "xmllint --nonet --noout --noent --dtdattr --loaddtd $files"
}

# ratio TITLE TARGET BASE MEASURED: two times in seconds, the second over the first, and the most that may be.
ratio() {
    LC_ALL=C awk -v title="$1" -v target="$2" -v base="$3" -v measured="$4" 'BEGIN {
        printf "%s: %.0f ms beside %.0f ms, %.2f times (target: at most %s)\n",
            title, measured * 1000, base * 1000, measured / base, target
    }'
}
