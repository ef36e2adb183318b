"""Who may see and do what."""

import json
import pkgutil
import re
from importlib import import_module
from pathlib import Path

import pytest
from table.serving import Seat, hero, ok

import szilank.web
from support import EDITIONS, block
from szilank.web import network

MODULES = pkgutil.walk_packages(szilank.web.__path__, "szilank.web.")
ROUTERS = [getattr(import_module(module.name), "router", None) for module in MODULES]
ROUTES = [(*r.methods, r.path) for router in ROUTERS if router for r in router.routes]
OPEN_TO_PLAYERS = {
    *(
        "/t/{token}",
        "/t/{token}/board",
        "/t/{token}/stream",
        "/api/seat",
        "",
        "/board",
        "/stream",
        "/log",
        "/log.md",
        "/sheet",
        "/legal",
    ),
    *("/menu", "/tactics", "/manoeuvres", "/form", "/preview", "/do", "/die", "/cancel"),
    *("/commands", "/dice", "/settings", "/reroll", "/take-back"),
}
# Wear and wounds move the enemy's figures, but not out of these hundreds.
ENEMY = {"initiative": 4450, "attack": 7750, "defence": 8850, "hp": 6650, "damage": -20}
SECRET = re.compile(r"(?<![\w-])(44|55|66|77|88)\d\d(?!\w)|Lappang|Árnyak|Titkos")


def ambushed(server, edition):
    party = [hero("Hős", edition, attack=9000, hp=3000), hero("Társ", edition, hp=3000)]
    lurker = block("Lappangó", edition, hidden=True, damage=-20)
    sides = {
        "Blue": party,
        "Red": [block("Ogre", edition, **ENEMY), lurker],
        "Árnyak": block("Lappangó árny", edition, hidden=True),
    }
    gm = server.open(encounter={"edition": edition, "sides": sides})
    return gm, gm.player("Hős")


def call(seat, method, route, name, state):
    """Each route ignores what it has no use for, and an empty JSON body applies nothing."""
    path = route.format(
        token=seat.token, fight=seat.id, campaign=1, character=1, encounter=1, item=1, kind="feats"
    )
    actor = "Ogre" if name == "Hős" else "Hős"
    draft = json.dumps({"command": "attack", "actor": actor, "target": name})
    query = {"name": name, "target": name, "do": draft}
    body = {"json": {}} if path.startswith("/api") else {"data": {"do": draft, "state": state}}
    headers = {"authorization": f"Bearer {seat.token}"}
    with seat.server.http.stream(method, path, params=query, headers=headers, **body) as reply:
        if reply.is_success and path.endswith("/stream"):
            return reply.status_code, next_state(reply.iter_lines())
        return reply.status_code, reply.read().decode()


def next_state(lines):
    return next(line for line in lines if line.startswith("data:")).removeprefix("data: ")


def everything(player, name):
    """All that the player gets by asking about `name`, with no step applied."""
    replies = {route: call(player, *route, name, "stale") for route in ROUTES}
    own = json.dumps({"command": "delay", "actor": "Hős"})
    replies["own form"] = 200, player.page("/form", do=own).text
    replies["own manoeuvres"] = 200, player.page("/manoeuvres", name="Hős", target=name).text
    return replies


def assert_no_secret(player):
    for name in ("Hős", "Ogre"):
        for route, (status, text) in everything(player, name).items():
            assert status < 500, route
            assert not (found := SECRET.search(text.replace(player.token, ""))), (route, found)


@pytest.mark.parametrize("edition", EDITIONS)
def test_no_route_tells_a_player_an_enemy_figure_or_a_hidden_name(server, edition):
    gm, player = ambushed(server, edition)
    gm.do("modify", target="Hős", stat="damage", amount=1, rounds=9, turn_of="Lappangó")
    gm.do("modify", target="Ogre", stat="attack", amount=1, label="Titkos")
    gm.do("modify", target="Ogre", stat="check", amount=5550)
    gm.do("roll-initiative")
    for name, total in (("Lappangó", 900), ("Lappangó árny", 800), ("Hős", 700)):
        gm.do("set-initiative", target=name, total=total)
    gm.do("attack", actor="Ogre", target="Társ")
    gm.do("attack", actor="Lappangó", target="Ogre")
    gm.do("free-act", actor="Lappangó árny", note="Titkos")
    assert_no_secret(player)
    gm.do("pass", actor="Lappangó árny")
    gm.do("remove", target="Lappangó árny")
    assert_no_secret(player)
    player.do("attack", actor="Hős", target="Ogre")
    gm.do("check", target="Hős", attribute="dexterity", against="Ogre")
    gm.settings(all_typed=True)
    gm.do("check", target="Lappangó", attribute="dexterity")
    assert_no_secret(player)
    assert len(SECRET.findall(gm.page().text)) > 10


