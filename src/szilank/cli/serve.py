"""`szilank serve`"""

import sys
import threading
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

import typer

from szilank.cli import options
from szilank.cli.output import Output
from szilank.dice import SeededDice


def serve(
    out: Output,
    rules: options.RuleOptions,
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
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The table's address, such as a tunnel's.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the link.")] = False,
    seed: options.Seed = None,
) -> None:
    """Start the browser table."""
    import webbrowser

    from platformdirs import user_data_path

    from szilank.formats.overrides import Overrides
    from szilank.session.table import Table
    from szilank.storage.store import Store
    from szilank.web import network, server
    from szilank.web.app import create_app
    from szilank.web.hosting import Hosting, origin_of

    with suppress(KeyboardInterrupt):
        hosting = Hosting(public_url=None if public_url is None else origin_of(public_url))
        changes = rules.overrides()
        encounter = file and options.encounter_of(out, options.source_named(file), changes)
        if not encounter:
            changes.rules_alone()  # a bad option is refused now, not at the first fight
        listener = network.listen(port, lan)
        with listener, closing(Store(data or user_data_path("szilank", appauthor=False))) as store:
            for notice in store.db.notices:
                out.notice(notice)
            table = Table(store, SeededDice(seed), Overrides() if encounter else changes)
            root = f"http://{network.LOOPBACK}:{listener.getsockname()[1]}"
            url = f"{root}/t/{store.gm.token}"
            url += f"/fights/{table.open(encounter).id}" if encounter else ""

            def ready() -> None:
                if out.as_json:
                    out.json({"url": url, "api": f"{root}/api", "token": store.gm.token})
                else:
                    out.line(url, bold=True)
                    out.line(
                        out.translator("This is the game master's link. Ctrl-C stops the table.")
                    )
                sys.stdout.flush()
                if not no_browser:
                    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

            server.run(
                create_app(table, hosting, language=out.chosen_language), table, listener, ready
            )
