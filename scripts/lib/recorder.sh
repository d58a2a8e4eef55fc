# shellcheck shell=bash disable=SC2154
# Sourced after programs.sh: records a terminal with vhs.

# record FILE WIDTH HEIGHT FRAMES_A_SECOND: plays the vhs tape on stdin from the project's root.
record() {
    local file=$1 tool take=$scratch/take.${1##*.}
    if [[ $file != *.gif && $file != *.mp4 ]]; then
        echo "error: cannot tell the format of $file; end its name in .gif or .mp4" >&2
        exit 2
    fi
    for tool in vhs ttyd ffmpeg; do
        command -v "$tool" >/dev/null && continue
        echo "error: recording needs vhs, ttyd, ffmpeg and Chromium, and $tool is missing" >&2
        echo "Get the first three with: micromamba install -c conda-forge vhs ttyd ffmpeg" >&2
        exit 1
    done
    if [[ ! -d $(dirname "$file") ]]; then
        echo "error: there is no folder $(dirname "$file"); create it first" >&2
        exit 1
    fi
    build_programs play </dev/null
    cat - >"$scratch/keys"
    cat - "$scratch/keys" >"$scratch/tape" <<TAPE
Output "$take"
Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set FontSize 16
Set LetterSpacing 0
Set Padding 16
Set CursorBlink false
Set Width $2
Set Height $3
Set Framerate $4
TAPE
    # Chromium refuses to run as root with its sandbox on.
    if ((EUID == 0)); then export VHS_NO_SANDBOX=true; fi
    (cd "$root" && WORDLE_BIN_DIR=$bin vhs --quiet "$scratch/tape")
    mv "$take" "$file"
    echo "Recorded $file"
}
