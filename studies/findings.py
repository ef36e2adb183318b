"""Writes the findings in both languages, from the shipped tables of worth: `make study`."""

from collections.abc import Callable, Iterator, Sequence

from studies.pages import write_page
from szilank.building.costs import is_combat_feat
from szilank.editions import loader
from szilank.editions.ruleset import Ruleset
from szilank.names import Language
from szilank.text import worth as words
from szilank.text.translator import Translator
from szilank.worth.measuring import TABLE_FIGHTS
from szilank.worth.results import USUAL_LEVEL, Worth
from szilank.worth.shipped import LEVELS, shipped

PAGES: dict[Language, str] = {"en": "findings", "hu": "tanulsagok"}
FEW = 2
HOPELESS = -0.15  # a tactic that always costs this much is not meant to win a fight


def _gain(row: Worth) -> float:
    return row.gain or 0


def buys(rules: Ruleset) -> list[Worth]:
    """The ranks of combat feats that count in a plain duel, the best first."""
    assert rules.creation
    rows = (r for r in shipped(rules, USUAL_LEVEL) if r.kind == "feats" and r.scene == "duel")
    plain = (r for r in rows if is_combat_feat(rules.creation, r.id) and r.used and not r.given)
    return sorted((row for row in plain if row.kp_interval), key=_gain, reverse=True)


def _first_ranks(rules: Ruleset) -> Iterator[list[Worth]]:
    """Of each tactic, at every level and in every scene that is near to even."""
    rows = [
        r for level in LEVELS for r in shipped(rules, level) if r.kind == "tactics" and r.is_even
    ]
    for id_ in rules.tactics:
        if own := [row for row in rows if row.id == id_]:
            yield [row for row in own if row.rank == min(each.rank for each in own)]


def always(rules: Ruleset) -> list[Worth]:
    """Each in its worst case."""
    worst = (min(rows, key=_gain) for rows in _first_ranks(rules))
    return [row for row in worst if row.is_clear and _gain(row) > 0]


def never(rules: Ruleset) -> list[Worth]:
    """Each in its best case."""
    best = (max(rows, key=_gain) for rows in _first_ranks(rules))
    return [row for row in best if row.is_clear and HOPELESS < _gain(row) < 0]


def against_plate(rules: Ruleset) -> list[Worth]:
    """The best of each kind."""
    rows = [r for r in shipped(rules, USUAL_LEVEL) if r.scene == "armour" and not r.given]
    kinds = "weapons", "feats", "tactics"
    return [max((row for row in rows if row.kind == kind), key=_gain) for kind in kinds]


def against_hm(rules: Ruleset) -> tuple[int, int, int]:
    """How many ranks are clearly worth more than their price, clearly less, and neither."""
    ends = [(*row.kp_interval, row.price_kp or 0) for row in buys(rules) if row.kp_interval]
    more = sum(low > price for low, _, price in ends)
    less = sum(high < price for _, high, price in ends)
    return more, less, len(ends) - more - less


def _table(language: Language, pick: Callable[[Ruleset], Sequence[Worth]]) -> str:
    lines = []
    for rules in map(loader.plain, loader.EDITIONS):
        for row in pick(rules):
            name, scene, level, gain, kp, *_ = words.cells(Translator(language, rules), rules, row)
            cells = " | ".join((rules.edition, name, f"{scene}, {level}", gain, kp))
            lines.append(f"| {cells.replace(' ± ', '±')} |")
    return "\n".join(lines)


if __name__ == "__main__":
    for language, page in PAGES.items():
        write_page(
            page,
            fights=TABLE_FIGHTS,
            best=_table(language, lambda rules: buys(rules)[:FEW]),
            worst=_table(language, lambda rules: buys(rules)[-FEW:]),
            always=_table(language, always),
            never=_table(language, never),
            plate=_table(language, against_plate),
            hm={edition: against_hm(loader.plain(edition)) for edition in loader.EDITIONS},
        )
