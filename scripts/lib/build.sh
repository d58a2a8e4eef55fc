# shellcheck shell=bash
# Sourced: builds the programs.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# build_programs PROFILE: `host` has everything; `play` is built sooner, and cannot host.
# Sets $bin. WORDLE_BIN_DIR names programs that are built already.
build_programs() {
    if [[ -n ${WORDLE_BIN_DIR:-} ]]; then
        # shellcheck disable=SC2034 # For the caller.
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
    # shellcheck disable=SC2034
    bin=$(cd "$target/$1" && pwd)
}
