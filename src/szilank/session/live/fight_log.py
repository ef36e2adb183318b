"""A fight's log as one seat may read it, and as Markdown."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from szilank.fight.commands import Act, Declare
from szilank.fight.events import Checked, Did, Event
from szilank.names import Language
from szilank.session.live.fight import LiveFight
from szilank.session.live.viewer import Player, Viewer
from szilank.session.live.visibility import Strangers, strangers_to, visible_events
from szilank.storage.steps import PlayedStep, in_force
from szilank.text.log import Line, Narrator
from szilank.text.translator import Translator, printable

MOST_TOLD = 12  # lines at the top of a phone
_MARKUP = re.compile(r"[\\`*_{}\[\]<>#|!~&$@]|^[-+]|:(?=//)")
_NUMBERED = re.compile(r"^(\d+)([.)])")


Renamed = tuple[tuple[str, str], ...]


def _seen(step: PlayedStep, secret: frozenset[str], renamed: Renamed) -> list[Event]:
    events = (
        [_with_names(event, dict(renamed)) for event in step.events] if renamed else step.events
    )
    return list(visible_events(events, secret, step.fight))


def _with_names(event: Event, new: Mapping[str, str]) -> Event:
    """An arrival keeps its number, or the order of the arrivals would betray a swap."""
    if isinstance(event, Did) and event.deed in ("joined", "renamed"):
        return event
    named = ((key, getattr(event, key, None)) for key in ("actor", "target", "against"))
    changes: dict[str, Any] = {key: new[name] for key, name in named if name and name in new}
    return replace(event, **changes)


@lru_cache(maxsize=4096)
def _lines_of(
    step: PlayedStep,
    language: Language,
    veiled: Strangers | None,
    secret: frozenset[str],
    renamed: Renamed,
) -> list[Line]:
    narrator = Narrator(Translator(language, step.fight.rules), veiled or ())
    return narrator.lines(_seen(step, secret, renamed))


def _told(live: LiveFight, viewer: Viewer) -> Iterator[tuple[PlayedStep, frozenset[str], Renamed]]:
    """Each step from the latest back, with those whom it must not name, and new names for others.

    What was seen stays, except that hiding somebody before the first roll hides all about them.
    Those of their group who have swapped numbers with them go by their new ones.
    """
    steps, ready = list(live.steps), None  # a copy, for other threads
    for step in (steps[n] for n in in_force(steps, min(live.meta.position, len(steps) - 1))):
        if viewer is None:
            yield step, frozenset(), ()
            continue
        ready = ready or (step if step.fight.round == 0 else None)
        final = {who.id: who.name for who in ready.fight} if ready else {}
        names = ((who.name, final.get(who.id, who.name)) for who in step.fight)
        renamed = tuple((old, new) for old, new in names if old != new) if ready else ()
        secret = {dict(renamed).get(name, name) for name in step.secret}
        yield (
            step,
            frozenset(secret | (ready.secret if ready else set())) - set(viewer.names),
            renamed,
        )


def passages(live: LiveFight, viewer: Viewer, language: Language) -> Iterator[list[Line]]:
    """The lines of each step that has any, from the latest back."""
    veiled = None if viewer is None else strangers_to(live.fight, viewer)
    for step, secret, renamed in _told(live, viewer):
        if lines := _lines_of(step, language, veiled, secret, renamed):
            yield lines


def news(live: LiveFight, viewer: Player, language: Language) -> Iterator[list[Line]]:
    """From the latest back: what has been done to them, and then their own last act."""
    narrator = Narrator(Translator(language, live.fight.rules), strangers_to(live.fight, viewer))
    told = 0
    for step, secret, renamed in _told(live, viewer):
        events, act = _seen(step, secret, renamed), step.command
        own = isinstance(act, Act) and act.actor in viewer.names and not isinstance(act, Declare)
        if lines := narrator.lines(event for event in events if own or _befalls(event, viewer)):
            yield lines
        if own or (told := told + len(lines)) >= MOST_TOLD:
            return


def _befalls(event: Event, viewer: Player) -> bool:
    if isinstance(event, Checked):
        return event.actor in viewer.names
    named = getattr(event, "targets", None) or [getattr(event, "target", None)]
    return any(name in viewer.names for name in named)


def so_far(
    live: LiveFight, viewer: Viewer, events: Sequence[Event], language: Language
) -> list[Line]:
    """What the step that waits for a die has done until now."""
    translator = Translator(language, live.fight.rules)
    if viewer is None:
        return Narrator(translator).lines(events)
    revealed = {e.actor for e in events if isinstance(e, Did) and e.deed == "revealed"}
    seen = visible_events(events, live.step.secret - revealed - set(viewer.names), live.fight)
    return Narrator(translator, strangers_to(live.fight, viewer)).lines(seen)


def _plain(text: str) -> str:
    text = _MARKUP.sub(
        lambda mark: f"&#{ord(mark[0])};" if mark[0] in "<>&" else f"\\{mark[0]}", text
    )
    return _NUMBERED.sub(r"\1\\\2", text)


def markdown(live: LiveFight, viewer: Viewer, language: Language) -> str:
    rows = [f"# {_plain(printable(live.meta.title))}", ""]
    for lines in reversed(list(passages(live, viewer, language))):
        for line in lines:
            text, detail = _plain(line.text), _plain(line.detail)
            if line.tone in ("round", "end"):
                rows += ["", f"## {text}", "", detail, ""]
            else:
                rows.append(f"- {text} — *{detail}*" if detail else f"- {text}")
    return re.sub("\n{3,}", "\n\n", "\n".join(rows)).rstrip() + "\n"
