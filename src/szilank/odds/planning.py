"""How dangerous an evening is for the party, which is the first side of its first fight."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from szilank.dice import SeededDice
from szilank.errors import InputError, Message
from szilank.fight import engine
from szilank.fight.between import rested
from szilank.fight.state import Combatant, Fight
from szilank.odds.results import wilson
from szilank.odds.sampling.runs import by_name
from szilank.odds.sampling.samplers import Portable
from szilank.orders.play import play

# Sums over evenings, by the fight's place in the evening (none for all of it), a figure and a name.
Sums = Counter[tuple[int | None, str, str]]
USUAL_EVENINGS = 400
BATCH = 4


@dataclass(frozen=True, slots=True)
class Risk:
    """One hero's chance to fall and to die in a fight, and their mean ÉP after it."""

    name: str
    falls: float
    dies: float
    hp_left: float


@dataclass(frozen=True, slots=True)
class Danger:
    """The party's chance to win, and the chances that anybody of it falls or dies."""

    win: float
    anyone_falls: float
    anyone_dies: float


@dataclass(frozen=True, slots=True)
class FightDanger(Danger):
    """An evening that ended earlier counts as lost. `rounds` is the mean of those that came."""

    title: str
    rounds: float
    party: tuple[Risk, ...]


@dataclass(frozen=True, slots=True)
class Plan:
    """The danger of each fight and of the whole evening, from so many simulated `evenings`."""

    fights: tuple[FightDanger, ...]
    evening: Danger
    evenings: int
    seed: int

    @property
    def error(self) -> float:
        """Half of the widest 95% interval among the evening's three chances."""
        chances = (self.evening.win, self.evening.anyone_falls, self.evening.anyone_dies)
        ends = (wilson(round(chance * self.evenings), self.evenings) for chance in chances)
        return max(high - low for low, high in ends) / 2


def party_of(fight: Fight) -> list[Combatant]:
    return [who for who in fight if who.side == fight.sides[0]]


def require_one_evening(fights: Sequence[Fight]) -> None:
    if not fights or any(len(fight.sides) < 2 for fight in fights):
        raise InputError(Message("A fight needs two sides."))
    editions = list(dict.fromkeys(fight.rules.edition for fight in fights))
    if len(editions) > 1:
        message = Message(
            "This is written for {one}, not {other}.", one=editions[1], other=editions[0]
        )
        raise InputError(message)


def _with_party(fight: Fight, party: Sequence[Combatant]) -> Fight:
    """In place of its own first side."""
    side = fight.sides[0]
    others = (who for who in fight if who.side != side)
    ours = (replace(who, side=side) for who in party)
    return engine.start(fight.rules, [*ours, *others], fight.distance, fight.crowd)


def _evening(fights: Sequence[Fight], rest: int, dice: SeededDice) -> Sums:
    sums: Sums = Counter()
    heroes = {who.name: who for who in party_of(fights[0])}
    won, fallen, dead = True, set[str](), set[str]()
    for n, fight in enumerate(fights):
        fell, died = fallen, dead  # what stays of an evening that has already been lost
        if won:
            coming = [who for who in heroes.values() if who.name not in dead]
            if n:
                fight = _with_party(fight, [rested(fight.rules, who, rest) for who in coming])
            end = play(fight, dice)[0]
            won, ours = end.winner == fight.sides[0], [end[who.name] for who in coming]
            heroes |= {who.name: who for who in ours}
            fell = {who.name for who in ours if who.health.state != "fighting"}
            died = {c.name for c in ours if c.state == "dead" or (c.state == "dying" and not won)}
            fallen, dead = fallen | fell, dead | died
            sums.update({(n, "came", ""): 1, (n, "rounds", ""): end.round})
        sums.update(
            {(n, "win", ""): won, (n, "falls", ""): bool(fell), (n, "dies", ""): bool(died)}
        )
        for name, who in heroes.items():
            left = fight.stats(who).total("hp") - who.health.track.wounds
            own = {"falls": name in fell, "dies": name in died, "hp": max(0, left)}
            sums.update({(n, figure, name): amount for figure, amount in own.items()})
    whole = {"win": won, "falls": bool(fallen), "dies": bool(dead)}
    sums.update({(None, figure, ""): amount for figure, amount in whole.items()})
    return sums


@lru_cache(maxsize=64)
def _sorted(fight: Portable) -> Fight:
    return by_name(fight.fight)


def play_evenings(fights: Sequence[Portable], rest: int, seed: int, numbers: range) -> Sums:
    sums: Sums = Counter()
    for number in numbers:
        sums.update(_evening([*map(_sorted, fights)], rest, SeededDice(f"{seed}/{number}")))
    return sums


def plan_of(fights: Sequence[Fight], titles: Sequence[str], sums: Sums, n: int, seed: int) -> Plan:
    def chances(place: int | None) -> list[float]:
        return [sums[place, figure, ""] / n for figure in ("win", "falls", "dies")]

    def danger(place: int, title: str) -> FightDanger:
        party = tuple(
            Risk(
                who.name, *(sums[place, figure, who.name] / n for figure in ("falls", "dies", "hp"))
            )
            for who in party_of(fights[0])
        )
        rounds = sums[place, "rounds", ""] / max(1, sums[place, "came", ""])
        win, falls, dies = chances(place)
        return FightDanger(win, falls, dies, title, rounds, party)

    return Plan(tuple(map(danger, range(len(titles)), titles)), Danger(*chances(None)), n, seed)


def growing(
    fights: Sequence[Fight], rest: int, seed: int, evenings: int, run: Callable[..., Iterator[Sums]]
) -> Iterator[tuple[Sums, int]]:
    """The sums so far, and of how many evenings, after each batch. `run` is a `map`."""
    batches = [range(first, min(first + BATCH, evenings)) for first in range(0, evenings, BATCH)]
    work, sums = partial(play_evenings, [*map(Portable, fights)], rest, seed), Sums()
    for numbers, more in zip(batches, run(work, batches), strict=True):
        sums.update(more)
        yield sums, numbers.stop
