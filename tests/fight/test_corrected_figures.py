"""Figures of the rule data. Every expected one is the book's, or a ruling that the test names."""

from dataclasses import replace

import pytest
from edition_2026.arena import imported, save
from fight.scene import NEW, ready, refusal, started, told

import szilank
from support import EDITIONS, ROOT, fight_of, only, sheet_of
from szilank import commands as do
from szilank import events as saw
from szilank.characters.context import FIGHT
from szilank.characters.requirements import notices
from szilank.characters.stats import stats_of


def stat(name, edition=NEW, context=None, **character):
    """A stat of A, who faces X."""
    fight = ready(edition, A=character)
    moment = replace(FIGHT, role="attacking", **context or {})
    return stats_of(fight.rules, fight["A"], fight["X"], moment).total(name)


def derived(edition=NEW, **character):
    """A fight in which A is no stat block."""
    return fight_of({"name": "A", **character}, {"name": "X"}, edition)


def complaints(edition=NEW, **character):
    fight = derived(edition, **character)
    return len(list(notices(fight.rules, fight["A"])))


def acrobat(rank, **more):
    feats, skills = {"combat-acrobatics": rank}, {"acrobatics": 12}
    return {"feats": feats, "skills": skills, "situations": ["acrobatic"], **more}


@pytest.mark.parametrize("rank", [1, 2, 3])
def test_combat_acrobatics_gives_one_a_rank(rank):
    assert [stat(name, **acrobat(rank)) for name in ("attack", "defence")] == [30 + rank, 45 + rank]
    for manoeuvre, bonus in [("disengage", rank), ("slip-past", rank), ("disarm", 0)]:
        assert stat("contest", context={"manoeuvre": manoeuvre}, **acrobat(rank)) == bonus


@pytest.mark.parametrize(
    ("structure", "encumbrance", "bonuses"),
    [
        ("leather", 5, [1, 2, 3]),
        ("leather", 6, [0, 0, 3]),
        ("mail", 5, [0, 0, 3]),
        ("mail", 10, [0, 0, 3]),
        ("mail", 11, [0, 0, 0]),
        ("scale", 5, [0, 0, 0]),
    ],
)
def test_the_armour_that_combat_acrobatics_allows(structure, encumbrance, bonuses):
    suit = {"structure": structure, "encumbrance": encumbrance}
    assert [stat("defence", **acrobat(rank, armour=suit)) - 45 for rank in (1, 2, 3)] == bonuses


GRAPPLING = {"weapon": "dagger", "situations": ["close-combat"]}


@pytest.mark.parametrize(
    ("character", "bonus"),
    [
        ({"situations": ["prone"]}, 0),
        ({"tactics": {"seize-initiative": 2}}, 2),
        ({**GRAPPLING, "feats": {"infighting": 1}}, 1),
        ({**GRAPPLING, "feats": {"infighting": 2}}, 2),
        ({"situations": ["paired"], "feats": {"pair-fighting": 1}}, 1),
        ({"situations": ["paired"], "feats": {"pair-fighting": 3}}, 1),
    ],
)
def test_classic_initiative_has_the_figures_of_the_k20_roll(character, bonus):
    assert stat("initiative", "classic", **character) == 9 + bonus


def test_seizing_the_initiative_has_two_ranks_in_classic():
    orders = [do.Declare("A", {"seize-initiative": rank}) for rank in (2, 3)]
    assert [refusal(ready(), order) for order in orders] == [None, "rank"]


def test_the_rescaled_initiative_example_changes_nothing():
    path = ROOT / "src/szilank/examples/rules/rescaled-initiative.yaml"
    named, plain = ready(rules=str(path)).rules, ready().rules
    assert (named.initiative, named.families) == (plain.initiative, plain.families)


