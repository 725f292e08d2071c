#!/usr/bin/env bash
# qt_notices.sh FOLDER QT VERSION: gathers the notices for one of The Qt Company's own builds, from 6.8 on.
set -euo pipefail

folder=$1 qt=$2 version=$3
mkdir -p "$folder"
# These name the code that Qt includes, with its authors and terms.
cp "$qt/sbom/qtbase-$version.spdx" "$qt/sbom/qtmultimedia-$version.spdx" "$folder"
source=$(mktemp -d)
trap 'rm -rf "$source"' EXIT
git clone --quiet --depth 1 --branch "v$version" --filter=blob:none --sparse https://code.qt.io/qt/qtbase.git "$source"
git -C "$source" sparse-checkout set LICENSES
cp -R "$source/LICENSES" "$folder/common-licenses"
