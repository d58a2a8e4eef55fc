#!/usr/bin/env bash
# Takes the README's picture of a game and the day's boards on a phone, in Chromium.
set -euo pipefail
# shellcheck source=scripts/lib/programs.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/programs.sh"
# shellcheck source=scripts/lib/tools.sh
source "$root/scripts/lib/tools.sh"
# shellcheck source=scripts/lib/group.sh
source "$root/scripts/lib/group.sh"

if [[ $# != 1 || $1 != *.png ]]; then
    echo "usage: $0 FILE.png" >&2
    exit 2
fi
provide_browser || missing 'chromium or nodejs'
start_group
start_server game-client web --listen 127.0.0.1:0
node "$root/scripts/lib/phone.js" "http://$address/" "$1"
echo "Recorded $1"
