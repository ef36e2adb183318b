"""`szilank advise`"""

from typing import Annotated

import typer

from szilank.cli import odds_output, options
from szilank.cli.output import Output


def advise(
    out: Output,
    rules: options.RuleOptions,
    sampling: options.SamplingOptions,
    file: Annotated[str, typer.Argument(metavar="ENCOUNTER", help="A file or an example's name.")],
    name: Annotated[str, typer.Argument(metavar="NAME", help="Whom to advise.")],
    every: Annotated[
        bool, typer.Option("--all", help="Show each rank, not only the best.")
    ] = False,
) -> None:
    """Rank a combatant's legal tactics and targets by the chance to win."""
    from szilank.errors import Message, one_of
    from szilank.odds import api

    _, fight = out.translator, rules.fight(out, file)
    name = one_of(Message("name"), name, fight.combatants)
    with odds_output.working(out) as progress:
        ranked = api.advise(fight, name, progress=progress, **sampling.arguments())
    for note in dict.fromkeys(_.say(note) for each in ranked for note in each.odds.notes):
        out.notice(note)
    if out.as_json:
        out.json(
            [
                {"tactics": each.tactics, "win": each.win, "interval": each.interval}
                | {"target": each.target, "distinct": each.distinct}
                | {"fights": each.odds.fights, "seed": each.odds.seed}
                for each in ranked
            ]
        )
        return
    table = out.table(
        _("Tactics"), _("Target"), _("Wins"), _("95% interval"), _("Falls"), _("Fights"), "", left=2
    )
    shown = set()
    for each in ranked:
        if every or (each.target, frozenset(each.tactics)) not in shown:
            shown.add((each.target, frozenset(each.tactics)))
            table.add_row(
                _.tactics(each.tactics),
                _.say(each.target),
                _.chance(each.win, of=each.odds.fights),
                _.span(each.interval),
                _.chance(each.odds.combatants[name].falls, of=each.odds.fights),
                _.number(each.odds.fights, ","),
                "" if each.distinct else _("as good as no tactic"),
                style=None if each.distinct else "dim",
            )
    out.show(table)
    out.seed(ranked[0].odds.seed)
