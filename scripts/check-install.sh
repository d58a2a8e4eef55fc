#!/usr/bin/env bash
# Installs the committed tree in both ways, and plays with nothing of the source left.
set -euo pipefail
# shellcheck source=scripts/lib/programs.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/programs.sh"

programs=(word-server game-server game-client wordled)
version=$(sed -n 's/^version = "\(.*\)"/\1/p' "$root/Cargo.toml")
# A debug build shows what is missing from a crate just as well, in a fraction of the time.
install() { cargo install --quiet --debug --target-dir "$root/target/install" "$@"; }

play_with() (
    unset "${!WORDLE_@}"
    export WORDLE_BIN_DIR=$scratch/$1/bin
    "$root/scripts/demo.sh" >/dev/null
    echo spoon cloud >"$scratch/answers"
    export WORDLE_STATE_DIR=$scratch/$1/state WORDLE_ANSWERS=$scratch/answers
    # expect TEXT ARGUMENT...: the client's output has that text.
    expect() { [[ $("$root/scripts/play.sh" "${@:2}") == *"$1"* ]] || { echo "no '$1' from: ${*:2}" >&2 && false; }; }
    expect 'You are otter' join --name otter
    expect 'You win!' play <<<$'spoon\ncloud'
    expect 'Best play needs 1.50 guesses' review
    expect '1st   otter' leaderboard
    echo "The programs from $1 play, review a game and keep a leaderboard."
)

cd "$scratch"
git clone --quiet "$root" checkout
install --locked --root from-git --git "file://$scratch/checkout" "${programs[@]}"

cargo package --quiet --workspace --no-verify --manifest-path checkout/Cargo.toml --target-dir packed
for crate in packed/package/*.crate; do tar -xzf "$crate"; done
rm -rf checkout
# The libraries are in no registry, so their unpacked crates stand in for it.
libraries=()
for library in wordle-{platform,proto,rules,transport}; do
    libraries+=(--config "patch.crates-io.$library.path='$scratch/$library-$version'")
done
for program in "${programs[@]}"; do
    install --root from-crates --path "$program-$version" "${libraries[@]}"
done
rm -rf ./*-"$version"

play_with from-git
play_with from-crates
