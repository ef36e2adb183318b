"""`szilank serve`"""

import sys
import threading
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

import typer

from szilank.cli import options
from szilank.cli.output import output
from szilank.dice import SeededDice


def serve(
    file: Annotated[
        str | None,
        typer.Argument(metavar="[ENCOUNTER]", help="A file or an example's name to start with."),
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="N", help="Default: 8642 if it is free.")
    ] = None,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Default: the user's data folder.")
    ] = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on the network in.")] = False,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the link.")] = False,
    seed: options.Seed = None,
    edition: options.Edition = None,
    rules: options.Rules = None,
    settings: options.Set = None,
    as_json: options.Json = False,
    lang: options.Lang = None,
) -> None:
    """Start the browser table."""
    import webbrowser

    from platformdirs import user_data_path

    from szilank.formats.changes import Changes
    from szilank.table import network, server
    from szilank.table.app import create_app
    from szilank.table.store import Store
    from szilank.table.table import Table

    with output(lang, as_json) as out, suppress(KeyboardInterrupt):
        changes = options.changes_of(edition, rules, settings)
        encounter = file and options.encounter_of(out, options.source_named(file), changes)
        if not encounter:
            changes.rules_alone()  # a bad option is refused now, not at the first fight
        listener = network.listen(port, lan)
        with listener, closing(Store(data or user_data_path("szilank", appauthor=False))) as store:
            table = Table(store, SeededDice(seed), Changes() if encounter else changes)
            root = f"http://{network.LOOPBACK}:{listener.getsockname()[1]}"
            url = f"{root}/t/{store.gm.token}"
            url += f"/fights/{table.open(encounter).id}" if encounter else ""

            def ready() -> None:
                if as_json:
                    out.json({"url": url, "api": f"{root}/api", "token": store.gm.token})
                else:
                    out.line(url, bold=True)
                    out.line(out.voice("This is the game master's link. Ctrl-C stops the table."))
                sys.stdout.flush()
                if not no_browser:
                    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

            server.run(create_app(table, lan=lan, language=lang), table, listener, ready)
