"""Wound tracks, bars and log lines for the terminal."""

from collections.abc import Sequence
from itertools import accumulate

from rich.padding import Padding
from rich.text import Text

from szilank.text.log import Line

_STYLES = {"hit": "bold", "miss": "", "wound": "red", "fall": "bold red", "note": "cyan"}
MOST_BOXES = 80


def track(columns: Sequence[int], wounds: int, stun: int) -> Text:
    """■ a wound, ▨ stun, □ a free box."""
    boxes = sum(columns)
    if boxes > MOST_BOXES:
        return Text(f"{boxes - wounds - stun}/{boxes}", "red")
    text, ends = Text(), set(accumulate(columns[:-1]))
    for n in range(boxes):
        text.append("│" * (n in ends), "dim")
        text.append(
            *(
                ("■", "red")
                if n < wounds
                else ("▨", "yellow")
                if n < wounds + stun
                else ("□", "dim")
            )
        )
    return text


def bar(share: float, width: int = 30) -> Text:
    return Text("█" * round(share * width), "cyan")


def log_line(line: Line, width: int) -> Padding:
    """The arithmetic follows on the same line where there is room."""
    heading = line.tone in ("round", "end")
    indent = 0 if heading else 4 if line.tone in ("wound", "fall") else 2
    detail = Text(line.detail, "dim")
    if line.track:
        detail = track(line.track.columns, line.track.wounds, line.track.stun)
    gap = "  " if indent + len(line.text) + 2 + len(detail) <= width else "\n"
    text = Text.assemble((line.text, _STYLES.get(line.tone, "bold underline")), gap, detail)
    text.rstrip()
    return Padding(text, (int(heading), 0, 0, indent), expand=False)
