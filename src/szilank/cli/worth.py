"""`szilank worth`"""

from dataclasses import asdict, replace
from typing import TYPE_CHECKING, Annotated, Any

import typer

from szilank.cli import files, odds_output, options
from szilank.cli.output import Output
from szilank.dice import pick_seed
from szilank.errors import Fault, InputError, Message

if TYPE_CHECKING:
    from szilank.text.worth import Variant
    from szilank.worth.results import Bargain, Worth

_KINDS = "feats, weapons, armour, tactics, attributes or styles. Default: all."


def worth(
    out: Output,
    rules: options.RuleOptions,
    sampling: options.SamplingOptions,
    kind: Annotated[str | None, typer.Argument(metavar="[KIND]", help=_KINDS)] = None,
    name: Annotated[list[str] | None, typer.Argument(metavar="[NAME]", help="One entry.")] = None,
    level: Annotated[
        list[int] | None, typer.Option(metavar="N", help="Repeatable. Default: 8.")
    ] = None,
    vary: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=VALUE", help="A rule or rules=FILE to compare. Repeatable."),
    ] = None,
    buyer: Annotated[
        str | None, typer.Option("--for", metavar="CHARACTER", help="Rank what they could buy.")
    ] = None,
    against: Annotated[
        str | None, typer.Option(metavar="ENCOUNTER", help="Default: their own double.")
    ] = None,
    report: options.Report = None,
    csv: options.Csv = None,
) -> None:
    """What feats, weapons, armour and tactics gain in a fight, beside their price."""
    from szilank.text import worth as words
    from szilank.worth import api

    if buyer and not (kind or level or vary or report or csv):
        return _for_character(out, rules, sampling, buyer, against)
    if buyer or against:
        message = Message("--for goes only with --against and the options of the rules.")
        raise InputError(message)
    for path in filter(None, (report, csv)):
        files.require_writable(path)
    _, changes, done = out.translator, rules.overrides(), list["Variant"]()
    editions = {_("as written"): rules.alone(out)}
    for each in (one for text in vary or () for one in options.each_in_range(text, "--vary")):
        editions[each] = options.varied(changes, each, lambda new: new.rules_alone())
    arguments: dict[str, Any] = sampling.arguments() | {"seed": pick_seed(sampling.seed)}
    arguments |= {"levels": list(dict.fromkeys(level))} if level else {}

    def finish(variants: "list[Variant]") -> None:
        found = words.Findings(variants)
        if csv:
            files.write(csv, words.as_csv(_, found), "utf-8-sig")
        if report:
            files.write(report, words.as_html(_, found, arguments["seed"]), "utf-8")
        _show(out, variants, arguments["seed"])

    for label, ruleset in editions.items():

        def so_far(rows: "list[Worth]", variant: Any = (label, ruleset)) -> None:
            finish([*done, (variant[0], variant[1], rows)])

        with odds_output.working(out, so_far) as progress:
            named = " ".join(name or ()) or None
            rows = api.measure_worth(ruleset, kind, named, progress=progress, **arguments)
        done.append((label, ruleset, rows))
    return finish(done)


def _show(out: Output, variants: "list[Variant]", seed: int) -> None:
    from szilank.formats.house_rules import setting
    from szilank.text import worth as words

    if out.as_json:
        named = [{}, *(dict([setting(label)]) for label, *_ in variants[1:])]
        labels = [{"variant": each} if variants[1:] else {} for each in named]
        pairs = zip(labels, variants, strict=True)
        out.json([words.as_data(row) | label for label, (*_, rows) in pairs for row in rows])
        return
    for title, rules, rows in words.sections(out.translator, variants):
        table = out.table(*words.headers(out.translator), left=2)
        table.columns[-1].justify = "left"
        for row in rows:
            table.add_row(
                *words.cells(out.translator, rules, row), style=None if row.is_clear else "dim"
            )
        out.show(title, style="bold")
        out.show(table, "")
    out.show(words.method(out.translator))
    out.seed(seed)


def _for_character(
    out: Output,
    rules: options.RuleOptions,
    sampling: options.SamplingOptions,
    file: str,
    against: str | None,
) -> None:
    from szilank.storage.reading import read_characters
    from szilank.text import worth as words
    from szilank.worth import api

    fight, seed = rules.fight(out, against) if against else None, pick_seed(sampling.seed)
    changes = replace(rules.overrides(), fallback_edition=fight.rules.edition if fight else None)
    own = read_characters(
        options.source_named(file), replace(changes, settings={}) if fight else changes
    )
    if fight and own.fight.rules.edition != fight.rules.edition:
        message = Message(
            "This is written for {one}, not {other}.",
            one=own.fight.rules.edition,
            other=fight.rules.edition,
        )
        raise InputError(Fault(message, file))
    _, ruleset = out.translator, (fight or own.fight).rules
    for notice in own.notices:
        out.notice(notice)

    def show(rows: "list[Bargain]") -> None:
        if out.as_json:
            out.json([asdict(row) for row in rows])
            return
        table = out.table(_("Name"), _("Price (KP)"), _("Gain (points)"), _("For each KP"))
        for row in (row for row in rows if row.interval != (0, 0)):
            rate = _.number(100 * row.gain / row.price_kp, "+.2f")
            table.add_row(
                words.name_of(_, ruleset, row), str(row.price_kp), words.points(_, row), rate
            )
        out.show(table, "")
        if idle := [words.name_of(_, ruleset, row) for row in rows if row.interval == (0, 0)]:
            out.show(_("These did not come into play: {names}.", names=idle))
        out.seed(seed)

    with odds_output.working(out, show) as progress:
        effort = {"fights": sampling.fights, "seed": seed}
        rows = api.best_buys(ruleset, next(iter(own.fight)), fight, progress=progress, **effort)
    show(rows)
