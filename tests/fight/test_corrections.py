"""Rules that were corrected against the rulebook. Every expected figure is the book's."""

from dataclasses import replace

import pytest
from edition_2026.arena import imported, save
from fight.scene import NEW, after, boxes, defence, ready, refusal, started, told

import szilank
from support import EDITIONS, begin, only, run, sheet_of
from szilank import commands as do
from szilank import events as saw
from szilank.characters.context import FIGHT, Counted
from szilank.characters.requirements import notices
from szilank.characters.stats import stats_of

DRAWING = {"situations": ["quick-draw"]}
PAIRED = {"situations": ["paired"]}


def stat(name, edition=NEW, context=None, rules=None, **character):
    """A stat of A, who faces X."""
    fight = ready(edition, A=character, **({"rules": rules} if rules else {}))
    moment = replace(FIGHT, role="attacking", **context or {})
    return stats_of(fight.rules, fight["A"], fight["X"], moment).total(name)


def figures(sheet):
    return sheet.attack.total, sheet.defence.total, sheet.damage.total


def complaints(**character):
    hero = {"name": "A", "weapon": "long-sword", **character}
    fight = szilank.load_encounter(
        {"edition": NEW, "sides": {"Blue": [hero], "Red": [{"name": "X"}]}}
    ).fight
    return len(list(notices(fight.rules, fight["A"])))


# The two source documents


def test_a_natural_one_costs_one_hp_under_battle_rules():
    result = run("damage", "--weapon", "long-sword", "--set", "battle=true", "--dice", 1)
    assert "loses 1 ÉP" in result.output


@pytest.mark.parametrize(
    ("structure", "feats", "expected"),
    [("mail", {}, -6), ("plate", {}, -6), ("leather", {}, 0), ("plate", {"armour-use": 1}, 0)],
)
def test_heavy_armour_slows_the_untrained(structure, feats, expected):
    sheet = sheet_of({"level": 1, "armour": {"structure": structure}, "feats": feats})
    assert sheet.initiative.total == 1 + expected


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_style_bonus_to_initiative_follows_the_table(edition):
    def bonus(level):
        hero = {"level": 1, "weapon": "long-sword", "skills": {"sword": level}}
        rules = {"initiative": {"style_bonus": True}}
        return sheet_of(hero, edition, rules=rules).initiative.total - 1

    assert list(map(bonus, range(16))) == [-6, -4, -2, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6]


# Classic


@pytest.mark.parametrize(
    ("weapon", "feats", "expected"),
    [
        ("dagger", {}, 0),
        ("kris", {}, 5),
        ("slan-sword", {}, -6),
        ("slan-sword", {"fast-draw": 1}, -6 + 5 + 5),
        ("slan-short-sword", {"fast-draw": 1}, -2 + 5 + 5),
    ],
)
def test_the_kris_and_the_slan_sword_are_quick_to_draw(weapon, feats, expected):
    hero = {"weapon": weapon, "feats": feats, "skills": {"slan_tradition": 6}}
    assert stat("initiative", "classic", **hero) == 9
    assert stat("initiative", "classic", **hero, **DRAWING) == 9 + expected


def test_an_untrained_ramiera_is_a_short_sword():
    assert figures(sheet_of({"weapon": "ramiera"})) == figures(sheet_of({"weapon": "short-sword"}))


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(
    ("option", "style", "level", "felled"),
    [
        (True, 15, 9, True),
        (None, 15, 9, False),
        (True, 14, 9, False),
        (True, 15, 10, False),
        (True, 15, None, False),
    ],
)
def test_a_living_legend_fells_a_lesser_foe(edition, option, style, level, felled):
    fight = started(
        edition,
        A={"level": 10, "weapon": "long-sword", "skills": {"sword": style}},
        X={"level": level} if level else {},
        rules={"attack": {"felling_stroke": True}} if option else {},
    )
    fight = after(fight, do.Attack("A", "X"), 15 if edition == NEW else 90, 3)
    assert fight["X"].health.state == ("unconscious" if felled else "fighting")
    assert (sum(boxes(fight, "X")) == szilank.sheet(fight, "X").hp.total) == felled


