#!/usr/bin/env bash
# Checks the Linux installers, and tries each under X11 and Wayland in a Debian that has no Qt. It needs root.
set -euo pipefail
# shellcheck source=tests/installers/drive.sh
. "$(dirname "${BASH_SOURCE[0]}")/drive.sh"

packages=$root/build/packages
deb=triptych_${version}_$(dpkg --print-architecture).deb
bundle=triptych-$version-linux-$(uname -m)
desktop=${XDG_DATA_HOME:-$HOME/.local/share}/triptych-trials/desktop
system=$(mktemp -d)
compositor=
trap '[[ -z $compositor ]] || kill "$compositor"; rm -rf --one-file-system "$system"' EXIT

lintian --fail-on error,warning "$packages/$deb" 2>&1
desktop-file-validate "$root"/build/packaging/*.desktop
appstreamcli validate --no-net "$root"/build/packaging/*.metainfo.xml

# What any desktop has: OpenGL, X11, Wayland and fonts. It is kept for the next run.
if [[ ! -d $desktop ]]; then
    mkdir -p "$desktop.new"
    debootstrap --variant=minbase \
        --include=libgl1,libegl1,libgl1-mesa-dri,libfontconfig1,fonts-dejavu-core,libx11-xcb1,libwayland-client0,xkb-data \
        bookworm "$desktop.new" >/dev/null
    cp -r /etc/apt/apt.conf.d "$desktop.new/etc/apt"
    mv "$desktop.new" "$desktop"
fi

inside() {
    # shellcheck disable=SC2016
    unshare --mount sh -c 'mount -t proc proc "$0/proc" && exec chroot "$0" "$@"' "$system" "$@"
}

as_designer() {
    inside setpriv --reuid 1000 --regid 1000 --clear-groups env -u XDG_CONFIG_HOME -u XDG_CACHE_HOME -u PULSE_SERVER \
        HOME=/home/designer XDG_RUNTIME_DIR=/run/designer XAUTHORITY=/run/designer/Xauthority "$@"
}

fresh_system() {
    rm -rf --one-file-system "$system"
    cp -a "$desktop" "$system"
    cp "$packages/$deb" "$packages/$bundle".* "$system/tmp"
    install -d -o 1000 -m 700 "$system/home/designer" "$system/run/designer"
    install -o 1000 "$XAUTHORITY" "$system/run/designer/Xauthority"
    [[ -z $(find "$system" -name 'libQt*') ]] || fail "the system has Qt already"
}

levels=$system/home/designer levels_there=/home/designer
triptych() { as_designer "$program" "$@"; }
editor() { triptych "$@"; }

try_both_displays() {
    try_every_mode "$1-x11"
    # Weston is a window of the X server here, so the same keys reach it.
    XDG_RUNTIME_DIR=$system/run/designer weston --backend=x11-backend.so --use-pixman --socket=wayland-0 \
        --width=1600 --height=1000 --no-config --log="$shots/weston.log" 2>/dev/null &
    compositor=$!
    within 20 chown 1000 "$system/run/designer/wayland-0" 2>/dev/null || fail "Weston did not start"
    # With neither an X server nor advice from us, Qt must find its way.
    # shellcheck disable=SC2317
    editor() { as_designer env -u DISPLAY -u QT_QPA_PLATFORM WAYLAND_DISPLAY=wayland-0 "$program" "$@"; }
    try_every_mode "$1-wayland" weston
    editor() { triptych "$@"; }
    kill "$compositor"
    wait "$compositor" || true
    compositor=
}

fresh_system
as_designer tar -C /home/designer -xf "/tmp/$bundle.tar.gz"
program=/home/designer/$bundle/bin/triptych
edit_save_and_play tarball race
rm -r "${levels:?}/$bundle"

as_designer sh "/tmp/$bundle.run" --quiet
program=/home/designer/.local/bin/triptych
desktop-file-validate "$levels"/.local/share/applications/*.desktop
try_both_displays run
touch "$levels/.local/lib/triptych/mine.json"
as_designer /home/designer/.local/lib/triptych/uninstall.sh
[[ $(find "$levels/.local" ! -type d -printf %f) == mine.json ]] || fail "the uninstaller left or took the wrong files"

fresh_system
inside apt-get update -qq
inside env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "/tmp/$deb" >/dev/null 2>&1
program=/usr/bin/triptych
try_both_displays deb
echo "The Linux installers work."
