#!/usr/bin/env bash
# Runs every test. Arguments go to `cargo test`, so a word picks the tests with that in their name.
# Tests whose program cannot be had are left out and named; with CI set, that is a failure.
set -euo pipefail
# shellcheck source=scripts/lib/tools.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/tools.sh"

cargo_test=(cargo test --workspace --locked --manifest-path "$root/Cargo.toml")
all_tests='' report='' skips=()

# leave_out PACKAGE PATTERN: the tests whose names match need that package.
leave_out() {
    local name
    [[ ${CI:-false} == false ]] || missing "$1"
    [[ -n $all_tests ]] || all_tests=$("${cargo_test[@]}" --tests --quiet -- --list | sed -n 's/: test$//p')
    report+=$'\n'"Left out, because $1 is missing. Install it to run them:"$'\n'
    for name in $(grep -E "$2" <<<"$all_tests" || true); do
        skips+=(--skip "$name")
        report+="    $name"$'\n'
    done
}

PATH=$PATH:/usr/sbin
provide_postgres || leave_out postgresql '^database::|_postgres$'
command -v pgbouncer >/dev/null || leave_out pgbouncer '::pgbouncer_'
provide grpcurl grpcurl || leave_out grpcurl '_grpcurl_'
provide sqlite3 sqlite || leave_out sqlite3 '_sqlite3_|_of_thirty_years_'
provide ssh-keygen openssh || leave_out openssh '^openssh|_openssh$'
provide curl curl || leave_out curl '_curl$|::pebble_'
hash pebble pebble-challtestsrv 2>/dev/null || leave_out pebble '::pebble_'
command -v nginx >/dev/null || leave_out nginx '::nginx_'
command -v caddy >/dev/null || leave_out caddy '::caddy_'
provide_browser || leave_out 'chromium or nodejs' '_chromium$'
{ hash WebKitWebDriver Xvfb 2>/dev/null && provide node nodejs; } || leave_out 'webkit2gtk-driver, xvfb or nodejs' '_webkit$'
[[ -e /usr/share/zoneinfo/Asia/Tokyo ]] || leave_out tzdata '_in_named_zones$|::a_zones_rules_'

# Most tests wait on other processes, so more of them can run than there are cores.
export RUST_TEST_THREADS=${RUST_TEST_THREADS:-4}
[[ " $* " == *" -- "* ]] || set -- "$@" --
status=0
"${cargo_test[@]}" "$@" ${skips[@]+"${skips[@]}"} || status=$?
printf %s "$report"
exit "$status"