# 2026


@pytest.mark.parametrize(("dice", "expected"), [((20, 1), 33), ((1, 20), 30)])
def test_waiting_pays_only_after_winning_the_initiative(dice, expected):
    fight = after(begin(ready(NEW, A={"tactics": ["wait"]}), *dice), do.Pass("X"))
    assert only(told(fight, do.Attack("A", "X"), 2), saw.Attacked).attack.total == expected


def test_seizing_the_initiative_costs_defence_against_one_attack():
    seizing = {"tactics": {"seize-initiative": 3}}
    fight = after(started(NEW, A=seizing, X={"attacks": 2}), do.Pass("A"))
    assert defence(fight, "A") == 42
    fight = after(fight, do.Attack("X", "A"), 2)
    assert defence(fight, "A") == 45 - fight["A"].health.wear


@pytest.mark.parametrize(
    ("armour", "feats", "expected"),
    [
        ({"pieces": ["helmet"]}, {}, 15 + 1),  # a cut is +1 on an unarmoured body
        ({"pieces": ["helmet"], "metal": "lunir"}, {}, 15 + 1),
        ({"pieces": ["helmet"]}, {"natural-armour": 1}, 15 - 3),
        ({"pieces": ["cuirass"]}, {}, 0),
    ],
)
def test_armour_without_a_cuirass_stops_nothing(armour, feats, expected):
    fight = started(NEW, X={"armour": {"structure": "plate", **armour}, "feats": feats})
    victim = fight["X"].character
    victim = replace(victim, armour=replace(victim.armour, pieces=tuple(armour["pieces"])))
    fight = replace(
        fight, combatants={**fight.combatants, "X": replace(fight["X"], character=victim)}
    )
    assert boxes(after(fight, do.Attack("A", "X"), 15, 15), "X") == (expected, 0)


def test_a_file_may_give_a_lone_helmet():
    sheet = sheet_of({"armour": {"structure": "plate", "pieces": ["helmet"]}}, NEW)
    assert sheet.armour["physical"].total == 0
    hero = {"name": "A", "armour": {"structure": "plate", "pieces": ["helmet"]}}
    assert "Without a cuirass" in str(szilank.load_characters(hero, edition=NEW).notices[0])


def test_workmanship_may_differ_by_piece():
    suit = {
        "structure": "plate",
        "pieces": ["cuirass", "upper-arms", "shins"],
        "workmanship": {"upper-arms": "poor", "shins": "master"},
    }
    assert sheet_of({"armour": suit}, NEW).encumbrance.total == 10 + 3 + 1


@pytest.mark.parametrize(
    ("level", "expected"), [(11, [0, -1, -2]), (12, [0, 0, -1]), (15, [0, 0, 0])]
)
def test_a_master_minds_the_damage_type_less(level, expected):
    hero = {"weapon": "long-sword", "skills": {"sword": level}}
    kinds = ("slashing", "piercing", "crushing")
    assert [stat("damage_advantage", context={"damage_type": k}, **hero) for k in kinds] == expected


def test_a_ricochet_needs_level_twelve_and_costs_seven():
    def archer(level):
        return ready(NEW, A={"ranged": "shortbow", "skills": {"archery": level}})

    declare, fight = do.Declare("A", {"ricochet": 1}), archer(12)
    assert refusal(archer(11), declare)
    plain, bounced = (szilank.sheet(f, "A").missile for f in (fight, after(fight, declare)))
    assert bounced.aim.total == plain.aim.total - 7


@pytest.mark.parametrize(
    "name", ["aim", "divisor", "weapon_damage", "speed", "range", "aim_advantage"]
)
def test_a_master_throws_any_object_like_a_throwing_knife(name):
    hero = {"skills": {"throwing": 12}, "attributes": {"strength": 2}}
    thing, knife = (
        stat(name, context={"missile": id_}, **hero)
        for id_ in ("improvised-object", "throwing-knife")
    )
    assert thing == knife


