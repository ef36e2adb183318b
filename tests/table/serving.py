"""A real table on loopback, and a seat at one of its fights."""

import json
import os
import subprocess
import sys
import time

import httpx

from support import block

# In seconds. The first forecast may have to compile its kernel.
PATIENCE = int(os.environ.get("SZILANK_PATIENCE", "180"))


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.05)
    return result


def ok(reply):
    assert reply.is_success, f"{reply.status_code} {reply.url.path}: {reply.text[:500]}"
    return reply


def hero(name, edition="classic", **changes):
    """A stat block that a player plays."""
    return block(name, edition, npc=False, **changes)


class Server:
    def __init__(self, folder, *options):
        self.folder, self.port, self.options = folder, 0, options

    def start(self, stderr=None):
        """After a stop it comes back on the same port, as open pages expect."""
        options = ["--port", str(self.port), "--data", self.folder, "--no-browser", "--json"]
        command = [sys.executable, "-m", "szilank", "serve", "--seed", "1", *options]
        command += self.options
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=stderr, text=True)
        printed = ""
        while not printed.endswith("}\n"):
            line = self.process.stdout.readline()
            assert line, "the table did not start"
            printed += line
        told = json.loads(printed)
        self.url, self.token, self.root = told["url"], told["token"], told["api"][: -len("/api")]
        self.port = httpx.URL(self.root).port
        self.http = httpx.Client(base_url=self.root, timeout=PATIENCE, trust_env=False)
        return self

    def stop(self):
        """Returns once its workers are gone too, since they hold the same output open."""
        if not self.http.is_closed:
            self.http.close()
            self.process.terminate()
            self.process.communicate(timeout=PATIENCE)

    def restart(self):
        self.stop()
        self.start()

    def api(self, method, path, token=None, **more):
        headers = {"authorization": f"Bearer {token or self.token}", **more.pop("headers", {})}
        return self.http.request(method, f"/api{path}", headers=headers, **more)

    def open(self, **body):
        return Seat(self, ok(self.api("POST", "/fights", json=body)).json()["id"])

    def fight(self, blue, red, edition="classic", **top):
        """Everybody rolls their own initiative, so that a test can put them in any order."""
        encounter = {"edition": edition, "sides": {"Blue": blue, "Red": red}, **top}
        return self.open(encounter=encounter, settings={"initiative.roll": "individual"})

    def lobby(self, files=None, **form):
        """Start a quick fight on the first page, or open a file or a link there."""
        path = "/open" if "link" in form or "file" in (files or ()) else "/fights"
        return self.http.post(
            self.url + path, data=form, files=files, headers={"hx-request": "true"}
        )

    def campaign(self, party=(), opponents=(), **body):
        created = ok(self.api("POST", "/campaigns", json={"name": "Kaland", **body}))
        campaign = Campaign(self, created.json()["id"])
        for role, characters in (("party", party), ("opponent", opponents)):
            if characters:
                campaign.call("POST", "/characters", role=role, characters=characters)
        return campaign

    def arrived(self, reply):
        """The fight that such a form has started."""
        return Seat(self, int(ok(reply).headers["hx-redirect"].rpartition("/")[2]))


class Seat:
    """Without a token, the game master's."""

    def __init__(self, server, id_, token=None):
        self.server, self.id, self.token = server, id_, token or server.token
        self.url = f"{server.root}/t/{self.token}/fights/{id_}"

    def api(self, method, path="", **more):
        return self.server.api(method, f"/fights/{self.id}{path}", self.token, **more)

    def get(self, path="", **query):
        return ok(self.api("GET", path, params=query)).json()

    @property
    def view(self):
        return self.get()

    def card(self, name):
        return next(row["figures"] for row in self.view["combatants"] if row["name"] == name)

    def player(self, name):
        token = next(seat["token"] for seat in self.get("/seats") if seat["name"] == name)
        return Seat(self.server, self.id, token)

    def post(self, path, **body):
        return self.api(
            "POST", path, json={"state": body.get("state") or self.view["state"], **body}
        )

    def step(self, path, **body):
        return ok(self.post(path, **body)).json()

    def attempt(self, command, *dice, **fields):
        return self.post("/commands", command={"command": command, **fields}, dice=dice)

    def do(self, command, *dice, **fields):
        return ok(self.attempt(command, *dice, **fields)).json()

    def settings(self, **body):
        return ok(self.api("PATCH", "/settings", json=body)).json()

    def play(self):
        """One step that takes the fight on."""
        return self.step("/play") if self.view["order"] else self.do("roll-initiative")

    def page(self, path="", **query):
        return self.server.http.get(self.url + path, params=query or None)

    def submit(self, path, files=None, **form):
        """Post as a page does."""
        form, headers = {"state": self.view["state"], **form}, {"hx-request": "true"}
        return self.server.http.post(self.url + path, data=form, files=files, headers=headers)

    def next(self, **body):
        return Seat(self.server, ok(self.api("POST", "/next", json=body)).json()["id"])

    def names(self):
        return [row["name"] for row in self.view["combatants"]]

    def stream(self):
        return self.server.http.stream("GET", f"{self.url}/stream")


class Campaign:
    def __init__(self, server, id_):
        self.server, self.id, self.url = server, id_, f"{server.url}/campaigns/{id_}"

    def api(self, method, path="", **body):
        return self.server.api(
            method, f"/campaigns/{self.id}{path}", json=body or ({} if method == "POST" else None)
        )

    def call(self, method, path="", **body):
        reply = ok(self.api(method, path, **body))
        return reply.json() if reply.content else None

    @property
    def view(self):
        return self.call("GET")

    def names(self, role="party"):
        return [each["name"] for each in self.view[role]]

    def character(self, name):
        view = self.view
        return next(each for each in view["party"] + view["opponents"] if each["name"] == name)

    def edit(self, who, role=None, **changes):
        return self.api(
            "PATCH", f"/characters/{self.character(who)['id']}", changes=changes, role=role
        )

    def fight(self, **body):
        return Seat(self.server, self.call("POST", "/fights", **body)["id"])

    def token(self, name):
        return next(seat["token"] for seat in self.call("GET", "/seats") if seat["name"] == name)


def settled(view):
    """A view without what tells two copies of one state apart."""
    return {key: value for key, value in view.items() if key not in ("id", "state")}
