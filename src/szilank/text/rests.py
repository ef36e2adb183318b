"""What a rest does to a party, in words."""

from collections.abc import Sequence

from szilank.errors import Message
from szilank.fight.state import Combatant
from szilank.rules.recovery import DAY


def healed(before: Sequence[Combatant], after: Sequence[Combatant]) -> list[Message]:
    """It reads the same before the rest and after it."""
    told = []
    for was, who in zip(before, after, strict=True):
        old, new, name = was.health.track, who.health.track, who.name
        if who.state == "dying" and not who.health.stable:
            told.append(Message("{name} is dying, and heals only once stabilised.", name=name))
        if new.wounds < old.wounds:
            told.append(Message("{name} gets {n} ÉP back.", name=name, n=old.wounds - new.wounds))
        if new.stun < old.stun:
            told.append(Message("{name} gets over {n} stun.", name=name, n=old.stun - new.stun))
        if who.szilank != was.szilank:
            told.append(Message("Szilánk points of {name}: {n}.", name=name, n=who.szilank))
        if who.rest_hours:
            told.append(
                Message(
                    "{name} needs {n} more hours of rest for a day of healing.",
                    name=name,
                    n=DAY - who.rest_hours,
                )
            )
    return told or [Message("The rest heals no wounds.")]