def checked(edition, character, *faces, attribute="toughness", **how):
    """A's check against 5. It must use exactly these dice."""
    command = do.Check("A", attribute, difficulty=5, **how)
    return only(told(ready(edition, A=character), command, *faces), saw.Checked).result


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(
    "gear",
    [
        *({"armour": {"structure": "mail", "encumbrance": n}} for n in (8, 11, 14)),
        *({"shield": shield} for shield in ("medium-shield", "large-shield")),
        *({"weapons": [shield]} for shield in ("medium-shield", "large-shield")),
    ],
)
def test_armour_and_shields_do_not_hinder_resisting_poison(edition, gear):
    victim = {"attributes": {"toughness": 3}, **gear}
    assert [checked(edition, victim, die, poison=True).passed for die in (1, 2)] == [False, True]


@pytest.mark.parametrize(
    ("feat", "rank", "skills"),
    [
        ("attack-formation", 1, {"sword": 6}),
        ("attack-formation", 2, {"polearm": 9}),
        ("defence-formation", 1, {"sword": 6}),
        ("defence-formation", 2, {"polearm": 9}),
        ("formation-commander", 1, {"formation_fighting": 6, "influence": 3}),
        ("formation-commander", 2, {"formation_fighting": 9, "influence": 3}),
        ("archer-commander", 1, {"archery": 6}),
        ("archer-commander", 2, {"crossbows": 9}),
        ("cavalry-captain", 1, {"riding": 6, "influence": 3}),
        ("cavalry-captain", 2, {"riding": 9, "influence": 3}),
        ("air-cavalry-captain", 1, {"air_riding": 6, "influence": 3}),
        ("air-cavalry-captain", 2, {"air_riding": 9, "influence": 3}),
        ("leader-stalkers", 1, {"stealth": 6}),
        ("leader-stalkers", 2, {"stealth": 9}),
        ("leader-guards", 1, {"sword": 6, "perception": 6}),
        (
            "leader-guards",
            2,
            {"sword": 6, "perception": 6, "formation_fighting": 9, "influence": 3},
        ),
    ],
)
def test_the_requirements_of_formation_and_leader_feats(feat, rank, skills):
    assert complaints(feats={feat: rank}, skills=skills) == 0
    for skill, level in skills.items():
        assert complaints(feats={feat: rank}, skills=skills | {skill: level - 1}) == 1


@pytest.mark.parametrize("rank", [1, 2, 3])
@pytest.mark.parametrize(("close", "allowed"), [(2, 0), (3, 1), (5, 1), (6, 2), (8, 2), (9, 3)])
def test_two_weapon_fighting_needs_the_style_of_the_smaller_weapon(rank, close, allowed):
    fight = derived(
        weapon="long-sword",
        off_hand="dagger",
        skills={"sword": 9, "close": close},
        feats={"two-weapon-fighting": rank, "weapon-mastery": {"long-sword": 2, "dagger": 1}},
    )
    own, usable = fight.stats(fight["A"]), min(rank, allowed)
    # The sword has TÉ 4 and the dagger 2. Its one blade costs 2 of the frame.
    assert own.total("attack") + 3 * (own.total("attacks") > 1) == 20 + [-3, 2, 4, 5][usable]
    assert own.total("frame") == 9 - 2 + [1, 2, 3, 4][usable]


def test_the_apps_sheet_asks_for_no_style_for_the_smaller_weapon():
    pair = {"fegyverfogás": "kétkezes", "kétkezes_harc": True, "aktív_fegyver_bal_index": 1}
    data = save("Kard, hosszú", "Tőr", feats={"Kétkezes harc": 1}, skills={"Közelharc": 0}, **pair)
    assert imported(data).attack.total == 10 + 4 + 2


@pytest.mark.parametrize(
    ("key", "ranks"),
    [
        ("feat.leader-stalkers", 2),
        ("feat.leader-guards", 2),
        ("status.mood", 4),
        ("status.trauma", 2),
    ],
)
def test_the_number_of_ranks(key, ranks):
    assert szilank.load_rules(NEW).entry(key).ranks == ranks


@pytest.mark.parametrize(
    ("skill", "steps"),
    [
        ("perception", [-1, -1, -2]),
        ("medicine", [0, -1, -2]),
        ("acrobatics", [0, 0, 0]),
        (None, [0, 0, 0]),
    ],
)
def test_the_mental_status_hinders_perception_and_then_every_skill_of_the_mind(skill, steps):
    check = {"checking": "skill" if skill else "attribute", "attribute": "memory", "skill": skill}
    assert [stat("check_advantage", NEW, check, statuses={"mental": n}) for n in (1, 2, 3)] == steps


