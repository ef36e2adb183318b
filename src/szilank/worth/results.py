"""What has been measured, and the figures that ship with the product."""

import hashlib
import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from szilank.editions import loader
from szilank.editions.ruleset import Ruleset
from szilank.errors import Message
from szilank.names import Name
from szilank.odds.results import Danger, Interval

KINDS = "feats", "weapons", "armour", "tactics", "attributes", "styles"
LEVELS = 3, 8, 15  # of the shipped figures
USUAL_LEVEL = 8
SHIPPED = Path(__file__).with_name("shipped")


@dataclass(frozen=True, slots=True)
class Worth:
    """One rank in one scene. One that is not measured has only the `reason`.

    `gain` is in the chance to win, and `worth_kp` what the same gain costs in HM. `used` is the
    share of the fights that went differently. `even` is Blue's chance without it. `given` has the
    situations and the moves that both sides needed for it to come into play, as "status.blind".
    """

    kind: str
    id: str
    rank: int
    level: int
    scene: str | None = None
    gain: float | None = None
    interval: Interval | None = None
    worth_kp: float | None = None
    price_kp: int | None = None
    used: float = 0
    kp_interval: Interval | None = None
    even: float | None = None
    rounds: float | None = None
    fights: int = 0
    reason: Message | None = None
    given: tuple[str, ...] = ()

    @property
    def is_clear(self) -> bool:
        """Whether the gain can be told from nothing."""
        return self.interval is not None and not self.interval[0] <= 0 <= self.interval[1]

    @property
    def is_even(self) -> bool:
        """A gain near 0% or 100% says little."""
        return self.even is not None and 0.2 < self.even < 0.8


@dataclass(frozen=True, slots=True)
class Bargain:
    """Something that a character could buy. `buy` has the keys of their file that change."""

    kind: str
    id: str
    rank: int
    buy: dict[str, Any]
    price_kp: int
    gain: float
    interval: Interval


def fingerprint(edition: str) -> str:
    """Of an edition's data, without the words that only describe it."""

    def figures(data: Any) -> Any:
        if not isinstance(data, dict):
            return [*map(figures, data)] if isinstance(data, list) else data
        return {
            str(k): figures(v)
            for k, v in data.items()
            if k not in ("name", "about", "note", "aliases")
        }

    text = json.dumps(figures(dict(loader.edition_data(edition))), sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def shipped(rules: Ruleset, level: int) -> list[Worth]:
    """None are shown for other rules than those that they were measured under."""
    return _read(rules.edition, level) if rules is loader.plain(rules.edition) else []


@cache
def _read(edition: str, level: int) -> list[Worth]:
    path = SHIPPED / f"{edition}-{level}.json"
    data: dict[str, Any] = json.loads(path.read_text("utf-8")) if path.exists() else {}
    if data.get("rules") != fingerprint(edition):
        return []
    rows = []
    for values in data["rows"]:
        row: dict[str, Any] = dict(zip(data["columns"], values, strict=True))
        row |= {key: row[key] and tuple(row[key]) for key in ("interval", "kp_interval")}
        row["given"] = tuple(row["given"])
        row["reason"] = row["reason"] and Message("{what}", what=Name(**row["reason"]))
        rows.append(Worth(**row))
    return rows


@dataclass(frozen=True, slots=True)
class BeforeAndAfter:
    """What a change of the rules does. Each pair is under the old rules, and under the new."""

    before: tuple[Worth, ...] = ()
    after: tuple[Worth, ...] = ()
    rounds: tuple[tuple[str, float, float], ...] = ()  # by scene
    dangers: tuple[tuple[str, Danger, Danger], ...] = ()  # by encounter
