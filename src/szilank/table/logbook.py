"""A fight's log as one seat may read it, and as Markdown."""

import re
from collections.abc import Iterator
from functools import lru_cache

from szilank.names import Language
from szilank.table.game import Game
from szilank.table.history import Step
from szilank.table.sight import Strangers, overt, strangers_to
from szilank.text.log import Line, Narrator
from szilank.text.voice import Voice, printable

_MARKUP = re.compile(r"[\\`*_{}\[\]<>#|!~&$@]|^[-+]|:(?=//)")
_NUMBERED = re.compile(r"^(\d+)([.)])")


@lru_cache(maxsize=4096)
def _told(
    step: Step, language: Language, veiled: Strangers | None, secret: frozenset[str]
) -> list[Line]:
    narrator = Narrator(Voice(language, step.fight.rules), veiled or ())
    return narrator.lines(overt(step.events, secret))


def passages(game: Game, viewer: str | None, language: Language) -> Iterator[list[Line]]:
    """The lines of each step that has any, from the latest back."""
    veiled = None if viewer is None else strangers_to(game.fight, viewer)
    for n in range(game.head.position, 0, -1):
        step, secret = game.steps[n], frozenset[str]()
        if viewer is not None:
            secret = (step.secret | game.step.secret) - {viewer}
        if lines := _told(step, language, veiled, secret):
            yield lines


def _plain(text: str) -> str:
    text = _MARKUP.sub(
        lambda mark: f"&#{ord(mark[0])};" if mark[0] in "<>&" else f"\\{mark[0]}", text
    )
    return _NUMBERED.sub(r"\1\\\2", text)


def markdown(game: Game, viewer: str | None, language: Language) -> str:
    rows = [f"# {_plain(printable(game.head.title))}", ""]
    for lines in reversed(list(passages(game, viewer, language))):
        for line in lines:
            text, detail = _plain(line.text), _plain(line.detail)
            if line.tone in ("round", "end"):
                rows += ["", f"## {text}", "", detail, ""]
            else:
                rows.append(f"- {text} — *{detail}*" if detail else f"- {text}")
    return re.sub("\n{3,}", "\n\n", "\n".join(rows)).rstrip() + "\n"
