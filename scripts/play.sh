#!/usr/bin/env bash
# Plays through a private pair of servers over your state folder. Arguments go to game-client.
set -euo pipefail
# shellcheck source=scripts/lib/programs.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/programs.sh"
build_programs play
use_state_folder "$@"
log=$WORDLE_STATE_DIR/play.log

# Settings for a hosted set-up do not apply to a private pair.
unset WORDLE_{WORD,GAME}_TLS_{CERT,KEY} WORDLE_{TOKEN_FILE,INVITE_FILE,METRICS_LISTEN,DATABASE_URL} \
    WORDLE_WORD_SERVER_{CA,TOKEN_FILE}

start_privately() {
    start_server "$@" --listen 127.0.0.1:0 2>>"$log" && return
    echo "$1 did not start. From $log:" >&2
    tail -n 2 "$log" >&2
    exit 1
}
start_privately word-server
start_privately game-server --word-server "http://$address"

if [[ ${1:-} == web && " $* " != *" --help "* ]]; then
    WORDLE_SERVER=http://$address start_server game-client "$@"
    echo "Play at http://$address/ in your browser. Ctrl-C ends it."
    wait_for_any
    exit 1
fi

# In the background, because bash holds a signal back while a command runs in the foreground.
WORDLE_SERVER=http://$address WORDLE_PRIVATE_PAIR=http://$address "$bin/game-client" "$@" <&0 9>&- &
watch $!
status=0
wait $! || status=$?
running=("${running[@]:1}")
exit "$status"
