"""A campaign through the JSON API: the party lasts, and so do its seats."""

import json
import random
import threading
from contextlib import suppress

import httpx
import pytest
from table.serving import Campaign, Seat, ok

import szilank
from support import block
from szilank.formats.encounter import EXAMPLES
from szilank.session.campaign.campaign import overrides_of, rules_of
from szilank.storage.campaigns import CampaignMeta, HouseRule

PARTY = [block("Ilka"), block("Tas")]
REKA = json.loads((EXAMPLES / "characters" / "reka.json").read_text("utf-8"))


def keys(card):
    return [effect["key"] for effect in card["marks"]]


def with_orks(gm, count=1):
    gm.step("/combatants", side="Orkok", combatants=[block("Ork", gm.view["edition"], count=count)])
    return gm


@pytest.fixture(params=["campaign", "quick fight"])
def gm(request, server):
    if request.param == "campaign":
        return with_orks(server.campaign(PARTY).fight())
    return server.fight(PARTY, block("Ork"))


def test_wounds_and_lasting_statuses_come_along_and_nothing_else(gm):
    gm.do("declare", actor="Ilka", tactics={"offensive": 5})
    gm.do("hurt", target="Ilka", hp=6, defence=15)
    gm.do("set-defence", target="Tas", defence=120)
    for key in ("status.broken-arm", "status.netted", "situation.prone"):
        gm.do("impose", target="Tas", key=key)
    gm.do("modify", target="Ilka", stat="attack", amount=5)
    after = gm.next(rest=0)
    ilka, tas = after.card("Ilka"), after.card("Tas")
    assert (after.names(), after.view["round"]) == (["Ilka", "Tas"], 0)
    assert (ilka["hp"], ilka["defence"], keys(ilka)) == (14, 135, [])
    assert (keys(tas), tas["defence"]) == (["status.broken-arm"], tas["fresh_defence"])


def test_a_rest_heals_as_the_rules_say(server):
    """2026: 2 ÉP a day, and 4 in bed."""
    gm = server.campaign([block("Ilka", "2026", wounds=10)], edition="2026").fight()
    rested = gm.next(rest=48)
    assert (
        rested.card("Ilka")["wounds"],
        rested.next(rest=24, in_bed=True).card("Ilka")["wounds"],
    ) == (6, 2)


def test_the_dead_stay_behind(gm):
    gm.do("edit", target="Tas", changes={"undead": True})
    gm.do("hurt", target="Tas", hp=99)
    assert gm.next().names() == ["Ilka"]


def test_a_seat_follows_a_new_name_and_the_next_fight_until_it_is_renewed(gm):
    token = gm.player("Ilka").token
    ok(
        gm.api(
            "POST",
            "/commands",
            json={
                "command": "edit",
                "target": "Ilka",
                "changes": {"name": "Ilona", "defence": 158},
            },
        )
    )
    after = gm.next()
    seat = gm.server.api("GET", "/seat", token).json()
    assert (seat["fight"], seat["name"]) == (after.id, "Ilona")
    assert Seat(gm.server, after.id, token).card("Ilona")["defence"] == 158
    assert Seat(gm.server, gm.id, token).api("GET").status_code == 403
    new = ok(after.api("POST", "/seats/renew", json={"name": "Ilona"})).json()["token"]
    assert [gm.server.api("GET", "/seat", each).status_code for each in (token, new)] == [401, 200]


def test_a_seat_holds_several_characters(gm):
    old = gm.player("Tas")
    ok(gm.api("POST", "/seats/share", json={"names": ["Ilka", "Tas"]}))
    player = gm.player("Ilka")
    assert (old.api("GET").status_code, gm.player("Tas").token) == (401, player.token)
    for name in ("Ilka", "Tas"):
        player.do("declare", actor=name, tactics={"offensive": 1})
    assert [row["name"] for row in player.view["combatants"] if row["figures"]] == ["Ilka", "Tas"]
    ok(gm.api("POST", "/seats/share", json={"names": ["Ilka"]}))
    assert player.attempt("declare", actor="Tas").status_code == 403


def test_an_edit_is_one_step_that_only_the_game_master_may_take(gm):
    edit = {"target": "Ilka", "changes": {"VÉ": 158, "side": "Orkok", "npc": True}}
    assert gm.player("Ilka").attempt("edit", **edit).status_code == 403
    gm.do("edit", **edit)
    assert (gm.card("Ilka")["fresh_defence"], [s["name"] for s in gm.get("/seats")]) == (
        158,
        ["Tas"],
    )
    gm.step("/undo")
    assert gm.card("Ilka")["fresh_defence"] == 150
    for wrong in (
        {"defence": "16O"},
        {"name": "Tas"},
        {"count": 2},
        {"file": "a.yaml"},
        {"wounds": 99},
    ):
        assert gm.attempt("edit", target="Ilka", changes=wrong).status_code == 422


