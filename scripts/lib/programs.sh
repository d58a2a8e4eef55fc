# shellcheck shell=bash
# Sourced: builds the programs, starts them, and ends every one that it started.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
running=()

# Sets $bin. WORDLE_BIN_DIR names programs that are built already.
build_programs() {
    if [[ -n ${WORDLE_BIN_DIR:-} ]]; then
        bin=$(cd "$WORDLE_BIN_DIR" && pwd)
        return
    fi
    local target=${CARGO_TARGET_DIR:-$root/target} options=(--quiet)
    if [[ ! -x $target/release/game-client ]]; then
        echo "Building the programs. The first time takes a few minutes." >&2
        options=(--color auto)
    fi
    cargo build "${options[@]}" --release --locked --manifest-path "$root/Cargo.toml" --target-dir "$target"
    bin=$(cd "$target/release" && pwd)
}

# start_server NAME [FLAG...]: waits until it listens, and sets $address and $pid.
start_server() {
    local ready=$scratch/ready
    rm -f "$ready"
    mkfifo "$ready"
    "$bin/$1" "${@:2}" >"$ready" </dev/null &
    pid=$!
    running+=("$pid")
    # shellcheck disable=SC2034 # For the caller.
    read -r _ _ address <"$ready"
}

# stop PID: returns once it has ended, and forgets its id, which another process may get.
stop() {
    local other others=()
    kill "$1" 2>/dev/null || true
    wait "$1" 2>/dev/null || true
    for other in ${running[@]+"${running[@]}"}; do
        [[ $other == "$1" ]] || others+=("$other")
    done
    running=(${others[@]+"${others[@]}"})
}

# The last one first, so that the game server can count a client's open game.
stop_all() {
    trap '' INT TERM HUP
    while ((${#running[@]})); do
        stop "${running[${#running[@]} - 1]}"
    done
    rm -rf "$scratch"
}

trap stop_all EXIT
trap 'exit 129' HUP
trap 'exit 130' INT
trap 'exit 143' TERM
