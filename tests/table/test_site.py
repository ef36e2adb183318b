"""The web build, as `make site` has written it, on a plain file host and under a sub-path."""

import gzip
import json
import os
import re
import shutil

import pytest
from playwright.sync_api import expect
from table.serving import eventually, hero, ok

from support import ROOT, block
from tools.file_host import FileHost
from tools.site import seal
from tools.web_odds import played

SITE = ROOT / "dist" / "site"


@pytest.fixture
def host():
    if not (SITE / "service.js").exists():
        required = os.environ.get("SZILANK_REQUIRE_BROWSER") == "1"
        (pytest.fail if required else pytest.skip)("These tests need `make site` first.")
    host = FileHost(SITE)
    yield host
    host.stop()


def table_in(page):
    return page.frame_locator("iframe")


def step(table, selector):
    state = table.locator("#state")
    before = state.input_value()
    table.locator(selector).first.press("Enter")
    expect(state).not_to_have_value(before)


def start_example(page):
    table = table_in(page)
    table.locator("button[value=ambush]").click()
    step(table, "#roll")
    return table


def test_an_evening_from_an_empty_start_then_a_reload_offline_and_an_export(host, visit, server):
    table = table_in(page := visit(host.url))
    expect(table.locator("#where-stored")).to_contain_text("stored in this browser")
    table.locator("[name=title]").fill("Bűvös <kaland>")
    table.get_by_role("button", name="Start a campaign").click()
    table.locator("#new-party").click()
    for key, value in block("Ilka").items():
        if key in ("name", "initiative", "attack", "defence", "damage", "hp"):
            table.locator(f"#dialog [name={key}]").fill(str(value))
    table.locator("#save").click()
    expect(table.locator("#list-party")).to_contain_text("Ilka")
    table.get_by_role("button", name="Prepare an encounter").click()
    table.locator("#stock-bandit button").click()
    expect(table.locator("#danger")).to_contain_text("simulated fights: ±")
    table.get_by_role("button", name="Start this fight").click()
    step(table, "#roll")
    step(table, "[data-post=play]")
    step(table, "#undo")
    expect(table.locator("#odds .current")).to_contain_text("Party")
    step(table, "[data-post=play]")
    state, log = table.locator("#state").input_value(), table.locator(".log").inner_text()

    address = page.url
    page.goto(f"{host.url}#/campaigns/1")  # a bookmark, in the tab that is open
    expect(table.locator("#list-party")).to_contain_text("Ilka")
    page.goto(address)
    expect(table.locator("#state")).to_have_value(state)
    host.stop()
    page.reload()
    expect(table.locator("#state")).to_have_value(state)
    assert table.locator(".log").inner_text() == log
    table.locator("#seats").click()
    with page.context.expect_page() as opened:
        table.locator("#install").click()
    expect(opened.value.locator("main")).to_contain_text("Installing the table")

    table.locator("#dialog [data-close]").click()
    table.locator("a.brand").click()
    table.locator("h1:has-text('Bűvös <kaland>') + nav #more").click()
    with page.expect_download(lambda file: file.suggested_filename.endswith("json.gz")) as download:
        table.locator("#dialog a[href$='/export']").click()
    exported = json.loads(gzip.decompress(download.value.path().read_bytes()))
    imported = ok(server.api("POST", "/campaigns", json={"exported": exported})).json()
    assert ([each["name"] for each in imported["party"]], len(imported["fights"])) == (["Ilka"], 1)


def test_a_campaign_of_the_installed_table_is_uploaded_and_speaks_hungarian(host, visit, server):
    campaign = server.campaign([hero("Őrs")])
    content = ok(server.http.get(f"{campaign.url}/export")).content
    table = table_in(visit(host.url))
    table.locator("#open summary").click()
    upload = {"name": "kaland.json.gz", "mimeType": "application/gzip", "buffer": content}
    table.locator("#open [name=file]").set_input_files(upload)
    table.locator("#open [data-enter]").click()
    expect(table.locator("#list-party")).to_contain_text("Őrs")
    table.locator("#more").click()
    table.locator("[data-lang=hu]").click()
    expect(table.locator("#party")).to_contain_text("Parti")


def test_a_second_tab_waits_until_the_first_is_closed(host, visit):
    state = start_example(first := visit(host.url)).locator("#state").input_value()
    second = first.context.new_page()
    second.goto(first.url)
    expect(second.locator("#status")).to_contain_text("open in another tab")
    first.bring_to_front()
    step(table_in(first), "[data-post=play]")
    later = table_in(first).locator("#state").input_value()
    first.close()
    expect(table_in(second).locator("#state")).to_have_value(later)
    assert later != state


