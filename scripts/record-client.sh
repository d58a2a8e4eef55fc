#!/usr/bin/env bash
# Records one game on the full screen, as a .gif or an .mp4: the picture in the README.
set -euo pipefail
# shellcheck source=scripts/lib/programs.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/programs.sh"
# shellcheck source=scripts/lib/recorder.sh
source "$root/scripts/lib/recorder.sh"

if (($# != 1)); then
    echo "usage: $0 FILE.gif|FILE.mp4" >&2
    exit 2
fi
build_programs
unset "${!WORDLE_@}" NO_COLOR
echo spoon >"$scratch/answers"
export WORDLE_BIN_DIR=$bin WORDLE_STATE_DIR=$scratch/state WORDLE_ANSWERS=$scratch/answers

# Earlier players, so that the results have something to show. `6` is a loss.
for misses in 2 3 3 4 4 4 4 5 5 6; do
    for _ in $(seq "$misses"); do echo cloud; done >"$scratch/guesses"
    echo spoon >>"$scratch/guesses"
    "$root/scripts/play.sh" <"$scratch/guesses" >/dev/null
done
rm -r "$WORDLE_STATE_DIR/client"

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
Sleep 6s
Hide
Type "q"
TAPE
