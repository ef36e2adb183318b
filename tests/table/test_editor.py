"""A character who is opened in the editor and saved changes only in the field that was changed."""

import json
import random
from html.parser import HTMLParser

import pytest
from conformance.encounters import random_fight
from table.in_process import InProcess
from table.serving import ok

from support import DATA, EDITIONS, block
from szilank.formats.characters.describe import describe
from szilank.formats.encounter import EXAMPLES
from szilank.formats.stock import catalogue

DAGGERS = block(
    "Kés",
    weapon={"id": "dagger", "name": "Fullánk", "quality": 2},
    off_hand={"id": "dagger", "name": "Tüske", "poison": 3},
    weapons=[
        "dagger",
        {"id": "dagger", "name": "Vég", "magic": 1},
        {"id": "spear", "name": "Nyárs"},
    ],
    notes="First line\n\n  second line",
    hm={"initiative": 2},
    orders=[
        {"do": "flee", "when": {"hp_left": {"at_most": 25}}},
        {"tactics": {"offensive": 2}, "target": "weakest"},
    ],
)
# A field, what is typed into it, and the one key that it then changes.
CHANGES = [
    ("notes", "a\r\nb", "notes", "a\nb"),
    ("size", "5", "size", 5),
    ("reroll_at", "7", "reroll_at", 7),
    ("wounds", "1", "wounds", 1),
    ("movement", "17", "movement", 17),
    ("name", "Új név", "name", "Új név"),
]


class Form(HTMLParser):
    """What a browser would post."""

    def __init__(self, page):
        super().__init__()
        self.values, self.within = {}, None
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        own = dict(attributes)
        if tag in ("select", "textarea"):
            self.within = tag, own["name"]
        elif tag == "option" and self.within:
            if "selected" in own or self.within[1] not in self.values:
                self.values[self.within[1]] = own["value"]
        elif tag == "input" and "name" in own and own.get("type") != "file":
            ticks = own.get("type") in ("checkbox", "radio")
            self.values |= (
                {own["name"]: own.get("value") or ""} if "checked" in own or not ticks else {}
            )

    def handle_data(self, data):
        if self.within and self.within[0] == "textarea":
            self.values[self.within[1]] = data

    def handle_endtag(self, tag):
        self.within = None if tag in ("select", "textarea") else self.within


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = InProcess(tmp_path_factory.mktemp("editor")).start()
    yield server
    server.stop()


def opened(campaign, id_, language="en"):
    query = {"id": id_, "lang": language}
    return Form(ok(campaign.server.http.get(f"{campaign.url}/editor", params=query)).text).values


def send(campaign, form, path="/editor"):
    return campaign.server.http.post(campaign.url + path, data=form, headers={"hx-request": "true"})


def characters(edition):
    for seed in range(5):
        fight = random_fight(random.Random(seed), edition, {})
        for who in (who for who in fight if not who.members):
            yield describe(fight.rules, who) | {"name": f"{who.name}, {seed}"}
    yield from ({"stock": id_} for id_ in catalogue.opponents(edition))
    yield DAGGERS
    if edition == "2026":
        yield json.loads((EXAMPLES / "characters" / "reka.json").read_bytes())


@pytest.mark.parametrize("edition", EDITIONS)
def test_saving_changes_nothing_but_the_field_that_was_changed(server, edition):
    campaign, rng = server.campaign(edition=edition), random.Random(1)
    for keys in characters(edition):
        (before,) = campaign.call("POST", "/characters", role="party", characters=[keys])[
            "characters"
        ]
        form, path = (
            opened(campaign, before["id"], rng.choice(["en", "hu"])),
            f"/characters/{before['id']}",
        )
        # Without `before`, every field counts as changed and is built anew from the form.
        for sent in (form, form | {"before": "{}"}):
            ok(send(campaign, sent))
            assert campaign.call("GET", path)["keys"] == before["keys"]
        field, typed, key, value = rng.choice(CHANGES)
        ok(send(campaign, form | {field: typed}))
        assert campaign.call("GET", path)["keys"] == before["keys"] | {key: value}
        campaign.call("DELETE", path)


@pytest.fixture
def knife(server):
    campaign = server.campaign([DAGGERS | {"skills": {"sword": 8}}])
    return campaign, opened(campaign, campaign.character("Kés")["id"])


def test_each_carried_weapon_is_a_thing_of_its_own(knife):
    campaign, form = knife
    ok(send(campaign, form | {"weapons.0.quality": "1", "hm.attack": "3"}))
    keys = campaign.character("Kés")["keys"]
    assert keys["weapons"] == [{"id": "dagger", "quality": 1}, *DAGGERS["weapons"][1:]]
    assert all(keys[key] == DAGGERS[key] for key in ("weapon", "off_hand", "notes"))
    assert keys["hm"] == {"attack": 3, "initiative": 2}


def test_picking_a_skill_that_they_have_keeps_its_level(knife):
    campaign, form = knife
    again = Form(
        ok(send(campaign, form | {"change": "add:skills:sword"}, "/editor/redraw")).text
    ).values
    assert (again["skills.0.rank"], "skills.1.rank" in again) == ("8", False)


@pytest.mark.parametrize(
    ("typed", "field"),
    [
        ({"orders.0.fact": ""}, "orders.0.fact"),
        ({"orders.0.at_most": "sok"}, "orders.0.at_most"),
        ({"armour.pieces.helmet": "yes"}, "armour"),
        ({"spells.0.heal": "3"}, "spells.0.name"),
        ({"other.0.rank": "3"}, "other.0.id"),
    ],
)
def test_what_cannot_be_stored_as_typed_is_refused_beside_its_field(knife, typed, field):
    campaign, form = knife
    faults = send(campaign, form | typed, "/editor?lang=hu").json()
    assert [fault["fields"][0] for fault in faults] == [field]
    assert "name" not in faults[0]["text"]


def test_the_sheet_says_where_the_official_app_differs_from_the_list(server):
    saves = json.loads((DATA / "backup.json").read_bytes())
    campaign, explained = server.campaign([saves], edition="2026"), 0
    for each in campaign.view["party"]:
        page = ok(send(campaign, opened(campaign, each["id"]), "/editor/sheet")).text
        if f"TÉ <b>{each['figures']['attack']}</b>".replace("-", "−") not in page:
            explained += 1
            assert f"rulebook&#39;s {each['figures']['attack']}." in page
    assert explained
