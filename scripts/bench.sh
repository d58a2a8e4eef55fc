#!/usr/bin/env bash
# Measures the real programs against their baselines, and prints one table. Linux only.
# Usage: bench.sh [ROUNDS] [SCENARIO...]. WORDLE_BIN_DIR names another build to measure, and
# WORDLE_1_2_BIN_DIR and WORDLE_RELAY_BIN_DIR name baselines that are built already.
set -euo pipefail
# shellcheck source=scripts/lib/tools.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/tools.sh"

# Builds release 1.2 from this repository's history.
build_release_1_2() {
    local folder=$root/target/release-1.2
    if [[ ! -x $folder/target/release/game-client ]]; then
        if ! git -C "$root" cat-file -e 950c44b 2>/dev/null; then
            echo "error: the scenario 'results' needs commit 950c44b, which this checkout lacks" >&2
            echo "Run git fetch --unshallow, or set WORDLE_1_2_BIN_DIR to that release's programs." >&2
            exit 1
        fi
        mkdir -p "$folder"
        git -C "$root" archive 950c44b | tar -x -C "$folder"
        # Without this checkout's flags for SQLite.
        LIBSQLITE3_FLAGS='' cargo build --release --locked --manifest-path "$folder/Cargo.toml" --target-dir "$folder/target"
    fi
    export WORDLE_1_2_BIN_DIR=$folder/target/release
}

scenarios=("$@")
[[ ! ${1:-} =~ ^[0-9]+$ ]] || scenarios=("${@:2}")
will_run() { [[ ${#scenarios[@]} == 0 || " ${scenarios[*]} " == *" $1 "* ]]; }

if will_run variants; then provide_postgres || missing postgresql; fi
if will_run results && [[ -z ${WORDLE_1_2_BIN_DIR:-} ]]; then build_release_1_2; fi
# One build for the benchmark and the programs: apart, each would compile the libraries anew.
target=${CARGO_TARGET_DIR:-$root/target}
cargo build --release --locked --workspace --bins --manifest-path "$root/Cargo.toml" --target-dir "$target"
export WORDLE_BIN_DIR=${WORDLE_BIN_DIR:-$target/release}
ulimit -n "$(ulimit -H -n)"
exec "$target/release/bench" "$@"
