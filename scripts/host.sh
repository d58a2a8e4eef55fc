#!/usr/bin/env bash
# Hosts a group: both servers on loopback, and the SSH gateway for everyone, until Ctrl-C.
# Arguments, such as --listen and --state-dir, go to `game-client ssh`.
set -euo pipefail
# shellcheck source=scripts/lib/programs.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/programs.sh"
build_programs host
if [[ " $* " == *" --help "* || " $* " == *" -h "* ]]; then
    "$bin/game-client" ssh --help
    exit
fi
use_state_folder "$@"

invite=${WORDLE_INVITE_FILE:-$WORDLE_STATE_DIR/invite}
if [[ ! -s $invite ]]; then
    (umask 077 && od -An -N6 -tx2 /dev/urandom | xargs | tr ' ' - >"$invite")
fi

unset WORDLE_{WORD,GAME}_TLS_{CERT,KEY} WORDLE_{TOKEN_FILE,CA} WORDLE_WORD_SERVER_{CA,TOKEN_FILE}
start_server word-server --listen 127.0.0.1:0
start_server game-server --listen 127.0.0.1:0 --word-server "$address" --invite-file "$invite"
WORDLE_SERVER=$address WORDLE_SSH_LISTEN=${WORDLE_SSH_LISTEN:-0.0.0.0:2222} \
    start_server game-client ssh "$@"
read -r _ _ fingerprint <&8

name=${address%:*}
name=${name//[][]/}
if [[ $name == 0.0.0.0 || $name == :: ]]; then name=$HOSTNAME; fi
cat <<LINES

Send these lines to your group, with this machine's name as they know it:

    ssh -p ${address##*:} $name
    Invite code: $(<"$invite")
    Host key: $fingerprint

Ctrl-C stops hosting. Everything is kept for next time.
LINES

wait_for_any
echo "One program has ended, so the others are being stopped." >&2
exit 1
