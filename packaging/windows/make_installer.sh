#!/usr/bin/env bash
# make_installer.sh BUILD NOTICES OUT: makes the NSIS installer of a MinGW or MSVC build. NOTICES is a folder.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=$1 notices=$2 out=$3
version=$(cat "$build/generated/version.txt")
work=$build/installer
rm -rf "$work"

cmake --install "$build" --prefix "$work/files" --config Release --strip >/dev/null
cp -r "$notices" "$work/files/notices"
cp "$here/installer.nsi" "$here/triptych.ico" "$work"
# The uninstaller names each file, so that it cannot take a designer's with them.
# shellcheck disable=SC2016
(cd "$work/files" && find . -depth -mindepth 1 \( -type d -printf RMDir -o -printf Delete \) -printf ' "@\\%P"\n') |
    sed 's|/|\\|g; s|"@|"$INSTDIR|' >"$work/remove.nsh"
(cd "$work" && makensis -V2 -WX -INPUTCHARSET UTF8 "-DVERSION=$version" "-XTarget ${TRIPTYCH_NSIS_TARGET:-amd64-unicode}" installer.nsi)
mv "$work/triptych-installer.exe" "$out/triptych-$version-windows-x86_64.exe"
