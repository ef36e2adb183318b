"""How dangerous an evening is for the party, which is the first side of its first fight."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from functools import partial, reduce
from typing import Protocol

import numpy as np

from szilank.characters.character import ActiveEffect, Stance
from szilank.errors import InputError, Message
from szilank.fight import engine
from szilank.fight.between_fights import out_of_fight
from szilank.fight.state import Combatant, Fight
from szilank.odds.results import Danger, FightDanger, Risk, wilson
from szilank.odds.runs import evening
from szilank.odds.runs.bout import Bout, Script
from szilank.odds.runs.engines import FEW_FIGHTS, RulesSampler, has_kernel
from szilank.odds.runs.run import by_name
from szilank.odds.runs.workers import batches, map_in_order
from szilank.odds.tables.layout import Array


@dataclass(frozen=True, slots=True)
class Plan:
    """The danger of each fight and of the whole evening, from so many simulated `evenings`."""

    fights: tuple[FightDanger, ...]
    evening: Danger
    evenings: int
    seed: int
    notes: tuple[Message, ...] = field(default=(), compare=False)
    played: tuple[Fight, ...] = field(default=(), compare=False, repr=False)  # as written

    @property
    def error(self) -> float:
        """Half of the widest 95% interval among the evening's three chances."""
        chances = (self.evening.win, self.evening.anyone_falls, self.evening.anyone_dies)
        ends = (wilson(round(chance * self.evenings), self.evenings) for chance in chances)
        return max(high - low for low, high in ends) / 2


class Titled(Protocol):
    """An `Encounter`."""

    @property
    def fight(self) -> Fight: ...

    @property
    def title(self) -> str: ...

    @property
    def scene(self) -> tuple[ActiveEffect, ...]: ...


def _party_of(fight: Fight) -> list[Combatant]:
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


def _in_scene(encounter: Titled, hero: Combatant) -> Combatant:
    """With what this file gives to their namesake, or else to the whole party."""
    fight, rules = encounter.fight, encounter.fight.rules
    who = replace(out_of_fight(rules, hero), side=fight.sides[0])
    effects = list(encounter.scene)
    if (own := fight.combatants.get(who.name)) and own.side == who.side:
        effects += (effect for effect in own.stance.effects if effect.family == "situation")
        who = replace(who, orders=replace(who.orders, line=own.orders.line), arrives=own.arrives)
    return replace(who, stance=reduce(Stance.with_effect, effects, Stance(who.character.kit)))


def _with_party(encounter: Titled, heroes: Sequence[Combatant]) -> Fight:
    """In place of its own heroes. Its allies stay, and so does one who is to be protected."""
    fight, names = encounter.fight, {hero.name for hero in heroes}
    ward = fight.goal and fight.goal.protect
    ours = (who for who in fight if who.side == fight.sides[0] and who.name not in names)
    allies = (who for who in ours if who.character.npc or who.name == ward)
    enemies = (who for who in fight if who.side != fight.sides[0])
    return engine.start_like(fight, [*(_in_scene(encounter, h) for h in heroes), *allies, *enemies])


def _unused(encounter: Titled, played: Fight, heroes: Sequence[Combatant]) -> Iterator[Message]:
    """What a later file says of the party, and the evening cannot use."""

    def own_part(who: Combatant) -> object:
        statuses = [effect for effect in who.stance.effects if effect.family == "status"]
        return who.character, replace(who.orders, line="front"), who.health, statuses

    first, title = {hero.name: hero for hero in heroes}, encounter.title
    for who in (who for who in encounter.fight if who.side == encounter.fight.sides[0]):
        if who.name not in played.combatants:
            yield Message(
                "{title}: {name} is not in the first fight, and is left out.",
                title=title,
                name=who.name,
            )
        elif who.name in first and own_part(who) != own_part(first[who.name]):
            yield Message(
                "{title}: {name} comes from the fight before. Only their situations and line are"
                " taken from this file.",
                title=title,
                name=who.name,
            )


def fights_of(encounters: Sequence[Titled]) -> tuple[list[Fight], tuple[Message, ...]]:
    """Each fight with the heroes of the first, and notes on what that leaves unused."""
    require_one_evening([each.fight for each in encounters])
    first, *later = encounters
    heroes = first.fight.heroes(first.fight.sides[0])
    fights = [_with_party(each, heroes) for each in later]
    notes = (n for pair in zip(later, fights, strict=True) for n in _unused(*pair, heroes))
    return [first.fight, *fights], tuple(notes)


