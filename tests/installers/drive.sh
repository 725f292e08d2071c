#!/usr/bin/env bash
# Sourced by the trials: works an installed Triptych from outside, with the mouse and keys.
# A trial defines `triptych` (the command line) and `editor` (the window), and sets `levels` to a folder as this machine
# sees it and `levels_there` to the same as Triptych does. Screenshots are left in build/trials.
# shellcheck disable=SC2154

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
shots=$root/build/trials
version=$(cat "$root/build/generated/version.txt")
mkdir -p "$shots"
declare -A edits=([iso]='Add Layer' [galaga]='Add Stage' [race]='Roll the Seed')

fail() {
    echo "FAILED: $*" >&2
    import -window root "$shots/failure.png"
    exit 1
}

# within SECONDS COMMAND...
within() {
    local end=$((SECONDS + $1))
    shift
    until "$@"; do
        ((SECONDS < end)) || return 1
        sleep 0.3
    done
}

# screen_differs_from FILE: by more than a blinking cursor would.
screen_differs_from() {
    import -window root "$shots/now.png"
    (($(compare -metric AE "$1" "$shots/now.png" null: 2>&1 | awk '{ printf "%d", $1 }') > 5000))
}

is_changed() {
    ! cmp -s "$shots/before.json" "$1"
}

has_ended() {
    ! kill -0 "$1" 2>/dev/null
}

# edit_save_and_play TRIAL MODE [CLASS]: CLASS is that of the X window, if it is not the editor's own.
edit_save_and_play() {
    local trial=$1 mode=$2 file="레벨 #1 (100%) $2.json" window process
    local -a search=(--name "$mode.json")
    [[ -z ${3:-} ]] || search=(--class "$3")
    triptych new "$mode" "$levels_there/$file" --force
    editor "$levels_there/$file" &
    process=$!
    window=$(timeout 90 xdotool search --sync --onlyvisible "${search[@]}" | head -1) ||
        fail "$trial: no window for $mode"
    xdotool windowactivate --sync "$window"
    sleep 5

    # Through the command palette, which works wherever the panels are.
    xdotool key ctrl+k sleep 1 type "${edits[$mode]}"
    xdotool sleep 0.5 key Return sleep 1
    cp "$levels/$file" "$shots/before.json"
    xdotool key ctrl+s
    within 20 is_changed "$levels/$file" || fail "$trial: the $mode level was not saved"
    triptych check "$levels_there/$file"
    import -window root "$shots/$trial-$mode-edit.png"

    xdotool key F5 sleep 3 keydown Up keydown Left
    within 20 screen_differs_from "$shots/$trial-$mode-edit.png" || fail "$trial: $mode did not start"
    cp "$shots/now.png" "$shots/$trial-$mode-play.png"
    xdotool keyup Left keydown Right
    within 20 screen_differs_from "$shots/$trial-$mode-play.png" || fail "$trial: $mode stands still"
    xdotool keyup Up keyup Right key Escape sleep 1 key ctrl+q
    within 20 has_ended "$process" || fail "$trial: the editor did not quit"
    wait "$process" || fail "$trial: the editor ended with status $?"
    echo "$trial: opened, edited, saved and played $mode"
}

# try_every_mode TRIAL [CLASS]
try_every_mode() {
    [[ $(triptych --version | tr -d '\r') == "triptych $version" ]] || fail "$1: wrong version"
    TRIPTYCH_LANGUAGE=ko triptych --help | grep '에디터' >/dev/null || fail "$1: no Korean"
    for mode in iso galaga race; do
        edit_save_and_play "$1" "$mode" "${2:-}"
    done
}
