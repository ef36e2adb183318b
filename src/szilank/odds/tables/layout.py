"""The arrays that the kernel and the duel solver read. `tables.py` fills them from the rules."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def whole_numbers(start: int, end: int) -> list[int]:
    """As NumPy's: Numba would compile a function anew for each plain constant passed to it."""
    return list(np.arange(start, end, dtype=np.int64))


WEAKEST, NOBODY, ZERO = whole_numbers(-2, 1)
MELEE, FREE, CLEAVE = whole_numbers(0, 3)
MISSED, HIT, WOUNDED, FUMBLED = whole_numbers(0, 4)
ALL = 1 << 40  # more VÉ than anybody can lose


def record(*, whole: str = "", index: str = "", real: str = "") -> np.dtype[Any]:
    """An index is unsigned, which spares compiled code the test for counting from the end."""
    kinds = ((whole, "i8"), (index, "u4"), (real, "f8"))
    return np.dtype([(name, kind) for names, kind in kinds for name in names.split()], align=True)


# `wanted` is a combatant, NOBODY or WEAKEST. `attackers` counts those who have them as a target,
# and `beset` those who have attacked them this round. `struck` is whom they attacked last in it.
# One who `picks` opens the fight with a charge whose target each fight chooses anew.
FIGHTER = record(
    whole="wear wound_loss wear_before target attackers aim wanted "
    "total slots cleaves throws attack beset struck choices picks",
    index="side kind phase track standing reroll_at die acts",
)
# `die` is a distribution, and `shared` the number of a roll that others use too, or NOBODY.
PHASE = record(
    whole="initiative tier shared attacks cleaves recovery toll",
    index="kind die rerolled outrun charging aims defence recovers_last_round recovers_wound_loss",
)
# One pose against another. `die` is a distribution; the others are rows of the tables so named.
MATCHUP = record(index="able die swing hands defence")
STRIKE = record(whole="wear impact", index="result")
INJURY = record(whole="loss", index="harm")
TRACK = record(whole="wounds rank", index="column", real="fall_chance")
# A distribution is a run of entries, each with the chance of it and all before it.
DISTRIBUTION = record(index="first size")
ENTRY = record(index="outcome", real="up_to")


class KernelSettings(NamedTuple):
    sides: int
    mid_round: int  # `Tables.queue` holds what is left of a round under way
    round_limit: int
    crowd: int
    keeps_die: int
    chain_step: int
    action_points: int
    fumbles: int
    cleave_keeps_attack: int
    lowest_lead: int
    victory_heals_wound_loss: int


class Tables(NamedTuple):
    """A pose is twice a phase, plus one if its effects are aimed at the other party."""

    settings: KernelSettings
    fighters: Array  # FIGHTER, as they start
    queue: Array  # [n] → fighter, nth
    times: Array  # [fighter, nth] → when that slot of `queue` comes
    phases: Array  # PHASE
    attacked: Array  # [phase, result] → phase
    defended: Array  # [pose, wounded] → phase
    next_round: Array  # [phase, opponents − 1, rerolled] → phase
    matchup_of: Array  # [attacker's pose, defender's pose, MELEE | FREE | CLEAVE] → matchup
    matchups: Array  # MATCHUP
    attack: Array  # [matchup, column, nth] → TÉ
    defence: Array  # [row, VÉ lost] → VÉ
    strike_of: Array  # [swing, TÉ − VÉ − lowest_lead, face] → strike
    strikes: Array  # STRIKE
    damage: Array  # [hands, impact] → a distribution of injuries
    injuries: Array  # INJURY
    marked: Array  # [track, harm] → twice the track after it, plus one if it is a wound
    tracks: Array  # TRACK
    victory: Array  # [victor's kind, the fallen's kind] → VÉ regained
    distributions: Array  # DISTRIBUTION
    entries: Array  # ENTRY


class Scratch(NamedTuple):
    """One worker's own arrays: the fight being played, and the sums over all of them."""

    fighters: Array
    best: Array  # the equally good targets of one choice
    order: Array  # the fighters by their first slots
    queue: Array
    times: Array
    standing: Array  # how many, by side
    who_stands: Array  # by side, in rising order
    winners: Array  # by fight: a side, or the number of sides for a draw
    fell: Array  # by fighter
    hp_lost: Array
    counts: Array  # rounds, attacks


def scratch(t: Tables, fights: int) -> Scratch:
    n = len(t.fighters)
    return Scratch(
        t.fighters.copy(),
        np.zeros(n, np.int64),
        np.zeros(n, np.int64),
        np.zeros(t.times.size, np.int64),
        t.times.copy(),
        np.zeros(t.settings.sides, np.int64),
        np.zeros((t.settings.sides, n), np.int64),
        np.zeros(fights, np.int16),
        np.zeros(n, np.int64),
        np.zeros(n, np.int64),
        np.zeros(2, np.int64),
    )


def records(dtype: np.dtype[Any], rows: list[dict[str, Any]]) -> Array:
    """A field that a row leaves out is 0."""
    return np.array([tuple(row.get(name, 0) for name in dtype.names or ()) for row in rows], dtype)


def chances(t: Tables, distribution: int) -> dict[int, float]:
    first, size = t.distributions[distribution].tolist()
    entries = t.entries[first : first + size]
    return dict(
        zip(entries["outcome"].tolist(), np.diff(entries["up_to"], prepend=0).tolist(), strict=True)
    )
