#!/usr/bin/env bash
# Builds the programs, and runs both servers until Ctrl-C. They use the default ports, unless
# WORDLE_WORD_LISTEN or WORDLE_GAME_LISTEN is set.
set -euo pipefail
# shellcheck source=scripts/lib/build.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/build.sh"
build_programs host
exec "$bin/wordled" serve "$@"
