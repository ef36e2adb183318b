"""`szilank serve` for somebody who has double-clicked it, and sees only a window of text."""

import sys

from szilank.cli import main
from szilank.cli.output import prepare_streams

GREETING = """\
Szilánk

Ez az ablak futtatja a harci asztalt, amely mindjárt megnyílik a böngésződben.
Hagyd nyitva, amíg játszotok. A leállításhoz zárd be. Minden lépés el van mentve.

This window runs the combat table, which will open in your browser in a moment.
Leave it open while you play. To stop the table, close it. Every step is saved.
"""

if __name__ == "__main__":
    prepare_streams()
    print(GREETING, flush=True)
    sys.argv.insert(1, "serve")
    main()
