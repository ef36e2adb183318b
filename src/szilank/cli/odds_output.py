"""What the odds commands share: a progress bar, a clean Ctrl-C, and the way odds are shown."""

import logging
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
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
    out: Output, so_far: Callable[[Any], None] | None = None
) -> Iterator[Callable[[float, Callable[[], Any]], None]]:
    """After Ctrl-C, `so_far` is given the odds from the fights that were finished."""
    from rich.console import Console
    from rich.progress import Progress as Bar

    latest: list[Any] = []
    logger, handler = logging.getLogger("szilank"), _Notices(out)
    bar = Bar(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
    task = bar.add_task(out.translator("Fighting"), total=1)

    def progress(done: float, odds: Callable[[], Any]) -> None:
        bar.update(task, completed=done)
        if so_far:
            latest[:] = [odds()]

    logger.addHandler(handler)
    try:
        with bar:
            yield progress
    except KeyboardInterrupt:
        out.notice(out.translator("Stopped early."))
        if so_far and latest:
            so_far(latest[0])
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
        for name, fate in odds.combatants.items():
            falls = _.chance(
                fate.falls,
                certain=odds.certain or (not fight[name].standing and fate.falls == 1),
                of=odds.fights,
            )
            table.add_row(
                _.say(name), _.say(fight[name].side), falls, _.number(fate.hp_lost, ".1f")
            )
        out.show(table, "")
    rounds = _.number(odds.rounds, ".2f")
    if exact:
        out.show(_("Exact. {rounds} rounds on average.", rounds=rounds))
    else:
        fights = _.number(odds.fights, ",")
        out.show(_("{fights} fights, {rounds} rounds on average.", fights=fights, rounds=rounds))
    out.seed(odds.seed)
