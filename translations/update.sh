#!/usr/bin/env bash
# Brings the given Qt Linguist files up to date with the tr() calls in the source.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
PATH=$PATH:/usr/lib/qt6/bin

# Samples are translated as they are opened.
grep -ohE '"(name|text)": "([^"\\]|\\.)+"' "$root"/resources/*/samples/*.json | LC_ALL=C sort -u |
    sed -E 's/^"[a-z]+": (.*)/tr(\1);/' >"$scratch/samples.cpp"
# lupdate would file each text under its class, and much of ours is made outside classes, by code without Qt.
(cd "$root" && find app editor runtime -name '*.cpp' -o -name '*.h' | LC_ALL=C sort |
    xgettext --files-from=- --from-code=UTF-8 --language=C++ --keyword=tr:1,1t --keyword=tr:1,2c,2t \
        --no-location --output="$scratch/source.pot" "$scratch/samples.cpp")
grep -v '^#,' "$scratch/source.pot" | sed 's/charset=CHARSET/charset=UTF-8/' >"$scratch/plain.pot"
lconvert "$scratch/plain.pot" -o "$scratch/source.ts"
lupdate -silent -no-obsolete -locations none -disable-heuristic similartext -disable-heuristic number \
    -disable-heuristic sametext "$scratch/source.ts" -ts "$@"
