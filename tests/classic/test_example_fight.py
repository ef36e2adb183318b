"""The rulebook's example fight, with its figures worked out again by the rules."""

from classic.duels import after, attack, boxes, damage, figure, finish_round, loss, rolled

from support import begin, fight_of, only
from szilank import commands as do
from szilank import events as saw

GUSTAV = {
    "name": "Gustav",
    "attack": 85,
    "defence": 165,
    "damage": 5,
    "hp": 18,
    "weapon": {"type": "slashing", "blade": 1},
    "attributes": {"strength": 3, "toughness": 3, "self_control": 1},
    "skills": {"pain_tolerance": 8},
    "feats": {"armour-use": 2},
    "armour": {"structure": "mail", "pieces": ["cuirass", "upper-arms", "forearms", "thighs"]},
}
TETVES = {
    "name": "Tetves",
    "attack": 80,
    "defence": 160,
    "damage": 2,
    "hp": 14,
    "weapon": {"type": "slashing", "blade": 0.5},
    "attributes": {"toughness": 1},
    "skills": {"pain_tolerance": 6},
}
AT_GUSTAV = {"by": "Tetves", "on": "Gustav"}
AT_TETVES = {"by": "Gustav", "on": "Tetves"}


def state(fight, name):
    """ÉP left, TÉ and VÉ."""
    left = figure(fight, name, "hp") - boxes(fight, name)[0]
    return left, figure(fight, name, "attack"), figure(fight, name, "defence")


def tetves_first(fight):
    return begin(finish_round(fight), 1, 20)


def test_the_whole_fight():
    # The book gives only the VÉ that the misses leave, so their dice are chosen to leave it.
    fight = begin(fight_of(GUSTAV, {**TETVES, "situations": ["surprise"]}), 20, 1)
    fight, events = attack(fight, 73, 18, 6, **AT_GUSTAV)
    assert (rolled(events).total, rolled(events).defence.total) == (173, 165)
    assert loss(damage(events)) == (7, 3, 10)
    assert state(fight, "Gustav") == (15, 85, 155)

    fight, _ = attack(fight, 24, **AT_TETVES)
    for die in (52, 36):
        fight, _ = attack(tetves_first(fight), die, **AT_GUSTAV)
    assert state(fight, "Gustav") == (15, 85, 144)
    fight, events = attack(tetves_first(fight), 70, 9, 9, **AT_GUSTAV)
    assert loss(damage(events)) == (11, 6, 15)
    assert state(fight, "Gustav") == (9, 84, 129)

    fight, events = attack(fight, 80, 3, **AT_TETVES)
    assert loss(damage(events)) == (8, 3, 10)
    assert state(fight, "Tetves") == (11, 80, 146)

    fight, events = attack(tetves_first(fight), 55, 17, 2, **AT_GUSTAV)
    assert loss(damage(events)) == (6, 3, 10)
    assert state(fight, "Gustav") == (6, 74, 119)

    fight = finish_round(fight)
    for name in ("Gustav", "Tetves"):
        fight = after(fight, do.Declare(name, {"offensive": 15}))
    assert state(fight, "Gustav") == (6, 89, 89)
    assert state(fight, "Tetves") == (11, 95, 116)

    fight, events = attack(tetves_first(fight), 4, 2, 3, **AT_GUSTAV)
    assert (rolled(events).total, rolled(events).result) == (99, "hit")
    assert loss(damage(events)) == (0, 0, 10)
    assert state(fight, "Gustav") == (6, 89, 79)

    # The last die is the dying check, which Tetves passes.
    fight, events = attack(fight, 97, 11, 4, **AT_TETVES)
    assert (rolled(events).total, rolled(events).defence.total) == (186, 116)
    assert loss(damage(events)) == (25, 15, 30)
    assert (state(fight, "Tetves")[0], fight["Tetves"].state) == (0, "dying")
    assert (fight.phase, fight.winner) == ("over", "Blue")


def test_the_books_ending_leaves_tetves_fainted_and_not_dying():
    fight = begin(fight_of(GUSTAV, {**TETVES, "wounds": 3}))
    ended, events = attack(fight, 80, 14, 4, **AT_TETVES)
    assert loss(damage(events)) == (19, 10, 20)
    assert only(events, saw.Checked).what == "faint"
    assert (state(ended, "Tetves")[0], ended["Tetves"].state) == (1, "unconscious")
    assert attack(fight, 80, 14, 5, **AT_TETVES)[0]["Tetves"].state == "fighting"


def test_from_the_tables_gustav_has_more_damage_and_his_mail_costs_nothing():
    derived = {key: GUSTAV[key] for key in ("name", "attributes", "feats", "armour")}
    fight = fight_of({**derived, "weapon": "long-sword", "skills": {"sword": 3}}, TETVES)
    assert (figure(fight, "Gustav", "damage"), figure(fight, "Gustav", "encumbrance")) == (7, 15)
    assert state(fight, "Gustav") == (18, 20 + 6 + 12, 120 + 12)


def test_with_the_tables_short_sword_the_opening_slash_misses():
    tetves = {**TETVES, "weapon": "short-sword", "situations": ["surprise"]}
    fight = begin(fight_of(GUSTAV, tetves))
    swing = rolled(attack(fight, 73, damage_type="slashing", **AT_GUSTAV)[1])
    assert (swing.total, swing.result) == (163, "miss")
