#!/usr/bin/env bash
# Cross-builds Qt and the other libraries for Windows from Debian's source packages, into $TRIPTYCH_WINDOWS_PREFIX.
# What is already there is not built again.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
readonly here prefix=$TRIPTYCH_WINDOWS_PREFIX work=$TRIPTYCH_WINDOWS_PREFIX-work
# Package lists of our own leave the machine's apt settings alone.
readonly -a apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o "Dir::State::Lists=$work/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache=)

# Unpacks a source package into the folder of its name.
fetch() {
    [[ -d $1 ]] && return
    mkdir -p lists/partial
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' 'Origin: Debian' |
        sort -u >sources.list
    "${apt[@]}" update
    "${apt[@]}" source --download-only "$1"
    dpkg-source -x "$1"_*.dsc "$1"
}

# build PACKAGE FOLDER OPTION...
build() {
    local package=$1 folder=$2
    shift 2
    cmake -S "$package/$folder" -B "$package-build" -G Ninja --toolchain "$here/mingw.cmake" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_FLAGS=-w -DCMAKE_INSTALL_PREFIX="$prefix" "$@"
    ninja -C "$package-build" -j "$(nproc)" install/strip
    mkdir -p "$prefix/notices"
    echo "$package $(dpkg-parsechangelog -l "$package/debian/changelog" -S Version)" >>"$prefix/notices/SOURCES.txt"
    cp "$package/debian/copyright" "$prefix/notices/$package.txt"
}

built() {
    [[ -f $prefix/notices/$1.txt ]]
}

mkdir -p "$work"
cd "$work"

if ! built qt6-base; then
    fetch qt6-base
    # Debian leaves out Qt's copy of the tablet headers. Wine has free ones.
    apt-get -qq download libwine-dev
    mkdir -p qt6-base/src/3rdparty/wintab
    dpkg-deb --fsys-tarfile libwine-dev_*.deb |
        tar -x -C qt6-base/src/3rdparty/wintab --wildcards --transform 's|.*/||' '*/wintab.h' '*/pktdef.h'
    sed -i '1i #define API WINAPI\n#define DECL_WINELIB_TYPE_AW(type) typedef type##W type;' \
        qt6-base/src/3rdparty/wintab/wintab.h
    unused=(sql xml dbus printsupport vulkan opengles2 openssl schannel textmarkdownreader textmarkdownwriter
        textodfwriter pdf wizard mdiarea graphicsview calendarwidget datetimeedit fontdialog fontcombobox lcdnumber dial
        columnview dtls ocsp dnslookup networkdiskcache networklistmanager udpsocket zstd pkg_config)
    build qt6-base . -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF -DINPUT_opengl=dynamic -DFEATURE_system_zlib=OFF \
        "${unused[@]/*/-DFEATURE_&=OFF}"
fi

if ! built qt6-multimedia; then
    fetch qt6-multimedia
    # Qt 6.4 adds ".dll" to this name a second time.
    sed -i 's/"Mfplat.dll"/"Mfplat"/' qt6-multimedia/src/multimedia/windows/qwindowsmediafoundation_p.h
    # On Linux the case of a name matters.
    sed -i -E 's/^(find_library\(\w+ )(\w+)/\1\L\2/' qt6-multimedia/cmake/FindWMF.cmake
    sed -i -E 's/^#include <\w+\.h>/\L&/' qt6-multimedia/src/multimedia/windows/*
    # QAudioSink needs no plug-in.
    sed -i '/add_subdirectory(plugins)/d' qt6-multimedia/src/CMakeLists.txt
    # Only the shader compiler is needed, and that runs on this machine.
    # shellcheck disable=SC2016
    sed -i 's|^find_package(Qt6 COMPONENTS ShaderTools)|find_package(Qt6ShaderToolsTools PATHS ${QT_HOST_PATH_CMAKE_DIR} NO_CMAKE_FIND_ROOT_PATH)|' \
        qt6-multimedia/src/multimedia/CMakeLists.txt
    build qt6-multimedia . -DCMAKE_PREFIX_PATH="$prefix" -DFEATURE_spatialaudio=OFF -DFEATURE_ffmpeg=OFF
fi

if ! built zlib; then
    fetch zlib
    build zlib .
fi

if ! built libzstd; then
    fetch libzstd
    build libzstd build/cmake -DZSTD_BUILD_PROGRAMS=OFF -DZSTD_BUILD_SHARED=OFF -DZSTD_LEGACY_SUPPORT=OFF
fi

if ! built nlohmann-json3; then
    fetch nlohmann-json3
    build nlohmann-json3 . -DJSON_BuildTests=OFF
fi

if ! built glm; then
    fetch glm
    build glm . -DBUILD_TESTING=OFF -DGLM_TEST_ENABLE=OFF
fi
