#!/usr/bin/env bash
# make_dmg.sh BUILD NOTICES OUT: makes the disk image. NOTICES is a folder, and Qt's macdeployqt must be on the PATH.
#   TRIPTYCH_SIGNING_IDENTITY   a "Developer ID Application" certificate in the keychain; else it is signed ad hoc
#   TRIPTYCH_NOTARY_PROFILE     a profile of `xcrun notarytool store-credentials`; else it is not notarized
set -euo pipefail

build=$1 notices=$2 out=$3
version=$(cat "$build/generated/version.txt")
image=$out/triptych-$version-macos-$(uname -m).dmg
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
bundle=$work/Triptych.app

cmake --install "$build" --prefix "$work" >/dev/null
cp -R "$notices" "$bundle/Contents/Resources/notices"
macdeployqt "$bundle"
# QAudioSink needs none of the players, and FFmpeg would bring terms of its own.
rm -rf "$bundle/Contents/PlugIns/multimedia" "$bundle"/Contents/Frameworks/lib{av,sw}*.dylib
if [[ -n ${TRIPTYCH_SIGNING_IDENTITY:-} ]]; then
    codesign --force --deep --options runtime --timestamp --sign "$TRIPTYCH_SIGNING_IDENTITY" "$bundle"
else
    codesign --force --deep --sign - "$bundle"
fi
ln -s /Applications "$work/Applications"
hdiutil create -ov -format UDZO -volname "Triptych $version" -srcfolder "$work" "$image"

if [[ -n ${TRIPTYCH_NOTARY_PROFILE:-} ]]; then
    codesign --timestamp --sign "$TRIPTYCH_SIGNING_IDENTITY" "$image"
    xcrun notarytool submit "$image" --keychain-profile "$TRIPTYCH_NOTARY_PROFILE" --wait
    xcrun stapler staple "$image"
fi
