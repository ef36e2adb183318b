"""Plays numbered fights here and in the web build, for its test and its benchmark."""

from typing import Any

from playwright.sync_api import Page

_PLAY = """
import json, time
import szilank
from szilank.odds.runs.bout import Bout
from szilank.odds.runs.engines import RulesSampler

sampler = RulesSampler((Bout(szilank.example({example!r}).fight),), compiled=True)
started = time.perf_counter()
reports = sampler.{how}(1, range({fights}))[0].tolist()
result = {{"seconds": time.perf_counter() - started, "reports": reports}}
"""
_IN_PAGE = """async (source) => {
  window.python ??= await (await import("./kernel.js")).startOdds();
  const result = JSON.parse(python.runPython(source + "json.dumps(result)"));
  return { ...result, mb: python._module.memory.buffer.byteLength / 2 ** 20 };
}"""


def played(example: str, fights: int, how: str = "by_kernel", page: Page | None = None) -> Any:
    """Their `reports` and `seconds`. `page` is any page of the web build."""
    source = _PLAY.format(example=example, fights=fights, how=how)
    if page:
        return page.evaluate(_IN_PAGE, source)
    exec(source, scope := {})
    return scope["result"]
