"""The filter of what a player sees and may do, without a server. `make mutate` runs these."""

import pytest
from fight.scene import ready

import szilank
from szilank import commands as do
from szilank import events as saw
from szilank.formats.encounter import Encounter
from szilank.session.live import visibility
from szilank.session.live.viewer import Player
from szilank.session.refusals import Busy, Forbidden
from szilank.session.table import Table
from szilank.storage.store import Store

A = Player(("A",))
SPELL = {"spells": [{"name": "Tűz", "damage": 1, "targets": 2}]}
HIDDEN = {"hidden": True}


@pytest.fixture
def live_fight(tmp_path):
    table = Table(Store(tmp_path), szilank.SeededDice(1), helper=object())

    def opened(roll=True, **given):
        live = table.open(Encounter(ready(rules={"initiative": {"die": 1}}, **given), "T"))
        if roll:
            live.command(do.RollInitiative())
        return live

    yield opened
    table.store.close()


def seen(live):
    return list(visibility.visible_events(live.step.events, live.step.secret, live.fight))


def test_a_spell_names_no_hidden_target_or_caster(live_fight):
    live = live_fight(X=SPELL | {"initiative": 50}, Y=HIDDEN | SPELL, Z={})
    secret = frozenset("Y")
    casts = [saw.SpellCast("X", "Tűz", t) for t in (("Y", "Z"), ("Y",))] + [
        saw.SpellCast("Y", "Tűz", ("Z",))
    ]
    assert list(visibility.visible_events(casts, secret, live.fight)) == [
        saw.SpellCast("X", "Tűz", ("Z",)),
        saw.Did("X", "cast"),
    ]


def test_a_check_against_a_hidden_one_is_not_seen(live_fight):
    live = live_fight(Y=HIDDEN)
    assert [each.name for each in seen(live)[0].order] == ["A", "X"]
    live.command(do.Check("A", "sensitivity", against="Y"))
    assert (len(live.step.events), seen(live)) == (2, [])
    live.command(do.Check("A", "sensitivity", against="X"))
    assert seen(live) == list(live.step.events)


@pytest.mark.parametrize(("foe", "winner"), [({}, "Red"), (HIDDEN, None)])
def test_a_side_that_is_all_hidden_does_not_win_in_sight(live_fight, foe, winner):
    live = live_fight(X=foe)
    live.command(do.Surrender("A"))
    assert visibility.seen_by(live, A).winner == winner
    assert [e.winner for e in seen(live) if isinstance(e, saw.FightEnded)] == [winner] * bool(
        winner
    )
    assert (visibility.is_paused(live, A), visibility.seen_by(live, None).winner) == (
        not winner,
        "Red",
    )


def test_a_player_sees_their_own_hidden_character_and_no_other(live_fight):
    live = live_fight(A=HIDDEN, B=HIDDEN)
    assert list(visibility.seen_by(live, A).combatants) == ["A", "X"]
    assert [visibility.is_paused(live, Player((name,))) for name in "AB"] == [False, True]


def test_every_turn_of_the_game_masters_is_a_pause(live_fight):
    live = live_fight(roll=False, B={})
    paused = [visibility.is_paused(live, A)]
    for command in (do.RollInitiative(), do.Pass("A"), do.Pass("B")):
        live.command(command)
        paused.append(visibility.is_paused(live, A))
    assert paused == [False, False, False, True]


@pytest.mark.parametrize(("owner", "names"), [("B", ["B"]), ("C", []), ("X", [])])
def test_a_wait_names_only_a_visible_players_character(live_fight, owner, names):
    live = live_fight(B={}, C=HIDDEN)
    assert visibility.awaited(live, A) == []
    live.configure(True, {})
    live.command(do.Check(owner, "strength"))
    assert (visibility.awaited(live, A), visibility.is_paused(live, A)) == (names, not names)
    with pytest.raises(Busy):
        visibility.permit(live, A, do.Pass("A"))


def test_a_sides_die_is_awaited_from_those_who_roll_real_ones(live_fight):
    live = live_fight(roll=False, B={})
    live.configure(None, {"B": True})
    live.command(do.RollInitiative())
    assert visibility.awaited(live, A) == ["B"]


@pytest.mark.parametrize(
    "command",
    [
        do.Pass("X"),
        do.Hurt("X", 1),
        do.Manoeuvre("A", "X", "capture", unopposed=True),
        do.Manoeuvre("A", "X", "capture", modifier=-9),
        do.Manoeuvre("A", "X", "capture", target_points=1),
        do.Attack("A", "X", answered=False),
        do.Volley("A", ("X",), ("B",)),
        do.Flee("A", pursued=False),
        do.SpendSzilank("A", "reroll"),
    ],
)
def test_what_is_the_game_masters_is_forbidden(live_fight, command):
    live = live_fight(B={})
    with pytest.raises(Forbidden):
        visibility.permit(live, A, command)
    visibility.objection(live, None, command)


def test_a_refusal_gives_no_hidden_one_away(live_fight):
    live = live_fight(Y=HIDDEN, Z={})
    visibility.permit(live, A, do.Attack("A", "X"))
    assert visibility.objection(live, A, do.SpendSzilank("A")).rule == "no-szilank"
    with pytest.raises(szilank.IllegalCommand, match="Nobody in this fight"):
        visibility.permit(live, A, do.Attack("A", "Y"))
    live.command(do.Impose("Y", live.fight.rules.hold, other="A"))
    assert "Y" in visibility.seen_by(live, A).combatants


def test_strangers_are_those_of_the_other_sides(live_fight):
    strangers = visibility.strangers_to(live_fight(B={}).fight, A)
    assert [name in strangers for name in ("A", "B", "X", None)] == [False, False, True, False]
