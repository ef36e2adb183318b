"""`szilank odds`"""

from functools import partial

from szilank.cli import chances, options
from szilank.cli.output import output


def odds(
    file: options.File = None,
    fights: options.Fights = None,
    seed: options.Seed = None,
    workers: options.Workers = None,
    edition: options.Edition = None,
    rules: options.Rules = None,
    settings: options.Set = None,
    as_json: options.Json = False,
    lang: options.Lang = None,
) -> None:
    """Who wins: exact for a duel, else simulated."""
    from szilank.odds.api import fight_odds

    with output(lang, as_json) as out:
        fight = options.fight_of(out, file, edition, rules, settings)
        show, workers = partial(chances.show_odds, out, fight), chances.workers_of(workers)
        with chances.working(out, show) as progress:
            result = fight_odds(fight, fights=fights, seed=seed, workers=workers, progress=progress)
        show(result)
