#!/usr/bin/env bash
# debian_notices.sh FOLDER PACKAGE...: gathers the copyright notices of installed packages, and names their sources.
set -euo pipefail

folder=$1
shift
mkdir -p "$folder"
dpkg-query -W -f='${Package} ${source:Package} ${source:Version}\n' "$@" | while read -r package source version; do
    cp "/usr/share/doc/$package/copyright" "$folder/$source.txt"
    echo "$source $version" >>"$folder/SOURCES.txt"
done
sort -u -o "$folder/SOURCES.txt" "$folder/SOURCES.txt"
