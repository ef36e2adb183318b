"""Which figures are worked out first."""

import asyncio
import pickle
from types import SimpleNamespace

from support import block, fight_of
from szilank.session.jobs.forecast import Forecast, Forecaster


class Helper:
    def __init__(self):
        self.asked = []

    async def advance(self, job):
        _, (portable, *_) = pickle.loads(job)
        self.asked.append(next(iter(portable.fight)).name)
        return pickle.dumps((Forecast({}, 0, 0, 1), True))


def fight(name):
    return fight_of(block(name), block("Foe"))


async def until(holds):
    while not holds():
        await asyncio.sleep(0.01)


def test_the_fight_that_was_last_looked_at_goes_before_those_that_were_left():
    async def look():
        forecaster = Forecaster(helper := Helper())
        meta = SimpleNamespace(at_best=False)
        for name in "ABC":
            forecaster.of(SimpleNamespace(id=name, fight=fight(name), announce=None, meta=meta))
        await until(lambda: len(helper.asked) == 3)
        return helper.asked

    assert asyncio.run(look()) == ["C", "B", "A"]


def test_an_encounter_shows_its_own_earlier_figures_and_no_others():
    async def look():
        forecaster = Forecaster(Helper())
        first = forecaster.danger("one", 1, lambda: (fight("A"), {}, False))
        await until(lambda: first.done)
        later = [
            forecaster.danger(key, 2, lambda: (fight("B"), {}, False)) for key in ("two", "one")
        ]
        return [job.earlier is first.figures for job in later]

    assert asyncio.run(look()) == [False, True]
