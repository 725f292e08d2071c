#!/usr/bin/env bash
# Runs a command on a virtual screen with a window manager, a sound server of its own and empty settings.
set -euo pipefail

if [[ -z ${TRIPTYCH_ON_SCREEN:-} ]]; then
    TRIPTYCH_ON_SCREEN=1 exec xvfb-run --auto-servernum --server-args='-screen 0 1920x1200x24' "$0" "$@"
fi

scratch=$(mktemp -d)
helpers=()
trap 'kill "${helpers[@]}" 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
export XDG_CONFIG_HOME=$scratch/config XDG_CACHE_HOME=$scratch/cache XDG_DATA_HOME=$scratch/data XDG_RUNTIME_DIR=$scratch
export PULSE_SERVER=unix:$scratch/pulse/native QT_QPA_PLATFORM=xcb LC_ALL=C.UTF-8 QTEST_DISABLE_STACK_DUMP=1
unset WAYLAND_DISPLAY DBUS_SESSION_BUS_ADDRESS QT_SCALE_FACTOR

openbox --startup "touch $scratch/managed" >/dev/null 2>&1 &
helpers+=($!)
pulseaudio -n --exit-idle-time=-1 --disable-shm -L module-native-protocol-unix \
    -L 'module-null-sink sink_name=triptych rate=48000 norewinds=1' >"$scratch/pulseaudio.log" 2>&1 &
helpers+=($!)
for _ in {1..200}; do
    [[ -e $scratch/managed ]] && pactl info >/dev/null 2>&1 && break
    sleep 0.1
done

"$@"
