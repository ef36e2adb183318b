"""Writes docs/vocabulary.md from docs/vocabulary.yaml: `python -m tools.vocabulary`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from szilank.editions import vocabulary

DOCS = Path(__file__).resolve().parent.parent / "docs"
SOURCE = DOCS / "vocabulary.yaml"
PAGE = DOCS / "vocabulary.md"

# By section, and then by word.
Meanings = Mapping[str, Mapping[str, str]]

FAMILIES = ("feat", "skill", "trait", "piece", "factor", "tactic", "situation", "status")
PREFIXES = ("foe", "ally")

INTRODUCTION = """\
<!-- Generated from vocabulary.yaml by `python -m tools.vocabulary`. -->

# Vocabulary

The editions and your [house rules](house-rules.md) are written in the words on this page. "The
character" is the one whose figure is being worked out, and "the foe" is their opponent. Wear is the
VÉ that a defender loses when an attack misses. The [glossary](glossary.md) explains the game's own
abbreviations. The words that serve a single rule of the book are only in
[vocabulary.yaml](vocabulary.yaml).
"""


@dataclass(frozen=True)
class Section:
    key: str
    title: str
    words: tuple[str, ...]
    introduction: str


SECTIONS = (
    Section(
        "stats",
        "Stats",
        vocabulary.STATS,
        "A stat is a number that an effect can change. An effect on a stat may read only the\n"
        "stats above it in this table, so no rule can depend on itself.",
    ),
    Section(
        "flags",
        "Flags",
        vocabulary.FLAGS,
        "A flag is off until an effect raises it. The table says what holds while it is raised.",
    ),
    Section(
        "facts",
        "Facts",
        vocabulary.FACTS,
        "A fact is something that `when` and `unless` can test, and that `per` can multiply by.\n"
        "Every stat is also a fact, and so is every attribute:\n"
        f"{', '.join(f'`{name}`' for name in vocabulary.ATTRIBUTES)}.\n"
        "A fact that has no value, such as `die` outside a blow, fails any test.",
    ),
    Section(
        "families",
        "Families of facts",
        tuple(f"{name}.X" for name in (*FAMILIES, *PREFIXES)),
        "Replace X with an id, as in `feat.cleave`. After `foe.` and `ally.`, X is another fact.",
    ),
    Section(
        "order_facts",
        "Facts for orders",
        vocabulary.ORDER_FACTS,
        "The conditions of a combatant's orders can also test these facts. Effects cannot.",
    ),
)


def read_meanings() -> Meanings:
    return {key: words for key, words in _source().items() if key != "special"}


def _source() -> Any:
    return YAML(typ="safe").load(SOURCE.read_text("utf-8"))


def mismatches(meanings: Meanings) -> Iterator[str]:
    """A complaint for each word without a meaning, and for each meaning without a word."""
    known = {section.key: section.words for section in SECTIONS}
    for key in dict.fromkeys((*known, *meanings)):
        words, given = known.get(key, ()), meanings.get(key, {})
        yield from (f"{key}: {word} has no meaning" for word in words if not given.get(word))
        yield from (
            f"{key}: {word} is not in the vocabulary" for word in given if word not in words
        )


def page(meanings: Meanings) -> str:
    """The text of the page. Raises ValueError if the meanings do not match the vocabulary."""
    if complaints := list(mismatches(meanings)):
        raise ValueError("\n".join(complaints))
    lines, special = [INTRODUCTION], _source()["special"].split()
    for section in SECTIONS:
        lines += [f"## {section.title}", "", section.introduction, ""]
        lines += ["| Word | Meaning |", "|---|---|"]
        shown = (word for word in section.words if word not in special)
        lines += [f"| `{word}` | {meanings[section.key][word]} |" for word in shown]
        lines.append("")
    return "\n".join(lines)


def main() -> None:
    try:
        text = page(read_meanings())
    except ValueError as error:
        raise SystemExit(f"{SOURCE.name} does not match the vocabulary:\n{error}") from None
    PAGE.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
