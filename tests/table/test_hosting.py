"""Who can reach the table: the switch for phones, and `--public-url`."""

import re
import socket

import httpx
import pytest
from playwright.sync_api import expect
from table.serving import Server, hero, ok

import szilank
from support import block
from szilank.web.hosting import origin_of

OTHER = "127.0.0.2"  # an address of this computer on which a closed table does not listen


def is_reached(server):
    with socket.socket() as probe:
        return probe.connect_ex((OTHER, server.port)) == 0


def test_the_switch_lets_phones_in_and_cuts_them_off_again(own_server, visit):
    gm = own_server.fight(hero("A"), block("B"))
    (page := visit(gm.url)).click("#seats")
    expect(page.locator("#phones")).not_to_be_checked()
    assert not is_reached(own_server)
    page.click("#phones")
    expect(page.locator("#phones")).to_be_checked()
    expect(page.locator("#dialog")).to_contain_text("firewall")
    address = gm.player("A").url.replace("127.0.0.1", OTHER)
    with httpx.stream("GET", f"{address}/stream", trust_env=False, timeout=60) as phone:
        assert phone.status_code == 200
        page.click("#phones")
        with pytest.raises(httpx.RemoteProtocolError):
            phone.read()
    expect(page.locator("#phones")).not_to_be_checked()
    assert not is_reached(own_server)
    assert httpx.get(gm.url, trust_env=False).status_code == 200


def test_a_player_cannot_work_the_switch(own_server):
    player = own_server.fight(hero("A"), block("B")).player("A")
    assert player.submit("/seats", phones="in").status_code == 403
    assert not is_reached(own_server)


def test_a_public_url_is_allowed_and_is_in_the_links(tmp_path):
    server = Server(tmp_path, "--public-url", "https://Asztal.example/").start()
    try:
        gm = server.fight(hero("A"), block("B"))
        for host in ("asztal.example", f"127.0.0.1:{server.port}"):  # tunnels send either
            ok(gm.api("GET", headers={"host": host, "origin": "https://asztal.example"}))
        for origin in ("https://other.example", "https://asztal.example:444"):
            assert gm.api("GET", headers={"origin": origin}).status_code == 403
        link = re.search(r'id="seat-link" href="([^"]*)"', gm.page("/seats").text)[1]
        assert link == f"https://asztal.example/t/{gm.player('A').token}"
    finally:
        server.stop()


def test_the_refusal_of_another_name_names_the_flag(server):
    reply = server.http.get(server.url, headers={"host": "laptop.local"})
    assert (reply.status_code, "--public-url" in reply.text) == (403, True)


@pytest.mark.parametrize(
    ("url", "origin"),
    [("http://Laptop.local:8642/", "http://laptop.local:8642"), ("http://a.b:80", "http://a.b")],
)
def test_a_public_url_is_written_as_a_browser_writes_it(url, origin):
    assert origin_of(url) == origin


@pytest.mark.parametrize(
    "url", ["laptop.local", "", "https://a.b/table", "ftp://a.b", "http://a:x"]
)
def test_what_is_no_origin_is_refused(url):
    with pytest.raises(szilank.InputError, match="--public-url"):
        origin_of(url)


def test_on_port_80_a_link_has_no_port(server):
    gm = server.fight(hero("A"), block("B"))
    page = server.http.get(f"{gm.url}/seats", headers={"host": "127.0.0.1"}).text
    assert f'href="http://127.0.0.1/t/{gm.player("A").token}"' in page
