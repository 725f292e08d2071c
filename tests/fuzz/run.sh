#!/usr/bin/env bash
# run.sh SECONDS READER...: fuzzes each reader, from small files that the program makes and the cases kept here.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=$here/../../build
seconds=$1
shift
triptych=$build/bin/triptych
work=$build/fuzz
mkdir -p "$work"/{level,replay,tiled,found}
cd "$work"

if [[ ! -e level/iso.json ]]; then
    "$triptych" new iso level/iso.json --set width=12 --set height=12
    "$triptych" new galaga level/galaga.json
    "$triptych" new race level/race.json
    cp "$here"/../../resources/{iso/samples/ruined-keep,race/samples/glass-lagoon}.json level
    for mode in iso galaga race; do
        "$triptych" playtest level/$mode.json --record long.json >/dev/null
        # A few seconds of it.
        sed -E 's/"outcome".*/"outcome": "timeout",/; /"inputs"/q' long.json >replay/$mode.json
        echo '[200, 127, 0, 1], [90, -60, -127, 0], [30, 0, 127, 2]]}' >>replay/$mode.json
    done
    for name in plain.tmx plain.tmj; do
        "$triptych" convert level/iso.json "$name" 2>/dev/null
        sed -E 's/plain-(cells|objects)/props/; s/plain-//' "$name" >"tiled/$name"
    done
    "$triptych" convert level/iso.json zstd.tmx --compress zstd 2>/dev/null
    sed -E '/triptych.origin/d; s/zstd-(cells|objects)/props/; s/zstd-//' zstd.tmx >tiled/zstd.tmx
fi

for reader in "$@"; do
    mkdir -p "$here/cases/$reader"
    "$build/asan/bin/fuzz_$reader" -max_total_time="$seconds" -timeout=20 -malloc_limit_mb=1000 -rss_limit_mb=4000 \
        -max_len=60000 -artifact_prefix="$work/found/$reader-" -print_final_stats=1 "$reader" "$here/cases/$reader"
done
