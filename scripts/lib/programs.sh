# shellcheck shell=bash
# Sourced: a scratch folder, and servers that a script starts and stops one at a time.

# shellcheck source=scripts/lib/build.sh
source "$(dirname "${BASH_SOURCE[0]}")/build.sh"
scratch=$(mktemp -d)

# start_server NAME [FLAG...]: waits until it listens, and sets $address and $pid. It ends with
# this script, even after `kill -9`.
start_server() {
    local ready=$scratch/ready
    rm -f "$ready"
    mkfifo "$ready"
    WORDLE_LAUNCHER=$$ "$bin/$1" "${@:2}" >"$ready" </dev/null &
    # shellcheck disable=SC2034 # For the caller.
    pid=$!
    # shellcheck disable=SC2034
    read -r _ _ address <"$ready"
}

# stop PID: returns once it has ended.
stop() {
    kill "$1" 2>/dev/null || true
    wait "$1" 2>/dev/null || true
}

stop_all() {
    trap '' INT TERM HUP
    local id
    for id in $(jobs -p); do stop "$id"; done
    rm -rf "$scratch"
}

trap stop_all EXIT
trap 'exit 129' HUP
trap 'exit 130' INT
trap 'exit 143' TERM
