"""A hidden combatant who is never revealed changes nothing that a player can fetch."""

import random
import re

import pytest
from table.serving import hero, ok

from support import block


def twins(server, rng, edition):
    """The same fight with and without the hidden one. Every die is typed, so both roll alike."""

    def some(name, make, **keys):
        return make(
            name, edition, initiative=rng.randint(0, 30), line=rng.choice(("front", "back")), **keys
        )

    blue = [some("Ilka", hero, feats={"cleave": 1}, attack=140), some("Tas", hero)]
    red = [some("Ork", block, count=3, hp=4)]
    lurker = some("Ork", block, hidden=True, count=1)
    sides = {"Blue": blue, "Red": red}
    with_it = rng.choice((sides | {"Red": [*red, lurker]}, sides | {"Lurkers": [lurker]}))
    gms = [
        server.open(
            encounter={"edition": edition, "sides": each, "title": "T"},
            settings={"initiative.roll": "individual"},
        )
        for each in (sides, with_it)
    ]
    for gm in gms:
        gm.settings(all_typed=True)
    return gms


def finish(gm, step):
    """A die shows a face that hangs only on the step, on whose it is and on what it is for."""
    while waiting := gm.view["waiting"]:
        die = waiting["die"]
        gm.step("/dice", face=random.Random(f"{step} {die}").randint(1, die["sides"]))


def fetched(player):
    """Everything, without the ids and tokens that tell any two fights apart."""
    texts = [
        ok(player.api("GET", path, params={"name": "Ilka"})).text
        for path in ("", "/legal", "/sheet", "/log")
    ]
    texts += [
        ok(player.page(path, name="Ilka")).text
        for path in ("/board", "/log", "/menu", "/tactics", "/manoeuvres")
    ]
    with player.stream() as stream:
        texts.append(next(line for line in stream.iter_lines() if line.startswith("data")))
    plain = (text.replace(player.token, "").replace(player.view["state"], "") for text in texts)
    return [re.sub(rf'(fights/|"id":){player.id}\b', "", text) for text in plain]


@pytest.mark.parametrize("seed", range(4))
def test_a_player_fetches_the_same_with_and_without_a_hidden_combatant(server, seed):
    rng = random.Random(seed)
    plain, secret = twins(server, rng, ("classic", "2026")[seed % 2])
    players, compared = [gm.player("Ilka") for gm in (plain, secret)], 0
    for step in range(14):
        if secret.view["order"][:1] == ["Ork 4"]:
            view = players[1].view
            assert (view["paused"], view["order"]) == (True, [])
            assert "The game master&#39;s move" in players[1].page().text
            secret.do("pass", actor="Ork 4")
        if plain.view["phase"] == "over":
            assert players[1].view["paused"]
            break
        assert fetched(players[1]) == fetched(players[0])
        compared += 1
        if order := plain.view["order"]:
            legal = [each["command"] for each in plain.get("/legal", name=order[0])]
            command = rng.choice([c for c in legal if c["command"] in ("attack", "move", "pass")])
        else:
            command = {"command": "roll-initiative"}
        for gm in (plain, secret):
            gm.step("/commands", command=command)
            finish(gm, step)
    assert compared > 3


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