def test_before_the_first_roll_a_freed_name_is_free(gm):
    gm.do("remove", target="Ork")
    assert with_orks(gm).names()[-1] == "Ork"


def test_what_a_fight_does_shows_in_the_campaign_and_an_undo_takes_it_back(server):
    campaign = server.campaign(PARTY)
    gm = campaign.fight()
    gm.step("/combatants", side=gm.view["combatants"][0]["side"], combatants=[block("Új")])
    ok(campaign.edit("Ilka", hp=30))
    assert (campaign.names(), gm.card("Ilka")["hp"]) == (["Ilka", "Tas", "Új"], 30)
    for _ in range(2):
        gm.step("/undo")
    assert (campaign.names(), campaign.character("Ilka")["keys"]["hp"]) == (["Ilka", "Tas"], 20)


def test_one_who_leaves_a_fight_keeps_their_wounds(server):
    campaign = server.campaign(PARTY)
    gm = with_orks(campaign.fight())
    gm.do("hurt", target="Tas", hp=4)
    gm.do("remove", target="Tas")
    assert gm.next().card("Tas")["wounds"] == 4


def test_a_namesake_is_never_overwritten_unasked_and_a_newer_save_keeps_wounds_and_seat(server):
    campaign = server.campaign([REKA], edition="2026")
    token = campaign.token("Réka")
    ok(campaign.edit("Réka", wounds=7))
    before, newer = (
        campaign.character("Réka"),
        {"role": "party", "characters": [REKA | {"HM_TÉ": 11}]},
    )
    assert campaign.api("POST", "/characters", **newer).status_code == 422
    assert campaign.character("Réka") == before
    campaign.call("POST", "/characters", **newer, update=True)
    after = campaign.character("Réka")["figures"]
    assert (
        after["attack"] - before["figures"]["attack"],
        after["wounds"],
        campaign.token("Réka"),
    ) == (2, 7, token)


def test_passing_states_of_a_save_stay_behind(server):
    session = REKA["session"] | {
        "aktív_taktikák": [{"név": "Támadó", "fok": 2}],
        "aktív_státuszok": ["Félelem (1)"],
    }
    campaign = server.campaign([REKA | {"session": session}], edition="2026")
    assert {"tactics", "statuses"}.isdisjoint(campaign.character("Réka")["keys"])


def test_the_role_is_chosen_and_can_be_changed_and_a_files_npc_mark_stays(server):
    campaign = server.campaign([REKA | {"jk": False}], [block("Ork", "2026")], edition="2026")
    assert (campaign.character("Réka")["npc"], campaign.call("GET", "/seats")) == (True, [])
    ok(campaign.edit("Ork", "party"))
    assert (campaign.names(), [s["name"] for s in campaign.call("GET", "/seats")]) == (
        ["Ork", "Réka"],
        ["Ork"],
    )
    assert campaign.fight().next().names() == ["Ork", "Réka"]


@pytest.fixture
def prepared(server):
    rules = {"weapons": {"fokos": {"name": "Fokos", "style": "crush", "damage": 3}}}
    party = [block("Ilka", weapon="fokos"), block("Tas")]
    campaign = server.campaign(
        party,
        [block("Vezér", tactics={"offensive": 2})],
        house_rules=[rules],
        settings={"initiative.roll": "once"},
    )
    opponents = [
        {"id": campaign.character("Vezér")["id"], "hidden": True},
        {"stock": "wolf", "count": 2},
    ]
    body = {
        "title": "Les",
        "distance": 12,
        "opponents": opponents,
        "absent": [campaign.character("Tas")["id"]],
    }
    return campaign, campaign.call("POST", "/encounters", **body)["id"]


def test_a_prepared_encounter_is_the_same_at_the_table_and_as_a_file(prepared, tmp_path):
    campaign, id_ = prepared
    (path := tmp_path / "les.yaml").write_bytes(
        ok(campaign.api("GET", f"/encounters/{id_}/yaml")).content
    )
    from_file, gm = szilank.load_encounter(path).fight, campaign.fight(encounter=id_)
    played = szilank.read_fight(gm.get("/export")["steps"][0])
    assert (gm.names(), gm.view["title"]) == (["Ilka", "Wolf 1", "Wolf 2", "Vezér"], "Les")
    assert (from_file.distance, from_file.rules.initiative.roll) == (12, "once")
    for one, other in ((from_file[who.name], who) for who in played):
        assert (one.character, one.stance, one.hidden) == (
            other.character,
            other.stance,
            other.hidden,
        )
    path.write_bytes(
        ok(campaign.api("GET", f"/characters/{campaign.character('Ilka')['id']}/yaml")).content
    )
    assert szilank.sheet(szilank.load_characters(path).fight, "Ilka").weapon_id == "fokos"


