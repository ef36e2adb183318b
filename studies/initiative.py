"""Writes docs/initiative-study.md: `make study`."""

import gc
from dataclasses import dataclass, replace
from statistics import mean

import szilank
from studies.pages import write_page
from szilank.editions.loader import EDITIONS
from szilank.worth.casts import Cast, cast_of
from szilank.worth.catalogue import Keys, scenes
from szilank.worth.measuring import Gain, gain_of, in_kp, with_bonus

SEED, FIGHTS, LEVEL, HIGH_LEVEL = 2025, 12_000, 8, 15
SCENES = "duel", "group", "distance", "casters"
FIGURES = (1, 2, 3), (2, 4, 6), (4, 8, 12), (5, 10, 15)
LEAD = 8
WAYS: dict[str, Keys] = {
    "A roll a side": {"initiative.roll": "side"},
    "A roll each": {"initiative.roll": "individual"},
    "A roll each, once a fight": {"initiative.roll": "once"},
    "One roll for all NPCs": {"initiative.roll": "shared-npc"},
    "Chained attacks, step 3": {"initiative.chain_step": 3},
    "Chained attacks, step 6": {"initiative.chain_step": 6},
    "Action points, step 10": {"initiative.action_points": 10},
}


@dataclass(frozen=True, slots=True)
class Cell:
    """`kp` is for one rank. There is none where HM hardly helps."""

    gain: Gain
    kp: float | None = None

    def __str__(self) -> str:
        low, high = self.gain.interval
        text = f"{100 * self.gain.gain:+.1f}±{50 * (high - low):.1f}".replace("-", "−")
        return text if self.kp is None else f"{text} ({self.kp:.1f})"


def _count(cast: Cast) -> int:
    return 2 * FIGHTS // len(cast.combatants)


def _lead(cast: Cast, points: int) -> Gain:
    return gain_of(cast.fight(), with_bonus(cast, points, "initiative"), SEED, _count(cast))


def _feat(cast: Cast, figures: tuple[int, ...]) -> Cell:
    kp = in_kp(cast, [(gain := _lead(cast, figures[-1])).gain], SEED, _count(cast))
    return Cell(gain, kp[0] / len(figures) if kp else None)


def _duel(edition: str, settings: Keys) -> Cast:
    cast = cast_of(szilank.load_rules(edition), scenes()["duel"], HIGH_LEVEL)
    blue, red = cast.combatants
    if settings.get("initiative.roll") == "shared-npc":
        red = replace(red, character=replace(red.character, npc=True))
    rules = szilank.load_rules(edition, settings=settings)
    return replace(cast, rules=rules, combatants=(blue, red))


def _choices(edition: str) -> dict[str, Cell]:
    """The options that matter only through what Blue does with them."""
    bought = _duel(edition, {"initiative.bought": True})
    own = bought.first.character
    moved = {"hm": {"attack": own.hm["attack"] - 3, "initiative": 3}}
    once = _duel(edition, {"initiative.roll": "once"})
    ahead = {"skills": {"sword": own.skills["sword"] + 2}}
    styled = (_duel(edition, {"initiative.style_bonus": on}).changed(ahead) for on in (False, True))
    cases = {
        "Bought KÉ: moving 3 HM from TÉ to KÉ": (bought, bought.changed(moved)),
        "Once a fight: rolling anew on a 5 or less": (once, once.changed({"reroll_at": 5})),
        "KÉ from style: being 2 style levels ahead": tuple(styled),
    }
    return {
        name: Cell(gain_of(without.fight(), with_it.fight(), SEED, FIGHTS))
        for name, (without, with_it) in cases.items()
    }


def _study(edition: str) -> dict[str, object]:
    rules = szilank.load_rules(edition)
    assert rules.creation
    casts = [cast_of(rules, scenes()[id_], LEVEL) for id_ in SCENES]
    by_scene = [[_feat(cast, figures) for figures in FIGURES] for cast in casts]
    feat = dict(zip(FIGURES, zip(*by_scene, strict=True), strict=True))
    own, price = tuple(rules.initiative.quick_bonus), rules.creation.feat_cost
    melee = {figures: mean(cell.kp or 0 for cell in row[:2]) for figures, row in feat.items()}
    ways = {name: Cell(_lead(_duel(edition, way), LEAD)) for name, way in WAYS.items()}
    return {
        "creation": rules.creation,
        "feat": feat,
        "own": own,
        "melee": melee,
        "fairest": min(FIGURES, key=lambda figures: abs(melee[figures] - price)),
        "ways": ways | _choices(edition),
    }


if __name__ == "__main__":
    gc.set_threshold(100_000)
    write_page(
        "initiative-study",
        studies={edition: _study(edition) for edition in EDITIONS},
        scenes=[scenes()[id_].name.en for id_ in SCENES],
        level=LEVEL,
        high_level=HIGH_LEVEL,
        lead=LEAD,
        fights=FIGHTS,
    )
