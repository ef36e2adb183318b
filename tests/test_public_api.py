"""The names that programs may rely on."""

import ast
import inspect
import textwrap
from importlib import import_module
from typing import get_args

import pytest

import szilank
from support import block, fight_of
from szilank.commands import Attack, Pass
from szilank.formats.hit import HitFigures, HitSpec

CLASSES = [*get_args(szilank.Command), *get_args(szilank.Event)]
PUBLIC = [getattr(szilank, name) for name in szilank.__all__] + CLASSES


@pytest.mark.parametrize(
    "thing",
    [t for t in PUBLIC if inspect.isclass(t) or inspect.isfunction(t)],
    ids=lambda t: t.__name__,
)
def test_everything_public_has_a_docstring(thing):
    (top,) = ast.parse(textwrap.dedent(inspect.getsource(thing))).body
    methods = top.body if isinstance(top, ast.ClassDef) else []
    public = [top, *(m for m in methods if isinstance(m, ast.FunctionDef) and m.name[0] != "_")]
    assert [each.name for each in public if not ast.get_docstring(each)] == []


def test_commands_and_events_are_real_modules():
    for name, union in (("commands", szilank.Command), ("events", szilank.Event)):
        module = import_module(f"szilank.{name}")
        assert module is getattr(szilank, name)
        assert {class_.__name__ for class_ in get_args(union)} <= set(module.__all__)


def test_the_keywords_of_hit_are_the_figures_that_it_reads():
    assert HitFigures.__annotations__.keys() == HitSpec.model_fields.keys()


def test_play_follows_a_policy_of_ones_own():
    class OnlyBlueFights:
        def declarations(self, fight):
            return []

        def next_act(self, fight):
            return Attack("A", "B", answered=False) if fight.current == "A" else Pass("B")

    end, events = szilank.play(
        fight_of(block("A"), block("B")), szilank.SeededDice(1), OnlyBlueFights()
    )
    assert end.winner == "Blue"
    assert {event.actor for event in events if event.event == "attacked"} == {"A"}
