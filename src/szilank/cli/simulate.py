"""`szilank simulate`"""

from functools import partial
from typing import Annotated

import typer

from szilank.cli import chances, options
from szilank.cli.output import output


def simulate(
    file: options.File = None,
    fights: options.Fights = None,
    error: Annotated[
        float | None,
        typer.Option(metavar="0.001", help="Play until each chance is known to within this."),
    ] = None,
    seed: options.Seed = None,
    workers: options.Workers = None,
    edition: options.Edition = None,
    rules: options.Rules = None,
    settings: options.Set = None,
    as_json: options.Json = False,
    lang: options.Lang = None,
) -> None:
    """Play a fight many times, and count who wins and who falls."""
    from szilank.odds import api

    with output(lang, as_json) as out:
        fight = options.fight_of(out, file, edition, rules, settings)
        show, workers = partial(chances.show_odds, out, fight), chances.workers_of(workers)
        with chances.working(out, show) as progress:
            result = api.simulate(
                fight, fights=fights, error=error, seed=seed, workers=workers, progress=progress
            )
        show(result)
