"""Changing one die that has fallen: a mistyped one, or one that a Szilánk point buys anew.

Its step is played again, and so is what has happened since. Every other die keeps its face.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from szilank.dice import Die
from szilank.errors import Message
from szilank.fight import engine
from szilank.fight.commands import Act, Command, Declare, Edit, RollInitiative, SpendSzilank
from szilank.fight.events import Attacked, Checked, Damaged
from szilank.session.live.dice import owners_of, replay, result_of
from szilank.session.live.fight import LiveFight
from szilank.session.live.viewer import Viewer
from szilank.session.live.visibility import visible_events
from szilank.session.refusals import Busy
from szilank.storage.fight_meta import Fallen, Kept, Pending
from szilank.storage.steps import How, PlayedStep


@dataclass(frozen=True, slots=True)
class Reroll:
    """A die that a Szilánk point can buy anew. `at` counts the dice of its step from 0."""

    name: str
    at: int
    die: Die
    face: int
    target: str | None  # of a blow


@dataclass(frozen=True, slots=True)
class _Throw:
    """The dice of step `n`, or of the command that waits to become it."""

    n: int
    before: PlayedStep
    command: Command
    dice: tuple[Fallen, ...]
    automatic: bool

    @property
    def faces(self) -> tuple[int, ...]:
        return tuple(fallen.face for fallen in self.dice)

    def places(self, counts: Callable[[str], bool]) -> list[int]:
        """Of the dice with such an owner."""
        owners = (owners_of(self.before.fight, fallen.die) for fallen in self.dice)
        return [at for at, names in enumerate(owners) if any(map(counts, names))]

    def waiting_at(self, at: int, by: str | None, kept: Kept) -> Pending:
        """Its command, as it stood before that die fell."""
        typed = tuple(n for n, fallen in enumerate(self.dice[:at]) if fallen.typed)
        die = self.dice[at].die
        return Pending(self.command, self.faces[:at], die, by, kept, typed, self.automatic)


def _throw(n: int, before: PlayedStep, command: Command, faces: Sequence[int], how: How) -> _Throw:
    dice = replay(before.fight, command, faces).dice if faces else ()
    fallen = (Fallen(die, faces[at], at in how.typed) for at, die in enumerate(dice))
    return _Throw(n, before, command, tuple(fallen), how.automatic)


@lru_cache(maxsize=256)
def _throw_of(n: int, before: PlayedStep, step: PlayedStep) -> _Throw:
    assert step.command
    return _throw(n, before, step.command, step.faces, step.how)


def _open_throws(live: LiveFight, own: Sequence[str]) -> Iterator[_Throw]:
    """From the latest back, as far as the last time that somebody else was seen to act."""
    if pending := live.meta.pending:
        how = How(pending.typed, pending.automatic)
        yield _throw(live.meta.position + 1, live.step, pending.command, pending.faces, how)
        if pending.kept != Kept() or not pending.automatic:
            return
    for n in live.in_force():
        if live.steps[n].replaces:
            return
        yield _throw_of(n, live.steps[n - 1], live.steps[n])
        if _settles(live, n, own):
            return


def _settles(live: LiveFight, n: int, own: Sequence[str]) -> bool:
    """Whether the dice before this step can no longer be changed."""
    step, before = live.steps[n], live.steps[n - 1].fight
    match step.command:
        case Declare(actor) if before[actor].character.npc:
            return False  # the players do not see it
        case Act(actor):
            unseen = actor in step.secret and before[actor].hidden
            return not (actor in own or unseen or step.how.automatic)
        case Edit(target):  # it holds the whole combatant, with the wounds that they had then
            return bool(step.shared) or not before[target].hidden
    return bool(step.shared) or isinstance(step.command, RollInitiative)


def _latest(
    live: LiveFight, own: Sequence[str], wanted: Callable[[_Throw], object]
) -> list[_Throw]:
    """The latest throw that is `wanted`, and those that have followed it."""
    since: list[_Throw] = []
    for throw in _open_throws(live, own):
        since.insert(0, throw)
        if wanted(throw):
            return since
    return []


def _kept(live: LiveFight, throws: Sequence[_Throw], at: int) -> Kept:
    first, *later = throws
    dice = (*first.dice[at + 1 :], *(die for throw in later for die in throw.dice))
    given = (None if throw.automatic else throw.command for throw in later)
    is_stored = first.n <= live.meta.position
    return Kept((*dice, *live.meta.spare), tuple(given), live.meta.position if is_stored else None)


def _last_typed(live: LiveFight, by: Viewer) -> tuple[list[_Throw], int]:
    def types(name: str) -> bool:
        return live.types(name) and (by is None or name in by.names)

    if not (live.meta.all_typed or any(live.meta.typed.values())):
        return [], 0

    def places(throw: _Throw) -> list[int]:
        """For a player, changing a die that the table has rolled would be a free reroll."""
        return [at for at in throw.places(types) if by is None or throw.dice[at].typed]

    throws = _latest(live, by.names if by else (), places)
    return throws, places(throws[0])[-1] if throws else 0


def may_correct(live: LiveFight, by: Viewer) -> bool:
    return bool(_last_typed(live, by)[0])


def correct(live: LiveFight, by: Viewer) -> None:
    """Asks for the last typed die again. A player can correct only their own."""
    throws, at = _last_typed(live, by)
    if not throws:
        raise Busy(Message("There is nothing that you can take back."))
    first, kept, waiting = throws[0], _kept(live, throws, at), live.meta.pending
    if waiting and first.n > live.meta.position:
        old = waiting.kept
        kept = replace(old, dice=(*first.dice[at + 1 :], *old.dice))
    owner = by.names[0] if by and kept.back_to is not None else None
    live.wait(first.n - 1, first.waiting_at(at, waiting.by if waiting else owner, kept))


def _secret(throw: _Throw, live: LiveFight, by: Viewer) -> frozenset[str]:
    return live.steps[throw.n].secret - set(by.names) if by else frozenset()


def _to_reroll(live: LiveFight, name: str, by: Viewer) -> list[_Throw]:
    """A step with a roll that the player was not shown is passed over."""

    def is_theirs(throw: _Throw) -> bool:
        step = live.steps[throw.n]
        rolls = [e for e in step.events if isinstance(e, Attacked | Damaged | Checked)]
        seen = list(visible_events(rolls, _secret(throw, live, by), step.fight))
        return bool(throw.places(name.__eq__)) and seen == rolls

    if live.meta.pending or not live.fight[name].szilank:
        return []
    throws = _latest(live, by.names if by else (name,), is_theirs)
    spend = SpendSzilank(name, "reroll")
    return [] if not throws or engine.why_not(throws[0].before.fight, spend) else throws


def _own_dice(live: LiveFight, throw: _Throw, name: str, by: Viewer) -> dict[int, int]:
    """Each place as the viewer counts it, without the dice of the hidden, and the true one."""
    secret = _secret(throw, live, by)
    seen, own = throw.places(lambda owner: owner not in secret), throw.places(name.__eq__)
    return {shown: at for shown, at in enumerate(seen) if at in own}


def rerolls(live: LiveFight, name: str, by: Viewer) -> Iterator[Reroll]:
    for throw in _to_reroll(live, name, by)[:1]:
        for shown, at in _own_dice(live, throw, name, by).items():
            result = result_of(throw.before.fight, throw.command, throw.faces, at)
            target = result.target if isinstance(result, Attacked | Damaged) else None
            yield Reroll(name, shown, throw.dice[at].die, throw.dice[at].face, target)


def reroll(live: LiveFight, name: str, shown: int | None, by: Viewer) -> None:
    """Without a place, their first die is meant."""
    throws = _to_reroll(live, name, by)
    own = _own_dice(live, throws[0], name, by) if throws else {}
    if (at := own.get(min(own, default=0) if shown is None else shown)) is None:
        raise Busy(Message("There is no such roll to repeat."))
    first = throws[0]
    again = first.waiting_at(at, name, replace(_kept(live, throws, at), is_reroll=True))
    live.play_again(first.n, SpendSzilank(name, "reroll"), again)
