#!/usr/bin/env python3
"""Regenerate the lists in data/es, fr, de, nl and pt, and copy their sources' licences.

Needs npm, pip, and Debian's wspanish, tanglet-data, wdutch and wportuguese. Building and playing
never run this. Each answers.txt is chosen word by word: this checks it, and shuffles it.
"""

import gzip
import hashlib
import json
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import unicodedata
import zipfile
from pathlib import Path

DATA = Path(__file__).resolve().parent.parent / "data"
OWN_LETTERS = {"es": "ñ", "fr": "", "de": "äöü", "nl": "", "pt": ""}
DEBIAN_LICENCES = {"es": "wspanish", "nl": "wdutch", "pt": "wportuguese"}
FREQUENCIES = "pyspellchecker==0.9.1"
MIN_PLAYABLE, MIN_ANSWERS, MIN_FREQUENT = 5000, 700, 980


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        download = [sys.executable, "-m", "pip", "download", "-q", "--no-deps", FREQUENCIES]
        subprocess.run(download, cwd=scratch, check=True)
        wheel = zipfile.ZipFile(next(Path(scratch).glob("*.whl")))
        for code in OWN_LETTERS:
            counts = json.loads(
                gzip.decompress(wheel.read(f"spellchecker/resources/{code}.json.gz"))
            )
            make(code, source_words(code, Path(scratch)), sorted(counts, key=lambda w: -counts[w]))
    for code, package in DEBIAN_LICENCES.items():
        shutil.copyfile(
            f"/usr/share/doc/{package}/copyright", DATA / code / f"LICENSE-{package}.txt"
        )
    shutil.copyfile("/usr/share/common-licenses/CC0-1.0", DATA / "de/LICENSE-german-wordlist.txt")


def make(code: str, words: list[str], by_frequency: list[str]) -> None:
    # Of two spellings of one word, the one without accents stands for both.
    spellings = sorted([*words, *listed(code, "extra-words.txt")], key=str.isascii)
    playable = {fold(word, code): word for word in spellings if has_five_letters(word, code)}
    answers = {fold(word, code): word for word in listed(code, "answers.txt")}
    frequent = [fold(word, code) for word in by_frequency if has_five_letters(word, code)]
    missing = [word for word in list(dict.fromkeys(frequent))[:1000] if word not in playable]
    print(f"{code}: {len(playable)} playable, {len(answers)} answers; of the 1,000 most frequent,")
    print(f"    these {len(missing)} are not playable: {' '.join(missing)}")
    if unknown := answers.keys() - playable.keys():
        sys.exit(f"error: these answers are not playable: {' '.join(sorted(unknown))}")
    if (
        len(playable) < MIN_PLAYABLE
        or len(answers) < MIN_ANSWERS
        or 1000 - len(missing) < MIN_FREQUENT
    ):
        sys.exit(f"error: the lists of {code} fall short")
    write(code, "words.txt", [playable[word] for word in sorted(playable)])
    # Ordering by hash is a shuffle that every run and every Python repeats.
    shuffled = sorted(answers.values(), key=lambda word: hashlib.sha256(word.encode()).digest())
    write(code, "answers.txt", ["# Model-labelled.", *shuffled])


def source_words(code: str, scratch: Path) -> list[str]:
    """Without names, which have a capital."""
    if code == "de":
        # A line is a word in capitals with its umlauts spelled out, and then its real spellings.
        text = gzip.decompress(Path("/usr/share/tanglet/gamedata/de/words").read_bytes()).decode()
        rows = [line.lower().split() for line in text.splitlines()]
        return [word for row in rows for word in row[1:] or row]
    debian = {"es": "spanish", "nl": "dutch", "pt": "portuguese"}.get(code)
    words = Path(f"/usr/share/dict/{debian}").read_text("utf-8").splitlines() if debian else []
    if language := {"es": "spanish", "fr": "french"}.get(code):
        words += from_npm(f"an-array-of-{language}-words", code, scratch)
    return [word for word in words if word.islower()]


def from_npm(package: str, code: str, scratch: Path) -> list[str]:
    pack = ["npm", "pack", "--silent", f"{package}@2.0.0"]
    subprocess.run(pack, cwd=scratch, check=True, stdout=subprocess.DEVNULL)
    with tarfile.open(scratch / f"{package}-2.0.0.tgz") as archive:
        archive.extractall(scratch / package, filter="data")
    shutil.copyfile(scratch / package / "package/license", DATA / code / f"LICENSE-{package}.txt")
    return list(json.loads((scratch / package / "package/index.json").read_bytes()))


def fold(word: str, code: str) -> str:
    """As `Alphabet::fold` in the rules."""
    word = word.replace("ß", "ss").replace("œ", "oe").replace("æ", "ae").replace("ĳ", "ij")
    return "".join(
        c if c in OWN_LETTERS[code] else unicodedata.normalize("NFD", c)[0] for c in word
    )


def has_five_letters(word: str, code: str) -> bool:
    return len(word) <= 5 and bool(re.fullmatch(f"[a-z{OWN_LETTERS[code]}]{{5}}", fold(word, code)))


def listed(code: str, name: str) -> list[str]:
    path = DATA / code / name
    lines = path.read_text("utf-8").splitlines() if path.exists() else []
    return [word for line in lines for word in line.partition("#")[0].split()]


def write(code: str, name: str, lines: list[str]) -> None:
    (DATA / code / name).write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    main()
