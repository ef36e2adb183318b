"""A reader's language: translates messages, names ids, and writes sums and chances."""

import gettext
import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cache
from math import ceil
from pathlib import Path
from string import Formatter

from szilank.characters.character import kind_of
from szilank.characters.tactics import Unmet
from szilank.dice import Die, Roll
from szilank.editions.catalogue import Named
from szilank.editions.effects import Condition, Span, Test
from szilank.editions.ruleset import Ruleset
from szilank.errors import Fault, Message, ParserText
from szilank.names import Language, Name
from szilank.rules.value import Value
from szilank.text.labels import PURPOSES, TRAITS, WORDS

LOCALE = Path(__file__).parent / "locale"
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


@cache
def _catalogue(language: Language) -> gettext.NullTranslations:
    return gettext.translation("szilank", LOCALE, [language], fallback=True)


def printable(text: str) -> str:
    """Users' text with nothing in it that a terminal would obey."""
    return _CONTROL.sub("\N{REPLACEMENT CHARACTER}", text)


def signed(figure: float) -> str:
    return f"{figure:+g}".replace("-", "−")


class Translator(Formatter):
    """Call it with an English template to get a sentence."""

    def __init__(self, language: Language = "en", rules: Ruleset | None = None) -> None:
        self.language, self.rules = language, rules

    def __call__(self, template: str, /, **arguments: object) -> str:
        text = _catalogue(self.language).gettext(template)
        return self.vformat(text, (), arguments) if arguments else text

    def format_field(self, value: object, format_spec: str) -> str:
        if format_spec and isinstance(value, int | float):
            return self.number(value, format_spec)
        return self.say(value)

    def say(self, thing: object) -> str:
        match thing:
            case Message():
                return self(thing.template, **thing.arguments)
            case Fault():
                return printable(thing.place) + self.say(thing.message)
            case ParserText() if self.language != "en":
                return self("look for a missing or stray quote, bracket, comma or colon")
            case Name():
                return printable(thing.in_(self.language))
            case Unmet():
                return self.condition(thing.condition)
            case Die():
                die = f"{self.say(PURPOSES[thing.purpose])} k{thing.sides}"
                return f"{die} ({printable(thing.who)})" if thing.who else die
            case list() | tuple():
                return ", ".join(map(self.say, thing))
        return printable(str(thing))

    def _families(self) -> Mapping[str, Mapping[str, Named]]:
        if (rules := self.rules) is None:
            return {}
        return {
            "attribute": {str(id_): entry for id_, entry in rules.attributes.items()},
            "skill": rules.skills,
            **rules.families,
            "structure": rules.armour.structures,
            "metal": rules.armour.metals,
            "piece": rules.armour.pieces,
            "hazard": rules.hazards,
        }

    def label(self, key: str) -> str:
        """The name of a word such as `strength`, or of a key such as `feat.cleave`."""
        if key in WORDS:
            return self.say(WORDS[key])
        family, dot, id_ = key.partition(".")
        if not dot:
            family, id_ = "attribute", key
        if entry := self._families().get(family, {}).get(id_):
            return self.say(entry.name)
        row, _, choice = id_.partition(".")
        match family:
            case "foe":
                return self("foe's {what}", what=self.label(id_))
            case "ally":
                return self("worst hurt friend's {what}", what=self.label(id_))
            case "skill" if "|" in id_:
                return " / ".join(self.label(f"skill.{each}") for each in id_.split("|"))
            case "gm":
                unnamed = not id_ or id_.startswith(" ")  # the second is numbered: `gm. 2`
                return self("game master") * unnamed + printable(id_)
            case "trait":
                return self.say(TRAITS.get(id_, id_))
            case "weapon" if kind_of(id_) != id_:
                return f"{self.label(kind_of(key))} ({id_.partition('#')[2]})"
            case "weapon":
                return self("weapon")
            case "factor" if self.rules and choice in self.rules.ranged.factors.get(row, {}):
                return self.say(self.rules.ranged.factors[row][choice].name)
            case "factor":
                return self.label(row)
        return printable(id_)

    def ranked(self, key: str, rank: int) -> str:
        entry = self.rules and self.rules.entry(key)
        return f"{self.label(key)} {rank}" if entry and entry.ranks > 1 else self.label(key)

    def tactics(self, tactics: Mapping[str, int]) -> str:
        named = [self.ranked(f"tactic.{id_}", rank) for id_, rank in tactics.items()]
        return " + ".join(named) or self("no tactic")

    def _choice(self, fact: str, word: str | int) -> str:
        if isinstance(word, int):
            return self.number(word)
        if fact.startswith("factor."):
            return self.label(f"{fact}.{word}")
        named = [entries[word] for entries in self._families().values() if word in entries]
        if fact == "variant" and self.rules:
            variants = (m.variants for m in self.rules.manoeuvres.values())
            return next((self.say(each[word].name) for each in variants if word in each), word)
        return self.say(named[0].name) if named and word not in WORDS else self.label(word)

    def test(self, fact: str, test: Test) -> str:
        label = self.label(fact)
        match test:
            case bool() if fact.startswith("foe."):
                return self("the foe: {what}", what=self.test(fact.removeprefix("foe."), test))
            case bool():
                return label if test else self("not {what}", what=label)
            case str() | tuple():
                words = (test,) if isinstance(test, str) else test
                choices = [self._choice(fact.removeprefix("foe."), word) for word in words]
                return f"{label}: {' / '.join(choices)}"
            case Span(low, high) if high is not None:
                start = "≤ " if low is None else f"{self.number(low)}…"
                return f"{label} {start}{self.number(high)}"
        return f"{label} ≥ {self.number((test.at_least or 0) if isinstance(test, Span) else test)}"

    def condition(self, condition: Condition, joint: str = ", ") -> str:
        return joint.join(self.test(fact, test) for fact, test in condition.items())

    def number(self, figure: float, form: str = "g") -> str:
        text = format(figure, form).replace("-", "−")
        if self.language == "hu":
            return text.replace(",", "\N{NO-BREAK SPACE}").replace(".", ",")
        return text

    def terms(self, parts: Iterable[tuple[str, int]]) -> str:
        """`20 base + 6 Strength − 4 pain`"""
        text = " ".join(f"{'−' if n < 0 else '+'} {abs(n)} {self.label(s)}" for s, n in parts)
        return re.sub("^− ", "−", text.removeprefix("+ ")) or "0"

    def sum(self, value: Value) -> str:
        return self.terms(value.parts)

    def roll(self, roll: Roll) -> str:
        def face(n: int) -> str:
            return f"{n % 100:02}" if roll.sides == 100 else str(n)

        others = f" [{', '.join(map(face, roll.faces))}]" if len(roll.faces) > 1 else ""
        return f"k{roll.sides}: {face(roll.kept)}{others}"

    def chance(
        self, chance: float | Fraction, *, certain: bool = False, places: int = 1, of: int = 0
    ) -> str:
        """Only what is `certain` is ever 0 % or 100 %. A share `of` few fights is coarse."""
        places = 0 if 0 < of < 3000 else places
        # What never happened in n fights may still have a chance of 3 in n.
        least = min(50, ceil(300 / of)) if 0 < of < 3000 and chance in (0, 1) else 10**-places
        percent, form = float(chance) * 100, f".{places}f"
        if certain and chance in (0, 1):
            return f"{percent:.0f}%"
        if percent < least:
            return f"<{self.number(least, form)}%"
        if percent > 100 - least:
            return f">{self.number(100 - least, form)}%"
        return f"{self.number(percent, form)}%"

    def margin(self, error: float) -> str:
        """In whole percent, and never less than it is."""
        return f"{max(1, ceil(round(100 * error, 1)))}%"

    def span(self, interval: tuple[float, float]) -> str:
        """Two ends that read the same, such as <0.1%, are said once."""
        return " … ".join(dict.fromkeys(map(self.chance, interval)))
