"""The built editions that are kept beside the bytecode."""

import pytest

from szilank.editions import disk_cache, loader
from szilank.storage.fights import rules_as_text


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "editions").mkdir()
    monkeypatch.setattr(disk_cache, "_HERE", tmp_path / "editions")
    return tmp_path / "editions"


def edition_after_building(edition):
    return disk_cache.cached("x", lambda: loader.plain(edition)).edition


def test_it_is_built_anew_only_when_its_data_changes(folder):
    assert edition_after_building("classic") == "classic"
    assert edition_after_building("2026") == "classic"
    (folder / "core.yaml").write_text("battle: true")
    assert edition_after_building("2026") == "2026"


def test_a_damaged_cache_is_built_anew(folder):
    edition_after_building("classic")
    (path,) = (folder / "__pycache__").iterdir()
    path.write_bytes(path.read_bytes()[:100])
    assert edition_after_building("2026") == "2026"


@pytest.mark.parametrize("edition", loader.EDITIONS)
def test_what_is_kept_is_what_was_built(folder, edition):
    built = disk_cache.cached(edition, lambda: loader.build(edition, {}))
    assert rules_as_text(disk_cache.cached(edition, None)) == rules_as_text(built)
