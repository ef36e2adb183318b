"""`szilank compare`"""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from szilank.cli import files, odds_output, options
from szilank.cli.output import Output
from szilank.errors import Fault, InputError, Message

if TYPE_CHECKING:
    from szilank.fight.state import Fight
    from szilank.formats.overrides import Overrides
    from szilank.formats.reading.input_file import InputFile
    from szilank.odds.api import Comparison


def compare(
    out: Output,
    rules: options.RuleOptions,
    sampling: options.SamplingOptions,
    file: options.File = None,
    vary: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=VALUE", help="A rule, a combatant or rules=FILE. Repeatable."),
    ] = None,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="Write a report with charts.")
    ] = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the table.")] = None,
) -> None:
    """The odds under each variant, on the same random numbers."""
    from szilank.formats.house_rules import setting
    from szilank.odds import api
    from szilank.text import comparison

    if not vary:
        raise InputError(Fault(Message("Give at least one variant, as KEY=VALUE."), "--vary"))
    for path in filter(None, (report, csv)):
        files.require_writable(path)
    vary = [one for each in vary for one in options.each_in_range(each, "--vary")]
    source, changes = options.source_named(file), rules.overrides()
    encounter = options.encounter_of(out, source, changes)
    variants = [{}, *(dict([setting(each, "--vary")]) for each in vary)]
    played = [encounter.fight, *(_varied(source, changes, each) for each in variants[1:])]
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
        _show(out, labels, rows)


def _show(out: Output, labels: list[str], rows: "list[Comparison]") -> None:
    from szilank.text.comparison import cells, headers

    _ = out.translator
    for side in rows[0].odds.win:
        table = out.table(_.say(side), *headers(_))
        for n, (label, row) in enumerate(zip(labels, rows, strict=True)):
            table.add_row(label, *cells(_, row, side, first=n == 0))
        out.show(table, "")
    out.show(_("{fights} fights for each variant.", fights=_.number(rows[0].odds.fights, ",")))
    out.seed(rows[0].odds.seed)


def _varied(source: "InputFile", changes: "Overrides", variant: dict[str, Any]) -> "Fight":
    from szilank.formats.overrides import SET
    from szilank.formats.reading.input_file import InputFile
    from szilank.formats.reading.keys import key_among
    from szilank.storage.reading import read_encounter

    ((key, value),) = variant.items()
    if key_among(key, ["rules"]):
        changes = replace(changes, rule_files=[*changes.rule_files, InputFile.at(str(value))])
    else:
        changes = replace(changes, settings={**changes.settings, key: value})
    try:
        return read_encounter(source, changes).fight
    except InputError as error:
        faults = (replace(f, file="--vary") if f.file == SET else f for f in error.faults)
        raise InputError(*faults) from None
