#!/usr/bin/env bash
# check.sh BUILD COMPILER: installs the runtime, builds its example outside the tree, and compares it with the program.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

cmake --install "$build" --component runtime --prefix "$work/prefix" >/dev/null
if grep -rlE '#include <Q|Qt6' prefix/include prefix/lib*/cmake; then
    echo "These need Qt." >&2
    exit 1
fi
cp -r "$root/docs/runtime" example
cmake -S example -B made -G Ninja -DCMAKE_CXX_COMPILER="$2" -DCMAKE_PREFIX_PATH="$work/prefix" \
    -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON --no-warn-unused-cli >/dev/null
cmake --build made
if ldd made/step_levels | grep Qt; then
    exit 1
fi

for samples in "$root"/resources/*/samples; do
    levels=("$samples"/*.json)
    hash=$("$build/bin/triptych" playtest "${levels[0]}" --seed 1 --skill expert --runs 1 --json | grep -m1 -oE '"hash": "\w+' | cut -d'"' -f4)
    made/step_levels "${levels[0]}" | grep ": won after [0-9]* ticks, hash $hash\$"
done
