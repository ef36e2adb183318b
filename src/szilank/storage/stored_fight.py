"""A fight as JSON texts, which is how the database and exports both hold it."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from szilank.errors import InputError
from szilank.storage import codec, fights, migrations
from szilank.storage.fight_meta import FightMeta
from szilank.storage.integrity import DAMAGED
from szilank.storage.steps import PlayedStep, dump_steps, missing_step, read_step


def id_of(rules: str) -> str:
    return hashlib.sha256(rules.encode()).hexdigest()[:16]


@dataclass(frozen=True, slots=True)
class StoredFight:
    """`steps` begin with the opening state, and there should be `count` of them.

    Reading a long fight takes seconds, and may be left to another thread.
    """

    meta: str
    rules: str
    steps: Sequence[str]
    count: int

    @classmethod
    def of(cls, meta: FightMeta, steps: Sequence[PlayedStep]) -> "StoredFight":
        start = steps[0].fight
        texts = [codec.as_text(fights.dump_state(start)), *dump_steps(steps[0], steps[1:], 1)]
        meta_text = codec.as_text(codec.dump(FightMeta, meta))
        return cls(meta_text, fights.rules_as_text(start.rules), texts, len(texts))

    def _read_steps(self) -> Iterator[PlayedStep]:
        start = fights.read_state(json.loads(self.steps[0]), fights.read_rules(self.rules))
        yield (step := PlayedStep.opening(start))
        for n, text in enumerate(self.steps[1:], 1):
            yield (step := read_step(step, json.loads(text), n))

    def read(self) -> tuple[FightMeta, list[PlayedStep]]:
        try:
            meta, steps = codec.read(FightMeta, json.loads(self.meta)), list(self._read_steps())
        except migrations.WRONG_SHAPE:
            raise InputError(DAMAGED) from None
        if not meta.position < len(steps) == self.count:
            raise missing_step(len(steps))
        return meta, steps

    def readable_part(self, title: str) -> "StoredFight | None":
        """The steps before any damage. None if not even its start is left."""
        steps = list[PlayedStep]()
        with suppress(InputError, *migrations.WRONG_SHAPE):
            steps.extend(self._read_steps())
        meta = FightMeta(title=title, position=len(steps))
        with suppress(InputError, *migrations.WRONG_SHAPE):
            meta = codec.read(FightMeta, json.loads(self.meta))
        if meta.position >= len(steps):
            meta = replace(meta, position=len(steps) - 1, pending=None)
        return StoredFight.of(meta, steps) if steps else None
