#!/usr/bin/env bash
# make_deb.sh BUILD OUT: makes a .deb that uses the system's Qt.
set -euo pipefail
umask 022

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=$1 out=$2
version=$(cat "$build/generated/version.txt")
maintainer=${TRIPTYCH_MAINTAINER:-The Triptych authors <triptych@example.org>}
compiled_in=(nlohmann-json3-dev libglm-dev qt6-translations-l10n)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/debian/triptych
documents=$root/usr/share/doc/triptych

DESTDIR=$root cmake --install "$build" --prefix /usr >/dev/null
strip --remove-section=.comment --remove-section=.note "$root/usr/bin/triptych"
gzip -9n "$root/usr/share/man/man1/triptych.1"
mv "$documents/LICENSE" "$documents/copyright"
"$here/../debian_notices.sh" "$documents/notices" "${compiled_in[@]}"
gzip -9n >"$documents/changelog.gz" <<END
triptych ($version) unstable; urgency=medium

  * Triptych $version.

 -- $maintainer  $(date -R -d "@${SOURCE_DATE_EPOCH:-$(date +%s)}")
END

mkdir "$root/DEBIAN"
touch "$work/debian/control"
libraries=$(cd "$work" && dpkg-shlibdeps -O "$root/usr/bin/triptych")
# Plug-ins are loaded at run time, so dpkg-shlibdeps cannot see them.
cat >"$root/DEBIAN/control" <<END
Package: triptych
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: ${libraries#shlibs:Depends=}, qt6-qpa-plugins, qt6-wayland
Recommends: fonts-noto-cjk | fonts-nanum, libsdl2-2.0-0
Section: graphics
Priority: optional
Description: level editor with the game inside it
 Triptych paints isometric maps with real height, lays out the waves of a fixed
 shooter, and shapes boat races on a 3D sea. F5 plays a level in the same
 window. Levels are JSON files, which the command line checks, draws and
 playtests with no display.
END
(cd "$root" && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)
dpkg-deb --root-owner-group --build "$root" "$out"
