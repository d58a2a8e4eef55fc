#!/usr/bin/env bash
# Records a game, its review and the leaderboard on the full screen, as a .gif or an .mp4: the picture in the README.
set -euo pipefail
# shellcheck source=scripts/lib/programs.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/programs.sh"
# shellcheck source=scripts/lib/recorder.sh
source "$root/scripts/lib/recorder.sh"

if (($# != 1)); then
    echo "usage: $0 FILE.gif|FILE.mp4" >&2
    exit 2
fi
build_programs play
unset "${!WORDLE_@}" NO_COLOR
export WORDLE_BIN_DIR=$bin WORDLE_STATE_DIR=$scratch/state
mkdir "$WORDLE_STATE_DIR"
"$bin/word-server" --set-word "$(date +%F)=spoon" >/dev/null

# play NAME GUESS...: an earlier player, so that the results have something to show.
play() {
    "$root/scripts/play.sh" join --name "$1"
    printf '%s\n' "${@:2}" | "$root/scripts/play.sh" --review
    rm -r "$WORDLE_STATE_DIR/client"
} >/dev/null
play heron salet spiny spoon
play wren adieu story spook spoon
play badger crane snowy spoon
play newt audio stomp spoof spool spook spoon
play lynx raise stout scoop spoon
play stoat house torso spoof spook spoon
play vole stare sound scion spoon
"$root/scripts/play.sh" join --name otter >/dev/null

record "$1" 860 510 15 <<'TAPE'
Set TypingSpeed 130ms
Hide
Type@5ms "scripts/play.sh"
Enter
Wait+Screen /W O R D L E D/
Show
Sleep 700ms
Type "crane" Enter Sleep 1s
Type "pilot" Enter Sleep 1s
Type "spoox" Enter Sleep 1200ms
Backspace Type "n" Sleep 300ms Enter
Sleep 3500ms
Type "r" Sleep 2500ms
Down Sleep 2500ms
Type "l" Sleep 4s
Hide
Type "q"
TAPE
