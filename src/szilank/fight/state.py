"""The state of a fight. Nothing here changes: a step makes a new state."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from typing import Annotated, Any, Literal

from szilank.annotations import FileKey, HoldsNames, Lasting, OnSheet, annotated
from szilank.characters.attack_terms import current_defence
from szilank.characters.character import Fighter, Spell
from szilank.characters.context import FIGHT, StatContext, Surroundings
from szilank.characters.stats import Stats, stats_of
from szilank.characters.tactics import TacticContext
from szilank.editions.effects import Condition
from szilank.editions.ruleset import Ruleset
from szilank.errors import IllegalCommand, Message
from szilank.frozen import quick, replace
from szilank.replay.routines import Group, Indexed, routine
from szilank.rules.initiative import Slot
from szilank.rules.value import Value
from szilank.rules.wounds import Exit, State

MAX_COMBATANTS = 500
MOUNT = "mount"
TARGETING = ("spread", "weakest", "strongest", "random")
ORDER_TARGETING = (*TARGETING, "self", "ally")
Action = Literal["attacks", "shots", "spell", "other"]
Line = Literal["front", "back"]
OrderedAct = Literal["attack", "shoot", "flee", "surrender", "stabilise"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Order:
    """One entry of someone's orders. It is followed if it holds and is legal."""

    tactics: Mapping[str, int] | None = None
    manoeuvre: str | None = None
    variant: str | None = None
    cast: str | None = None
    do: OrderedAct | None = None
    target: Annotated[str | None, HoldsNames()] = None
    when: Condition = field(default_factory=dict)
    unless: Condition = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Orders:
    """What someone does when the fight plays itself."""

    tactics: Mapping[str, int] = field(default_factory=dict)
    target: Annotated[str, HoldsNames()] = "spread"  # one of TARGETING, or a name
    reroll_at: Annotated[int, FileKey(Message("Roll initiative anew up to"), "orders")] = 0
    line: Line = "front"
    entries: tuple[Order, ...] = ()


@quick
@dataclass(frozen=True, slots=True, kw_only=True)
class Turn:
    """Someone's share of the round."""

    die: int | None = None
    initiative: int = 0
    tier: int = 0
    delayed_to: int | None = None
    casting: bool = False  # uses the casting KÉ
    begun: bool = False
    action: Action | None = None
    acts: int = 0
    moves: int = 0  # full movements: one, or two for the Action
    moved: float = 0
    owed: float = 0  # movement that a change of grip has taken from the next round
    manoeuvres: int = 0
    cleaves: int = 0
    drew_blood: bool = False
    wear_before: int = 0
    struck: Annotated[tuple[str, ...], HoldsNames()] = ()  # attacked hand to hand
    shot_at: Annotated[tuple[str, ...], HoldsNames()] = ()  # by a formation

    @property
    def total(self) -> int | None:
        return None if self.die is None else self.initiative + self.die


