"""`szilank simulate`"""

from functools import partial
from typing import Annotated

import typer

from szilank.cli import odds_output, options
from szilank.cli.output import Output


def simulate(
    out: Output,
    rules: options.RuleOptions,
    sampling: options.SamplingOptions,
    file: options.File = None,
    error: Annotated[
        float | None,
        typer.Option(metavar="0.001", help="Play until each chance is known to within this."),
    ] = None,
) -> None:
    """Play a fight many times, and count who wins and who falls."""
    from szilank.odds import api

    fight = rules.fight(out, file)
    show = partial(odds_output.show_odds, out, fight)
    with odds_output.working(out, show) as progress:
        result = api.simulate(fight, error=error, progress=progress, **sampling.arguments())
    show(result)
