#!/usr/bin/env bash
# Makes an archive of the four programs with their licences, and prints its path.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

usage() {
    echo "usage: $0 [--target TRIPLE] [--profile NAME]" >&2
    exit 2
}

native=$(rustc --print host-tuple)
triple=$native profile=release
while (($#)); do
    (($# > 1)) || usage
    case $1 in
    --target) triple=$2 ;;
    --profile) profile=$2 ;;
    *) usage ;;
    esac
    shift 2
done

target=$(realpath -m "${CARGO_TARGET_DIR:-target}")
built=$target options=(--locked --profile "$profile" --target-dir "$target")
if [[ $triple != "$native" ]]; then
    built=$target/$triple options+=(--target "$triple")
    # The name that Debian gives its cross compiler, such as aarch64-linux-gnu-gcc.
    linker=CARGO_TARGET_$(tr a-z- A-Z_ <<<"$triple")_LINKER
    export "$linker=${!linker:-${triple/-unknown/}-gcc}"
    command -v "${!linker}" >/dev/null || {
        echo "error: ${!linker} is missing. Install it, or name another linker in $linker." >&2
        exit 1
    }
fi
cargo build "${options[@]}"

name=wordled-$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)-$triple
folder=$target/dist/$name
rm -rf "$folder"
mkdir -p "$folder"/{bin,licences/crates}
[[ $profile != dev ]] || profile=debug
cp "$built/$profile"/{wordled,word-server,game-server,game-client} "$folder/bin"
cp LICENSE README.md deploy/wordled.service "$folder"
cp --parents data/README.md data/NOTICE.txt data/LICENSE-* "$folder/licences"

# The libraries that are linked in: a list, and the notices that each comes with.
list=$folder/licences/crates.txt
cargo tree --locked --target "$triple" --edges normal,no-proc-macro --prefix none --format '{p} {l}' |
    grep -vF -e "($PWD" -e '(*)' | grep . | sort -u >"$list"
sources=$(cargo metadata --locked --format-version 1 --filter-platform "$triple" |
    grep -o '"manifest_path":"[^"]*"' | cut -d '"' -f 4)
while read -r crate version _; do
    manifest=$(grep -F "/$crate-${version#v}/Cargo.toml" <<<"$sources")
    notices=$folder/licences/crates/$crate-${version#v}
    mkdir "$notices"
    (cd "${manifest%/*}" && find . -type f ! -name '*.rs' \
        \( -iname 'licen[cs]e*' -o -iname 'copy[ir]*' -o -iname 'notice*' \) -exec cp --parents {} "$notices" \;)
done <"$list"

tar --owner 0 --group 0 -czf "$folder.tar.gz" -C "$target/dist" "$name"
rm -r "$folder"
echo "$folder.tar.gz"
