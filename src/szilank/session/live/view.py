"""A fight as one seat sees it. Pages and the JSON API both show this and nothing else."""

import hashlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import Any, Literal

from szilank.characters.attack_terms import (
    body_of,
    current_attack,
    current_defence,
    pain_in,
)
from szilank.characters.character import ActiveEffect, Fighter, Stance
from szilank.characters.context import FRESH
from szilank.characters.sheet import Sheet, sheet, weapon_name
from szilank.characters.stats import Stats, stats_of
from szilank.dice import Die
from szilank.fight import turns
from szilank.fight.state import Action, Combatant, Fight
from szilank.frozen import replace
from szilank.names import Language, Name
from szilank.rules.wounds import COLUMNS, Exit, Health, State, column_of
from szilank.session.live import corrections, fight_log, visibility
from szilank.session.live.corrections import Reroll
from szilank.session.live.dice import replay
from szilank.session.live.fight import LiveFight
from szilank.session.live.viewer import Viewer
from szilank.text.log import Line, Tone

LOG_STEPS = 15
MOST_SHOWN = 200
RoughState = Literal[
    "unhurt", "hurt", "badly-hurt", "down", "dead", "fled", "surrendered", "coming"
]


@dataclass(frozen=True, slots=True, kw_only=True)
class Card:
    """Someone's figures. `pain` is the TÉ penalty in each of the wound track's `columns`."""

    state: State | Exit
    stable: bool
    hp: int
    columns: tuple[int, ...]
    pain: tuple[int, ...]
    wounds: int
    stun: int
    initiative: int | None = None
    attack: int
    defence: int
    fresh_defence: int
    movement_left: float
    action: Action | None = None
    acts: int = 0
    acts_left: int = 0
    weapon: Name
    marks: tuple[ActiveEffect, ...] = ()
    typed: bool = False
    hidden: bool = False
    members: int = 0  # of a formation
    szilank: int = 0


@dataclass(frozen=True, slots=True)
class CombatantRow:
    """A player gets `figures` for their own characters alone."""

    name: str
    side: str
    npc: bool
    condition: RoughState
    figures: Card | None
    place: float = 0  # on the line, in metres
    target: str | None = None  # whom they fight, shoot at or are closing on


@dataclass(frozen=True, slots=True)
class LogLine:
    text: str
    detail: str
    tone: Tone


@dataclass(frozen=True, slots=True)
class Waiting:
    """A command waits for a real die. `die` is there if this seat may type it."""

    die: Die | None
    asked: int  # dice before this one, where the seat may know
    may_cancel: bool
    so_far: tuple[LogLine, ...] = ()  # what the earlier dice have done
    again: bool = False  # it is one more of the last die, for advantage or disadvantage
    names: tuple[str, ...] = ()  # for a player: the characters whose die it is


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """`state` is what the next command must name. `log` has the latest steps, the last first."""

    id: int
    title: str
    edition: str
    state: str
    you: str | None
    campaign: int | None
    round: int
    phase: Literal["declare", "act", "over"]
    winner: str | None
    order: tuple[str, ...]
    combatants: tuple[CombatantRow, ...]
    waiting: Waiting | None
    log: tuple[tuple[LogLine, ...], ...]
    paused: bool = False  # for a player: it is the game master's move, and `order` is empty
    story: tuple[LogLine, ...] = ()  # for a player: their last act, and what befell them since
    news: tuple[tuple[LogLine, ...], ...] = ()  # the same by steps, the last first
    rerolls: tuple[Reroll, ...] = ()  # for a player: what their Szilánk points can buy
    may_correct: bool = False  # whether this seat can have its last real die asked for again
    told: int = 0  # for a player: the steps in their whole log, which only an undo makes fewer


def _condition(fight: Fight, who: Combatant) -> RoughState:
    if not who.standing:
        return "dead" if who.state == "dead" else who.exit or "down"
    if not who.health.track.marked:
        return "unhurt"
    column = column_of(body_of(fight.stats(who)), who.health.track)
    return "hurt" if column <= COLUMNS // 2 else "badly-hurt"


def sheet_in(fight: Fight, name: str) -> Sheet:
    """The figures of their card, with the modifiers."""
    own = fight.upright(who := fight[name])
    due = any(slot.name == name for slot in fight.queue)
    attack = current_attack(own, who.health, who.turn.acts if due else 0)
    return replace(sheet(fight.rules, who, own.now), attack=attack)


def plain_card(own: Stats, health: Health, acts_made: int) -> Card:
    """The figures that do not hang on the round. A step changes few of them, so they are kept."""
    return own.remembered(_plain_card, health, acts_made)


def _plain_card(own: Stats, health: Health, acts_made: int) -> Card:
    body, track = body_of(own), health.track
    fresh = Fighter(
        character=own.character, stance=Stance(own.stance.kit, members=own.stance.members)
    )
    return Card(
        state=health.state,
        stable=health.stable,
        hp=body.boxes - track.wounds,
        columns=body.columns,
        pain=tuple(pain_in(own, n + 1) for n in range(COLUMNS)),
        wounds=track.wounds,
        stun=track.stun,
        attack=current_attack(own, health, acts_made).total,
        defence=current_defence(own, health).total,
        fresh_defence=stats_of(own.rules, fresh, None, FRESH).total("defence"),
        movement_left=own.total("movement"),
        weapon=weapon_name(own),
    )


