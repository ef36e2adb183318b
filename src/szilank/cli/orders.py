"""`szilank orders`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from szilank.cli import files, odds_output, options
from szilank.cli.output import Output

if TYPE_CHECKING:
    from szilank.formats.encounter import Encounter
    from szilank.odds.search.best import BestOrders


def orders(
    out: Output,
    rules: options.RuleOptions,
    sampling: options.SamplingOptions,
    file: options.File = None,
    side: Annotated[str | None, typer.Option(metavar="NAME", help="Default: the party.")] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the encounter with these orders.")
    ] = None,
) -> None:
    """Find how a side should fight against the others as they are written."""
    from szilank.formats.write_encounter import encounter_file
    from szilank.odds import api

    if save:
        files.require_writable(save)
    changes = rules.overrides()
    encounter = options.encounter_of(out, options.source_named(file), changes)

    def finish(best: "BestOrders") -> None:
        if save:
            layers = changes.layers([each.document() for each in encounter.rule_files])
            text = encounter_file(best.fight, encounter.title, [each.data for each in layers])
            files.write(save, text, "utf-8")
        _show(out, encounter, best)

    with odds_output.working(out, finish, lazily=True) as progress:
        effort = {"fights": sampling.fights, "seed": sampling.seed}
        best = api.best_orders(encounter.fight, side, progress=progress, **effort)
    finish(best)


def _show(out: Output, encounter: "Encounter", best: "BestOrders") -> None:
    from szilank.formats.write_encounter import orders_by_file
    from szilank.text.orders import sentences

    _ = out.translator
    if out.as_json:
        figures = ("side", "as_written", "win", "interval", "fights", "seed")
        keys = orders_by_file(encounter, encounter.fight, best.orders)
        out.json({key: getattr(best, key) for key in figures} | {"orders": keys})
        return
    for sentence in sentences(_, encounter.fight, best.orders):
        out.line(sentence)
    written, win = (
        _.chance(each, places=0, of=best.fights) for each in (best.as_written, best.win)
    )
    text = _(
        "{side} wins {win} this way, and {written} as written.",
        side=best.side,
        win=win,
        written=written,
    )
    out.line(f"\n{text}", bold=True)
    out.line(
        _(
            "Both figures come from {n} fights that the search has not seen.",
            n=_.number(best.fights, ","),
        )
    )
    out.seed(best.seed)
