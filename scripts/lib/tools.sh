# shellcheck shell=bash
# Sourced: finds the tools that tests and checks need, or fetches them into target/tools.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# provide COMMAND PACKAGE: puts COMMAND on PATH, or fails. Nothing is installed outside target/.
provide() {
    local tools=$root/target/tools fetcher
    PATH=$PATH:$tools/$2/bin
    command -v "$1" >/dev/null && return
    fetcher=$(command -v micromamba || command -v mamba || command -v conda) || return
    echo "Fetching $2 into $tools" >&2
    MAMBA_ROOT_PREFIX=$tools/.cache CONDA_PKGS_DIRS=$tools/.cache/pkgs CONDA_REGISTER_ENVS=false \
        "$fetcher" create --yes --quiet --prefix "$tools/$2" --override-channels --channel conda-forge "$2" >&2
    command -v "$1" >/dev/null
}

provide_postgres() {
    local folder
    # Debian and Red Hat keep the server off PATH.
    for folder in /usr/lib/postgresql/*/bin /usr/pgsql-*/bin; do
        [[ ! -x $folder/initdb ]] || PATH=$folder:$PATH
    done
    provide initdb postgresql
}

# The packages for the browser tests go into node_modules. Sets $CHROMIUM.
provide_browser() {
    CHROMIUM=${CHROMIUM:-$(command -v chromium || command -v chromium-browser || command -v google-chrome)} || return
    export CHROMIUM
    provide npm nodejs || return
    [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] ||
        npm ci --prefix "$root" --cache "$root/target/tools/.npm" --silent >&2
}

# missing PACKAGE: ends the script.
missing() {
    echo "error: $1 is missing, and could not be fetched" >&2
    echo "Install it with your package manager." >&2
    exit 1
}
