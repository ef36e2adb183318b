"""The scenes of `scenes.yaml` as fights: built at a level, near to even, and well fought."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from szilank.editions.ruleset import Ruleset
from szilank.editions.vocabulary import MOST_LEVEL
from szilank.fight import engine
from szilank.fight.formations import formation_of
from szilank.fight.state import Combatant, Fight, Orders
from szilank.formats.characters import edits
from szilank.formats.stock.making import LEVEL_STEPS, make
from szilank.frozen import replace
from szilank.odds.runs.bout import Bout
from szilank.odds.search.best import Search
from szilank.odds.search.race import Entrant
from szilank.worth.catalogue import Keys, Scene

BLUE, RED = "Blue", "Red"
SEARCH_FIGHTS, EVENING_FIGHTS = 400, 200
MOST_ROUNDS, NEAR_TO_EVEN = 20, 0.15


@dataclass(frozen=True, slots=True)
class Cast:
    """Those who fight a scene. They are changed one by one, before any of them form up."""

    rules: Ruleset
    scene: Scene
    combatants: tuple[Combatant, ...]
    red_level: float

    @property
    def first(self) -> Combatant:
        return self.combatants[0]

    def changed(self, keys: Keys, *, both: bool = False) -> "Cast":
        """Blue's first kind, or that of `both` sides."""

        def one(who: Combatant) -> Combatant:
            is_meant = who.name.startswith((f"{BLUE} A", *[f"{RED} A"] * both))
            return edits.with_changes(self.rules, who, keys).combatant if is_meant else who

        return replace(self, combatants=tuple(map(one, self.combatants)))

    def evened(self, reach: float = MOST_LEVEL) -> "Cast":
        """With Red's level moved by `reach` at most, until the fight is near to even."""
        cast, tried, level = self, [], self.red_level
        low, high = (
            round(LEVEL_STEPS * min(MOST_LEVEL, max(1, level + n))) for n in (-reach, reach)
        )
        blue = [who for who in self.combatants if who.side == BLUE]
        while self.scene.red and low <= high:
            (entrant := Entrant(Bout(cast.fight()), BLUE)).play(0, EVENING_FIGHTS)
            tried.append((abs((win := entrant.wins.mean()) - 0.5), cast))
            if tried[-1][0] < NEAR_TO_EVEN:
                break
            step = round(cast.red_level * LEVEL_STEPS)
            low, high = (step + 1, high) if win > 0.5 else (low, step - 1)
            level = max(LEVEL_STEPS, (low + high) // 2) / LEVEL_STEPS
            red = _side(self.rules, self.scene.red, RED, level)
            cast = replace(self, combatants=(*blue, *red), red_level=level)
        return min(tried, key=lambda each: each[0])[1] if tried else self

    def fight(self) -> Fight:
        combatants = list(self.combatants)
        if "formation" in self.scene.blue[0]:
            sides = {side: [c for c in combatants if c.side == side] for side in (BLUE, RED)}
            combatants = [formation_of(self.rules, *each) for each in sides.items()]
        return engine.start(self.rules, combatants, self.scene.distance)


def _side(rules: Ruleset, listed: tuple[Keys, ...], side: str, level: float) -> Iterator[Combatant]:
    for letter, keys in zip("ABC", listed, strict=False):
        text = json.dumps(
            {k: v for k, v in keys.items() if k not in ("stock", "count", "formation")}
        )
        own = json.loads(
            text.replace("{side}", side).replace("{other}", RED if side == BLUE else BLUE)
        )
        # Neither side has the bonus of the game master's characters, and nobody runs away.
        who = make(rules, keys["stock"], own | {"level": level, "npc": False}, "en")
        count = keys.get("count", 1)
        for n in range(1, count + 1):
            yield replace(who.named(f"{side} {letter}" + f" {n}" * (count > 1)), side=side)


@lru_cache(maxsize=128)
def cast_of(rules: Ruleset, scene: Scene, level: int) -> Cast:
    """Where the sides are alike, both get the target and the tactics that serve Blue best.

    Tactics that would drag the fight out if both used them are left out.
    """
    both = (
        *_side(rules, scene.blue, BLUE, level),
        *_side(rules, scene.red or scene.blue, RED, level),
    )
    cast = Cast(rules, scene, both, level).evened()
    if scene.red or "formation" in scene.blue[0] or scene.distance:
        return cast
    search = Search(cast.fight(), BLUE, 0, SEARCH_FIGHTS)
    list(search.quick_steps())
    best: Orders = search.orders.get(cast.first.name, cast.first.orders)
    ordered = cast.changed({"target": best.target, "tactics": dict(best.tactics)}, both=True)
    (entrant := Entrant(Bout(ordered.fight()), BLUE)).play(0, 10)
    return (
        ordered
        if entrant.rounds < MOST_ROUNDS
        else cast.changed({"target": best.target}, both=True)
    )
