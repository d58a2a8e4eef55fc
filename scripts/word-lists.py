#!/usr/bin/env python3
"""Regenerate data/wordle.json and data/answers.json, and copy their source's licence.

Needs Debian's scowl package. Building and playing never run this.
"""

import argparse
import hashlib
import json
import re
import shutil
import sys
import unicodedata
from pathlib import Path

DATA = Path(__file__).resolve().parent.parent / "data"
PLAYABLE_SIZE = 80
EVERYDAY_SIZE = 35
STEM_SIZE = 50


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument(
        "--scowl-licence", type=Path, default=Path("/usr/share/doc/scowl/copyright")
    )
    args = parser.parse_args()
    if not (args.scowl.is_dir() and args.scowl_licence.is_file()):
        sys.exit(f"error: no SCOWL in {args.scowl}\nInstall it: apt-get install scowl")

    any_spelling = {fold_accents(word) for word in scowl(args.scowl, ".*", PLAYABLE_SIZE)}
    playable = five_letter(any_spelling | kept_in("extra-words.txt"))

    stems = scowl(args.scowl, "english|american", STEM_SIZE)
    everyday = five_letter(scowl(args.scowl, "english|american", EVERYDAY_SIZE))
    allowed = everyday - kept_in("never-answers.txt")
    answers = {word for word in allowed if not is_inflected(word, stems)}

    write_list("wordle.json", sorted(playable))
    # Ordering by hash is a shuffle that every run and every Python repeats.
    write_list("answers.json", sorted(answers, key=lambda w: hashlib.sha256(w.encode()).digest()))
    shutil.copyfile(args.scowl_licence, DATA / "LICENSE-scowl.txt")
    print(f"{len(playable)} playable words, {len(answers)} answers")


def scowl(folder: Path, spellings: str, max_size: int) -> set[str]:
    """The ordinary words: SCOWL keeps names and abbreviations in other files."""
    words: set[str] = set()
    for path in folder.iterdir():
        name = re.fullmatch(rf"(?:{spellings})-words\.(\d+)", path.name)
        if name and int(name[1]) <= max_size:
            words.update(path.read_text(encoding="utf-8").split())
    return words


def fold_accents(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


def five_letter(words: set[str]) -> set[str]:
    return {word for word in words if re.fullmatch("[a-z]{5}", word)}


def is_inflected(word: str, stems: set[str]) -> bool:
    """Whether the word is a regular plural or past tense of some stem."""
    endings = [("s", ""), ("es", ""), ("ies", "y"), ("d", ""), ("ed", ""), ("ied", "y")]
    return word.endswith(("s", "ed")) and not word.endswith("ss") and any(
        word.endswith(ending) and word.removesuffix(ending) + restored in stems
        for ending, restored in endings
    )


def kept_in(name: str) -> set[str]:
    lines = (DATA / name).read_text(encoding="utf-8").splitlines()
    return {word for line in lines for word in line.partition("#")[0].split()}


def write_list(name: str, words: list[str]) -> None:
    (DATA / name).write_text(json.dumps(words, indent=0) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
