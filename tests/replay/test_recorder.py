"""The recorder by itself, on a toy that has nothing to do with the game."""

from dataclasses import dataclass
from functools import cache

import pytest

from szilank.frozen import replace
from szilank.replay import chance, layout
from szilank.replay.program import Program, numba_machine
from szilank.replay.recording import Shared
from szilank.replay.records import declare, stand_in
from szilank.replay.refusals import Full, Unrecordable
from szilank.replay.routines import Group, raising, repeat

machine = cache(numba_machine)


@dataclass(frozen=True, slots=True)
class Jar:
    coins: int
    label: str = "tin"


declare(Jar)


class Kitchen(Shared):
    jar = Shared.word(0, stand_in(Jar))


class Toy:
    def __init__(self, function, half=1 << 16):
        self.program = Program(machine(), half)
        self.start = self.program.start_of(function, None, Kitchen, 1)

    def __call__(self, value, jar=Jar(0), key=0):
        jar, value = map(self.program.encoder.load, (jar, value))
        self.program.empty_heap()
        return self.program.run(self.start, jar, [value], key, 0).tolist()

    @property
    def size(self):
        return self.program.size - layout.MOST_ROUTINES


def capped(_, n):
    return [min(10, 2 * n + 1)]


def test_numbers_stay_numbers_and_each_branch_is_recorded_once():
    toy = Toy(capped)
    assert toy(1) == [3]
    first = toy.size
    assert (toy(4), toy.size) == ([9], first)
    assert (toy(7), toy(1)) == ([10], [3])
    assert toy.size > first


def richest_first(_, jars):
    full = jars.select(lambda jar: jar.coins > 0).ranked(lambda jar: (-jar.coins,))
    return full.each(lambda jar: jar.coins).plus([full.fold(lambda n, jar: n + jar.coins, 0)])


def test_a_loop_is_one_recording_for_any_length():
    toy = Toy(richest_first)
    assert toy(Group([Jar(1), Jar(0), Jar(5)])) == [5, 1, 6]
    size = toy.size
    assert (toy(Group([Jar(n) for n in range(5)])), toy.size) == ([4, 3, 2, 1, 10], size)


def save_up(kitchen, wanted):
    def one_more():
        kitchen.jar = replace(kitchen.jar, coins=kitchen.jar.coins + 1)
        return kitchen.jar.coins < wanted

    repeat(one_more)
    return [kitchen.jar.coins]


@pytest.mark.parametrize("as_machine_code", [False, True])
def test_shared_state_outlasts_many_collections(as_machine_code):
    toy = Toy(save_up)
    assert toy(5, Jar(2)) == [5]
    if as_machine_code:
        toy.program.compile()
    assert toy(200_000) == [200_000]


@raising(ValueError)
def _require_coins(jar: Jar) -> None:
    if not jar.coins:
        raise ValueError("empty")


def has_coins(_, jar):
    try:
        _require_coins(jar)
    except ValueError:
        return [0]
    return [1]


def test_a_routine_may_raise_what_it_declares():
    assert [*map(Toy(has_coins), (Jar(0), Jar(3), Jar(0)))] == [[0], [1], [0]]


def two_draws(kitchen, among):
    return [kitchen.recording.draw(None, 3, among) for _ in range(2)]


def test_the_kernel_draws_what_python_draws():
    assert Toy(two_draws)(1000, key=77) == [chance.draw(77, 3, nth, 1000) for nth in (1, 2)]


def mistake(_, jar):
    return [jar.coins.bit_length()]


def test_an_unknown_use_of_a_stand_in_names_its_line():
    with pytest.raises(Unrecordable, match=r"test_recorder.py:\d+: return \[jar.coins.bit_length"):
        Toy(mistake)(Jar(1))


def doubling(_, jars):
    return jars.fold(lambda found, _jar: found.plus(found), Group([1]))


def test_a_heap_that_is_too_small_is_said_to_be():
    with pytest.raises(Full):
        Toy(doubling)(Group([Jar(1)] * 20))
