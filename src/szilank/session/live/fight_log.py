"""A fight's log as one seat may read it, and as Markdown."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from szilank.fight.commands import Act, Declare
from szilank.fight.events import Checked, Did, Event
from szilank.names import Language
from szilank.session.live.fight import LiveFight
from szilank.session.live.viewer import Player, Viewer
from szilank.session.live.visibility import Strangers, strangers_to, visible_events
from szilank.storage.steps import PlayedStep
from szilank.text.log import Line, Narrator
from szilank.text.translator import Translator, printable

MOST_TOLD = 12  # lines at the top of a phone
_MARKUP = re.compile(r"[\\`*_{}\[\]<>#|!~&$@]|^[-+]|:(?=//)")
_NUMBERED = re.compile(r"^(\d+)([.)])")


@lru_cache(maxsize=4096)
def _lines_of(
    step: PlayedStep, language: Language, veiled: Strangers | None, secret: frozenset[str]
) -> list[Line]:
    narrator = Narrator(Translator(language, step.fight.rules), veiled or ())
    return narrator.lines(visible_events(step.events, secret, step.fight))


def _told(live: LiveFight, viewer: Viewer) -> Iterator[tuple[PlayedStep, frozenset[str]]]:
    """Each step from the latest back, with those whom it must not name.

    What was seen stays, except that hiding somebody before the first roll hides their arrival too.
    """
    unseen: frozenset[str] | None = None
    for step in reversed(live.steps[1 : live.meta.position + 1]):  # a copy, for other threads
        if unseen is None and step.fight.round == 0:
            unseen = step.secret
        secret = step.secret | (unseen or frozenset())
        yield step, frozenset() if viewer is None else secret - set(viewer.names)


def passages(live: LiveFight, viewer: Viewer, language: Language) -> Iterator[list[Line]]:
    """The lines of each step that has any, from the latest back."""
    veiled = None if viewer is None else strangers_to(live.fight, viewer)
    for step, secret in _told(live, viewer):
        if lines := _lines_of(step, language, veiled, secret):
            yield lines


def story(live: LiveFight, viewer: Player, language: Language) -> list[Line]:
    """Their own last act, and then what has been done to them since."""
    narrator = Narrator(Translator(language, live.fight.rules), strangers_to(live.fight, viewer))
    lines: list[Line] = []
    for step, secret in _told(live, viewer):
        events = list(visible_events(step.events, secret, step.fight))
        act = step.command if isinstance(step.command, Act) else None
        if act and act.actor in viewer.names and not isinstance(act, Declare):
            return [*narrator.lines(events), *lines][-MOST_TOLD:]
        lines[:0] = narrator.lines(event for event in events if _befalls(event, viewer))
        if len(lines) >= MOST_TOLD:
            break
    return lines[-MOST_TOLD:]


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
