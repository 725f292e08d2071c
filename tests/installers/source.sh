#!/usr/bin/env bash
# Clones the last commit, installs it to a prefix, deletes the clone, and tries what is left.
set -euo pipefail
# shellcheck source=tests/installers/drive.sh
. "$(dirname "${BASH_SOURCE[0]}")/drive.sh"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
git clone --quiet "file://$root" "$work/checkout"
cmake -S "$work/checkout" --preset release -DTRIPTYCH_TESTS=OFF >/dev/null
cmake --build "$work/checkout/build" >/dev/null
cmake --install "$work/checkout/build" --prefix "$work/prefix"
rm -rf "$work/checkout"

levels=$work levels_there=$work
triptych() { "$work/prefix/bin/triptych" "$@"; }
editor() { triptych "$@"; }
try_every_mode source