def test_asking_about_a_hidden_name_is_like_asking_about_nobody(server):
    gm, player = ambushed(server, "classic")
    gm.do("roll-initiative")
    hidden, nobody = (repr(everything(player, name)) for name in ("Lappangó", "Senki"))
    assert hidden.replace("Lappangó", "Senki") == nobody


def test_a_hidden_turn_changes_nothing_that_a_player_receives(server):
    gm, player = ambushed(server, "classic")
    gm.do("roll-initiative")
    gm.do("set-initiative", target="Lappangó", total=50)
    assert gm.do("pass", actor="Ogre")["order"][0] == "Lappangó"
    before = everything(player, "Hős")
    with player.stream() as reply:
        next_state(lines := reply.iter_lines())
        gm.do("attack", 2, actor="Lappangó", target="Ogre")
        gm.do("move", actor="Lappangó", metres=1, direction="aside")
        assert everything(player, "Hős") == before
        unchanged = player.view["state"]
        gm.do("hide", target="Lappangó", hidden=False)
        while (state := next_state(lines)) == unchanged:  # on a slow machine a heartbeat repeats it
            pass
        assert state == player.view["state"]


def test_the_other_routes_are_the_game_masters(server):
    gm, player = ambushed(server, "classic")
    before, stranger = gm.view, Seat(server, gm.id, "no-such-token")
    elsewhere = Seat(server, gm.id, ambushed(server, "classic")[1].token)
    assert len(ROUTES) > 40
    for method, route in ROUTES:
        assert call(stranger, method, route, "Hős", "0")[0] == 401, route
        if "{fight}" in route:
            assert call(elsewhere, method, route, "Hős", "0")[0] == 403, route
        if method == "DELETE" or route.rpartition("{fight}")[2] not in OPEN_TO_PLAYERS:
            assert call(player, method, route, "Hős", player.view["state"])[0] == 403, route
    assert gm.view == before


def test_a_player_acts_only_for_their_own_character(server):
    gm = server.fight([hero("A"), hero("B")], block("Ork"))
    gm.do("roll-initiative", 20, 10, 1)
    first, second, before = gm.player("A"), gm.player("B"), gm.view
    for reply in (
        second.attempt("pass", actor="A"),
        second.attempt("pass", actor="Ork"),
        first.attempt("hurt", target="Ork", hp=9),
        first.attempt("roll-initiative"),
        first.attempt("attack", actor="A", target="Ork", answered=False),
        first.post("/undo"),
        first.api("PATCH", "/settings", json={"typed": {"B": True}}),
        first.api("PATCH", "/settings", json={"auto": True}),
    ):
        assert reply.status_code == 403
    assert second.attempt("pass", actor="B").json()["rule"] == "not-your-turn"
    assert gm.view == before
    assert first.do("pass", actor="A")["order"][0] == "B"


def test_a_player_types_their_own_dice_and_cannot_take_a_roll_back(server):
    gm = server.fight([hero("A"), hero("B")], block("Ork"))
    gm.do("roll-initiative", 20, 10, 1)
    player = gm.player("A")
    player.settings(typed={"A": True})
    assert player.do("attack", actor="A", target="Ork")["waiting"]["may_cancel"]
    assert gm.player("B").post("/dice", face=1).status_code == 409
    assert "cannot show 101" in player.post("/dice", face=101).text
    assert player.step("/dice", face=95)["waiting"]["die"]["purpose"] == "damage"
    assert player.post("/cancel").status_code == 403
    assert gm.step("/undo")["waiting"] is None


def test_a_seat_is_empty_once_its_character_has_left(server):
    gm = server.fight([hero("A"), hero("B")], block("Ork"))
    player = gm.player("A")
    gm.do("remove", target="A")
    assert "The game master&#39;s move" in ok(player.page()).text
    assert player.page("/sheet", name="A").status_code == 403


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "table.invalid"},
        {"host": "127.0.0.1.table.invalid"},
        {"host": "[::"},
        {"origin": "http://table.invalid"},
        {"origin": "http://127.0.0.1:1"},
        {"origin": "null"},
    ],
    ids=str,
)
def test_a_foreign_host_or_origin_is_refused(server, headers):
    gm = server.open(example="duel")
    assert gm.api("DELETE", headers=headers).status_code == 403
    assert server.http.get(gm.url, headers=headers).status_code == 403
    assert gm.api("GET", headers={"origin": server.root}).status_code == 200


def test_it_listens_on_loopback_only(server):
    if not (sockets := Path("/proc/net/tcp")).exists():
        pytest.skip("This reads Linux's list of sockets.")
    listening = re.findall(rf": (\w+):{server.port:04X} \S+ 0A ", sockets.read_text())
    assert listening == ["0100007F"]


def test_lan_opens_the_socket_to_the_network():
    with network.listen(0, lan=True) as listener:
        assert listener.getsockname()[0] == "0.0.0.0"
