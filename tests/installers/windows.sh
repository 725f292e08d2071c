#!/usr/bin/env bash
# Installs, tries and uninstalls the Windows installer under Wine.
set -euo pipefail
# shellcheck source=tests/installers/drive.sh
. "$(dirname "${BASH_SOURCE[0]}")/drive.sh"

WINEPREFIX=$(mktemp -d)
export WINEPREFIX WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml=;winemenubuilder.exe='
unset QT_QPA_PLATFORM
trap 'wineserver -k || true; rm -rf "$WINEPREFIX"' EXIT
wine wineboot --init 2>/dev/null

user=$WINEPREFIX/drive_c/users/$(id -un)
folder=$user/AppData/Local/Programs/Triptych
shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Triptych.lnk"
offered() { wine reg query 'HKCU\Software\Classes\.json\OpenWithProgids' /v Triptych.Level >/dev/null; }
is_gone() { [[ ! -e $folder/uninstall.exe ]] && ! offered; }

# The second time is an upgrade.
for _ in 1 2; do
    wine "$root/build/packages/triptych-$version-windows-x86_64.exe" /S
    [[ -f $shortcut && -f $folder/notices/common-licenses/LGPL-3 ]] || fail "something was not installed"
    offered || fail "Triptych is not offered under Open with"
done
file "$folder/triptych.exe" | grep '(GUI)' || fail "the editor would open a console"
file "$folder/triptych.com" | grep '(console)' || fail "the command line has no console"

levels="$WINEPREFIX/drive_c/내 문서" levels_there='C:\내 문서'
mkdir "$levels"
triptych() { wine "$folder/triptych.com" "$@"; }
editor() { wine "$folder/triptych.exe" "$@"; }
try_every_mode windows

for mode in iso galaga race; do
    "$root/build/bin/triptych" new "$mode" "$levels/$mode.json"
    "$root/build/bin/triptych" playtest "$levels/$mode.json" --record "$levels/$mode 기록.json" >/dev/null
    triptych replay "$levels_there\\$mode 기록.json" --level "$levels_there\\$mode.json"
    triptych new "$mode" "$levels_there\\again.json" --force
    cmp "$levels/$mode.json" "$levels/again.json"
done
# Art beside a level is found, and keeps its relative path.
cp "$root/resources/iso/props.png" "$levels/소품.png"
triptych convert "$levels_there\\iso.json" "$levels_there\\art.json" --set 'tilesets.props.image=소품.png'
triptych render "$levels_there\\art.json" "$levels_there\\그림.png"
grep -q '"image": "소품.png"' "$levels/art.json" || fail "the image's path is not relative"

cp "$levels/iso.json" "$folder/mine.json"
wine "$folder/uninstall.exe" /S
within 30 is_gone || fail "the uninstaller did not finish"
[[ $(ls "$folder") == mine.json && ! -e $shortcut ]] || fail "the uninstaller left or took the wrong files"
echo "The Windows installer works under Wine."
