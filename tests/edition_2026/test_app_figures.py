"""An imported sheet follows the app's combat tab, also where a fight follows the book."""

import pytest
from edition_2026.arena import (
    figures,
    imported,
    save,
)

import szilank

SWORD, MASTERY = "Kard, hosszú", "Mesterfegyver"
SHIELD = {"fegyverfogás": "fegyver_pajzs", "aktív_pajzs": True}
PAIR = {"fegyverfogás": "kétkezes", "kétkezes_harc": True, "aktív_fegyver_bal_index": 1}
PARRY = {"fegyverfogás": "fegyver_hárító", "feats": {"Hárítófegyver használat": 1}}


def tactic(name, rank=None):
    return {"aktív_taktikák": [{"név": name, **({"fok": rank} if rank else {})}]}


def acrobat(rank, level, structure="bőr", **play):
    feats, skills = {"Harci akrobatika": rank}, {"Akrobatika": level}
    armour = {"alap": structure}
    return save(SWORD, feats=feats, skills=skills, armour=armour, harci_akrobatika=True, **play)


def fighting(data):
    """TÉ, VÉ, SP and attacks as a fight has them."""
    fight = szilank.load_characters(data).fight
    own = fight.stats(fight["A"])
    return tuple(own.total(stat) for stat in ("attack", "defence", "damage", "attacks"))


PLATE_OFF = {"armour": {"alap": "lemez", "végtagvédettség": 2}, "aktív_páncél": False}
DEPARTURES = {
    "weapon quality": (save({"alap": SWORD, "idea": 3}), (14, 34, 4, 1), (16, 35, 7, 1)),
    "untrained shield": (save(SWORD, shield="közepes", **SHIELD), (8, 44, 4, 1), None),
    "large shield": (save(SWORD, shield="nagy", **SHIELD), (5, 50, 4, 1), (2, 50, 4, 1)),
    "untrained pair": (save(SWORD, "Tőr", **PAIR), (11, 31, 4, 1), None),
    "untrained ambidexterity": (
        save("Tőr", "Tőr", skills={"Közelharc": 4}, feats={"Kétkezesség": 1}, **PAIR),
        (12 + 1 - 3 - 3, 31 + 1 - 3, 1, 2),
        None,
    ),
    "weak and unarmoured": (
        save(SWORD, skills={"Kardvívás": 7}, attributes={"erő": -1}),
        (17, 38, 3, 1),
        (17 - 3, 38, 3, 2),
    ),
    "rigid armour off": (
        save(SWORD, feats={"Merevvértviselet": 3}, **PLATE_OFF),
        (14, 37, 4, 1),
        (14, 34, 4, 1),
    ),
    "overload": (
        save(SWORD) | {"felszerelés": {"nagy_tárgyak": [{"név": "Üllő", "MGT": 9}]}},
        (14, 34, 4, 1),
        None,
    ),
    "acrobatics 1": (acrobat(1, 9), (18, 38, 4, 1), (15, 35, 4, 1)),
    "acrobatics 2": (acrobat(2, 9), (23, 43, 4, 1), (16, 36, 4, 1)),
    "acrobatics 3": (acrobat(3, 12), (17, 37, 4, 1), None),
    "acrobatics in mail": (acrobat(2, 9, "lánc/sodrony"), (14, 34, 4, 1), None),
    "acrobatics, no armour on": (acrobat(2, 9, ""), (14, 34, 4, 1), (16, 36, 4, 1)),
    "acrobatics, armour off": (
        acrobat(2, 9, "", aktív_páncél=False),
        (23, 43, 4, 1),
        (16, 36, 4, 1),
    ),
    "acrobatics, low skill": (acrobat(2, 8), (14, 34, 4, 1), (16, 36, 4, 1)),
    "tactic SP": (save(SWORD, **tactic("Támadás erőből", 2)), (12, 34, 6, 1), None),
    "extra attack": (save(SWORD, **tactic("Plusz támadás")), (14, 34, 4, 1), (11, 34, 4, 2)),
    "single attack": (
        save(SWORD, skills={"Kardvívás": 7}, **tactic("1 támadás")),
        (18, 38, 4, 2),
        (18, 38, 4, 1),
    ),
    "anatomy": (
        save(SWORD, feats={"Harci anatómia": 3}, **tactic("Visszafogott", 1)),
        (20, 34, 4, 1),
        (14, 34, 4, 1),
    ),
    "cover": (save(SWORD, aktív_helyzetek=["Takarásban harcolás"]), (14, 34, 4, 1), (14, 39, 4, 1)),
    "fists in a grapple": (
        save(aktív_helyzetek=["Belharci helyzet"]),
        (7, 27, -5, 1),
        (10, 30, 0, 1),
    ),
}