@dataclass(frozen=True, slots=True, kw_only=True)
class Combatant(Fighter):
    """A character in a fight, with their side, their wounds and their share of the round."""

    side: str
    id: str = ""  # stays when the name changes; joining a fight gives one to those who have none
    orders: Annotated[Orders, OnSheet()] = Orders()
    hidden: Annotated[bool, FileKey(Message("Hidden from the players"), "condition")] = False
    # Until then they are out of the fight, and it is 0 from then on.
    arrives: Annotated[int, FileKey(Message("Arrives in round"), "condition", most=999)] = 0
    seen: bool = False  # they were hidden after the players had seen them fight
    out: bool = False  # a status keeps them from fighting
    beaten: bool = False  # on their feet, but no longer counts for their side
    turn: Turn = Turn()
    target: Annotated[str | None, HoldsNames()] = None
    advanced: float = 0  # metres towards the other side
    used: tuple[str, ...] = ()  # charges
    lost: tuple[str, ...] = ()  # weapons
    left_behind: tuple[tuple[str, float], ...] = ()  # a weapon or the MOUNT, and its place
    shots: int = 0  # of their ammunition
    tried: tuple[tuple[str, str], ...] = ()  # a manoeuvre, and on whom
    points_spent: Annotated[
        int, Lasting(), FileKey(Message("Manoeuvre points spent"), "condition")
    ] = 0
    fired: int = 0  # since the last reload
    reloaded: int = 0  # rounds
    exit: Exit | None = None  # how they left the fight, if that is why they are out
    at_range: bool = False  # they shoot or cast at their target, and do not fight them
    broken: tuple[str, ...] = ()  # the lost weapons that cannot be picked up
    casts: Annotated[Mapping[str, int], Lasting()] = field(default_factory=dict)  # by spell
    szilank: Annotated[int, Lasting(), FileKey(Message("Szilánk points"))] = 0
    szilank_rerolled: Annotated[bool, Lasting()] = False  # this evening
    rest_hours: Annotated[int, Lasting()] = 0  # towards the next day of healing
    rest_worth: Annotated[int, Lasting()] = 0  # what those hours will heal, in 24ths of an ÉP
    # Of a formation, as they were when it formed.
    members: Annotated[tuple["Combatant", ...], OnSheet()] = ()

    @property
    def standing(self) -> bool:
        """Whether they can still act."""
        return self.health.state == "fighting" and not self.out

    @property
    def unseen(self) -> bool:
        """Whether the players know nothing of them."""
        return self.hidden or self.exit == "coming"

    @property
    def state(self) -> State | Exit:
        """Fighting, unconscious, dying, dead, fled, surrendered or coming."""
        if self.out and self.health.state == "fighting":
            return self.exit or "unconscious"
        return self.health.state

    def uses_left(self, spell: Spell) -> int | None:
        """None for a spell that has no limit."""
        return None if spell.uses is None else max(0, spell.uses - self.casts.get(spell.name, 0))

    def named(self, name: str) -> "Combatant":
        """The same combatant under another name."""
        return replace(self, character=replace(self.character, name=name))

    def with_names(self, new: Mapping[str, str]) -> "Combatant":
        """With names changed wherever they have them: their own, their target's or their ward's."""

        tried = tuple((what, new.get(whom, whom)) for what, whom in self.tried)
        changed = replace(
            with_names(replace(self, members=()), new), members=self.members, tried=tried
        )
        return self if changed == self else changed


def with_names(value: Any, new: Mapping[str, str | None], is_name: bool = False) -> Any:
    """With the names changed in every field that is marked as holding them, however deep."""
    if isinstance(value, tuple):
        return tuple(with_names(item, new, is_name) for item in value)
    kind: type = type(value)  # replay: not recorded
    if not is_dataclass(kind):
        return new.get(value, value) if is_name else value
    names, parts = annotated(kind, HoldsNames), (f.name for f in fields(kind))
    changes = {name: with_names(getattr(value, name), new, name in names) for name in parts}
    same = all(part == getattr(value, name) for name, part in changes.items())
    return value if same else replace(value, **changes)


LARGE = 24  # combatants, from which on looking them up beats going through them
_last_listed: list[tuple[object, Group[Combatant]]] = [(None, Group())]


def stem(name: str) -> str:
    """`Ork` for `Ork 2`."""
    return re.sub(r" \d+$", "", name)


def standing(among: Group[Combatant]) -> Group[Combatant]:
    return among.where("health.state", "fighting").where("out", False)


@quick
@dataclass(frozen=True, slots=True)
class Melee:
    """The numbers around one combatant, as they attack `foe` if one is given."""

    fight: "Fight"
    of: Combatant
    foe: Combatant | None

    @property
    def opponents(self) -> int:
        return _count_opponents(self.fight, self.of, self.foe)

    @property
    def allies(self) -> int:
        return _count_allies(self.fight, self.of, self.foe)


@routine
def _count_opponents(fight: "Fight", of: Combatant, foe: Combatant | None) -> int:
    opponents = fight.opponents(of)
    if foe and foe.side != of.side and foe.standing:
        return opponents.where_not("name", foe.name).size + 1
    return max(1, opponents.size)


@routine
def _count_allies(fight: "Fight", of: Combatant, foe: Combatant | None) -> int:
    aim = foe.name if foe else of.target
    return fight.attackers(aim, but=of).where("side", of.side).size if aim else 0


