"""The events that `szilank.apply` and `szilank.play` return."""

from szilank.fight.events import (
    Attacked,
    Checked,
    Damaged,
    Declared,
    DefenceChanged,
    Did,
    DistanceSet,
    Event,
    FightEnded,
    Healed,
    Manoeuvred,
    Marked,
    Rolled,
    RoundBegan,
    StateChanged,
    Wounded,
)

__all__ = [
    "Attacked",
    "Checked",
    "Damaged",
    "Declared",
    "DefenceChanged",
    "Did",
    "DistanceSet",
    "Event",
    "FightEnded",
    "Healed",
    "Manoeuvred",
    "Marked",
    "Rolled",
    "RoundBegan",
    "StateChanged",
    "Wounded",
]
