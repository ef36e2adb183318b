"""A new rule in ordinary Python is recorded rightly, or fails loudly. It never gives wrong odds.

Each rule below is run at the start of a round, and wears somebody down.
"""

import inspect
from dataclasses import fields, is_dataclass

import numpy as np
import pytest
from odds.kernel_check import by_engine, by_kernel, sampler_of

import szilank
from support import ROOT, block, fight_of
from szilank.characters import character
from szilank.dice import Die
from szilank.editions import vocabulary
from szilank.editions.ruleset import Ruleset
from szilank.fight import rounds, state
from szilank.fight.harm import wear_down
from szilank.odds.runs import recorded
from szilank.odds.runs.engines import table_sampler
from szilank.odds.runs.stand_ins import UNKNOWN
from szilank.odds.tables import support as tabled
from szilank.odds.unsupported import Unsupported
from szilank.replay import source_check
from szilank.replay.refusals import Unrecordable
from szilank.replay.routines import routine
from szilank.rules.wounds import Health

RECORDED = ("fight", "orders", "characters", "rules")


def faults_in(source):
    return list(source_check.faults(source, UNKNOWN, ["step", "self"]))


def test_the_rules_have_nothing_that_a_recording_would_miss():
    package = ROOT / "src" / "szilank"
    paths = [
        package / "odds/runs/evening.py",
        *(p for d in RECORDED for p in (package / d).rglob("*.py")),
    ]
    found = [f"{p}:{line}: {fix}" for p in paths for line, fix in faults_in(p.read_text("utf-8"))]
    assert not found, "\n".join(found)


def plain_loop(step, who):
    for foe in step.fight.enemies(who):
        wear_down(step, foe.name, 3)


