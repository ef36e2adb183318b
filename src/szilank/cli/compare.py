"""`szilank compare`"""

from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from szilank.cli import files, odds_output, options
from szilank.cli.output import Output
from szilank.errors import Fault, InputError, Message

if TYPE_CHECKING:
    from szilank.fight.state import Fight
    from szilank.odds.api import Comparison

LOPSIDED = 0.05  # beyond this, wins hardly move, and the ÉP lost say more


def compare(
    out: Output,
    rules: options.RuleOptions,
    sampling: options.SamplingOptions,
    file: options.File = None,
    vary: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=VALUE", help="A rule, a combatant or rules=FILE. Repeatable."),
    ] = None,
    report: options.Report = None,
    csv: options.Csv = None,
) -> None:
    """The odds under each variant, on the same random numbers."""
    from szilank.formats.house_rules import setting
    from szilank.odds import api
    from szilank.storage.reading import read_encounter
    from szilank.text import comparison

    if not vary:
        raise InputError(Fault(Message("Give at least one variant, as KEY=VALUE."), "--vary"))
    for path in filter(None, (report, csv)):
        files.require_writable(path)
    vary = [one for each in vary for one in options.each_in_range(each, "--vary")]
    source, changes = options.source_named(file), rules.overrides()
    encounter = options.encounter_of(out, source, changes)
    variants = [{}, *(dict([setting(each, "--vary")]) for each in vary)]
    varied = [options.varied(changes, each, partial(read_encounter, source)) for each in vary]
    played, known = [encounter.fight, *(e.fight for e in varied)], [*map(str, encounter.notices)]
    for label, each in zip(vary, varied, strict=True):
        for notice in (notice for notice in each.notices if str(notice) not in known):
            out.notice(Fault(notice.message, label, None, notice.field))
    with odds_output.working(out) as progress:
        rows = api.compare(played, progress=progress, **sampling.arguments())
    labels = [out.translator("as written"), *map(out.translator.say, vary)]
    for note in comparison.notes(out.translator, labels, rows):
        out.notice(note)
    if csv:
        files.write(csv, comparison.as_csv(out.translator, ["", *vary], rows), "utf-8-sig")
    if report:
        files.write(
            report, comparison.as_html(out.translator, encounter.title, labels, rows), "utf-8"
        )
    if out.as_json:
        out.json(
            [
                {"variant": variant, **odds_output.odds_json(row.odds)}
                | {"difference": row.difference, "difference_interval": row.difference_interval}
                for variant, row in zip(variants, rows, strict=True)
            ]
        )
    else:
        _show(out, labels, rows, played)


def _show(out: Output, labels: list[str], rows: "list[Comparison]", fights: "list[Fight]") -> None:
    from szilank.text.comparison import cells, headers

    _ = out.translator
    sides = list(rows[0].odds.win)
    for side in sides[:1] if len(sides) == 2 else sides:  # of two, one's gain is the other's loss
        lopsided = any(not LOPSIDED < row.odds.win[side] < 1 - LOPSIDED for row in rows)
        losers = sides if lopsided else []
        lost = (_("ÉP lost: {side}", side=each) for each in losers)
        table = out.table(_.say(side), *headers(_), *lost)
        for n, (label, row, fight) in enumerate(zip(labels, rows, fights, strict=True)):
            fates = row.odds.combatants
            losses = (sum(fates[c.name].hp_lost for c in fight if c.side == s) for s in losers)
            figures = (_.number(each, ".1f") for each in losses)
            table.add_row(label, *cells(_, row, side, first=n == 0), *figures)
        out.show(table, "")
    out.show(_("{fights} fights for each variant.", fights=_.number(rows[0].odds.fights, ",")))
    odds_output.say_as_written(out)
    out.seed(rows[0].odds.seed)