def test_each_change_can_be_undone_even_after_a_restart(own_server):
    campaign = own_server.campaign(PARTY, [block("Ork")])
    ork, views = campaign.character("Ork")["id"], [campaign.view]
    for change in (
        lambda: campaign.api("POST", "/encounters", title="Les", opponents=[{"id": ork}]),
        lambda: campaign.edit("Ilka", name="Ilona", wounds=3),
        lambda: campaign.api("DELETE", f"/characters/{ork}"),
        lambda: campaign.api("PATCH", name="Más", settings={"battle": True}),
        lambda: campaign.api("POST", "/break", rest=240),
    ):
        ok(change())
        assert campaign.view != views[-1]
        views.append(campaign.view)
    own_server.restart()
    assert [campaign.call("POST", "/undo") | {"redo": None} for _ in views[1:]] == views[-2::-1]
    assert [campaign.call("POST", "/redo") | {"redo": None} for _ in views[1:]] == views[1:]


def test_rules_that_a_character_needs_cannot_be_dropped(prepared):
    assert "lack: fokos" in prepared[0].api("PATCH", house_rules=[]).text


def test_a_campaign_exports_as_one_file_and_imports_whole(prepared):
    (campaign, id_), server = prepared, prepared[0].server
    first = campaign.fight(encounter=id_)
    first.do("hurt", target="Ilka", hp=3)
    first.next().do("hurt", target="Tas", hp=2)
    campaign.call("POST", "/seats/share", names=["Ilka", "Tas"])
    file = ok(server.http.get(f"{campaign.url}/export")).content
    copy = Campaign(
        server,
        int(
            ok(server.lobby({"file": ("k.json.gz", file)}))
            .headers["hx-redirect"]
            .rpartition("/")[2]
        ),
    )
    exported = campaign.call("GET", "/export")
    assert copy.view["settings"]["name"] != campaign.view["settings"]["name"]
    copy.call("PATCH", name=campaign.view["settings"]["name"])
    assert copy.call("GET", "/export") == exported
    assert [each["figures"]["wounds"] for each in copy.view["party"]] == [3, 2]
    assert copy.token("Ilka") == copy.token("Tas") != campaign.token("Ilka")
    before = server.api("GET", "/campaigns").json()
    exported["fights"][-1]["steps"].pop()
    assert server.api("POST", "/campaigns", json={"exported": exported}).status_code == 422
    assert server.api("GET", "/campaigns").json() == before


def test_deleting_a_campaign_takes_its_fights_and_seats_along(server):
    campaign = server.campaign(PARTY)
    gm, token = campaign.fight(), campaign.token("Ilka")
    campaign.call("DELETE")
    assert [
        reply.status_code
        for reply in (campaign.api("GET"), gm.api("GET"), server.api("GET", "/seat", token))
    ] == [404, 404, 401]


def test_kill_9_loses_no_acknowledged_change(own_server):
    campaign, rng, hp = own_server.campaign(PARTY), random.Random(3), 20
    path = f"/characters/{campaign.character('Ilka')['id']}"
    for _ in range(3):
        threading.Timer(rng.uniform(0.1, 0.5), own_server.process.kill).start()
        with suppress(httpx.TransportError):
            while True:
                hp = campaign.call("PATCH", path, changes={"hp": hp + 1})["keys"]["hp"]
                campaign.call("POST", "/fights" if hp % 3 else "/break")
        own_server.restart()
        assert campaign.character("Ilka")["keys"]["hp"] - hp in (0, 1)
        assert campaign.names() == ["Ilka", "Tas"]


def test_a_full_disk_changes_nothing(own_server):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("Only Linux can limit the files of another process.")
    campaign = own_server.campaign(PARTY, [block("Ork")])
    gm, token = campaign.fight(), campaign.token("Ilka")
    gm.do("hurt", target="Ilka", hp=3)
    ok(campaign.edit("Ork", hp=9))
    before, pid = campaign.view, own_server.process.pid
    usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (1000, usual[1]))
    for reply in (
        campaign.edit("Ork", hp=5),
        campaign.edit("Ilka", hp=50),
        campaign.api("POST", "/undo"),
        campaign.api("POST", "/break"),
        campaign.api("POST", "/seats/renew", name="Ilka"),
        gm.api("POST", "/next"),
        campaign.api("DELETE"),
    ):
        assert (reply.status_code, campaign.view) == (507, before)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)
    assert (gm.next().card("Ilka")["wounds"], campaign.token("Ilka")) == (3, token)


def test_a_stored_house_rule_that_could_never_work_still_opens():
    dead = "statuses: {rage: {effects: [{stat: damage, add: 1, when: {die: 50}}]}}"
    meta = CampaignMeta("Régi", "classic", {}, (HouseRule("rage.yaml", dead),))
    assert "rage" in rules_of(meta).statuses
    with pytest.raises(szilank.InputError, match="could never work"):
        overrides_of(meta).rules_alone()
