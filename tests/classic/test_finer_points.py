"""Three finer points: opposed Strength, the TÉ of a cleave, and a 00 in a manoeuvre."""

from classic.duels import attack, duel, ready

from support import begin, block, fight_of, step
from szilank import commands as do
from szilank import events as saw


def test_unequal_strength_is_opposed_without_a_roll():
    fight = ready({"attributes": {"strength": 3}}, {"attributes": {"strength": 2}})
    _, events = step(fight, do.Check("A", "strength", against="B"))
    assert events[-1].result.passed


def test_cleaving_keeps_the_attack_value_of_a_charge():
    hero = block("A", feats={"cleave": 1}, tactics=["charge"])
    fight = begin(fight_of(hero, [block("B", hp=4), block("C")]))
    _, events = attack(fight, 70, 15, 6, 22)
    assert [e.attack.total for e in events if isinstance(e, saw.Attacked)] == [80, 80]


def test_a_00_that_falls_short_does_not_pass_an_execution():
    fight = duel({"skills": {"sword": 5}}, {"defence": 300, "weapon": "sabre"})
    _, events = step(fight, do.Manoeuvre("A", "B", "disarm"), 100)
    assert events[-1].stage == "failed"
