#!/usr/bin/env bash
# Runs Orca and a browser on a desktop of their own, and gives each line of its input to xdotool.
# Usage, under xvfb-run and dbus-run-session and with a fresh HOME: desktop.sh BROWSER ARGUMENT…
set -euo pipefail
export XDG_RUNTIME_DIR=$HOME ACCESSIBILITY_ENABLED=1

mkdir -p "$HOME/.local/share/orca"
cat >"$HOME/.local/share/orca/orca-customizations.py" <<'END'
import orca.debug, orca.settings
orca.settings.enableKeyEcho = False
orca.debug.debugFile.reconfigure(line_buffering=True)
END

orca --debug-file "$HOME/orca.log" >/dev/null 2>&1 &
reader=$!
# Orca outlives SIGTERM, and the next one won't start while this one is listed as a process.
trap 'kill -KILL "$reader" ${browser:-} 2>/dev/null; wait' EXIT
until grep -qs "Screen reader on" "$HOME/orca.log"; do
  kill -0 "$reader"
  sleep 0.2
done

"$@" >/dev/null 2>&1 &
browser=$!
while read -ra words; do xdotool "${words[@]}"; done