def _card(live: LiveFight, fight: Fight, who: Combatant, acts_left: int, *, gm: bool) -> Card:
    card = plain_card(fight.upright(who), who.health, who.turn.acts if acts_left else 0)
    acting, marks = fight.phase == "act" and who.standing, who.stance.effects
    return replace(
        card,
        state=who.state,
        initiative=who.turn.total if acting else None,
        movement_left=turns.movement_left(fight, who) if acting else card.movement_left,
        action=who.turn.action if acting else None,
        acts=who.turn.acts if acting else 0,
        acts_left=acts_left,
        marks=marks if gm else tuple(replace(mark, other=None, turn_of=None) for mark in marks),
        typed=live.meta.types(who.id),
        hidden=who.hidden,
        members=who.stance.members,
        szilank=who.szilank,
    )


def by_initiative(fight: Fight) -> list[Combatant]:
    """By the latest initiative, with the fallen last."""
    if not fight.round:
        return sorted(fight, key=lambda who: not who.standing)
    standing = (who for who in fight if who.standing)
    return [
        *sorted(standing, key=lambda who: turns.slots_of(fight, who.name)[0].key),
        *(who for who in fight if not who.standing),
    ]


def _lines(lines: Iterable[Line]) -> tuple[LogLine, ...]:
    return tuple(LogLine(line.text, line.detail, line.tone) for line in lines)


def _waiting(live: LiveFight, viewer: Viewer, language: Language) -> Waiting | None:
    pending, theirs = live.meta.pending, live.may_answer(viewer)
    if pending is None:
        return None
    names = tuple(visibility.awaited(live, viewer)) if viewer else ()
    if not (theirs or viewer is None or pending.by in viewer.names):
        # It is too late to declare while the initiative is being rolled.
        return (
            Waiting(None, 0, False, names=names) if names or live.fight.phase == "declare" else None
        )
    done = replay(live.fight, pending.command, pending.faces)
    # A count of all the dice would tell a player of those that the hidden have rolled.
    own = (die for die in done.dice if viewer is None or die.who in viewer.names)
    so_far = _lines(fight_log.so_far(live, viewer, done.events, language))
    asked = len(list(own)) if theirs else 0
    again = theirs and done.dice[-1:] == (pending.die,)
    again = again and replay(live.fight, pending.command, pending.faces[:-1]).events == done.events
    die = pending.die if theirs else None
    return Waiting(die, asked, live.may_cancel(viewer), so_far, again, names)


def _in_words(live: LiveFight, viewer: Viewer, language: Language) -> dict[str, Any]:
    """The parts of a view that hang on the language."""
    latest = islice(fight_log.passages(live, viewer, language), LOG_STEPS)
    news = tuple(map(_lines, fight_log.news(live, viewer, language))) if viewer else ()
    return {
        "waiting": _waiting(live, viewer, language),
        "log": tuple(map(_lines, latest)),
        "news": news,
        "story": tuple(line for lines in reversed(news) for line in lines),
    }


@lru_cache(maxsize=64)
def _view(live: LiveFight, revision: int, viewer: Viewer) -> View:
    fight, gm = visibility.seen_by(live, viewer), viewer is None
    paused = viewer is not None and visibility.is_paused(live, viewer)
    names = [slot.name for slot in fight.queue if not paused]
    # On a hidden combatant's turn, the others still have the acts that they had.
    left = Counter(slot.name for slot in live.fight.queue)

    def row(who: Combatant) -> CombatantRow:
        shown = viewer is None or who.name in viewer.names
        card = _card(live, fight, who, left[who.name], gm=gm) if shown else None
        aim = fight.combatants.get(who.target or "")
        target = aim.name if aim and aim.standing and who.standing else None
        npc, condition = who.character.npc, _condition(fight, who)
        return CombatantRow(who.name, who.side, npc, condition, card, fight.place(who), target)

    view = View(
        id=live.id,
        title=live.meta.title,
        edition=fight.rules.edition,
        state=str(revision) if gm else "",
        you=None if viewer is None else next(iter(viewer.names), ""),
        campaign=live.campaign,
        round=fight.round,
        phase=fight.phase,
        winner=fight.winner,
        order=tuple(
            names if gm else dict.fromkeys(names)
        ),  # repeats would tell an enemy's number of attacks
        combatants=tuple(map(row, by_initiative(fight))),
        paused=paused,
        rerolls=tuple(
            r
            for own in (viewer.names if viewer else ())
            for r in corrections.rerolls(live, own, viewer)
        ),
        may_correct=corrections.may_correct(live, viewer),
        told=0 if gm else sum(1 for _ in fight_log.passages(live, viewer, "en")),
        **_in_words(live, viewer, "en"),
    )
    # A count of steps would tell a player that something happened out of sight.
    return view if gm else replace(view, state=hashlib.sha256(repr(view).encode()).hexdigest()[:16])


def _given_out(live: LiveFight, state: str) -> str:
    """The fight is noted, so that a late request can be held against what its user saw."""
    live.shown.pop(state, None)
    live.shown[state] = live.fight
    if len(live.shown) > MOST_SHOWN:
        del live.shown[next(iter(live.shown))]
    return state


def state_of(live: LiveFight, viewer: Viewer) -> str:
    revision = live.meta.revision
    return _given_out(
        live, str(revision) if viewer is None else _view(live, revision, viewer).state
    )


def view_of(live: LiveFight, viewer: Viewer, language: Language) -> View:
    view = _view(live, live.meta.revision, viewer)
    _given_out(live, view.state)
    return view if language == "en" else replace(view, **_in_words(live, viewer, language))
