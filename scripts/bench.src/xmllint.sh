#!/bin/bash
# What the benchmarks share that measure beside one xmllint over the W3C's files. It moves to a temporary
# folder, which holds the binary as ./xmlassay, the suite as w3c and a run of it as run.json.
in_turns=$(realpath "$(dirname "${BASH_SOURCE[0]}")/in_turns.py")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit
ln -s "$1" xmlassay
./xmlassay suite fetch --unpack w3c >/dev/null
./xmlassay compare libxml2:plain -o run.json >/dev/null

files=$(python3 -c 'import json; print(*("w3c/" + it["path"] for it in json.load(open("run.json"))["tests"]))')

# beside_xmllint TITLE TARGET ROUNDS COMMAND [OPTION...]
beside_xmllint() {
    # xmllint fails for the malformed files.
    "$in_turns" --may-fail "$1, beside xmllint" "$2" "$3" "xmllint --nonet --noout --noent --dtdattr --loaddtd $files" "${@:4}"
}
