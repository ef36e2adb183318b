"""The `szilank` command. Each module is one subcommand, which imports what it needs when run."""

import atexit
import errno
import gc
import os
import sys
from typing import Annotated

import typer

import szilank
from szilank.cli import (
    advise,
    compare,
    damage,
    fight,
    initiative,
    make,
    odds,
    orders,
    plan,
    rules,
    schema,
    serve,
    sheet,
    simulate,
    worth,
)
from szilank.cli.options import with_shared_options
from szilank.cli.output import give_up_on_output, prepare_streams

app = typer.Typer(
    help="An unofficial combat engine for the Szilánk role-playing game.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _command in (
    serve.serve,
    fight.fight,
    damage.damage,
    initiative.initiative,
    sheet.sheet,
    make.make,
    plan.plan,
    orders.orders,
    odds.odds,
    simulate.simulate,
    compare.compare,
    advise.advise,
    worth.worth,
    rules.rules,
    schema.schema,
):
    app.command()(with_shared_options(_command))


def _show_version(asked: bool) -> None:
    if asked:
        print(f"szilank {szilank.__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


def main() -> None:
    # Garbage collection at start and exit, and a search for plugins, would be a third of start-up.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    prepare_streams()
    try:
        try:
            app(prog_name="szilank")
        finally:
            sys.stdout.flush()
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EFBIG, errno.EIO):
            raise
        give_up_on_output(error)
