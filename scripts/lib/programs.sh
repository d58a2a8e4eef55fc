# shellcheck shell=bash
# Sourced: builds the programs, starts them, and ends every one that it started.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
running=()

# build_programs PROFILE: `host` has everything; `play` is built sooner, and has no SSH gateway.
# Sets $bin. WORDLE_BIN_DIR names programs that are built already.
build_programs() {
    if [[ -n ${WORDLE_BIN_DIR:-} ]]; then
        bin=$(cd "$WORDLE_BIN_DIR" && pwd)
        return
    fi
    local target=${CARGO_TARGET_DIR:-$root/target} options=(--quiet)
    if [[ ! -x $target/$1/game-client ]]; then
        echo "Building the programs. The first time takes a few minutes." >&2
        options=(--color auto)
    fi
    [[ $1 != play ]] || options+=(--no-default-features)
    cargo build "${options[@]}" --profile "$1" --locked --manifest-path "$root/Cargo.toml" --target-dir "$target"
    bin=$(cd "$target/$1" && pwd)
}

# No trap runs after `kill -9`, but the script's end of a pipe closes. A watchdog reads the running
# programs' ids from the other end, and stops them then.
mkfifo "$scratch/lifeline"
(
    trap '' INT TERM HUP
    ids=()
    while read -r -a latest; do ids=(${latest[@]+"${latest[@]}"}); done
    for id in ${ids[@]+"${ids[@]}"}; do kill "$id" || true; done
    rm -rf "$scratch"
) <"$scratch/lifeline" >/dev/null 2>&1 &
watchdog=$!
exec 9>"$scratch/lifeline"

# watch PID: it ends when this script does. Start it with 9>&-, or it holds the pipe open.
watch() {
    running=("$1" ${running[@]+"${running[@]}"})
    echo "${running[*]}" >&9
}

# use_state_folder [FLAG...]: all three programs follow a --state-dir among the client's flags.
use_state_folder() {
    local argument previous=
    for argument in "$@"; do
        [[ $previous != --state-dir ]] || WORDLE_STATE_DIR=$argument
        [[ $argument != --state-dir=* ]] || WORDLE_STATE_DIR=${argument#*=}
        previous=$argument
    done
    if [[ -z ${WORDLE_STATE_DIR:-} ]]; then
        case $OSTYPE in
        darwin*) WORDLE_STATE_DIR="$HOME/Library/Application Support/wordle" ;;
        *) WORDLE_STATE_DIR=${XDG_STATE_HOME:-$HOME/.local/state}/wordle ;;
        esac
    fi
    export WORDLE_STATE_DIR
    (umask 077 && mkdir -p "$WORDLE_STATE_DIR")
}

# start_server NAME [FLAG...]: waits until it listens, and sets $address and $pid. Its further
# lines can be read from descriptor 8.
start_server() {
    local ready=$scratch/ready
    rm -f "$ready"
    mkfifo "$ready"
    "$bin/$1" "${@:2}" >"$ready" </dev/null 8<&- 9>&- &
    pid=$!
    watch "$pid"
    exec 8<"$ready"
    # shellcheck disable=SC2034 # For the caller.
    read -r _ _ address <&8
}

# url_encoded TEXT
url_encoded() {
    local at character
    for ((at = 0; at < ${#1}; at++)); do
        character=${1:at:1}
        if [[ $character == [-a-zA-Z0-9._~] ]]; then printf %s "$character"; else printf %%%02X "'$character"; fi
    done
}

# Returns when any program that was started has ended. macOS's bash lacks `wait -n`.
wait_for_any() {
    local id
    while sleep 0.2; do
        for id in "${running[@]}"; do kill -0 "$id" 2>/dev/null || return 0; done
    done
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
    echo "${running[*]:-}" >&9
}

# The newest first, so that the game server can count a client's open game.
stop_all() {
    trap '' INT TERM HUP
    while ((${#running[@]})); do
        stop "${running[0]}"
    done
    exec 9>&-
    wait "$watchdog"
}

trap stop_all EXIT
trap 'exit 129' HUP
trap 'exit 130' INT
trap 'exit 143' TERM
