"""Whatever a reader is fed, it gives a result that works or raises our own error.

SZILANK_EXAMPLES=2000 runs a longer search.
"""

import copy
import io
import json
import os
import zipfile
from contextlib import suppress
from itertools import islice

import pytest
from formats.files import ENCOUNTER, HOUSE_RULE, ROWS, csv_of, link_of, workbook
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import szilank
from support import DATA, block, fight_of, run
from szilank.documents import parse_yaml
from szilank.formats import command_json
from szilank.formats.encounter import EXAMPLES, read_characters
from szilank.formats.overrides import Overrides
from szilank.formats.reading.input_file import InputFile
from szilank.orders import play
from szilank.storage import fights

seeded = settings(
    max_examples=int(os.environ.get("SZILANK_EXAMPLES", 40)),
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
WORDS = ["", " ", "x", "Ede", "k20+", "1/2/3", "−1", "50%", "nan", "²", "{0}", "\0", "\ud800"]
WORDS += ["dagger", "shortbow", "mail", "prone", "charge", "name", "id", "file", "rank", "2026"]
SCALARS = st.sampled_from([None, True, -1, 0, 1, 2, 99, 9999, 10**30, 0.5, float("inf"), *WORDS])
VALUES = st.one_of(
    SCALARS,
    SCALARS,
    st.lists(SCALARS, max_size=2),
    st.dictionaries(st.sampled_from(WORDS), SCALARS, max_size=2),
)
SYNTAX = [*"\t\n\r \"'[]{}:,;-#&*!|>?%=.0é", "<<: ", "*a", "&a ", "---\n", "sep=", "\\u", "\ufeff"]
SCRAPS = st.sampled_from([each.encode() for each in SYNTAX]) | st.binary(max_size=3)

FIGHT = parse_yaml(ENCOUNTER, "")
FIGHT_2026 = parse_yaml(ENCOUNTER.replace("classic", "2026\ndistance: 9"), "")
FIGHT_2026["sides"]["Várőrség"][0] |= {"tactics": {"offensive": 2}, "ranged": "Nyílpuska"}
FIGHT_2026["sides"]["Orvvadászok"][0]["armour"] = {"structure": "mail", "physical": 9, "energy": 7}
SAVE = json.loads((EXAMPLES / "characters" / "tas.json").read_bytes())
LINK = {"sv": 2, "n": "A", "t": 3, "tu": [1] * 8, "hm": [4, 5], "kp": [["Kardvívás", 3]]}
LINK |= {"fo": [["Mesterfegyver", 1, "fegyver", "Tőr"]], "fg": [["Tőr", "", "acél", 0]]}
LINK |= {"fs": {"vakság": False}, "tf": ["Nyílpuska"], "pa": {"alap": "bőr"}, "pj": "kis"}
USES_HOUSE_RULE = {"weapon": "cséphadaró", "feats": ["iron-skin"], "tactics": ["reckless"]}


def slots(data):
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for key in keys:
        yield data, key
        yield from slots(data[key])


@st.composite
def mutated(draw, original):
    """One or two parts of the data nudged, replaced, dropped or renamed."""
    data, chance = json.loads(json.dumps(original)), draw(st.randoms(use_true_random=True))
    for _ in range(draw(st.integers(1, 2))):
        places = list(slots(data))
        if not places:
            break
        (parent, key), (donor, other) = chance.choice(places), chance.choice(places)
        match chance.choice(["nudge", "nudge", "nudge", "replace", "drop", "graft", "rename"]):
            case "nudge" if type(parent[key]) is int:
                parent[key] = chance.choice([-1, 0, 1, 2, 3, 20, 99])
            case "replace":
                parent[key] = draw(VALUES)
            case "graft":
                parent[key] = copy.deepcopy(donor[other])
            case "rename" if isinstance(parent, dict):
                parent[str(other)] = parent.pop(key)
            case _:
                del parent[key]
    return data


@st.composite
def garbled(draw, original):
    content = bytearray(original.encode() if isinstance(original, str) else original)
    chance = draw(st.randoms(use_true_random=True))
    for scrap in draw(st.lists(SCRAPS, min_size=1, max_size=3)):
        at = chance.randint(0, len(content))
        content[at : at + chance.choice([0, 0, 1, 5, 40])] = scrap
    return bytes(content)


def as_json(original):
    return mutated(original).map(lambda data: json.dumps(data).encode())


@st.composite
def garbled_workbook(draw):
    """Damage inside the archive, where no checksum catches it."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(workbook(ROWS))) as good, zipfile.ZipFile(file, "w") as bad:
        hit = draw(st.sampled_from(["sheet1.xml", "workbook.xml", "styles.xml", "Strings.xml"]))
        for name in good.namelist():
            part = good.read(name)
            bad.writestr(name, draw(garbled(part)) if name.endswith(hit) else part)
    return file.getvalue()


def cells_changed():
    changes = st.lists(st.tuples(st.integers(0, 2), st.integers(0, 11), SCALARS), max_size=3)

    def change(cells):
        rows = copy.deepcopy(ROWS)
        for row, column, value in cells:
            rows[row][column] = value
        return csv_of(rows).encode(errors="replace")

    return changes.map(change)


def works(fight):
    """It gives sheets, plays a few steps that can be told, and can be saved."""
    for who in islice(fight, 5):
        assert szilank.sheet(fight, who.name).name == who.name
    if len(fight.sides) > 1:
        for _, events in islice(play.steps(fight, szilank.SeededDice(1)), 8):
            assert all(isinstance(line, str) for line in szilank.narrate(fight, events))
    assert json.dumps(fights.dump_state(fight))


@pytest.mark.parametrize("data", [FIGHT, FIGHT_2026, SAVE, link_of(json.dumps(LINK).encode())])
def test_the_originals_work(data):
    """Or every mutation would be refused for the same dull reason."""
    works(szilank.load_characters(data).fight)


FILES = {
    "encounter.yaml": garbled(ENCOUNTER),
    "encounter.json": as_json(FIGHT) | garbled(json.dumps(FIGHT)),
    "encounter-2026.json": as_json(FIGHT_2026),
    "roster.csv": garbled(csv_of(ROWS)) | cells_changed(),
    "roster.xlsx": garbled_workbook() | garbled(workbook(ROWS)),
    "save.json": as_json(SAVE),
    "backup.json": as_json(json.loads((DATA / "backup.json").read_bytes())),
    "link.txt": as_json(LINK).map(link_of).map(str.encode)
    | garbled(link_of(json.dumps(LINK).encode())),
}


@pytest.mark.parametrize("name", FILES)
@seeded
@given(data=st.data())
def test_a_file(name, data):
    try:
        fight = read_characters(InputFile(name, data.draw(FILES[name])), Overrides()).fight
    except szilank.InputError as error:
        assert all(str(fault.message) for fault in error.faults)
    else:
        works(fight)


@seeded
@given(garbled(HOUSE_RULE) | as_json(parse_yaml(HOUSE_RULE, "")))
def test_a_house_rule(content):
    sides = {"A": [block("A", **USES_HOUSE_RULE)], "B": [block("B", armour="mail")]}
    source = InputFile("a.json", json.dumps({"sides": sides}).encode())
    with suppress(szilank.SzilankError):
        works(read_characters(source, Overrides(None, [InputFile("r.yaml", content)] * 2)).fight)


@pytest.fixture(scope="module")
def under_way():
    fight = szilank.load_encounter(FIGHT).fight
    return list(islice(play.steps(fight, szilank.SeededDice(1)), 3))[-1][0]


@seeded
@given(data=st.data())
def test_a_saved_fight(under_way, data):
    dump = szilank.dump_fight(under_way)
    part = data.draw(st.sampled_from(["state", "state", "rules"]))
    with suppress(szilank.SzilankError):
        works(szilank.read_fight(dump | {part: data.draw(mutated(dump[part]))}))


@seeded
@given(data=st.data())
def test_a_command(under_way, data):
    legal = szilank.legal_commands(under_way, under_way.current)
    kinds = {command.command: command_json.dump_command(command) for command in legal}
    command = data.draw(st.sampled_from(list(kinds.values())).flatmap(mutated))
    with suppress(szilank.SzilankError):
        works(
            szilank.apply(under_way, command_json.read_command(command), szilank.SeededDice(1))[0]
        )


def rule_keys(data, depth=3):
    for key, value in list(data.items())[:40] if isinstance(data, dict) and depth else ():
        yield str(key)
        yield from (f"{key}.{below}" for below in rule_keys(value, depth - 1))


KEYS = [*rule_keys(szilank.dump_fight(fight_of(block("A"), block("B")))["rules"], 2), "distance"]
KEYS += [f"Örs.{key}" for key in rule_keys(FIGHT["sides"]["Várőrség"][0] | {"armour": 1})]


@seeded
@given(st.sampled_from(KEYS), VALUES.map(json.dumps) | st.text(SYNTAX[:20], max_size=4))
def test_a_setting(key, value):
    result = run("initiative", "duel", "--set", f"{key}={value}", "--seed", 1)
    assert result.exit_code in (0, 2), result.exception


@seeded
@given(garbled("12,4,99,13,4,50,7").map(lambda faces: faces.decode(errors="replace")))
def test_typed_dice(faces):
    result = run("fight", "duel", f"--dice={faces}")
    assert result.exit_code in (0, 2), result.exception
