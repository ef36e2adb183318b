"""The scratch pad of one step, and the two things that every command must say."""

from collections.abc import Callable, Iterable
from functools import singledispatch
from typing import Any, ParamSpec, TypeVar

from szilank.characters.character import Stance
from szilank.characters.stats import Stats, stats_of
from szilank.characters.tactics import Unmet
from szilank.dice import Dice
from szilank.editions.ruleset import Ruleset
from szilank.editions.vocabulary import Flag
from szilank.errors import IllegalCommand, InputError, Message, one_of
from szilank.fight.events import Did, Event
from szilank.fight.state import Combatant, Fight
from szilank.frozen import replace
from szilank.replay.routines import Group, raising, routine
from szilank.rules.wounds import Exit

P = ParamSpec("P")
R = TypeVar("R")


def requirement(function: Callable[P, R]) -> Callable[P, R]:
    """Marks a routine that may raise `IllegalCommand`."""
    return raising(IllegalCommand)(function)


class Step:
    """Gathers a new state and its events. If the step raises, all of it is thrown away."""

    def __init__(self, fight: Fight, dice: Dice) -> None:
        self.fight, self.dice, self.rules = fight, dice, fight.rules
        self.events: list[Event] = []
        self.attacks = 0  # rolls of the attack die
        self.wounded: Group[tuple[str, int]] = Group()  # who, and by how many points

    def __getitem__(self, name: str) -> Combatant:
        fight = self.fight
        return fight.combatants.get(name) or fight[name]

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def tell_earlier(self, place: int, event: Callable[[], Event]) -> None:
        self.events.insert(place, event())

    @routine
    def reveal(self, attacker: str, target: str) -> None:
        for name in self.fight.revealed_by(attacker, target):
            self.update(name, hidden=False)
            self.tell(Did(name, "revealed"))

    def set(self, **changes: Any) -> None:
        self.fight = replace(self.fight, **changes)

    def put(self, *combatants: Combatant) -> None:
        self.fight = self.fight.with_combatants(*combatants)

    def update(self, name: str, **changes: Any) -> None:
        self.fight = self.fight.with_combatants(replace(self[name], **changes))

    def update_turn(self, name: str, **changes: Any) -> None:
        who = self[name]
        self.fight = self.fight.with_combatants(replace(who, turn=replace(who.turn, **changes)))

    def update_health(self, name: str, **changes: Any) -> None:
        self.update(name, health=replace(self[name].health, **changes))

    def set_stance(self, name: str, stance: Stance) -> None:
        if stance is not (who := self[name]).stance:  # replay: only a short cut
            self.put(in_stance(self.rules, who, stance))


@routine
def in_stance(rules: Ruleset, combatant: Combatant, stance: Stance) -> Combatant:
    """`out`, `beaten` and `exit` follow from the stance. They are stored since so much asks."""
    combatant = replace(combatant, stance=stance)
    own = stats_of(rules, combatant)
    out, beaten = own.has("out"), own.has("beaten")
    exit_ = _exit(rules, stance) if out else None
    if combatant.arrives > 1:
        out, exit_ = True, "coming"
    if (out, beaten, exit_) == (combatant.out, combatant.beaten, combatant.exit):
        return combatant
    return replace(combatant, out=out, beaten=beaten, exit=exit_)


def _exit(rules: Ruleset, stance: Stance) -> Exit | None:
    if stance.effect(f"status.{rules.roles.fled}"):
        return "fled"
    return "surrendered" if stance.effect(f"status.{rules.roles.surrendered}") else None


@singledispatch
def check(command: object, fight: Fight) -> None:
    """Raises IllegalCommand if the rules forbid `command`. Rolls nothing."""
    raise TypeError(f"{command!r} is not a command")


@singledispatch
def perform(command: object, step: Step) -> None:
    """Carries out a command that has passed `check`."""
    raise TypeError(f"{command!r} is not a command")


@routine
def is_legal(fight: Fight, command: object) -> bool:
    """For a command that the rules themselves have made."""
    try:
        check(command, fight)
    except IllegalCommand:
        return False
    return True


def require(holds: object, rule: str, message: Message) -> None:
    if not holds:
        raise IllegalCommand(rule, message)


def require_known(what: Message, id_: str, ids: Iterable[str]) -> None:
    """Commands take exact ids; a near miss gets the id that was probably meant."""
    if id_ in (ids := list(ids)):
        return
    try:
        meant = one_of(what, id_, ids)
    except InputError as error:
        raise IllegalCommand("unknown", error.message) from None
    raise IllegalCommand("unknown", Message('Write "{id}".', id=meant))


def forbid(own: Stats, *flags: Flag) -> None:
    for flag in flags:
        if cause := own.cause(flag):
            name = cause.entry.name if cause.entry else cause.key
            message = Message("{name} forbids it.", name=name)
            if cause.key.startswith("manoeuvre."):  # it rules itself out, so say on what terms
                effect = own.effect_raising(flag)
                message = Message(
                    "{name} is not possible with: {what}.", name=name, what=Unmet(effect.when)
                )
                if effect.unless:
                    message = Message(
                        "{name} needs: {needs}.", name=name, needs=Unmet(effect.unless)
                    )
            raise IllegalCommand(flag.replace("_", "-"), message)