def usual_evenings() -> int:
    return 2000 if has_kernel() else 400


class Evenings:
    """So many simulated evenings, and what has come of those that are done."""

    def __init__(
        self, fights: Sequence[Fight], rest: int, seed: int, evenings: int, *, compiled: bool = True
    ) -> None:
        self.seed, self.wanted, self.done = seed, evenings, 0
        heroes = [who.name for who in fights[0].heroes(fights[0].sides[0])]
        played = [by_name(fight, heroes) for fight in fights]
        compiled = compiled and has_kernel() and evenings * len(fights) > FEW_FIGHTS
        bouts = (Bout(fight, Script(len(heroes), rest)) for fight in played)
        self.sampler, self._heroes = RulesSampler(tuple(bouts), compiled, evenings), len(heroes)
        self._parties = [*map(_party_of, played)]  # with the heroes first
        self._listed = [[who.name for who in _party_of(fight)] for fight in fights]
        self._hp = [[f.stats(who).total("hp") for who in _party_of(f)] for f in played]
        self._risks = [np.zeros((3, len(hp))) for hp in self._hp]  # falls, deaths, ÉP left
        self._fights = np.zeros((len(fights), 5))  # wins, a fall, a death, rounds, times it came
        self._whole = np.zeros(3)

    def steps(self, executor: Executor) -> Iterator[float]:
        """Yields the share that is done, after each batch."""
        size = min(self.sampler.batch(), max(FEW_FIGHTS, self.wanted // 20))
        numbers = batches(self.wanted, FEW_FIGHTS // 2, size)
        for reports in map_in_order(executor, partial(self.sampler.reports, self.seed), numbers):
            self._add(reports)
            yield self.done / self.wanted

    def _add(self, reports: Sequence[Array]) -> None:
        """An evening that was lost keeps its fallen and its dead in the fights after."""
        count, heroes = len(reports[0]), self._heroes
        so_far = np.zeros((3, count, heroes))  # fallen, dead, wounds
        for n, report in enumerate(reports):
            size = len(self._parties[n])
            fallen, dead, wounds = np.pad(so_far, ((0, 0), (0, 0), (0, size - heroes)))
            winner, rounds = report[:, evening.WINNER], report[:, evening.ROUNDS]
            came, won = ~np.isnan(winner), winner == 0  # the party is listed first
            states, hurt = (part[:, :size] for part in np.hsplit(report[:, evening.FIGURES :], 2))
            lost = (states == evening.DEAD) | ((states == evening.DYING) & ~won[:, None])
            fell = np.where(came[:, None], (states >= evening.UNCONSCIOUS) & (dead == 0), fallen)
            died = np.where(came[:, None], lost & (dead == 0), dead)
            wounds = np.where(came[:, None], hurt, wounds)
            self._risks[n] += np.sum([fell, died, np.maximum(0, self._hp[n] - wounds)], axis=1)
            anyone = fell[:, :heroes].any(1), died[:, :heroes].any(1)
            self._fights[n] += np.nansum([won, *anyone, rounds, came], axis=1)
            so_far = np.array([fallen + fell, dead + died, wounds])[:, :, :heroes]
        self._whole += np.sum([won, so_far[0].any(1), so_far[1].any(1)], axis=1)
        self.done += count

    @property
    def whole(self) -> Danger:
        return Danger(*(self._whole / self.done).tolist())

    def danger(self, n: int, title: str = "") -> FightDanger:
        win, falls, dies, rounds, came = (self._fights[n] / self.done).tolist()
        means = zip(self._parties[n], (self._risks[n].T / self.done).tolist(), strict=True)
        risks = {who.name: Risk(who.name, *mean) for who, mean in means}
        party = tuple(risks[name] for name in self._listed[n])
        return FightDanger(win, falls, dies, title, came and rounds / came, party)

    def plan(self, titles: Sequence[str]) -> Plan:
        fights = tuple(self.danger(n, title) for n, title in enumerate(titles))
        return Plan(fights, self.whole, self.done, self.seed)
