"""`szilank odds`"""

from functools import partial

from szilank.cli import odds_output, options
from szilank.cli.output import Output


def odds(
    out: Output,
    rules: options.RuleOptions,
    sampling: options.SamplingOptions,
    file: options.File = None,
) -> None:
    """Who wins: exact for a duel, else simulated."""
    from szilank.odds.api import fight_odds

    fight = rules.fight(out, file)
    show = partial(odds_output.show_odds, out, fight)
    with odds_output.working(out, show) as progress:
        result = fight_odds(fight, progress=progress, **sampling.arguments())
    show(result)
