"""A hidden combatant who is never revealed changes nothing that a player can fetch."""

import json
import random

import pytest
from table.in_process import InProcess
from table.serving import hero, ok

from support import block
from szilank.dice import Die

PAGES = ("", "/board", "/log", "/log.md", "/menu", "/tactics", "/manoeuvres", "/sheet")


class SameDice:
    """A face hangs only on the step, on whose the die is and on what it is for."""

    step = 0

    def roll(self, die):
        return random.Random(f"{self.step} {die}").randint(1, die.sides)


@pytest.fixture
def tables(tmp_path):
    """Two, so that the twin fights have the same id, by which the enemies choose among equals."""
    both = [InProcess(tmp_path / name).start() for name in ("plain", "secret")]
    for each in both:
        each.table.dice = SameDice()
    yield both
    for each in both:
        each.stop()


def twins(tables, rng, edition, typed):
    """The same fight with and without the hidden one."""

    def some(name, make, **keys):
        line, initiative = rng.choice(("front", "back")), rng.randint(0, 30)
        return make(name, edition, initiative=initiative, line=line, **keys)

    points = {"szilank": 1} if edition == "2026" else {}
    blue = [some("Ilka", hero, feats={"cleave": 1}, attack=140, **points), some("Tas", hero)]
    red = [some("Ork", block, count=3, hp=4)]
    lurker = some("Ork", block, hidden=True, count=1)
    sides = {"Blue": blue, "Red": red}
    with_it = rng.choice((sides | {"Red": [*red, lurker]}, sides | {"Lurkers": [lurker]}))
    gms = [
        server.open(
            encounter={"edition": edition, "sides": each, "title": "T"},
            settings={"initiative.roll": "individual"},
        )
        for server, each in zip(tables, (sides, with_it), strict=True)
    ]
    for gm in gms:
        gm.settings(all_typed=typed)
    return gms


def finish(gm, *players):
    """While a die is awaited, no page of anybody's breaks."""
    while waiting := gm.view["waiting"]:
        for player in players:
            ok(player.page("/board"))
        gm.step("/dice", face=gm.server.table.dice.roll(Die(**waiting["die"])))


def fetched(player):
    """Everything, without the tokens that tell any two tables apart."""
    own, draft = (
        {"name": "Ilka"},
        json.dumps({"command": "attack", "actor": "Ilka", "target": "Ork 4"}),
    )
    replies = [player.api("GET", path, params=own) for path in ("", "/legal", "/sheet", "/log")]
    replies += [player.page(path, **own) for path in PAGES]
    replies += [player.page("/form", do=draft), player.submit("/preview", do=draft)]
    replies += [player.submit("/do", do=draft), player.post("/reroll", name="Ilka", die=99)]
    assert all(reply.status_code < 500 for reply in replies)
    state = player.view["state"]
    return [(r.status_code, r.text.replace(player.token, "").replace(state, "")) for r in replies]


@pytest.mark.parametrize("typed", [False, True])
@pytest.mark.parametrize("seed", range(4))
def test_a_player_fetches_the_same_with_and_without_a_hidden_combatant(tables, seed, typed):
    rng = random.Random(seed)
    plain, secret = twins(tables, rng, ("classic", "2026")[seed % 2], typed)
    players, compared = [gm.player("Ilka") for gm in (plain, secret)], 0
    for step in range(14):
        for table in tables:
            table.table.dice.step = step
        if secret.view["order"][:1] == ["Ork 4"]:
            assert (players[1].view["paused"], players[1].view["order"]) == (True, [])
            secret.do("pass", actor="Ork 4")
        if plain.view["phase"] == "over":
            break
        if not typed and rng.random() < 0.3:
            secret.do("check", target="Ilka", attribute="sensitivity", against="Ork 4")
        assert fetched(players[1]) == fetched(players[0])
        compared += 1
        if (rerolls := players[0].view["rerolls"]) and rng.random() < 0.3:
            act = {"name": "Ilka", "die": rng.choice(rerolls)["at"]}
            path, seats = "/reroll", players
        elif order := plain.view["order"]:
            legal = [each["command"] for each in plain.get("/legal", name=order[0])]
            act = {
                "command": rng.choice(
                    [c for c in legal if c["command"] in ("attack", "move", "pass")]
                )
            }
            path, seats = "/commands", (plain, secret)
        else:
            path, seats, act = (
                "/commands",
                (plain, secret),
                {"command": {"command": "roll-initiative"}},
            )
        for gm, seat in zip((plain, secret), seats, strict=True):
            seat.step(path, **act)
            finish(gm, gm.player("Ilka"), gm.player("Tas"))
    assert compared > 3


def test_a_hidden_turn_looks_like_any_other_of_the_game_masters(server):
    foes = [block("Orv", hidden=True, initiative=90), block("Ork", initiative=60)]
    gm = server.fight([hero("Ilka")], foes)
    player = gm.player("Ilka")
    gm.do("roll-initiative")
    on_the_hidden_turn = player.view, player.page().text
    gm.do("pass", actor="Orv")
    assert (player.view, player.page().text) == on_the_hidden_turn


