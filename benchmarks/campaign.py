"""The first page of a large campaign against that of a small one."""

import time
from collections.abc import Iterator
from statistics import median

import httpx

from benchmarks.table import serving

SIZES = ((5, 20), (50, 200))  # fights, characters
MOST = 2


def _campaign(api: httpx.Client, fights: int, characters: int) -> int:
    id_ = int(api.post("/campaigns", json={"name": "Kaland"}).raise_for_status().json()["id"])
    everybody = [
        {"name": f"Harcos {n}", "attack": 40 + n, "defence": 150, "hp": 14}
        for n in range(characters)
    ]
    for role, own in (("party", everybody[:5]), ("opponent", everybody[5:])):
        api.post(
            f"/campaigns/{id_}/characters", json={"role": role, "characters": own}
        ).raise_for_status()
    for _ in range(fights):
        api.post(f"/campaigns/{id_}/fights", json={}).raise_for_status()
    return id_


def measure() -> Iterator[tuple[str, str, bool]]:
    with serving() as (url, api):
        times: dict[int, list[float]] = {_campaign(api, *size): [] for size in SIZES}
        for _ in range(40):
            for id_, taken in times.items():
                started = time.perf_counter()
                api.get(f"{url}/campaigns/{id_}").raise_for_status()
                taken.append(1000 * (time.perf_counter() - started))
    small, large = map(median, times.values())
    what = f"A campaign of {SIZES[1]} fights and characters against {SIZES[0]} (at most {MOST}×)"
    yield (
        what,
        f"{large / small:.2f}× ({large:.1f} ms against {small:.1f} ms)",
        large / small <= MOST,
    )