@dataclass(frozen=True, slots=True)
class Goal:
    """How `side` can win or lose before either side is beaten."""

    side: str
    survive: int = 0  # rounds
    defeat: Annotated[str | None, HoldsNames()] = None
    protect: Annotated[str | None, HoldsNames()] = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Fight:
    """`round` counts initiative rolls; in the `declare` phase the next round is being prepared."""

    rules: Ruleset = field(compare=False)
    combatants: Mapping[str, Combatant] = field(default_factory=dict)
    round: int = 0
    phase: Literal["declare", "act", "over"] = "declare"
    queue: tuple[Slot, ...] = ()
    shared_dice: Mapping[str, int] = field(default_factory=dict)
    distance: float = 0
    winner: str | None = None
    labels: tuple[str, ...] = ()  # of those who have left, never to be given out again
    first_side: str = ""  # starts at 0 m; every other side starts at `distance`
    crowd: int | None = None  # in place of the rules' own
    goal: Goal | None = None

    def __getitem__(self, name: str) -> Combatant:
        try:
            return self.combatants[name]
        except KeyError:
            message = Message('Nobody in this fight is called "{name}".', name=name)
            raise IllegalCommand("nobody", message) from None

    def __iter__(self) -> Iterator[Combatant]:
        return iter(self.combatants.values())

    @property
    def everybody(self) -> Group[Combatant]:
        """The combatants, as they were listed. Do not change the list."""
        of, listed = _last_listed[0]
        if of is not self.combatants:  # replay: not recorded
            listed = (Group if len(self.combatants) < LARGE else Indexed)(self.combatants.values())
            _last_listed[0] = self.combatants, listed
        return listed

    def number(self, name: str) -> int:
        """Their place in the list of combatants, from 0."""
        return list(self.combatants).index(name)

    def with_combatants(self, *changed: Combatant) -> "Fight":
        """The same fight with these in place of their namesakes, or added."""
        combatants = {**self.combatants}
        for who in changed:
            combatants[who.character.name] = who  # replay: not recorded
        return replace(self, combatants=combatants)

    @property
    def current(self) -> str | None:
        """Whose turn it is."""
        return self.queue[0].name if self.queue else None

    @property
    def names(self) -> set[str]:
        """Of every combatant, and of every member of a formation."""
        return {each.name for who in self for each in (who, *who.members)}

    @property
    def sides(self) -> list[str]:
        """The names of the sides, as they were listed."""
        return list(dict.fromkeys(combatant.side for combatant in self))

    @property
    def sides_fighting(self) -> list[str]:
        """The sides that still have somebody fighting, or yet to arrive."""
        return list(dict.fromkeys(who.side for who in self.contenders))

    @property
    def contenders(self) -> Group[Combatant]:
        """Those who keep their side in the fight."""
        fighting = standing(self.everybody).where("beaten", False)
        coming = self.everybody.where("exit", "coming")
        return fighting.plus(coming.where("health.state", "fighting")) if coming else fighting

    def heroes(self, side: str) -> Group[Combatant]:
        """Those of a side who are not its allies. If the game master plays them all, all count."""
        own = self.everybody.where("side", side)
        return own.select(lambda who: not who.character.npc) or own

    def without(self, *names: str) -> "Fight":
        """The same fight with these combatants gone, and nobody aiming at them."""
        left = {
            c.name: replace(c, target=None) if c.target in names else c
            for c in self
            if c.name not in names
        }
        queue = tuple(slot for slot in self.queue if slot.name in left)
        goal = with_names(self.goal, dict.fromkeys(names))
        return replace(self, combatants=left, queue=queue, labels=self._retired(*names), goal=goal)

    def _retired(self, *names: str) -> tuple[str, ...]:
        """Before the first roll, a name that is given up is free again."""
        return (*self.labels, *names) if self.round else self.labels

    def with_name_changed(self, old: str, new: str) -> "Fight":
        """The same fight, with everything that names `old` naming `new`."""
        renamed = (who.with_names({old: new}) for who in self)
        return replace(
            self,
            combatants={who.name: who for who in renamed},
            queue=tuple(replace(s, name=new) if s.name == old else s for s in self.queue),
            labels=tuple(name for name in self._retired(old) if name != new),
            goal=with_names(self.goal, {old: new}),
        )

    def friends(self, of: Combatant) -> Group[Combatant]:
        """The others of their side, whether they stand or not."""
        return self.everybody.where("side", of.side).where_not("name", of.name)

    def attackers(self, name: str, but: Combatant) -> Group[Combatant]:
        """Those who fight `name` hand to hand, or are on their way to."""
        aiming = self.everybody.where("target", name).where("at_range", False)
        return standing(aiming.where_not("name", but.name))

    def enemies(self, of: Combatant) -> Group[Combatant]:
        """Those of the other sides who still stand."""
        return standing(self.everybody.where_not("side", of.side))

    def known_enemies(self, of: Combatant) -> Group[Combatant]:
        """Those whom the rules may bring into play unasked, which would give the hidden away."""
        return self.enemies(of).where("hidden", False)

    def revealed_by(self, attacker: str, target: str) -> list[str]:
        """One who is attacked is no longer hidden, and nor is one who attacks a player."""
        hidden = [name for name in (attacker, target) if self[name].hidden]
        return [name for name in hidden if name == target or not self[target].character.npc]

    def facing(self, who: Combatant) -> int:
        """1 if the enemy started at a higher place than they did, and −1 if at a lower one."""
        return 1 if who.side == (self.first_side or next(iter(self)).side) else -1

    def place(self, who: Combatant) -> float:
        """Where they stand, in metres from where the first side's front line started."""
        return who.advanced if self.facing(who) > 0 else round(self.distance - who.advanced, 6)

    def placed(self, who: Combatant, place: float) -> Combatant:
        """`who`, standing at `place`."""
        return replace(
            who, advanced=round(place if self.facing(who) > 0 else self.distance - place, 6)
        )

    @routine
    def gap(self, one: Combatant, other: Combatant) -> float:
        """Metres between two combatants. They are in reach of each other when it is 0."""
        if not (self.distance or one.advanced or other.advanced):
            return 0
        if self.facing(one) == self.facing(other):
            return round(abs(one.advanced - other.advanced), 6)
        return round(abs(self.distance - one.advanced - other.advanced), 6)

    def fights(self, one: Combatant, other: Combatant) -> bool:
        """Whether `one` is fighting `other` hand to hand."""
        aimed = one.target == other.name and one.standing and not (one.at_range or one.hidden)
        return aimed and not self.gap(one, other)

    def in_melee(self, who: Combatant) -> Group[Combatant]:
        """The enemies who fight `who` hand to hand, or whom `who` fights."""
        return self.known_enemies(who).select(lambda c: self.fights(c, who) or self.fights(who, c))

    def opponents(self, of: Combatant, foe: Combatant | None = None) -> Group[Combatant]:
        """The enemies who fight `of` hand to hand, and `foe`."""
        if foe:
            return self.enemies(of).select(lambda c: c.name == foe.name or self.fights(c, of))
        aiming = self.everybody.where("target", of.name).where_not("side", of.side)
        return aiming.select(lambda other: self.fights(other, of))

    @routine
    def surroundings(self, of: Combatant, foe: Combatant | None = None) -> Surroundings:
        """How many fight `of`, and how many help them against `foe`."""
        feats, down = self.rules.feats, not of.standing
        shared = [
            (f, int(self._partner_rank(of, f))) for f in of.character.feats if feats[f].shared
        ]
        return Surroundings(Melee(self, of, foe), down, False, tuple(shared))

    @routine
    def _partner_rank(self, of: Combatant, feat: str) -> int:
        partners = standing(self.friends(of))
        return partners.fold(lambda best, c: max(best, c.character.feats.get(feat, 0)), 0)

    def context(self, of: Combatant, foe: Combatant | None = None) -> StatContext:
        """The circumstances of `of`, as they attack `foe` if one is given."""
        if foe is None:
            return replace(FIGHT, surroundings=self.surroundings(of))
        return replace(
            FIGHT,
            surroundings=self.surroundings(of, foe),
            foe_surroundings=self.surroundings(foe, of),
            role="attacking",
        )

    def stats(self, of: Combatant) -> Stats:
        """Figures that hang on nobody else."""
        return stats_of(self.rules, of)

    def tactic_context(self, of: Combatant) -> TacticContext:
        """What a declaration of `of` is judged against."""
        return TacticContext(self.known_enemies(of), self.surroundings(of), of.used)

    def upright(self, of: Combatant) -> Stats:
        """Their stats in this fight, as if on their feet and facing nobody."""
        surroundings = replace(self.surroundings(of), down=False)
        return stats_of(self.rules, of, None, replace(FIGHT, surroundings=surroundings))

    @routine
    def defence(self, of: Combatant) -> Value:
        """The current VÉ, with everything in it that does not hang on the attacker."""
        return current_defence(self.upright(of), of.health)
