#!/usr/bin/env bash
# Records a game, its review and the leaderboard on the full screen, as a .gif or an .mp4: the picture in the README.
set -euo pipefail
# shellcheck source=scripts/lib/programs.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/programs.sh"
# shellcheck source=scripts/lib/recorder.sh
source "$root/scripts/lib/recorder.sh"
# shellcheck source=scripts/lib/group.sh
source "$root/scripts/lib/group.sh"

if (($# != 1)); then
    echo "usage: $0 FILE.gif|FILE.mp4" >&2
    exit 2
fi
start_group
# An installation's first review is slow, so it is done off camera.
"$bin/game-client" --state-dir "$scratch/badger" review >/dev/null
"$bin/game-client" join --name otter >/dev/null

record "$1" 860 510 15 <<'TAPE'
Set TypingSpeed 130ms
Hide
Type@5ms "$WORDLE_BIN_DIR/game-client"
Enter
Wait+Screen /W O R D L E D/
Show
Sleep 700ms
Type "crane" Enter Sleep 1s
Type "pilot" Enter Sleep 1s
Type "spoox" Enter Sleep 1200ms
Backspace Type "n" Sleep 300ms Enter
Sleep 3500ms
Type "r" Wait+Screen@60s /Best play/ Sleep 2500ms
Down Sleep 2500ms
Type "l" Sleep 4s
Hide
Type "q"
TAPE
