"""Whatever is done to a campaign, in any order, it holds what a simple model of it holds."""

import tempfile
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule
from table.in_process import InProcess
from table.serving import Seat, ok

from support import block

ANY = st.integers(0, 99)
FIELDS = st.sampled_from(["attack", "defence", "notes", "name"])


@dataclass
class Person:
    role: str
    keys: dict
    wounds: int = 0
    binned: bool = False


@dataclass
class Played:
    id: int
    healed: dict
    hurt: dict = field(default_factory=dict)
    binned: bool = False


def one_of(things, n):
    things = list(things)
    return things[n % len(things)] if things else None


class CampaignModel(RuleBasedStateMachine):
    """Each change on the campaign's page is a function that takes 1 to do it, and −1 to undo it."""

    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.server = InProcess(Path(self.folder.name)).start()
        self.campaign, self.fresh = self.server.campaign(), count(61)
        self.people, self.fights, self.done, self.undone = {}, [], [], []
        for npc in (False, True):
            self.add("party", npc)

    def teardown(self):
        self.server.stop()
        self.folder.cleanup()

    def present(self, role=None):
        return {i: p for i, p in self.people.items() if not p.binned and role in (None, p.role)}

    def gm(self):
        return Seat(self.server, id_) if (id_ := self.campaign.view["fight"]) else None

    def fighting(self, n):
        gm = self.gm()
        names = gm.names() if gm else []
        return gm, one_of((i for i, p in self.present().items() if p.keys["name"] in names), n)

    def did(self, change):
        change(1)
        self.done, self.undone = [*self.done, change], []

    def wound(self, amounts, sign):
        for id_, person in self.present().items():
            person.wounds = max(0, person.wounds + sign * amounts.get(id_, 0))

    def sheet(self, npc):
        name = f"Hero{next(self.fresh)}"
        return {"name": name, "npc": npc, "attack": 60, "defence": 150, "notes": "a\nb"}

    def new_value(self, key):
        n = next(self.fresh)
        return f"Hero{n}" if key in ("name", "notes") else n

    def binning(self, person, binned):
        return lambda way: setattr(person, "binned", binned == (way > 0))

    @rule(role=st.sampled_from(["party", "opponent"]), npc=st.booleans())
    def add(self, role, npc):
        keys = self.sheet(npc)
        added = self.campaign.call(
            "POST", "/characters", role=role, characters=[keys | {"hp": 900}]
        )
        self.people[added["characters"][0]["id"]] = person = Person(role, keys)
        self.did(self.binning(person, False))

    @rule(n=ANY, key=FIELDS)
    def edit(self, n, key):
        if id_ := one_of(self.present(), n):
            person, new = self.people[id_], self.new_value(key)
            values = {1: new, -1: person.keys[key]}
            self.campaign.call("PATCH", f"/characters/{id_}", changes={key: new})
            self.did(lambda way: person.binned or person.keys.update({key: values[way]}))

    @rule(n=ANY)
    def delete(self, n):
        if id_ := one_of(self.present(), n):
            self.campaign.call("DELETE", f"/characters/{id_}")
            self.did(self.binning(self.people[id_], True))

    @rule(n=ANY)
    def restore(self, n):
        if id_ := one_of((i for i, p in self.people.items() if p.binned), n):
            self.campaign.call("POST", f"/bin/{id_}/restore")
            self.did(self.binning(self.people[id_], False))

    @precondition(lambda self: self.done)
    @rule()
    def undo(self):
        self.campaign.call("POST", "/undo")
        self.undone.append(self.done.pop())
        self.undone[-1](-1)

    @precondition(lambda self: self.undone)
    @rule()
    def redo(self):
        self.campaign.call("POST", "/redo")
        self.done.append(self.undone.pop())
        self.done[-1](1)

    def healing(self, days):
        """Classic: an ÉP a day."""
        return {id_: min(days, person.wounds) for id_, person in self.present("party").items()}

    @rule(days=st.integers(0, 2))
    def rest(self, days):
        healed, was_fighting = self.healing(days), self.gm()
        self.campaign.call("POST", "/break", rest=24 * days)
        if was_fighting or any(healed.values()):
            self.did(lambda way: self.wound(healed, -way))

    @rule(days=st.integers(0, 2), from_the_fight=st.booleans())
    def next_fight(self, days, from_the_fight):
        healed, last = self.healing(days), from_the_fight and self.gm()
        gm = last.next(rest=24 * days) if last else self.campaign.fight(rest=24 * days)
        self.wound(healed, -1)
        self.fights.append(Played(gm.id, healed))
        assert sorted(gm.names()) == sorted(p.keys["name"] for p in self.present("party").values())
        gm.step("/combatants", side="Foes", combatants=[block("Ork", npc=False)], role="opponent")

    @rule(n=ANY, points=st.integers(1, 3))
    def be_hurt(self, n, points):
        gm, id_ = self.fighting(n)
        if id_:
            gm.do("hurt", target=self.people[id_].keys["name"], hp=points)
            hurt = next(each for each in self.fights if each.id == gm.id).hurt
            hurt[id_] = hurt.get(id_, 0) + points
            self.people[id_].wounds += points

    @rule(n=ANY, key=FIELDS, taken_back=st.booleans())
    def edit_in_the_fight(self, n, key, taken_back):
        gm, id_ = self.fighting(n)
        if id_ and gm.view["phase"] != "over":
            keys, new = self.people[id_].keys, self.new_value(key)
            gm.do("edit", target=keys["name"], changes={key: new})
            if taken_back and key == "name":
                gm.step("/undo")
            else:
                keys[key] = new

    @rule(npc=st.booleans(), taken_back=st.booleans())
    def join_the_party_in_the_fight(self, npc, taken_back):
        if gm := self.gm():
            keys = self.sheet(npc)
            gm.step("/combatants", side="Party", combatants=[keys | {"hp": 900}])
            self.people[self.campaign.character(keys["name"])["id"]] = Person(
                "party", keys, 0, taken_back
            )
            if taken_back:
                gm.step("/undo")

    @rule(n=ANY)
    def leave_the_fight(self, n):
        gm, id_ = self.fighting(n)
        if id_:
            gm.do("remove", target=self.people[id_].keys["name"])

    @rule()
    def win(self):
        if (gm := self.gm()) and "Ork" in gm.names() and gm.card("Ork")["state"] == "fighting":
            gm.do("impose", target="Ork", key="status.surrendered")

    @precondition(lambda self: any(not each.binned for each in self.fights))
    @rule(n=ANY)
    def delete_a_fight(self, n):
        kept = [each for each in self.fights if not each.binned]
        fight, before = kept[-1 - n % min(2, len(kept))], self.present()
        wounds = {id_: person.wounds for id_, person in before.items()}
        ok(Seat(self.server, fight.id).api("DELETE"))
        if fight is kept[-1]:
            assert self.campaign.view["fight"] == (kept[-2].id if kept[1:] else None)
            self.wound(fight.hurt, -1)
            self.wound(fight.healed, 1)
        made = {id_: person.wounds - wounds[id_] for id_, person in before.items()}

        def change(way):
            fight.binned = way > 0
            if not any(each.id > fight.id and not each.binned for each in self.fights):
                self.wound(made, way)

        fight.binned, self.done, self.undone = True, [*self.done, change], []

    @rule()
    def restart(self):
        self.server.restart()

    @invariant()
    def holds_what_the_model_holds(self):
        view = self.campaign.view
        held = {
            each["id"]: Person(
                each["role"],
                {key: each["keys"][key] for key in self.people[each["id"]].keys},
                each["figures"]["wounds"],
            )
            for each in view["party"] + view["opponents"]
        }
        assert held == self.present()
        assert view["fights"] == [each.id for each in self.fights if not each.binned]
        binned = {each["id"] for each in self.campaign.call("GET", "/bin")}
        fights = {f"fight-{each.id}" for each in self.fights if each.binned}
        assert binned == self.people.keys() - held.keys() | fights


TestCampaignModel = CampaignModel.TestCase
TestCampaignModel.settings = settings(
    max_examples=12, stateful_step_count=50, derandomize=True, deadline=None, database=None
)
