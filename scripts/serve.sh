#!/usr/bin/env bash
# Runs both servers in the foreground, until Ctrl-C or until one of them ends.
# They use the default ports, unless WORDLE_WORD_LISTEN or WORDLE_GAME_LISTEN is set.
set -euo pipefail
# shellcheck source=scripts/lib/programs.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/programs.sh"
build_programs host

start_server word-server
echo "word-server is listening on $address"
start_server game-server --word-server "$address"
echo "game-server is listening on $address"

wait_for_any
echo "One server has ended, so the other is being stopped." >&2
exit 1