@pytest.mark.parametrize("command", [do.Shoot("A", "X", 5), do.Cast("A"), do.Flee("A")])
def test_frenzy_forbids_shots_magic_and_flight(command):
    assert not refusal(started(NEW, A={"ranged": "shortbow"}), command)
    assert refusal(started(NEW, A={"ranged": "shortbow", "statuses": ["frenzy"]}), command)


@pytest.mark.parametrize(
    ("weapon", "plain", "better"),
    [("lagoss", "long-sword", [2, 1, 0]), ("ramiera", "dagger", [1, 2, 1])],
)
def test_an_untrained_hand_gets_the_plain_weapon(weapon, plain, better):
    def held(what):
        return figures(sheet_of({"weapon": what}, NEW))

    assert held({"id": weapon, "trained": False}) == held(plain)
    assert [a - b for a, b in zip(held(weapon), held(plain), strict=True)] == better


@pytest.mark.parametrize(
    ("feats", "skill", "level"),
    [
        ({"weapon-mastery": {"long-sword": 3}}, "sword", 12),
        ({"weapon-mastery": {"shortbow": 1}}, "archery", 4),
        ({"cleave": 2}, "crush", 8),
        ({"grappler": 2}, "close", 9),
        ({"indestructible": 1}, "pain_tolerance", 7),
        ({"shield-use": 2}, "sword", 5),
        ({"fast-reload": 1}, "crossbows", 6),
    ],
)
def test_an_unmet_feat_requirement_gives_a_notice(feats, skill, level):
    assert [complaints(feats=feats, skills={skill: n}) for n in (level - 1, level)] == [1, 0]


@pytest.mark.parametrize(
    ("arms", "expected"),
    [
        ({"weapon": "long-sword"}, 3),
        ({"weapon": "short-sword", "off_hand": "short-sword"}, 3),
        ({"weapon": "quarterstaff"}, 3),
        ({"weapon": "spear"}, 3),
        ({"weapon": "two-handed-sword"}, 0),
        ({"weapon": "long-sword", "off_hand": "short-sword"}, 0),
        ({"weapon": "halberd"}, 0),
    ],
)
def test_combat_acrobatics_needs_a_short_blade_or_a_light_pole(arms, expected):
    hero = {"feats": {"combat-acrobatics": 3}, "skills": {"acrobatics": 12}, **arms}
    assert stat("attack", situations=["acrobatic"], **hero) - stat("attack", **hero) == expected


@pytest.mark.parametrize(
    ("character", "modifier"),
    [
        ({"weapon": "long-sword"}, 0),
        ({"weapon": "smallsword"}, -2),
        ({"weapon": "one-handed-mace"}, 2),
        ({"weapon": "long-sword", "tactics": ["charge"]}, 2),
    ],
)
@pytest.mark.parametrize(("variant", "base"), [("arm", 8), ("leg", 10)])
def test_severing_takes_the_modifiers_of_a_precise_strike(character, modifier, variant, base):
    context = {"manoeuvre": "sever", "variant": variant}
    assert stat("difficulty", context=context, **character) == base + modifier


@pytest.mark.parametrize("rank", [1, 2])
def test_the_dazed_feel_less_pain(rank):
    def advantage(skill):
        context = {"checking": "skill", "skill": skill}
        return stat("check_advantage", context=context, statuses={"consciousness": rank})

    assert (advantage("pain_tolerance"), advantage("perception")) == (rank, -rank)


@pytest.mark.parametrize(
    ("idea", "aim"),
    list(zip(range(-5, 6), [-3, -2, -2, -1, -1, 0, 1, 1, 2, 2, 3], strict=True)),
)
def test_a_ranged_weapons_idea_follows_the_table(idea, aim):
    def shot(quality):
        fight = ready(NEW, A={"ranged": {"id": "shortbow", "quality": quality}})
        own = stats_of(fight.rules, fight["A"], fight["X"], replace(FIGHT, missile="shortbow"))
        return own.total("aim"), own.total("damage")

    assert shot(idea) == (shot(0)[0] + aim, shot(0)[1] + idea)


