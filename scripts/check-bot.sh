#!/usr/bin/env bash
# Has the manual's Python bot win a practice game. The argument is a Python that has grpcio-tools.
set -euo pipefail
# shellcheck source=scripts/lib/programs.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/programs.sh"
build_programs play

unset "${!WORDLE_@}"
export WORDLE_STATE_DIR=$scratch/state
start_server word-server --listen 127.0.0.1:0
start_server game-server --listen 127.0.0.1:0 --word-server "$address"
no_proxy=127.0.0.1 "${1:-python3}" "$root/docs/bot.py" "$address" 7 | tee "$scratch/game"
grep -qx 'Won\.' "$scratch/game"
