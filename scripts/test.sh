#!/usr/bin/env bash
# Runs every test. Arguments go to `cargo test`, so a word picks the tests with that in their name.
set -euo pipefail
# shellcheck source=scripts/lib/tools.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/tools.sh"

need_postgres
need grpcurl grpcurl
# Most tests wait on other processes, so more of them can run than there are cores.
export RUST_TEST_THREADS=${RUST_TEST_THREADS:-4}
exec cargo test --workspace --locked --manifest-path "$root/Cargo.toml" "$@"
