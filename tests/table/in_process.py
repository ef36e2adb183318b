"""A table without a server, for tests that make thousands of requests or restart it often."""

from starlette.testclient import TestClient
from table.serving import Server

import szilank
from szilank.session.table import Table
from szilank.storage.store import Store
from szilank.web.app import create_app
from szilank.web.hosting import Hosting


class NoOdds:
    async def advance(self, job):
        raise RuntimeError("These tests need no odds.")

    def close(self):
        pass


class InProcess(Server):
    spare_apps = []  # making one takes a second

    def start(self):
        self.table = Table(Store(self.folder), szilank.SeededDice(1), helper=NoOdds())
        self.app = self.spare_apps.pop() if self.spare_apps else create_app(self.table, Hosting())
        self.app.state.table, self.token = self.table, self.table.store.gm.token
        self.root = "http://localhost"
        self.url = f"{self.root}/t/{self.token}"
        self.http = TestClient(self.app, self.root, follow_redirects=False).__enter__()
        return self

    def stop(self):
        self.http.portal.call(self.table.close)
        self.http.__exit__(None, None, None)
        self.spare_apps.append(self.app)