@pytest.mark.parametrize(
    ("gear", "dice"),
    [
        ({"shield": "small-shield"}, 1),
        ({"shield": "medium-shield"}, 2),
        ({"shield": "large-shield"}, 3),
        ({"weapons": ["large-shield"]}, 1),
    ],
)
def test_a_shield_in_hand_hinders_physical_checks_in_2026(gear, dice):
    """Which shield gives which level is a ruling."""
    faces = (6, 6, 1)[-dice:]
    assert not checked(NEW, gear, *faces, attribute="dexterity").passed
    assert not checked(NEW, gear, *faces, attribute="dexterity", skill="acrobatics").passed
    assert checked(NEW, gear, 6, attribute="memory").passed


@pytest.mark.parametrize(
    ("situations", "attribute", "bonus"),
    [(["chase"], "quickness", 2), (["chase"], "toughness", 0), ([], "quickness", 0)],
)
def test_classic_sprint_helps_quickness_in_a_chase(situations, attribute, bonus):
    runner = {"feats": ["sprint"], "situations": situations}
    assert checked("classic", runner, 3, attribute=attribute).bonus.total == bonus


def aimed(edition, **caster):
    """The CÉ and the VÉ of a spell at a slow target 12 m away."""
    bolt = {"name": "Nyíl", "damage": 3, "aimed": True}
    fight = started(edition, A={"spells": [bolt], **caster}, distance=12)
    events = szilank.apply(fight, do.Cast("A", spell="Nyíl", targets=["X"]), szilank.SeededDice(1))[
        1
    ]
    shot = only(events, saw.Attacked)
    return shot.attack.total, shot.defence.total


@pytest.mark.parametrize(
    ("skill", "gain"), [("magikus_loveszet", 9 + 30), ("magic_aim", 9 + 30), ("archery", 0)]
)
def test_a_classic_spell_is_aimed_with_its_own_skill(skill, gain):
    """Level 6 gives +9, and level 0 gives -30."""
    assert aimed("classic", skills={skill: 6})[0] - aimed("classic")[0] == gain


@pytest.mark.parametrize(("rank", "cell"), [(0, 4), (1, 3), (2, 3), (3, 2)])
def test_magic_marksman_adds_one_to_the_divisor_a_rank(rank, cell):
    feats = {"magic-marksman": rank}
    assert aimed("classic", feats=feats)[1] == 5 * cell
    assert stat("divisor", "classic", {"missile": "magic-missile"}, feats=feats) == 3 + rank
    assert stat("divisor", "classic", {"missile": "shortbow"}, feats=feats) == 3


@pytest.mark.parametrize(("rank", "number"), list(enumerate(["i", "ii", "iii", "iv"])))
def test_weapon_mastery_counts_on_the_casters_own_spell_range(rank, number):
    weapon = f"spell-range-{number}"
    feats = {"spell-range": rank, "weapon-mastery": {weapon: 2}}
    mage = {"level": 8, "skills": {"magic_aim": 8}, "feats": feats}
    expected = -15 + 8 + 5 + (rank + 1) + 2
    assert aimed(NEW, **mage) == (expected, 2 * (12 // (rank + 1)))
    assert sheet_of(mage | {"ranged": weapon}, NEW).missile.aim.total == expected


@pytest.mark.parametrize(("riding", "change"), [(0, -30), (1, -20), (2, -10), (3, 0), (9, 0)])
def test_a_classic_rider_without_the_feat_suffers_only_below_riding_3(riding, change):
    """Following the feat's page is a ruling."""
    rider = {"mounted": True, "skills": {"riding": riding}}
    assert stat("attack", "classic", **rider) == 60 + change
    assert stat("defence", "classic", **rider) == 150 + change


@pytest.mark.parametrize("key", ["statuses", "situations"])
@pytest.mark.parametrize("name", ["blindness", "blind", "vakság"])
def test_classic_blindness_is_darkness(key, name):
    assert stat("attack", "classic", **{key: [name]}) == 60 - 30
