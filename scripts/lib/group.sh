# shellcheck shell=bash disable=SC2154
# Sourced after programs.sh: a made-up group, so that a picture has results to show.

# Starts both servers, with today's word SPOON, and points $WORDLE_SERVER at them.
start_group() {
    build_programs play
    unset "${!WORDLE_@}" NO_COLOR
    export WORDLE_BIN_DIR=$bin WORDLE_STATE_DIR=$scratch/state RUST_LOG=error
    mkdir "$WORDLE_STATE_DIR"
    "$bin/word-server" --set-word "$(date +%F)=spoon" >/dev/null
    start_server word-server --listen 127.0.0.1:0
    start_server game-server --listen 127.0.0.1:0 --word-server "$address"
    export WORDLE_SERVER=$address

    play_as heron salet spiny spoon
    play_as wren adieu story spook spoon
    play_as badger crane snowy spoon
    play_as newt audio stomp spoof spool spook spoon
    play_as lynx raise stout scoop spoon
    play_as stoat house torso spoof spook spoon
    play_as vole stare sound scion spoon
}

# play_as NAME GUESS...
play_as() {
    "$bin/game-client" --state-dir "$scratch/$1" join --name "$1"
    printf '%s\n' "${@:2}" | "$bin/game-client" --state-dir "$scratch/$1"
} >/dev/null
