"""A fight's log as one seat may read it, and as Markdown."""

import re
from collections.abc import Iterator
from functools import lru_cache

from szilank.names import Language
from szilank.session.live_fight import LiveFight
from szilank.session.viewer import Viewer
from szilank.session.visibility import Strangers, strangers_to, visible_events
from szilank.storage.steps import PlayedStep
from szilank.text.log import Line, Narrator
from szilank.text.translator import Translator, printable

_MARKUP = re.compile(r"[\\`*_{}\[\]<>#|!~&$@]|^[-+]|:(?=//)")
_NUMBERED = re.compile(r"^(\d+)([.)])")


@lru_cache(maxsize=4096)
def _lines_of(
    step: PlayedStep, language: Language, veiled: Strangers | None, secret: frozenset[str]
) -> list[Line]:
    narrator = Narrator(Translator(language, step.fight.rules), veiled or ())
    return narrator.lines(visible_events(step.events, secret))


def passages(live: LiveFight, viewer: Viewer, language: Language) -> Iterator[list[Line]]:
    """The lines of each step that has any, from the latest back."""
    veiled = None if viewer is None else strangers_to(live.fight, viewer)
    steps = live.steps[1 : live.meta.position + 1]  # a copy, as another thread may be reading
    for step in reversed(steps):
        secret = frozenset[str]()
        if viewer is not None:
            secret = (step.secret | steps[-1].secret) - set(viewer.names)
        if lines := _lines_of(step, language, veiled, secret):
            yield lines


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
