"""Takes the pictures of the README and the guides."""

import shutil
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks.table import serving

IMAGES = Path(__file__).parent.parent / "docs" / "images"
LAPTOP, PHONE = (1366, 768), (390, 760)
SHARPENING = 10_000  # ms
PARTY = [
    {"name": "Ilka", "initiative": 9, "attack": 68, "defence": 160, "hp": 14, "weapon": "sabre"},
    {"name": "Gellért", "initiative": 6, "attack": 72, "defence": 155, "hp": 18, "wounds": 4},
]


def main() -> None:
    with serving() as (url, api), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))

        def post(path: str, **body: Any) -> Any:
            return api.post(path, json=body).raise_for_status().json()

        def take(
            name: str, address: str, size: tuple[int, int], wait: str = "body", pause: int = 0
        ) -> None:
            page = browser.new_page(viewport={"width": size[0], "height": size[1]})
            page.goto(address)
            page.wait_for_selector(wait, timeout=120_000)
            page.wait_for_timeout(pause)
            page.screenshot(path=IMAGES / f"{name}.png")
            page.close()

        view = post("/fights", example="caravan")
        path = f"/fights/{view['id']}"
        tokens = {seat["name"]: seat["token"] for seat in api.get(f"{path}/seats").json()}
        while view["round"] < 2 or not tokens.keys() & view["order"][:1]:
            roll = {} if view["order"] else {"command": {"command": "roll-initiative"}}
            view = post(path + ("/commands" if roll else "/play"), state=view["state"], **roll)
        token = tokens[view["order"][0]]
        for suffix, language in (("", "en"), ("-hu", "hu")):
            take(
                f"table{suffix}",
                f"{url}{path}?lang={language}",
                LAPTOP,
                "#odds .current",
                SHARPENING,
            )
            seat = f"{url.rpartition('/')[0]}/{token}{path}?lang={language}"
            take(f"phone{suffix}", seat, PHONE)
        path = f"/campaigns/{post('/campaigns', name='A gázló')['id']}"
        post(f"{path}/characters", role="party", characters=PARTY)
        wolves = [{"stock": "wolf", "count": 3}, {"stock": "ork"}]
        encounter = post(f"{path}/encounters", title="Farkasok a gázlónál", opponents=wolves)
        done = "#danger:has([data-working=no])"
        take("danger", f"{url}{path}/encounters/{encounter['id']}", LAPTOP, done)
        take("workshop", f"{url}/workshop?lang=en", LAPTOP, "#chart tbody")
        take("campaign", url + path, (1366, 640))


if __name__ == "__main__":
    main()
