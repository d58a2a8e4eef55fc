#!/usr/bin/env bash
# A narrated run of all three programs on a scratch state folder, paced when on a terminal.
# With --record FILE, records that run in one take as a .gif or an .mp4.
set -euo pipefail
# shellcheck source=scripts/lib/programs.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/programs.sh"
# shellcheck source=scripts/lib/recorder.sh
source "$root/scripts/lib/recorder.sh"

if [[ $# == 2 && $1 == --record ]]; then
    record "$2" 1060 760 5 <<'TAPE'
Type "scripts/demo.sh"
Enter
Wait@300s
Sleep 5s
# Off camera: a run that went wrong must not become the recording.
Hide
Type `PS1="status $?"` Enter
Wait /status 0/
TAPE
    exit
elif (($#)); then
    echo "usage: $0 [--record FILE.gif|FILE.mp4]" >&2
    exit 2
fi

build_programs play
cd "$scratch"
# Sockets in the scratch folder: nothing here can meet a server or a setting of yours.
unset "${!WORDLE_@}"
export WORDLE_STATE_DIR=state RUST_LOG=info
export WORDLE_WORD_LISTEN=unix:word.sock WORDLE_WORD_SERVER=unix:word.sock
export WORDLE_GAME_LISTEN=unix:game.sock WORDLE_SERVER=unix:game.sock

paced=false heading='' aside='' normal='' today=''
if [[ -t 1 ]]; then
    paced=true
    [[ -n ${NO_COLOR:-} ]] || heading=$'\e[1;33m' aside=$'\e[36m' normal=$'\e[0m'
fi

pause() { if $paced; then sleep "$1"; fi; }
say() { echo "$aside# $1$normal" && pause 2; }
typed() { echo "\$ $*" && pause 1; }
fail() { echo "The demo went wrong: $1" >&2 && exit 1; }

step() {
    pause 2
    if $paced; then printf '\e[H\e[2J'; else echo; fi
    printf '%s== %s%s ==%s\n\n' "$heading" "$1" "${today:+ (today is $today)}" "$normal"
    pause 1
}

serve() {
    typed "$* &"
    start_server "$@" 2>"$1.log" || fail "$(cat "$1.log")"
    echo "listening on $address"
    if [[ $1 == word-server ]]; then
        today=$(sed -n 's/.*today is //p' "$1.log")
        echo "${heading}today is $today$normal"
    fi
    pause 1
}

cannot_play() {
    typed game-client
    if "$bin/game-client" </dev/null 2>&1; then fail "the client played without its servers"; fi
    pause 3
}

# The word is recorded at the day's first call. A player could not read this file.
peek_at_word() {
    "$bin/game-client" stats >/dev/null
    word=$(sed 's/.*"word":"\(.*\)".*/\1/' "state/words/$today.json")
}

play() {
    typed game-client
    for guess in "$@"; do
        pause 2
        echo "$guess"
    done | "$bin/game-client"
    pause 2
    typed "cat state/stats/$today.json"
    cat "state/stats/$today.json"
    pause 3
}

step "1. The client alone"
say "With no game server, there is nothing to play."
cannot_play

step "2. The game server alone"
serve game-server
say "It holds no words, so the game is still not playable."
cannot_play

step "3. All three programs"
serve word-server
word_server=$pid
say "The game server finds the word server by itself, with no restart."
peek_at_word
first_word=$word
say "To keep this short, the demo has peeked at the word server's record: $word."

step "4a. The first player"
say "Neither a short input nor aaaaa costs a turn."
play cat aaaaa tares "$word"

step "4b. The second player"
say "Everyone gets the same word today, and the statistics grow."
play letters aaaaa adieu salet "$word"

step "5. The date moves"
say "Stop the word server, and start it again with its clock a day ahead."
stop "$word_server"
serve word-server --clock-offset 1d
peek_at_word
[[ $word != "$first_word" ]] || fail "the word did not change"
say "Yesterday's word is wrong now, and the statistics start again."
play "$first_word" "$word"

say "That is the demo. To play for yourself: scripts/play.sh"
