"""Names in two languages, and finding them however they were typed."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal

Language = Literal["en", "hu"]


@dataclass(frozen=True, slots=True)
class Name:
    hu: str
    en: str

    def in_(self, language: Language) -> str:
        return self.hu if language == "hu" else self.en

    def __str__(self) -> str:
        return self.en


def fold(text: str) -> str:
    """Lower case without accents or punctuation: "Kard, hosszú" becomes "kard hosszu"."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(c for c in letters if not unicodedata.combining(c))
    return " ".join(re.findall(r"[^\W_]+", bare))


def _loosely(text: str) -> str:
    return " ".join(sorted(fold(text).split()))


def _joined(text: str) -> str:
    return fold(text).replace(" ", "")


class Index:
    """Finds ids by any of their spellings."""

    def __init__(self, spellings: Mapping[str, Iterable[str]]) -> None:
        # An id outranks another entry's name, and a close spelling a loose one.
        self._ids = {fold(id_): id_ for id_ in spellings}
        self._exact = set(spellings)
        self._names = {id_: (*names, id_) for id_, names in spellings.items()}
        self._shown: dict[str, str] = {}
        self._tiers: dict[tuple[int, str], dict[str, None]] = {}
        for id_, names in self._names.items():
            for name in (id_, *names[:-1]):
                self._shown.setdefault(_loosely(name), name)
                for tier, form in enumerate((fold, _joined, _loosely)):
                    self._tiers.setdefault((tier, form(name)), {})[id_] = None

    def find(self, text: str) -> list[str]:
        """Every id that `text` may mean: more than one when it is ambiguous."""
        if text in self._exact:
            return [text]
        for tier, form in enumerate((fold, _joined, _loosely)):
            if found := list(self._tiers.get((tier, form(text)), ())):
                own = self._ids.get(fold(text))
                return [own] if own and len(found) > 1 and self._only(own) else found
        return []

    def _only(self, id_: str) -> bool:
        return sum(fold(other) == fold(id_) for other in self._exact) == 1

    def holding(self, word: str) -> list[str]:
        """One name of each entry that has `word` among its words."""
        wanted, found = set(fold(word).split()), dict[str, str]()
        for id_, names in self._names.items():
            if named := [name for name in names if wanted and wanted <= set(fold(name).split())]:
                found[id_] = named[0]
        return list(found.values())

    def nearest(self, text: str, likeness: float = 0.4) -> str | None:
        close = get_close_matches(_loosely(text[:80]), self._shown, n=1, cutoff=likeness)
        return self._shown[close[0]] if close else None


_LETTER = re.compile(r"[0-9]+|dzs|[cz]s|dz|[glnt]y|sz|.")
_ALPHABET = _LETTER.findall("abccsddzdzsefggyhijkllymnnyoöpqrsszttyuüvwxyzzs")
_SHORT = str.maketrans("áéíóőúű", "aeioöuü")


def alphabetical(text: str) -> list[tuple[int, int]]:
    """A key for the Hungarian order, with "Ork 2" before "Ork 10"."""

    def rank(letter: str) -> tuple[int, int]:
        if letter.isascii() and letter.isdigit():
            return 1, int(letter)
        known = letter if letter in _ALPHABET else fold(letter)
        return (
            (2, _ALPHABET.index(known))
            if known in _ALPHABET
            else (3 * letter.isalpha(), ord(letter))
        )

    return [*map(rank, _LETTER.findall(text.lower().translate(_SHORT)))]
