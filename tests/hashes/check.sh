#!/usr/bin/env bash
# Builds the runtime alone with each of the named compilers, and checks its pinned hashes there.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
for name in "$@"; do
    build=$root/build/hashes/$name
    # The runtime's libraries are headers only, so a cross compiler can use this machine's.
    cross=(-DCMAKE_CXX_FLAGS='-idirafter /usr/include' -DCMAKE_EXE_LINKER_FLAGS=-static
        -DCMAKE_PREFIX_PATH="/usr;/usr/lib/$(g++ -print-multiarch)/cmake")
    program=("$build/bin/pinned_hashes")
    case $name in
    gcc)
        options=(-DCMAKE_CXX_COMPILER=g++)
        ;;
    clang)
        options=(-DCMAKE_CXX_COMPILER=clang++-22 -DCMAKE_CXX_FLAGS="--gcc-install-dir=$(dirname "$(g++ -print-libgcc-file-name)")")
        ;;
    aarch64)
        options=("${cross[@]}" -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_CXX_COMPILER=aarch64-conda-linux-gnu-g++)
        program=(qemu-aarch64 "${program[0]}")
        ;;
    mingw)
        options=("${cross[@]}" -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++
            -DCMAKE_RC_COMPILER=x86_64-w64-mingw32-windres)
        program=(env WINEPREFIX="$build/wine" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' wine "${program[0]}.exe")
        ;;
    *)
        echo "$name is not one of gcc, clang, aarch64 and mingw" >&2
        exit 2
        ;;
    esac
    cmake -S "$root" -B "$build" -G Ninja -DTRIPTYCH_EDITOR=OFF -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 \
        -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON "${options[@]}" >/dev/null
    ninja -C "$build" --quiet -j "$(nproc)" pinned_hashes
    echo "With $name:"
    "${program[@]}"
done
