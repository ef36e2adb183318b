"""The one filter that decides what a player may see and do."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from szilank.errors import IllegalCommand, Message
from szilank.fight import commands as do
from szilank.fight import engine
from szilank.fight.commands import Command
from szilank.fight.events import Did, Event, FightEnded, RoundBegan, SpellCast
from szilank.fight.state import Fight
from szilank.session.live.dice import owners_of
from szilank.session.live.fight import LiveFight
from szilank.session.live.viewer import Player, Viewer
from szilank.session.refusals import Busy, Forbidden

# What bends the rules, or is the other side's choice.
GM_FIELDS = {
    "answered": None,
    "unopposed": False,
    "modifier": 0,
    "target_points": 0,
    "archers": (),
    "pursued": True,
}


@dataclass(frozen=True, slots=True)
class Strangers:
    """Everybody but these."""

    friends: frozenset[str]

    def __contains__(self, name: object) -> bool:
        return name is not None and name not in self.friends


def without_hidden(fight: Fight, viewer: Player) -> Fight:
    """The fight as it would stand if the hidden had never been in it.

    On the turn of a hidden combatant, or of anybody whom the game master plays, it is nobody's.
    """
    secret = [who.name for who in fight if who.unseen and who.name not in viewer.names]
    seen = fight.without(*secret) if secret else fight
    if fight.winner not in (None, *seen.sides):
        return replace(seen, phase="act", winner=None)
    if fight.current and (fight.current in secret or fight[fight.current].character.npc):
        return replace(seen, queue=())
    return seen


def awaited(live: LiveFight, viewer: Player) -> list[str]:
    """The players' characters whose die is awaited, as far as the viewer knows of them."""
    seen, pending = without_hidden(live.fight, viewer), live.meta.pending
    owners = owners_of(live.fight, pending.die) if pending else []
    known = (seen[name] for name in owners if name in seen.combatants)
    return [who.name for who in known if not who.character.npc and live.types(who.name)]


def is_paused(live: LiveFight, viewer: Player) -> bool:
    """Whether it is the game master's move, which looks the same whatever they are doing."""
    if live.meta.pending:
        return not awaited(live, viewer)
    seen = without_hidden(live.fight, viewer)
    return seen.phase == "act" and not seen.queue


def seen_by(live: LiveFight, viewer: Viewer) -> Fight:
    return live.fight if viewer is None else without_hidden(live.fight, viewer)


def strangers_to(fight: Fight, viewer: Player) -> Strangers:
    sides = {fight[name].side for name in viewer.names}
    return Strangers(frozenset(who.name for who in fight if who.side in sides))


def visible_events(
    events: Iterable[Event], secret: frozenset[str], fight: Fight
) -> Iterator[Event]:
    """The events that name nobody in `secret`, nor a side that has only such."""
    for event in events:
        if isinstance(event, RoundBegan):
            yield replace(event, order=tuple(r for r in event.order if r.name not in secret))
        elif isinstance(event, FightEnded):
            if event.winner in (None, *(who.side for who in fight if who.name not in secret)):
                yield event
        elif isinstance(event, SpellCast) and event.actor not in secret:
            targets = tuple(name for name in event.targets if name not in secret)
            yield replace(event, targets=targets) if targets else Did(event.actor, "cast")
        elif secret.isdisjoint(getattr(event, key, None) for key in ("actor", "target", "against")):
            yield event


def objection(live: LiveFight, viewer: Viewer, command: Command) -> IllegalCommand | None:
    """Why the rules forbid a command, as far as the viewer can tell."""
    if viewer is not None:
        if not (isinstance(command, do.Act) and command.actor in viewer.names):
            raise Forbidden(Message("A player can act only for their own character."))
        for key, plain in GM_FIELDS.items():
            if getattr(command, key, plain) != plain:
                raise Forbidden(Message('Only the game master can set "{key}".', key=key))
        if isinstance(command, do.SpendSzilank) and command.on == "reroll":
            raise Forbidden(Message("There is no such roll to repeat."))
    return engine.why_not(seen_by(live, viewer), command)


def permit(live: LiveFight, viewer: Player, command: Command) -> None:
    if fault := objection(live, viewer, command):
        raise fault
    # The true reason could name a hidden combatant.
    if live.meta.pending or engine.why_not(live.fight, command):
        raise Busy(Message("Wait for the game master."))