@pytest.mark.parametrize(
    ("weapon", "rank", "expected"),
    [("dagger", 1, 1), ("dagger", 2, 2), ("long-sword", 1, 0), ("one-handed-mace", 1, -1)],
)
def test_fast_draw_gives_steps_of_advantage(weapon, rank, expected):
    hero = {"weapon": weapon, "feats": {"fast-draw": rank}, **DRAWING}
    assert (stat("initiative_advantage", **hero), stat("initiative", **hero)) == (expected, 9)


@pytest.mark.parametrize("rank", [1, 2, 3])
@pytest.mark.parametrize("foes", [1, 2, 3, 4])
def test_a_pair_is_quicker_against_so_many_foes_as_its_rank(rank, foes):
    context = {"surroundings": replace(FIGHT.surroundings, numbers=Counted(foes))}
    initiative = stat("initiative", context=context, feats={"pair-fighting": rank}, **PAIRED)
    assert initiative == 9 + (foes <= rank)


@pytest.mark.parametrize(
    ("situations", "expected"), [([], [0] * 4), (["mounted"], [13, 13, 10, 5])]
)
def test_a_war_lance_works_only_from_the_saddle(situations, expected):
    names = ("weapon_attack", "weapon_defence", "weapon_damage", "penetration")
    assert [stat(name, weapon="war-lance", situations=situations) for name in names] == expected


def test_a_war_lance_on_foot_gives_a_notice():
    assert complaints(weapon="war-lance") == 1
    assert complaints(weapon="war-lance", situations=["mounted"]) == 0


def test_ambidexterity_spares_one_of_two_throws():
    hero = {"ranged": "throwing-knife", "feats": ["ambidexterity"], "tactics": ["double-throw"]}
    throws = [{"missile": "throwing-knife", "second_hand": hand} for hand in (False, True)]
    assert [stat("aim_advantage", context=throw, **hero) for throw in throws] == [0, -1]


@pytest.mark.parametrize("rank", [1, 2, 3])
@pytest.mark.parametrize("poison", [True, False])
def test_poison_resistance_helps_only_against_poison(rank, poison):
    fight = ready(NEW, A={"feats": {"poison-resistant": rank}})
    events = told(fight, do.Check("A", "toughness", difficulty=5, poison=poison), 3)
    assert only(events, saw.Checked).result.bonus.total == rank * poison


@pytest.mark.parametrize(("number", "n"), [("i", 1), ("ii", 2), ("iii", 3), ("iv", 4)])
def test_the_aim_of_a_spell(number, n):
    weapon = f"spell-range-{number}"
    mage = {
        "level": 6,
        "attributes": {"quickness": 1, "intelligence": 2, "self_control": 3},
        "hm": {"aim": 4},
        "skills": {"magic_aim": 3},
        "feats": {"weapon-mastery": {weapon: 1}},
        "ranged": weapon,
    }
    assert sheet_of(mage, NEW).missile.aim.total == -15 + 6 + 1 + 2 + 4 + n + 1
    assert stat("divisor", context={"missile": weapon}, **mage) == n


@pytest.mark.parametrize("edition", EDITIONS)
def test_neither_book_hinders_a_shooter_who_is_under_attack(edition):
    def shot(under_attack):
        context = {"missile": "shortbow", "under_attack": under_attack}
        return [stat(name, edition, context) for name in ("aim", "aim_advantage", "multiplier")]

    assert shot(True) == shot(False)


# The sheets of imported characters


def test_an_imported_sheet_keeps_the_apps_figures():
    sword = "Kard, hosszú"
    assert imported(save(sword, aktív_taktikák=[{"név": "Kiváró"}])).attack.total == 14 + 3
    assert figures(imported(save("Kard, Lagoss"))) == (16, 35, 4)
    assert figures(imported(save("Kopja, harci", skills={"Lándzsavívás": 3}))) == (23, 43, 10)
