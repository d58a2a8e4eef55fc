#!/usr/bin/env bash
# Measures the real servers against the relay, and prints one table. Linux only.
# Arguments set the number of rounds, and one scenario. WORDLE_BIN_DIR names another build to measure.
set -euo pipefail
# shellcheck source=scripts/lib/tools.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/tools.sh"

provide_postgres || missing postgresql
ulimit -n "$(ulimit -H -n)"
exec cargo run --release --locked --manifest-path "$root/Cargo.toml" --package wordle-tests --bin bench -- "$@"
