"""Measures a thing's gain in each scene that suits it, and prices the gain in HM."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from math import log2

import numpy as np

from szilank.characters.character import ActiveEffect
from szilank.editions.ruleset import Ruleset
from szilank.editions.vocabulary import Stat
from szilank.errors import Message, SzilankError
from szilank.fight.state import Fight
from szilank.odds.results import Interval, paired
from szilank.odds.runs import evening, recorded
from szilank.odds.runs.bout import Bout
from szilank.odds.runs.engines import RulesSampler, has_kernel
from szilank.odds.search.race import ENDLESS, PLANNED
from szilank.odds.tables.layout import Array
from szilank.worth import clues
from szilank.worth.casts import BLUE, Cast, cast_of
from szilank.worth.catalogue import Keys, Scene
from szilank.worth.results import Worth
from szilank.worth.subjects import OutOfReach, Step, Subject

# Of a duel: for one entry, for each of several, and for a first look. Larger scenes get fewer.
USUAL_FIGHTS, TABLE_FIGHTS, FIRST_FIGHTS = 8000, 2000, 300
SLOWER = 40  # how many times fewer are played without the kernel
PROBES = 60  # fights in which it must change something
MOST_STAGINGS = 6
USUAL_ROUNDS = 8  # a longer fight is played less often
MOST_CODE = 150_000  # instructions, beyond which the ways of earlier entries slow the kernel


@dataclass(frozen=True, slots=True)
class Gain:
    gain: float
    interval: Interval
    used: float
    even: float
    rounds: float


@lru_cache(maxsize=64)
def _reports(fight: "_Key", seed: int, count: int) -> Array:
    sampler = RulesSampler((Bout(fight.fight),), has_kernel(), PLANNED)
    starts = range(0, count, 500)
    return np.vstack([sampler.reports(seed, range(n, min(count, n + 500)))[0] for n in starts])


@dataclass(frozen=True, slots=True)
class _Key:
    """A fight, as the key of a cache."""

    fight: Fight
    rules: Ruleset

    def __hash__(self) -> int:
        return hash(tuple(who.character for who in self.fight))


def gain_of(below: Fight, above: Fight, seed: int, count: int) -> Gain:
    """For the first side, on the same dice. A draw counts as half a win."""
    return mean_gain([(below, above)], seed, count)


def mean_gain(pairs: Sequence[tuple[Fight, Fight]], seed: int, each: int) -> Gain:
    before, after = (
        np.vstack([_reports(_Key(fight, fight.rules), seed, each) for fight in fights])
        for fights in zip(*pairs, strict=True)
    )
    count = len(before)
    winners = before[:, evening.WINNER], after[:, evening.WINNER]
    old, new = ((side == 0) + (side == evening.DRAW) / 2 for side in winners)
    gained, lost = np.maximum(0, new - old).sum(), np.maximum(0, old - new).sum()
    used = float((before != after).any(axis=1).mean())
    interval = paired(round(gained), round(lost), count) if used else (0, 0)
    rounds = float(after[:, evening.ROUNDS].mean())
    return Gain(float(gained - lost) / count, interval, used, float(old.mean()), rounds)


def drags(fight: Fight, seed: int) -> bool:
    return bool(_reports(_Key(fight, fight.rules), seed, 2)[:, evening.ROUNDS].max() > ENDLESS / 2)


def with_bonus(cast: Cast, points: int, stat: Stat) -> Fight:
    """As if each of Blue's first kind had bought so much of it."""
    fight, bonus = cast.fight(), ActiveEffect("gm.HM", points, stat=stat)
    ours = (who for who in fight if who.name.startswith(f"{BLUE} A") or who.name == BLUE)
    return fight.with_combatants(*(replace(c, stance=c.stance.with_effect(bonus)) for c in ours))


