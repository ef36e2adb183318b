"""Measures the tables of worth that ship with the product: `make study`."""

import gc
import sys

from rich.progress import Progress

import szilank
from szilank.editions import loader
from szilank.errors import Message
from szilank.names import Name
from szilank.odds.runs.workers import cores
from szilank.text.translator import Translator
from szilank.worth import shipped

SEED = 2026


def write(edition: str, level: int) -> None:
    rules = loader.plain(edition)

    def say(reason: Message) -> Name:
        return Name(hu=Translator("hu", rules).say(reason), en=Translator("en", rules).say(reason))

    with Progress() as bar:
        task = bar.add_task(f"{edition}, level {level}", total=1)
        rows = szilank.measure_worth(
            rules,
            levels=[level],
            seed=SEED,
            workers=cores(),
            progress=lambda done, _: bar.update(task, completed=done),
        )
    shipped.write(edition, level, SEED, rows, say)


if __name__ == "__main__":
    gc.set_threshold(100_000)
    for level in map(int, sys.argv[1:] or shipped.LEVELS):
        for edition in loader.EDITIONS:
            write(edition, level)
