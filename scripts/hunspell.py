"""Spell out the short words of a Hunspell dictionary, which holds only stems and affix rules."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Affix:
    is_prefix: bool
    strip: str
    add: str
    condition: re.Pattern[str]
    # The flags of the rules that may be applied next.
    flags: list[str]

    def applied_to(self, word: str) -> str | None:
        if not self.condition.search(word):
            return None
        if self.is_prefix:
            return self.add + word[len(self.strip) :] if word.startswith(self.strip) else None
        return word.removesuffix(self.strip) + self.add if word.endswith(self.strip) else None


class Dictionary:
    """The files `path`.aff and `path`.dic, without compounds or words with ' or -."""

    def __init__(self, path: Path, max_length: int) -> None:
        self.path = path
        self.max_length = max_length
        self.options: dict[str, str] = {}
        # By flag and by the length of the stem, so that no word is made only to be too long.
        self.affixes: dict[tuple[str, int], list[Affix]] = defaultdict(list)
        for line in path.with_suffix(".aff").read_text("utf-8-sig").splitlines():
            match line.split():
                case [("PFX" | "SFX") as kind, flag, strip, add, condition, *_]:
                    self.add_rule(kind == "PFX", flag, strip, add, condition)
                case [option, value]:
                    self.options[option] = value

    def add_rule(self, is_prefix: bool, flag: str, strip: str, add: str, condition: str) -> None:
        add, _, flags = add.partition("/")
        strip, add = strip.removeprefix("0"), add.removeprefix("0")
        if add and not add.isalpha():
            return
        pattern = re.compile(f"^{condition}" if is_prefix else f"{condition}$")
        affix = Affix(is_prefix, strip, add, pattern, self.split(flags))
        for length in range(len(strip), self.max_length + len(strip) - len(add) + 1):
            self.affixes[flag, length].append(affix)

    def split(self, flags: str) -> list[str]:
        return re.findall(".." if self.options.get("FLAG") == "long" else ".", flags)

    def words(self) -> set[str]:
        words: set[str] = set()
        forbidden: set[str] = set()
        for line in self.path.with_suffix(".dic").read_text("utf-8-sig").splitlines()[1:]:
            stem, _, text = (line.split() or [""])[0].partition("/")
            flags = self.split(text)
            is_forbidden = self.options.get("FORBIDDENWORD") in flags
            (forbidden if is_forbidden else words).update(self.forms(stem, flags, depth=2))
        return words - forbidden

    def forms(self, word: str, flags: list[str], depth: int) -> Iterator[str]:
        if len(word) <= self.max_length and self.options.get("NEEDAFFIX") not in flags:
            yield word
        for flag in flags if depth else []:
            for affix in self.affixes.get((flag, len(word)), []):
                if form := affix.applied_to(word):
                    # A stem's suffixes also fit after its prefix.
                    kept = [it for it in flags if it != flag] if affix.is_prefix else []
                    yield from self.forms(form, affix.flags + kept, depth - 1)