def in_kp(cast: Cast, gains: list[float], seed: int, count: int) -> list[float] | None:
    """By the gains of a few amounts of HM. Beyond them, and below 0, it goes on in proportion."""
    rules, curve = cast.rules, {0.0: 0}
    unit = max(1, rules.attack.die // 20)
    for points in sorted({1, 2 * unit, 6 * unit}):
        measured = gain_of(
            cast.fight(), with_bonus(cast, points, cast.scene.yardstick), seed, count
        )
        curve |= {measured.gain: points} if measured.gain > max(curve) else {}
    if not rules.creation or max(curve) < 0.02:  # HM hardly helps in this scene
        return None
    price = rules.creation.cm_cost if cast.scene.yardstick == "aim" else rules.creation.hm_cost
    top, amounts = max(curve), list(curve.values())
    sizes = (np.interp(abs(g), list(curve), amounts) * max(1, abs(g) / top) for g in gains)
    return [float(np.sign(gain) * size * price) for gain, size in zip(gains, sizes, strict=True)]


def _pair(cast: Cast, staging: Keys, step: Step, seed: int) -> tuple[Cast, Cast] | None:
    """Without it and with it, if it comes into play."""
    both = not cast.scene.red
    try:
        below = cast.changed(staging, both=both).changed(step.below, both=both).evened(3)
        above = below.changed(step.above)
        fights = below.fight(), above.fight()
    except SzilankError:  # such as a situation that these fighters cannot be in
        return None
    if any(drags(fight, seed) for fight in fights):
        return None
    return (below, above) if gain_of(*fights, seed, PROBES).used else None


def _in_scene(
    subject: Subject, scene: Scene, level: int, seed: int, fights: int, *, is_measured: bool
) -> Iterator[Worth]:
    cast = cast_of(subject.rules, scene, level)
    stagings = [*subject.stagings()][: 1 + MOST_STAGINGS]
    usual, yardstick = max(1, 2 * fights // len(cast.fight().combatants)), None
    # What has been staged once is not staged again in each of the general scenes.
    stagings = stagings[:1] if scene.general and is_measured else stagings
    for step in subject.steps(scene, cast.first, level):
        tried = ((each, _pair(cast, each, step, seed)) for each in stagings)
        staging, pair = next((each for each in tried if each[1]), ({}, None))
        if pair is None:
            continue
        rounds = gain_of(pair[0].fight(), pair[1].fight(), seed, PROBES).rounds
        count = max(1, usual >> int(log2(max(1, rounds / USUAL_ROUNDS))))
        found = gain_of(pair[0].fight(), pair[1].fight(), seed, count)
        is_staged = pair[0].first.stance.effects != cast.first.stance.effects
        yardstick = yardstick or (pair[0] if is_staged and subject.kind == "feats" else cast)
        kp = in_kp(yardstick, [found.gain, *found.interval], seed, count)
        yield Worth(
            subject.kind,
            subject.id,
            step.rank,
            level,
            scene.id,
            found.gain,
            found.interval,
            worth_kp=kp[0] if kp else None,
            price_kp=step.price,
            used=found.used,
            kp_interval=(kp[1], kp[2]) if kp else None,
            even=found.even,
            rounds=found.rounds,
            fights=count,
            given=clues.given_in(cast.rules, staging) + step.given,
        )


def affordable(fights: int) -> int:
    return fights if has_kernel() else fights // SLOWER


def sharpening(
    subject: Subject, level: int, seed: int, fights: int | None = None
) -> Iterator[tuple[Worth, ...]]:
    """Its rows so far. The first comes at once from a few fights, and is then replaced."""
    fights, rows = fights or affordable(USUAL_FIGHTS), list[Worth]()
    if fights > FIRST_FIGHTS:
        yield tuple(islice(measure(subject, level, seed, FIRST_FIGHTS), 1))
    for row in measure(subject, level, seed, fights):
        rows.append(row)
        yield tuple(rows)


def measure(subject: Subject, level: int, seed: int, fights: int) -> Iterator[Worth]:
    """Its rows as they are found. Each rank that no scene brings into play gets one too."""
    rules, ranks, reasons = subject.rules, set[int](), []
    if (program := recorded.SHELF.program) and program.size > MOST_CODE:
        recorded.forget()
    for scene in subject.scenes():
        try:
            for row in _in_scene(subject, scene, level, seed, fights, is_measured=bool(ranks)):
                ranks.add(row.rank if subject.kind == "feats" else 1)
                yield row
        except OutOfReach as why:
            reasons.append(why.args[0])
        except SzilankError:  # these rules lack something that the scene has
            continue
    price = rules.creation.feat_cost if rules.creation and subject.kind == "feats" else None
    for rank in sorted(set(range(1, subject.ranks + 1)) - ranks):
        row = Worth(subject.kind, subject.id, rank, level, price_kp=price)
        if subject.kind == "feats" and clues.does_nothing(rules, f"feat.{subject.id}"):
            yield replace(
                row, scene="duel", gain=0, interval=(0, 0), worth_kp=0, kp_interval=(0, 0)
            )
        else:
            yield replace(row, reason=_reason(subject, reasons))


def _reason(subject: Subject, found: list[Message]) -> Message:
    entry = subject.rules.entry(subject.key) if subject.key else None
    if entry and entry.gm:
        return Message("Its effect is left to the game master.")
    return found[0] if found else Message("It changes nothing in any scene that plays itself.")