def sum_of_wear(step, who):
    wear_down(step, who.name, sum(foe.health.wear for foe in step.fight.enemies(who)) // 4)


def most_worn(step, who):
    wear_down(step, max(step.fight.enemies(who), key=lambda foe: foe.health.wear).name, 5)


def table_by_die(step, who):
    wear_down(step, who.name, {1: 9, 2: 4}.get(step.dice.roll(Die(6, "luck", who.name)), 0))


def any_friend_hurt(step, who):
    wear_down(step, who.name, 5 * any(f.health.track.wounds for f in step.fight.friends(who)))


def lists_added(step, who):
    for other in step.fight.friends(who) + step.fight.enemies(who):
        wear_down(step, other.name, 2)


def list_reversed(step, who):
    for n, foe in enumerate(reversed(step.fight.enemies(who))):
        wear_down(step, foe.name, 4 * n)


def field_of_the_sheet(step, who):
    wear_down(step, who.name, 3 * step.fight.everybody.where("character.npc", True).size)


def property_in_where(step, who):
    wear_down(step, who.name, 2 * step.fight.everybody.where("standing", True).size)


def truth_for_a_number(step, who):
    wear_down(step, who.name, 2 * step.fight.everybody.where("out", 0).size)


def first_two(step, who):
    for foe in step.fight.enemies(who)[:2]:
        wear_down(step, foe.name, 3)


def the_last(step, who):
    wear_down(step, step.fight.enemies(who)[-1].name, 4)


def squared(step, who):
    wear_down(step, who.name, step.dice.roll(Die(3, "luck", who.name)) ** 2)


@routine
def _unannotated(who):
    return who.health.track.wounds + 2


def no_return_annotation(step, who):
    wear_down(step, who.name, _unannotated(who))


def by_id(step, who):
    wear_down(step, who.name, 9 * (who.id == "A"))


def by_the_letters_of_a_name(step, who):
    wear_down(step, who.name, 9 * (who.name == "A"))


def tie_broken_by_name(step, who):
    wear_down(step, step.fight.enemies(who).least(lambda f: (f.health.wear, f.name))[0].name, 5)


def sorted_by_name(step, who):
    wear_down(step, min(foe.name for foe in step.fight.enemies(who)), 5)


def modifiers_of_a_value(step, who):
    wear_down(step, who.name, 3 * len(step.fight.defence(who).modifiers))


def append_in_each(step, who):
    found = []
    step.fight.enemies(who).each(lambda foe: found.append(foe.name))
    wear_down(step, who.name, 3 * len(found))


def nonlocal_in_each(step, who):
    count = 0

    def add(foe):
        nonlocal count
        count += 3

    step.fight.enemies(who).each(add)
    wear_down(step, who.name, count)


def kind_of_a_die(step, who):
    wear_down(step, who.name, 9 * isinstance(step.dice.roll(Die(6, "luck", who.name)), int))


def others_by_identity(step, who):
    wear_down(step, who.name, 3 * step.fight.everybody.select(lambda c: c is not who).size)


def loop_by_identity(step, who):
    wear_down(step, who.name, 3 * sum(c is not step[who.name] for c in step.fight.everybody))


def name_on_the_sheet(step, who):
    wear_down(step, who.name, 9 * bool(who.character.name))


RIGHT = [plain_loop, sum_of_wear, most_worn, table_by_die, any_friend_hurt, lists_added]
RIGHT += [list_reversed, field_of_the_sheet, property_in_where, truth_for_a_number, first_two]
RIGHT += [the_last, squared, no_return_annotation]
REFUSED = [by_id, by_the_letters_of_a_name, tie_broken_by_name, sorted_by_name]
REFUSED += [modifiers_of_a_value, append_in_each]
CAUGHT = [append_in_each, nonlocal_in_each, kind_of_a_die, others_by_identity, loop_by_identity]
CAUGHT += [name_on_the_sheet, modifiers_of_a_value]


@pytest.fixture
def with_rule(monkeypatch):
    def fight(rule):
        monkeypatch.setattr(rounds, "_pay_toll", lambda step, name: rule(step, step[name]))
        return fight_of([block("A"), block("B")], [block("X", count=3)], distance=1)

    recorded.forget()
    yield fight
    recorded.forget()


@pytest.mark.parametrize("rule", RIGHT)
def test_it_is_recorded_rightly(rule, with_rule):
    without = by_engine(sampler_of(with_rule(lambda *_: None)), range(3))
    sampler = sampler_of(with_rule(rule))
    expected = by_engine(sampler, range(3))
    assert not np.array_equal(expected, without)
    np.testing.assert_array_equal(by_kernel(sampler, range(3)), expected)
    assert not faults_in(inspect.getsource(rule))


@pytest.mark.parametrize("rule", REFUSED)
def test_it_is_refused_with_its_line_and_a_fix(rule, with_rule):
    with pytest.raises(Unrecordable) as refusal:
        by_kernel(sampler_of(with_rule(rule)), range(3))
    assert refusal.value.line.partition(": ")[2] in inspect.getsource(rule)
    assert f"{__file__}:" in str(refusal.value) and refusal.value.fix in str(refusal.value)


@pytest.mark.parametrize("rule", CAUGHT)
def test_it_is_caught_in_the_source(rule):
    assert faults_in(inspect.getsource(rule))


def test_a_user_gets_the_ordinary_engine_and_is_told(with_rule):
    odds = szilank.simulate(with_rule(by_id), fights=13, seed=1)
    assert (odds.engine, odds.fights) == ("ordinary", 13)
    assert "cannot record" in str(odds.notes[0])


def classed(listed):
    return sorted(" ".join(listed.values()).split())


@pytest.mark.parametrize("family", ["stats", "flags", "facts"])
def test_every_word_is_classed_for_the_tables(family):
    assert classed(tabled._CLASSED[family]) == sorted(getattr(vocabulary, family.upper()))


SECTIONS = [Ruleset, *(each.type for each in fields(Ruleset) if is_dataclass(each.type))]
STATE = [state.Fight, state.Combatant, state.Orders, state.Turn, character.Character, Health]
STATE += [character.Stance, character.ActiveEffect, character.RoundHistory]


@pytest.mark.parametrize("kind", [*SECTIONS, *STATE])
def test_every_option_and_field_is_classed_for_the_tables(kind):
    listed = tabled._CLASSED["options" if kind in SECTIONS else "fields"][kind.__name__]
    assert classed(listed) == sorted(each.name for each in fields(kind))


@pytest.mark.parametrize(
    ("listed", "word"),
    [
        (("stats",), "cleaves"),
        (("facts",), "level"),
        (("options", "AttackRules"), "fumble"),
        (("fields", "Character"), "given"),
    ],
)
def test_what_is_not_classed_is_not_tabled(listed, word, monkeypatch):
    fight = fight_of(block("A", feats=["cleave"]), block("X"))
    table_sampler(fight)
    entry = tabled._CLASSED[listed[0]][listed[1]] if listed[1:] else tabled._CLASSED[listed[0]]
    monkeypatch.setitem(entry, "tabled", " ".join(set(entry["tabled"].split()) - {word}))
    monkeypatch.setattr(tabled, "_untabled_fields", tabled._untabled_fields.__wrapped__)
    with pytest.raises(Unsupported, match=f"{word}|orders of A"):
        table_sampler(fight)