@pytest.mark.parametrize(("data", "on_sheet", "in_fight"), DEPARTURES.values(), ids=DEPARTURES)
def test_departures(data, on_sheet, in_fight):
    assert (figures(imported(data)), fighting(data)) == (on_sheet, in_fight or on_sheet)


@pytest.mark.parametrize(
    ("armour", "on_sheet", "in_fight"),
    [
        ({"alap": "lemez", "fémalapanyag": "lunír"}, (20, 4), (30, 4)),
        ({"alap": "bőr", "rongálódás": 3}, (4, 5), (4, 5)),
        ({"alap": "posztó", "rongálódás": 5}, (-3, 2), (0, 2)),
        # Clearing the structure in the app leaves the other settings in force.
        ({"alap": "", "sisak": True, "méret_illeszkedés": "nem passzol"}, (0, 4), (0, 0)),
        ({"alap": "", "rongálódás": 2}, (-2, 0), (0, 0)),
    ],
)
def test_protection_and_encumbrance(armour, on_sheet, in_fight):
    fight = szilank.load_characters(save(armour=armour)).fight
    sheet, own = szilank.sheet(fight, "A"), fight.stats(fight["A"])
    assert (sheet.armour["physical"].total, sheet.encumbrance.total) == on_sheet
    assert (own.total("armour"), own.total("encumbrance")) == in_fight


def test_manoeuvre_points_double_before_rounding():
    assert imported(save()).manoeuvre_points.total == 3  # 2 × 6 / 5; rounding first gives 4


@pytest.mark.parametrize(
    ("weapon", "more", "aim"),
    [
        ("Tőr", {}, -23),
        ("Tőr", {"feats": {(MASTERY, "Tőr"): 2}}, -21),
        ("Tőr", {"aktív_helyzetek": ["Lövés reflexből"]}, -30),
        ("Tőr", tactic("Kitartott célzás"), -23),
        ("Nyílpuska", tactic("Kitartott célzás"), -16),
    ],
)
def test_aim(weapon, more, aim):
    assert (
        imported(save("Tőr", **more) | {"távfegyverek": [{"alap": weapon}]}).missile.aim.total
        == aim
    )


@pytest.mark.parametrize(
    ("weapon", "named", "counts"),
    [
        ("kard, lovag", "kard, lovag", True),
        ("kard, lovag", "Kard, lovag", True),
        ("Kard, lovag", "kard, lovag", False),
        ("Kard, Slan 1K", "Kard, Slan", True),
        ("kard, slan 2k", "Kard, Slan 2K", True),
        ("Puszta kéz", "Puszta kéz", False),
    ],
)
def test_mastery_matches_with_letter_case(weapon, named, counts):
    plain, master = imported(save(weapon)), imported(save(weapon, feats={(MASTERY, named): 2}))
    assert master.attack.total - plain.attack.total == 2 * counts


@pytest.mark.parametrize(
    ("data", "label", "expected"),
    [
        (save(SWORD, aktív_fegyver_index=-1), "Puszta kéz", (7, 27, -5, 1)),
        (save(SWORD, aktív_fegyver_index=4), "Puszta kéz", (7, 27, -5, 1)),
        (save(SWORD, shield="kis", aktív_fegyver_index=-2), "Kis Pajzs", (11, 33, 0, 1)),
        (save(SWORD, shield="nagy"), SWORD, (14, 34, 4, 1)),
        (
            save(SWORD, shield="nagy", fegyverfogás="egyfegyveres", aktív_pajzs=True),
            SWORD,
            (14, 50, 4, 1),
        ),
        (save("kard, rövid", shield="kis", **SHIELD), "kard, rövid + Pajzs", (10, 35, 2, 1)),
        (save(SWORD, "Hárító: Köpeny", **PARRY), f"{SWORD} + Hárító: Köpeny", (14, 37, 4, 1)),
        (save(SWORD, "Tőr", **PARRY), SWORD, (14, 34, 4, 1)),
        (save("Tőr", SWORD, **PAIR), "Tőr + Tőr", (9, 28, 1, 1)),
        (save("Kard, Slan 1K", "Kés", **PAIR), "Kard, Slan + Kés", (12, 30, 6, 1)),
        (save("Kard, Slan 1K", SWORD, **PAIR), "Kard, Slan 1K", (15, 33, 6, 1)),
        # The garrote's blade of -1 adds 2 to a frame of 4.
        (save("Tőr", "Garott", **PAIR), "Tőr + Garott", (6, 28, 1, 2)),
    ],
)
def test_the_active_row(data, label, expected):
    sheet = imported(data)
    assert (sheet.weapon.hu, figures(sheet)) == (label, expected)
