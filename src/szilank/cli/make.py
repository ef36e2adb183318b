"""`szilank make`"""

from typing import Annotated

import typer

from szilank.cli import options
from szilank.cli.output import Output


def make(
    out: Output,
    rules: options.RuleOptions,
    stock: Annotated[str, typer.Argument(metavar="STOCK", help="See `szilank rules opponents`.")],
    level: Annotated[
        str | None, typer.Option(metavar="N", help="From 1 to 21, such as 7 or 7.5.")
    ] = None,
    name: Annotated[str | None, typer.Option("--name", metavar="NAME")] = None,
    seed: Annotated[
        int | None, typer.Option(min=0, metavar="N", help="Vary them within their recipe.")
    ] = None,
) -> None:
    """Print the character file of a stock opponent, at any level."""
    from szilank.formats.characters.describe import as_yaml, describe
    from szilank.formats.stock import making

    ruleset, keys = rules.alone(out), {"level": level, "name": name}
    who = making.make(ruleset, stock, keys, out.translator.language, seed)
    # Whether they are the game master's follows from the side that they are put on.
    own = {key: value for key, value in describe(ruleset, who).items() if key != "npc"}
    data = {"version": 1, "edition": ruleset.edition, **own}
    if out.as_json:
        out.json(data)
    else:
        print(as_yaml(data), end="")
