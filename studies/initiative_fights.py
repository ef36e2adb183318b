"""The fights of the initiative study, and what is measured in them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

import szilank

SEED = 2025
FIGURES = ((1, 2, 3), (2, 4, 6), (4, 8, 12), (5, 10, 15))
ATTACK_POINTS = (1, 2, 3, 5, 8, 12)
Settings = Mapping[str, Any]


def swordsman(level: int, style: int, hm: int, armour: str) -> dict[str, Any]:
    """Quick and clever enough for all three ranks of the feat."""
    return {
        "level": level,
        "attributes": dict.fromkeys(("strength", "toughness", "quickness", "intelligence"), 2),
        "skills": {"sword": style, "pain_tolerance": style},
        "hm": {"attack": hm, "defence": hm},
        "weapon": "long-sword",
        "armour": armour,
    }


@dataclass(frozen=True, slots=True)
class Surroundings:
    """Two sides that are alike until a variant changes Blue."""

    name: str
    fighter: Mapping[str, Any]
    count: int
    fights: int

    def fight(self, settings: Settings) -> szilank.Fight:
        sides = {s: [{**self.fighter, "name": s, "count": self.count}] for s in ("Blue", "Red")}
        return szilank.load_encounter({"sides": sides}, settings=settings).fight

    def compare(self, variants: Sequence[Settings]) -> list[szilank.Comparison]:
        return szilank.compare([*map(self.fight, variants)], fights=self.fights, seed=SEED)


LOW, HIGH = swordsman(2, 3, 6, "gambeson"), swordsman(12, 12, 36, "mail")
SCENES = (
    Surroundings("Duel, level 2", LOW, 1, 1_000_000),
    Surroundings("Duel, level 12", HIGH, 1, 1_000_000),
    Surroundings("4 v 4, level 2", LOW, 4, 300_000),
    Surroundings("4 v 4, level 12", HIGH, 4, 300_000),
)


@dataclass(frozen=True, slots=True)
class Gain:
    """A change in Blue's chance to win, in percentage points, with its 95% interval."""

    points: float
    low: float
    high: float
    odds: szilank.Odds

    @classmethod
    def of(cls, row: szilank.Comparison) -> "Gain":
        low, high = row.difference_interval["Blue"]
        return cls(100 * row.difference["Blue"], 100 * low, 100 * high, row.odds)


def _feat(rank: int) -> Settings:
    return {"Blue.feats": {"quick-initiative": rank}}


def feat_worth(surroundings: Surroundings) -> dict[tuple[tuple[int, ...], int], tuple[Gain, float]]:
    """By the feat's figures and rank: the gain, and the TÉ that gains as much."""
    hm, cases = (
        surroundings.fighter["hm"]["attack"],
        [(f, rank) for f in FIGURES for rank in (1, 2, 3)],
    )
    rows = surroundings.compare(
        [
            {},
            *({"Blue.hm.attack": hm + n} for n in ATTACK_POINTS),
            *({"initiative.quick_bonus": list(f), **_feat(rank)} for f, rank in cases),
        ]
    )
    gains, cut = [*map(Gain.of, rows)], 1 + len(ATTACK_POINTS)
    curve = [gain.points for gain in gains[:cut]]
    return {
        case: (gain, float(np.interp(gain.points, curve, (0, *ATTACK_POINTS), right=np.nan)))
        for case, gain in zip(cases, gains[cut:], strict=True)
    }


WAYS: dict[str, Settings] = {
    "A roll a side (decided)": {},
    "A roll each": {"initiative.roll": "individual"},
    "A roll each, once a fight": {"initiative.roll": "once"},
    "One roll for all NPCs": {"initiative.roll": "shared-npc"},
    "Chained attacks, step 3": {"initiative.chain_step": 3},
    "Chained attacks, step 6": {"initiative.chain_step": 6},
    "Action points, step 10": {"initiative.action_points": 10},
}


def lead_worth(surroundings: Surroundings) -> dict[str, Gain]:
    """What rank 2 of the feat, +8 KÉ, gains under each way of playing."""
    return {
        name: Gain.of(surroundings.compare([way, {**way, **_feat(2)}])[1])
        for name, way in WAYS.items()
    }


def choices(surroundings: Surroundings) -> dict[str, Gain]:
    """The options that give Blue something to choose or to profit from."""
    hm, style = surroundings.fighter["hm"]["attack"], surroundings.fighter["skills"]["sword"]
    bought, once = {"initiative.bought": True}, {"initiative.roll": "once"}
    better = {"Red.skills.sword": style - 2}
    cases: dict[str, tuple[Settings, Settings]] = {
        "Bought KÉ: 3 HM moved from TÉ to KÉ": (
            bought,
            {"Blue.hm.attack": hm - 3, "Blue.hm.initiative": 3},
        ),
        "KÉ from style: switched on, with Blue 2 style levels ahead": (
            better,
            {"initiative.style_bonus": True},
        ),
        "Once a fight: rolling anew on a 5 or less": (once, {"Blue.reroll_at": 5}),
    }
    return {
        name: Gain.of(surroundings.compare([base, {**base, **change}])[1])
        for name, (base, change) in cases.items()
    }
