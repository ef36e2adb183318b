"""Reads a file that may be an encounter, characters, or a fight that the table exported."""

from szilank.formats import encounter
from szilank.formats.encounter import Encounter
from szilank.formats.overrides import Overrides
from szilank.formats.reading.input_file import InputFile


def _exported(source: InputFile, overrides: Overrides) -> Encounter:
    from szilank.storage import exports  # only an export pays for loading the records

    return exports.encounter_in(source, overrides)


def read_encounter(source: InputFile, overrides: Overrides) -> Encounter:
    return (_exported if source.is_export else encounter.read_encounter)(source, overrides)


def read_characters(source: InputFile, overrides: Overrides) -> Encounter:
    return (_exported if source.is_export else encounter.read_characters)(source, overrides)
