"""What the odds commands share: a progress bar, a clean Ctrl-C, and the way odds are shown."""

import logging
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from statistics import fmean
from typing import TYPE_CHECKING, Any

import typer

from szilank.cli.output import Output

if TYPE_CHECKING:
    from szilank.fight.state import Fight
    from szilank.odds.results import Odds

INTERRUPTED = 130


class _Notices(logging.Handler):
    def __init__(self, out: Output) -> None:
        super().__init__()
        self.out = out

    def emit(self, record: logging.LogRecord) -> None:
        self.out.notice(record.msg)


@contextmanager
def working(
    out: Output, so_far: Callable[[Any], None] | None = None, *, lazily: bool = False
) -> Iterator[Callable[[float, Callable[[], Any]], None]]:
    """After Ctrl-C, `so_far` is given the odds from the fights that were finished.

    They are asked for after each batch, or `lazily`, only then.
    """
    from rich.console import Console
    from rich.progress import Progress as Bar

    latest: list[Any] = []
    logger, handler = logging.getLogger("szilank"), _Notices(out)
    bar = Bar(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
    task = bar.add_task(out.translator("Fighting"), total=1)

    def progress(done: float, odds: Callable[[], Any]) -> None:
        bar.update(task, completed=done)
        if so_far:
            latest[:] = [odds if lazily else odds()]

    logger.addHandler(handler)
    try:
        with bar:
            yield progress
    except KeyboardInterrupt:
        out.notice(out.translator("Stopped early."))
        if so_far and latest:
            so_far(latest[0]() if lazily else latest[0])
        raise typer.Exit(INTERRUPTED) from None
    finally:
        logger.removeHandler(handler)


def odds_json(odds: "Odds") -> dict[str, Any]:
    data: dict[str, Any] = {"method": odds.method, "engine": odds.engine, "win": odds.win}
    data |= {"draw": odds.draw, "rounds": odds.rounds, "seconds": odds.seconds}
    if odds.method == "simulated":
        data |= {"fights": odds.fights, "seed": odds.seed, "interval": odds.interval}
        fates = [{"name": name, **asdict(fate)} for name, fate in odds.combatants.items()]
        data |= {"attacks": odds.attacks, "combatants": fates}
    return data | {"notes": [str(note) for note in odds.notes]}


def show_odds(out: Output, fight: "Fight", odds: "Odds") -> None:
    from szilank.cli.drawing import bar

    _ = out.translator
    for note in odds.notes:
        out.notice(note)
    if out.as_json:
        out.json(odds_json(odds))
        return
    exact = odds.method == "exact"
    table = out.table(_("Side"), _("Wins"), "" if exact else _("95% interval"), "")
    table.columns[-1].justify = "left"
    for side, chance in (*odds.win.items(), (None, odds.draw)):
        ends = "" if side is None or exact or odds.certain else _.span(odds.interval[side])
        shown = _.chance(chance, certain=odds.certain, places=2 if exact else 1, of=odds.fights)
        table.add_row(_.say(side or _("Draw")), shown, ends, bar(chance))
    out.show(table, "")
    if odds.combatants:
        table = out.table(_("Name"), _("Side"), _("Falls"), _("Mean ÉP lost"), left=2)
        for (name, side), names in _copies(fight).items():
            fates = [odds.combatants[each] for each in names]
            falls, lost = fmean(f.falls for f in fates), fmean(f.hp_lost for f in fates)
            is_down = falls == 1 and not any(fight[each].standing for each in names)
            table.add_row(
                _.say(f"{name} × {len(names)}" if names[1:] else names[0]),
                _.say(side),
                _.chance(falls, certain=odds.certain or is_down, of=odds.fights),
                _.number(lost, ".1f"),
            )
        out.show(table, "")
    rounds = _.number(odds.rounds, ".2f")
    if exact:
        out.show(_("Exact. {rounds} rounds on average.", rounds=rounds))
    else:
        fights = _.number(odds.fights, ",")
        out.show(_("{fights} fights, {rounds} rounds on average.", fights=fights, rounds=rounds))
    say_as_written(out)
    out.seed(odds.seed)


def _copies(fight: "Fight") -> dict[tuple[str, str], list[str]]:
    """Those who differ only in their number, by a name for them all and their side."""
    from szilank.fight.state import stem

    rows: dict[tuple[str, str], list[str]] = {}
    for who in fight:
        kind = stem(who.name)
        namesakes = (replace(c.named(kind), id="") for c in fight if stem(c.name) == kind)
        alike = all(each == replace(who.named(kind), id="") for each in namesakes)
        rows.setdefault((kind if alike else who.name, who.side), []).append(who.name)
    return rows


def say_as_written(out: Output) -> None:
    out.show(
        out.translator(
            "These figures are for fighters who play as written. For better play, see `orders`."
        )
    )