def test_a_die_that_is_awaited_on_a_hidden_turn_breaks_no_phone(server):
    gm = server.fight(
        [hero("Ilka"), hero("Tas")], [block("Orv", hidden=True, initiative=90), block("Ork")]
    )
    gm.do("roll-initiative")
    gm.settings(typed={"Ilka": True})
    gm.do("check", target="Ilka", attribute="sensitivity")
    assert "Waiting for a die from Ilka" in ok(gm.player("Tas").page()).text


def test_a_player_gets_their_turn_when_only_the_hidden_are_left(server):
    gm = server.fight([hero("Ilka", initiative=90)], [block("Orv", hidden=True)])
    gm.do("roll-initiative")
    assert "Your turn" in gm.player("Ilka").page().text
    assert gm.player("Ilka").do("pass", actor="Ilka")["paused"]


def test_a_hidden_one_who_was_prepared_first_does_not_take_the_first_number(server):
    campaign = server.campaign([hero("Ilka")], [block("Goblin")])
    goblin = campaign.character("Goblin")["id"]
    groups = [{"id": goblin, "hidden": True}, {"id": goblin}]
    encounter = campaign.call("POST", "/encounters", title="Les", opponents=groups)
    gm = campaign.fight(encounter=encounter["id"])
    assert gm.player("Ilka").names() == ["Ilka", "Goblin"]


def test_one_who_joins_in_sight_takes_the_name_of_a_hidden_one(server):
    gm = server.fight([hero("Ilka")], [block("Goblin", hidden=True)])
    gm.step("/combatants", side="Red", combatants=[block("Goblin")])
    assert gm.player("Ilka").names() == ["Ilka", "Goblin"]


def test_hiding_one_before_the_first_roll_takes_their_wound_out_of_the_log(server):
    gm = server.fight([hero("Ilka")], [block("Ork", count=3)])
    gm.do("hurt", target="Ork 1", hp=1)
    gm.do("hurt", target="Ork 3", hp=1)
    gm.do("hide", target="Ork 1")
    view = gm.player("Ilka").view
    assert [row["name"] for row in view["combatants"] if row["condition"] == "hurt"] == ["Ork 1"]
    assert [[line["text"] for line in lines] for lines in view["log"]] == [["Ork 1 is hurt."]]


def test_hiding_one_of_a_group_leaves_no_gap_in_the_numbers(server):
    gm = server.fight([hero("Ilka")], [block("Ork", count=3)])
    gm.do("hide", target="Ork 1")
    assert gm.player("Ilka").names() == ["Ilka", "Ork 1", "Ork 2"]
    gm.step("/combatants", side="Red", combatants=[block("Ork 1")])
    assert gm.player("Ilka").names() == ["Ilka", "Ork 1", "Ork 2", "Ork 3"]


def test_what_was_seen_stays_in_the_log(server):
    gm = server.fight([hero("Ilka")], [block("Ork", initiative=50), block("Farkas")])
    gm.do("roll-initiative")
    gm.do("attack", 22, actor="Ork", target="Ilka")
    gm.do("hide", target="Ork")
    player = gm.player("Ilka")
    assert ("Ork" in player.names(), "Ork misses Ilka" in player.page().text) == (False, True)


@pytest.mark.parametrize(("actor", "target"), [("Orv", "Ilka"), ("Ilka", "Orv")])
def test_an_attack_reveals(server, actor, target):
    first = {actor: {"initiative": 50}}
    gm = server.fight(
        [hero("Ilka", **first.get("Ilka", {}))], [block("Orv", hidden=True, **first.get("Orv", {}))]
    )
    gm.do("roll-initiative")
    gm.do("attack", 22, actor=actor, target=target)
    assert "Orv" in gm.player("Ilka").names()


def test_a_hidden_winner_is_not_named(server):
    gm = server.open(
        encounter={"sides": {"Blue": [hero("Ilka")], "Lurkers": [block("Orv", hidden=True)]}}
    )
    player = gm.player("Ilka")
    gm.do("hurt", 6, target="Ilka", hp=20)
    assert gm.view["winner"] == "Lurkers"
    assert (
        "Lurkers"
        not in player.page().text + player.api("GET").text + player.api("GET", "/log").text
    )


def test_one_who_is_revealed_by_attacking_takes_the_next_number(server):
    gm = server.fight([hero("Ilka")], [block("Ork", count=2), block("Ork", count=2, hidden=True)])
    gm.do("roll-initiative", 1, 2, 3, 4, 20)
    gm.do("attack", 22, actor="Ork 4", target="Ilka")
    assert sorted(gm.player("Ilka").names()) == ["Ilka", "Ork 1", "Ork 2", "Ork 3"]


def test_only_the_game_master_is_told_of_swapped_numbers(server):
    gm = server.fight([hero("Ilka")], [block("Ork", count=2), block("Ork", count=2, hidden=True)])
    [line] = gm.do("hide", target="Ork 4", hidden=False)["log"][0]
    assert line["detail"].startswith("Ork 4 and Ork 3 have swapped numbers")
    assert "Ork 4" not in gm.player("Ilka").api("GET").text
