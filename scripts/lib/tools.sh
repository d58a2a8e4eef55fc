# shellcheck shell=bash
# Sourced: finds the tools that tests and checks need, or fetches them into target/tools.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# need COMMAND PACKAGE: puts COMMAND on PATH. Nothing is installed outside target/.
need() {
    local tools=$root/target/tools fetcher
    PATH=$PATH:$tools/$2/bin
    "$1" --version >/dev/null 2>&1 && return
    if ! fetcher=$(command -v micromamba || command -v mamba || command -v conda); then
        echo "error: $1 is missing, and there is no micromamba, mamba or conda to fetch it" >&2
        echo "Install one of those, or install $2 with your package manager." >&2
        exit 1
    fi
    echo "Fetching $2 into $tools" >&2
    MAMBA_ROOT_PREFIX=$tools/.cache CONDA_PKGS_DIRS=$tools/.cache/pkgs CONDA_REGISTER_ENVS=false \
        "$fetcher" create --yes --quiet --prefix "$tools/$2" --override-channels --channel conda-forge "$2" >&2
    PATH=$tools/$2/bin:$PATH
}

need_postgres() {
    local folder
    # Debian and Red Hat keep the server off PATH.
    for folder in /usr/lib/postgresql/*/bin /usr/pgsql-*/bin; do
        [[ ! -x $folder/initdb ]] || PATH=$folder:$PATH
    done
    need initdb postgresql
}
