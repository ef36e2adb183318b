import os
import shutil

import pytest

pytest.register_assert_rewrite("table.serving", "table.browsing")

from table.serving import PATIENCE, Server  # noqa: E402

# The browser that SZILANK_BROWSER names: what it is called on the PATH, and how it is started.
BROWSERS = {
    "chromium": (("chromium", "chromium-browser", "google-chrome"), {}),
    "firefox": (
        ("firefox-esr", "firefox"),
        {
            "channel": "moz-firefox",
            "firefox_user_prefs": {"network.proxy.allow_hijacking_localhost": True},
        },
    ),
}


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared, so a test must not count on its dice or on what else it holds."""
    server = Server(tmp_path_factory.mktemp("table")).start()
    yield server
    server.stop()


@pytest.fixture
def own_server(tmp_path):
    server = Server(tmp_path / "table").start()
    yield server
    server.stop()


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import expect, sync_playwright

    programs, options = BROWSERS[kind := os.environ.get("SZILANK_BROWSER", "chromium")]
    if not (path := next(filter(None, map(shutil.which, programs)), None)):
        required = os.environ.get("SZILANK_REQUIRE_BROWSER") == "1"
        (pytest.fail if required else pytest.skip)(f"These tests need {' or '.join(programs)}.")
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        yield playwright[kind].launch(executable_path=path, **options)


@pytest.fixture
def visit(browser):
    """Opens pages. The test fails if one logs an error or asks another host for anything."""
    contexts, faults = [], []

    def visit(url, size=(1366, 768), script=None, **options):
        viewport = dict(zip(("width", "height"), size, strict=True))
        contexts.append(
            context := browser.new_context(viewport=viewport, locale="en-GB", **options)
        )
        context.add_init_script(script or "")
        context.set_default_timeout(PATIENCE * 1000)
        own = (url[: url.index("/", len("http://")) + 1], "data:")
        context.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: _is_fault(line) and faults.append(line.text))
        page.goto(url)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []


def _is_fault(line):
    """A refusal and a stopped server are logged too, and some tests bring those about."""
    provoked = ("status of 4", "507", "Status Error Code 4", "net::ERR_", "htmx:")
    missing = "status of 404" in line.text
    return line.type == "error" and (missing or not any(text in line.text for text in provoked))
