#!/usr/bin/env bash
# Builds the programs, and plays through a private pair of servers. Arguments go to game-client.
set -euo pipefail
# shellcheck source=scripts/lib/build.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/build.sh"
build_programs play
exec "$bin/wordled" play "$@"
