"""`szilank advise`"""

from typing import Annotated

import typer

from szilank.cli import chances, options
from szilank.cli.output import output


def advise(
    file: Annotated[str, typer.Argument(metavar="ENCOUNTER", help="A file or an example's name.")],
    name: Annotated[str, typer.Argument(metavar="NAME", help="Whom to advise.")],
    fights: options.Fights = None,
    every: Annotated[
        bool, typer.Option("--all", help="Show each rank, not only the best.")
    ] = False,
    seed: options.Seed = None,
    workers: options.Workers = None,
    edition: options.Edition = None,
    rules: options.Rules = None,
    settings: options.Set = None,
    as_json: options.Json = False,
    lang: options.Lang = None,
) -> None:
    """Rank a combatant's legal tactics by the chance to win."""
    from szilank.errors import Message, one_of
    from szilank.odds import api

    with output(lang, as_json) as out:
        _, fight = out.voice, options.fight_of(out, file, edition, rules, settings)
        name = one_of(Message("name"), name, fight.combatants)
        with chances.working(out) as progress:
            ranked = api.advise(
                fight, name, fights=fights, seed=seed, workers=workers, progress=progress
            )
        for note in dict.fromkeys(_.say(note) for each in ranked for note in each.odds.notes):
            out.notice(note)
        if as_json:
            out.json(
                [
                    {"tactics": each.tactics, "win": each.win, "interval": each.interval}
                    | {"fights": each.odds.fights, "seed": each.odds.seed}
                    for each in ranked
                ]
            )
            return
        table = out.table(_("Tactics"), _("Wins"), _("95% interval"), _("Falls"), _("Fights"))
        shown = set()
        for each in ranked:
            if every or frozenset(each.tactics) not in shown:
                shown.add(frozenset(each.tactics))
                table.add_row(
                    _.tactics(each.tactics),
                    _.chance(each.win),
                    _.span(each.interval),
                    _.chance(each.odds.combatants[name].falls),
                    _.number(each.odds.fights, ","),
                    style=None if each.tactics else "bold",
                )
        out.show(table)
        out.seed(ranked[0].odds.seed)
