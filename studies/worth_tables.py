"""Measures the tables of worth that ship with the product: `make study`."""

import gc
import json
import sys
from dataclasses import fields

from rich.progress import Progress

import szilank
from szilank.editions import loader
from szilank.odds.runs.workers import cores
from szilank.text.translator import Translator
from szilank.worth.results import LEVELS, SHIPPED, Worth, fingerprint

SEED, FIGHTS = 2026, {3: 1000, 8: 2000, 15: 1000}
COLUMNS = [each.name for each in fields(Worth)]


def _values(row: Worth, rules: szilank.Ruleset) -> list[object]:
    def short(value: object) -> object:
        if isinstance(value, tuple):
            return [*map(short, value)]
        return round(value, 4) if isinstance(value, float) else value

    reason = row.reason and {each: Translator(each, rules).say(row.reason) for each in ("hu", "en")}
    return [reason if key == "reason" else short(getattr(row, key)) for key in COLUMNS]


def write(edition: str, level: int) -> None:
    rules = loader.plain(edition)
    with Progress() as bar:
        task = bar.add_task(f"{edition}, level {level}", total=1)
        rows = szilank.measure_worth(
            rules,
            levels=[level],
            fights=FIGHTS[level],
            seed=SEED,
            workers=cores(),
            progress=lambda done, _: bar.update(task, completed=done),
        )
    head = json.dumps({"rules": fingerprint(edition), "seed": SEED, "columns": COLUMNS})
    lines = ",\n".join(json.dumps(_values(row, rules), ensure_ascii=False) for row in rows)
    text = f'{head[:-1]}, "rows": [\n{lines}\n]}}\n'
    (SHIPPED / f"{edition}-{level}.json").write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    gc.set_threshold(100_000)
    for level in map(int, sys.argv[1:] or LEVELS):
        for edition in loader.EDITIONS:
            write(edition, level)