def test_a_full_store_refuses_the_step_and_keeps_the_fight(host, visit, browser):
    if browser.browser_type.name != "chromium":
        pytest.skip("Playwright can reach into a worker only in Chromium.")
    table = start_example(page := visit(host.url))
    state = table.locator("#state").input_value()
    [worker] = (each for each in page.workers if each.url.endswith("table.js"))
    worker.evaluate("""() => {
      self.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = function (...all) {
        const request = put.apply(this, all);
        request.onsuccess = () => this.transaction.abort(); // as a quota does, after the writing
        return request;
      };
    }""")
    table.locator("[data-post=play]").press("Enter")
    expect(table.locator("#toast")).to_contain_text("could not store this, so nothing was changed")
    worker.evaluate("""() => {
      self.getAll = IDBObjectStore.prototype.getAll;
      IDBObjectStore.prototype.getAll = () => { throw new Error("The disk has gone."); };
    }""")
    table.locator("[data-post=play]").press("Enter")
    expect(table.locator("#toast")).to_contain_text("neither store this nor read back")
    worker.evaluate("() => { Object.assign(IDBObjectStore.prototype, { put, getAll }); }")
    page.reload()
    expect(table.locator("#state")).to_have_value(state)
    step(table, "[data-post=play]")


def test_a_forbidden_store_is_named(host, visit, tmp_path):
    host.folder = shutil.copytree(SITE, tmp_path / "site")
    refusal = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); };"
    (host.folder / "disk.js").write_text(refusal + (SITE / "disk.js").read_text("utf-8"), "utf-8")
    seal(host.folder)
    expect(visit(host.url).locator("#status")).to_contain_text(
        "does not let the table use its storage"
    )


def test_a_new_version_takes_over_and_keeps_the_data(host, visit, tmp_path):
    state = start_example(page := visit(host.url)).locator("#state").input_value()
    host.folder = shutil.copytree(SITE, tmp_path / "site")
    with (host.folder / "static/theme.js").open("a") as script:
        script.write("document.documentElement.dataset.version = 'new';")
    seal(host.folder)
    page.reload()
    page.locator("#update").click()
    expect(page.locator("html")).to_have_attribute("data-version", "new")
    expect(table_in(page).locator("#state")).to_have_value(state)
    assert page.evaluate("async () => (await caches.keys()).length") == 1


def test_one_copy_a_day_is_downloaded_in_play_and_an_empty_start_restores_it(host, visit):
    page, downloads = visit(host.url), []
    page.on("download", lambda download: downloads.append(download))
    with page.expect_download():
        table = start_example(page)
    for _ in range(3):
        step(table, "[data-post=play]")
    assert [each.suggested_filename[:13] for each in downloads] == ["szilank-copy-"]
    empty = table_in(visit(host.url))
    empty.locator("#restore input").set_input_files(downloads[0].path())
    expect(empty.locator("#fights li")).to_have_count(1)


def test_a_file_that_was_picked_once_is_kept_up_to_date(host, visit):
    own_file = "navigator.storage.getDirectory().then((d) => d.getFileHandle('a', {create: true}))"
    page = visit(host.url, script=f"window.showSaveFilePicker = () => {own_file};")
    table = table_in(page)
    table.get_by_role("button", name="Start a campaign").click()
    table.locator("#more").click()
    table.locator("[data-copy=pickFile]").click()
    table.locator("#dialog [name=title]").fill("Egy új név")
    table.locator("#dialog [name=title]").press("Enter")
    read = f"{own_file}.then(async (f) => [...await (await f.getFile()).bytes()]).catch(() => [])"
    eventually(lambda: b"Egy \\u00faj" in gzip.decompress(bytes(page.evaluate(read))))


def test_the_kernel_in_the_browser_plays_the_same_fights_as_the_ordinary_engine(host, browser):
    with browser.new_context() as context:
        (page := context.new_page()).goto(f"{host.url}install.html")
        in_browser = played("caravan", 20, page=page)
    assert in_browser["reports"] == played("caravan", 20, "by_engine")["reports"]


def test_the_workshop_shows_the_shipped_figures_and_measures_a_change(host, visit):
    table = table_in(page := visit(host.url))
    table.get_by_role("link", name="Workshop").click()
    table.locator("#row-quick-initiative-1 a").click()
    page.wait_for_url(re.compile("quick"))
    page.reload()
    table.locator("#change [name=value]").fill("8 / 16 / 24")
    expect(table.locator("#after-1-duel .kp-worth")).to_contain_text("±")


def test_suggest_plays_enough_fights_to_say_something(host, visit):
    table = start_example(visit(host.url))
    table.locator("#suggest").click()
    expect(table.locator("#suggestion:has([data-working=no])")).to_contain_text("%")
