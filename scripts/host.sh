#!/usr/bin/env bash
# Hosts a group until Ctrl-C: both servers, and the web and SSH gateways for everyone.
set -euo pipefail
# shellcheck source=scripts/lib/programs.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/programs.sh"

usage() {
    cat <<'LINES'
Usage: scripts/host.sh [OPTIONS]

      --web-listen ADDRESS   Where browsers connect [default: port 8080, where SSH listens]
      --no-web               Serve no web pages
      --public-url URL       Where people reach the web pages, if not at that address
      --language CODE        en, es, fr, de, nl or pt; the state folder remembers it
      --game-listen ADDRESS  Let installed clients in there
      --webhook-file FILE    Post each day's results to the chat whose URL is in this file, at 09:00

Any other option is the SSH gateway's:

LINES
    "$bin/game-client" ssh --help
}

build_programs host
ssh_listen=${WORDLE_SSH_LISTEN:-0.0.0.0:2222} web_listen=${WORDLE_WEB_LISTEN:-} has_web=true
game_listen='' others=()
while (($#)); do
    [[ $1 != --*=* ]] || set -- "${1%%=*}" "${1#*=}" "${@:2}"
    case $1 in
    -h | --help) usage && exit ;;
    --no-web) has_web=false ;;
    --listen | --web-listen | --public-url | --game-listen | --webhook-file | --language)
        (($# > 1)) || { echo "error: $1 needs a value; see --help" >&2 && exit 2; }
        case $1 in
        --listen) ssh_listen=$2 ;;
        --web-listen) web_listen=$2 ;;
        --public-url) export WORDLE_PUBLIC_URL=$2 ;;
        --game-listen) game_listen=$2 ;;
        --language) export WORDLE_LANGUAGE=$2 ;;
        --webhook-file) export WORDLE_WEBHOOK_FILE=$2 ;;
        esac
        shift
        ;;
    *) others+=("$1") ;;
    esac
    shift
done
set -- ${others[@]+"${others[@]}"}
use_state_folder "$@"

invite=${WORDLE_INVITE_FILE:-$WORDLE_STATE_DIR/invite}
if [[ ! -s $invite ]]; then
    (umask 077 && od -An -N6 -tx2 /dev/urandom | xargs | tr ' ' - >"$invite")
fi
read -r code <"$invite" || true
code=${code%$'\r'}

# as_known ADDRESS NAME: the address, with NAME in the place of "any interface".
as_known() {
    case ${1%:*} in
    0.0.0.0 | '[::]') echo "$2:${1##*:}" ;;
    *) echo "$1" ;;
    esac
}

unset WORDLE_{WORD,GAME}_TLS_{CERT,KEY} WORDLE_{TOKEN_FILE,CA} WORDLE_WORD_SERVER_{CA,TOKEN_FILE}
start_server word-server --listen 127.0.0.1:0
start_server game-server --listen "${game_listen:-127.0.0.1:0}" --word-server "$address" --invite-file "$invite"
export WORDLE_SERVER=$address

link=''
if $has_web; then
    if start_server game-client web --listen "${web_listen:-${ssh_listen%:*}:8080}"; then
        # A phone seldom knows this machine's name.
        read -r own_address _ < <(hostname -I 2>/dev/null) || true
        own_url=http${WORDLE_WEB_TLS_CERT:+s}://$(as_known "$address" "${own_address:-$HOSTNAME}")
        export WORDLE_PUBLIC_URL=${WORDLE_PUBLIC_URL:-$own_url}
        link="${WORDLE_PUBLIC_URL%/}/?invite=$(url_encoded "$code")"
    elif [[ -z $web_listen ]]; then
        stop "$pid"
        echo "Hosting without the web pages. Give them a free port with --web-listen." >&2
    else
        exit 1
    fi
fi
if [[ -n ${WORDLE_WEBHOOK_FILE:-} ]]; then
    start_server game-client announce --at 09:00 --invite-file "$invite"
fi
start_server game-client ssh --listen "$ssh_listen" "$@"
read -r _ _ fingerprint <&8

if [[ -n $link ]]; then
    printf '\nSend this link to your group, or let them scan it:\n\n    %s\n\n' "$link"
    "$bin/game-client" qr-code "$link"
fi
address=$(as_known "$address" "$HOSTNAME")
name=${address%:*}
cat <<LINES

For a terminal, send these lines, with this machine's name as they know it:

    ssh -p ${address##*:} ${name//[][]/}
    Invite code: $code
    Host key: $fingerprint
LINES
[[ -z $game_listen ]] || echo "    game-client join $(as_known "$WORDLE_SERVER" "$HOSTNAME") --invite $code --name NAME"
printf '\nCtrl-C stops hosting. Everything is kept for next time.\n'

wait_for_any
echo "One program has ended, so the others are being stopped." >&2
exit 1
