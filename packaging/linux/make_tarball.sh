#!/usr/bin/env bash
# make_tarball.sh BUILD OUT: makes a tarball that brings its own Qt and runs where it is unpacked, and a .run of it.
set -euo pipefail
umask 022

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=$1 out=$2
version=$(cat "$build/generated/version.txt")
name=triptych-$version-linux-$(uname -m)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/$name

readonly -a plugins=(
    platforms/libqxcb.so platforms/libqwayland-egl.so platforms/libqwayland-generic.so
    xcbglintegrations/libqxcb-glx-integration.so xcbglintegrations/libqxcb-egl-integration.so
    wayland-shell-integration/libxdg-shell.so wayland-decoration-client/libbradient.so
    wayland-graphics-integration-client/libqt-plugin-wayland-egl.so
    platforminputcontexts/libcomposeplatforminputcontextplugin.so
    platforminputcontexts/libibusplatforminputcontextplugin.so
    imageformats/libqjpeg.so imageformats/libqgif.so
)
# These must be the machine's own, to match its graphics driver and its fonts.
readonly of_the_machine='^(ld-linux.*|lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\+\+|z|expat|GL|GLX|EGL|GLdispatch|X11|'\
'X11-xcb|xcb|wayland-client|fontconfig|freetype))\.so'

# Copies the libraries that a file needs, and theirs, and lets each find the others.
gather() {
    local file=$1 to_libraries=$2 needed found
    for needed in $(patchelf --print-needed "$file"); do
        [[ $needed =~ $of_the_machine || -e $root/lib/$needed ]] && continue
        found=$(awk -v name="$needed" '$1 == name { print $3; exit }' "$work/libraries")
        cp "$found" "$root/lib/$needed"
        echo "$found" >>"$work/bundled"
        gather "$root/lib/$needed" .
    done
    patchelf --set-rpath "\$ORIGIN/$to_libraries" "$file"
}

cmake --install "$build" --prefix "$root" --strip >/dev/null
mkdir "$root/lib"
plugin_folder=$(qtpaths6 --query QT_INSTALL_PLUGINS)
ldd "$root/bin/triptych" "${plugins[@]/#/$plugin_folder/}" >"$work/libraries"
gather "$root/bin/triptych" ../lib
for plugin in "${plugins[@]}"; do
    install -D -m 644 "$plugin_folder/$plugin" "$root/plugins/$plugin"
    gather "$root/plugins/$plugin" ../../lib
done
printf '[Paths]\nPrefix = ..\nPlugins = plugins\n' >"$root/bin/qt.conf"

notices=$root/share/doc/triptych/notices
mapfile -t packages < <(xargs realpath <"$work/bundled" | sed 's|^/usr|*|' | xargs dpkg -S | cut -d: -f1 | sort -u)
"$here/../debian_notices.sh" "$notices" "${packages[@]}" nlohmann-json3-dev libglm-dev \
    qt6-translations-l10n
cp -rL /usr/share/common-licenses "$notices"
install "$here/install.sh" "$root"

tar -C "$work" --owner=0 --group=0 -czf "$out/$name.tar.gz" "$name"
makeself --quiet --nox11 --tar-extra '--owner=0 --group=0' "$root" "$out/$name.run" "Triptych $version" ./install.sh
