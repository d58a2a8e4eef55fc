#!/usr/bin/env python3
"""Regenerate data/definitions.tsv from WordNet, and copy WordNet's licence.

Needs Debian's wordnet-base package. Building and playing never run this.
"""

import argparse
import json
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

DATA = Path(__file__).resolve().parent.parent / "data"
MAX_LENGTH = 76
# WordNet's parts of speech, with the digits that its sense keys use for each.
PARTS = {"noun": "1", "adj": "35", "verb": "2", "adv": "4"}
ENDINGS = {
    "noun": [("s", "")],
    "adj": [("er", ""), ("er", "e"), ("est", ""), ("est", "e")],
    "verb": [("ing", ""), ("ing", "e"), ("ed", ""), ("ed", "e")],
    "adv": [],
}
OFFENSIVE = re.compile(r"offensive|slur|derogatory|disparag|obscen|vulgar|sexual|street name")


@dataclass
class Sense:
    lemma: str
    uses: int
    is_first_word: bool
    gloss: str


class Part:
    """WordNet's files for one part of speech."""

    def __init__(self, folder: Path, name: str) -> None:
        self.name = name
        self.synsets = {line[:8]: line for line in entries(folder / f"data.{name}")}
        index = (line.split() for line in entries(folder / f"index.{name}"))
        self.offsets = {fields[0]: fields[-int(fields[2]) :] for fields in index}
        irregular = (line.split() for line in entries(folder / f"{name}.exc"))
        self.irregular = {fields[0]: fields[1] for fields in irregular}
        counts = (line.split() for line in entries(folder / "cntlist.rev"))
        self.uses = {
            (key.partition("%")[0], int(number)): int(count)
            for key, number, count in counts
            if key.partition("%")[2][0] in PARTS[name]
        }

    def stems(self, word: str) -> list[str]:
        regular = [word.removesuffix(a) + b for a, b in ENDINGS[self.name] if word.endswith(a)]
        return [self.irregular[word]] if word in self.irregular else regular

    def senses(self, lemma: str) -> Iterator[Sense]:
        """Without names, which WordNet writes with a capital, and without slurs."""
        for number, offset in enumerate(self.offsets.get(lemma, []), 1):
            head, _, gloss = self.synsets[offset].partition(" | ")
            fields = head.split()
            words = [re.sub(r"\(.*", "", word) for word in fields[4::2][: int(fields[3], 16)]]
            if lemma in words and "@i" not in fields and not OFFENSIVE.search(gloss):
                text = ("to " if self.name == "verb" else "") + one_line(gloss).removeprefix("to ")
                yield Sense(lemma, self.uses.get((lemma, number), 0), words[0] == lemma, text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    folder = parser.parse_args().wordnet
    if not (folder / "data.noun").is_file():
        sys.exit(f"error: no WordNet in {folder}\nInstall it: apt-get install wordnet-base")

    parts = [Part(folder, name) for name in PARTS]
    corrections = dict(line.split(": ", 1) for line in entries(DATA / "definitions-corrected.txt"))
    answers = sorted(json.loads((DATA / "answers.json").read_text(encoding="utf-8")))
    definitions = {word: corrections.get(word) or define(word, parts) for word in answers}
    lines = (f"{word}\t{text}\n" for word, text in definitions.items())
    (DATA / "definitions.tsv").write_text("".join(lines), encoding="utf-8")

    header = (folder / "data.noun").read_text(encoding="utf-8").splitlines()
    licence = (re.sub(r"^ +\d+ ?", "", line).rstrip() for line in header if line.startswith(" "))
    (DATA / "LICENSE-wordnet.txt").write_text("\n".join(licence) + "\n", encoding="utf-8")
    if unfit := [word for word, text in definitions.items() if not 0 < len(text) <= MAX_LENGTH]:
        sys.exit(f"error: define these in definitions-corrected.txt: {' '.join(unfit)}")


def define(word: str, parts: list[Part]) -> str:
    """The sense that WordNet's tagged texts use most, of the word itself or else of its stem."""
    own = [sense for part in parts for sense in part.senses(word)]
    of_stems = [sense for part in parts for stem in part.stems(word) for sense in part.senses(stem)]
    if not (senses := own or of_stems):
        return ""
    best = max(senses, key=lambda sense: (sense.uses, sense.is_first_word))
    return best.gloss if own else f"from {best.lemma}: {best.gloss}"


def one_line(gloss: str) -> str:
    """The first clause, without asides, and cut before a qualifier if it is long."""
    text = " ".join(re.split(r'[;:"]', re.sub(r"\([^()]*\)", "", gloss))[0].split())
    text = text.replace("`", "'").replace(" ,", ",").rstrip(",")
    qualifiers = r",? (?:especially|usually|typically|often|such as|as in|used|that|which|having) "
    cuts = [found.start() for found in re.finditer(qualifiers, text)]
    fitting = [cut for cut in cuts if 20 <= cut <= MAX_LENGTH]
    return text[: fitting[-1]] if len(text) > MAX_LENGTH and fitting else text


def entries(path: Path) -> list[str]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith((" ", "#"))]


if __name__ == "__main__":
    main()
