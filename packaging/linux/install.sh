#!/bin/sh
# Installs this folder's Triptych under a prefix: by default ~/.local, or /usr/local for root.
set -eu
umask 022

[ "$(id -u)" = 0 ] && prefix=/usr/local || prefix=$HOME/.local
case $#:${1:-} in
0:) ;;
2:--prefix) prefix=$2 ;;
*)
    echo "Usage: install.sh [--prefix FOLDER]" >&2
    exit 2
    ;;
esac
# The .run installer has left the folder that it was started in.
prefix=$(cd "${USER_PWD:-.}" && mkdir -p -- "$prefix" && cd -- "$prefix" && pwd)
cd "$(dirname "$0")"
home=$prefix/lib/triptych

[ ! -x "$home/uninstall.sh" ] || "$home/uninstall.sh" >/dev/null
mkdir -p "$home" "$prefix/bin"
find bin lib plugins share/doc -type f | sed 's|^|lib/triptych/|' >"$home/installed.txt"
find share -type f ! -path 'share/doc/*' >>"$home/installed.txt"
echo bin/triptych >>"$home/installed.txt"
cat >"$home/uninstall.sh" <<'END'
#!/bin/sh
# Removes the files that were installed, and no others.
set -eu
cd "$(dirname "$0")/../.."
xargs -d '\n' rm -f -- <lib/triptych/installed.txt
rm lib/triptych/installed.txt lib/triptych/uninstall.sh
find lib/triptych -type d -empty -delete
echo "Triptych is removed."
END
chmod +x "$home/uninstall.sh"

find bin lib plugins share -type f | while read -r file; do
    case $file in
    bin/triptych) install -D "$file" "$home/$file" ;;
    share/doc/* | bin/* | lib/* | plugins/*) install -D -m 644 "$file" "$home/$file" ;;
    *) install -D -m 644 "$file" "$prefix/$file" ;;
    esac
done
ln -sf ../lib/triptych/bin/triptych "$prefix/bin/triptych"

# The desktop's PATH may lack the prefix. A desktop entry escapes twice, and doubles the percent sign.
program=$(printf %s "$prefix/bin/triptych" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
for entry in share/applications/*.desktop; do
    { grep -v '^Exec=' "$entry" && printf 'Exec="%s" %%F\n' "$program"; } >"$prefix/$entry"
done
if command -v update-desktop-database >/dev/null; then
    update-desktop-database "$prefix/share/applications"
fi
echo "Triptych is in your applications menu, and at $prefix/bin/triptych"
echo "To remove it, run $home/uninstall.sh"
