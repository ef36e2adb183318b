"""The one filter that decides what a player may see and do."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from szilank.errors import IllegalCommand, Message
from szilank.fight import commands as do
from szilank.fight import engine
from szilank.fight.commands import Command
from szilank.fight.events import Event, RoundBegan
from szilank.fight.state import Fight
from szilank.session.live_fight import LiveFight
from szilank.session.refusals import Busy, Forbidden
from szilank.session.viewer import Player, Viewer

# What bends the rules, or is the other side's choice.
GM_FIELDS = {
    "answered": None,
    "unopposed": False,
    "modifier": 0,
    "target_points": 0,
    "archers": (),
}


@dataclass(frozen=True, slots=True)
class Strangers:
    """Everybody but these."""

    friends: frozenset[str]

    def __contains__(self, name: object) -> bool:
        return name is not None and name not in self.friends


def without_hidden(fight: Fight, viewer: Player) -> Fight:
    """The fight as it would stand if the hidden had never been in it."""
    seen = fight.without(
        *(who.name for who in fight if who.hidden and who.name not in viewer.names)
    )
    return replace(seen, phase="declare") if seen.phase == "act" and not seen.queue else seen


def seen_by(live: LiveFight, viewer: Viewer) -> Fight:
    return live.fight if viewer is None else without_hidden(live.fight, viewer)


def strangers_to(fight: Fight, viewer: Player) -> Strangers:
    sides = {fight[name].side for name in viewer.names}
    return Strangers(frozenset(who.name for who in fight if who.side in sides))


def visible_events(events: Iterable[Event], secret: frozenset[str]) -> Iterator[Event]:
    """The events that name nobody in `secret`."""
    for event in events:
        if isinstance(event, RoundBegan):
            yield replace(event, order=tuple(r for r in event.order if r.name not in secret))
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
    return engine.why_not(seen_by(live, viewer), command)


def permit(live: LiveFight, viewer: Player, command: Command) -> None:
    if fault := objection(live, viewer, command):
        raise fault
    # The true reason could name a hidden combatant.
    if live.meta.pending or engine.why_not(live.fight, command):
        raise Busy(Message("Wait for the game master."))
