#!/usr/bin/env bash
# Builds the programs, and hosts a group until Ctrl-C. See --help.
set -euo pipefail
# shellcheck source=scripts/lib/build.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/build.sh"
build_programs host
exec "$bin/wordled" host "$@"
