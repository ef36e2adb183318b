"""What the requests of several routes share."""

import json

from pydantic import BaseModel, ConfigDict

from szilank.editions.effects import Count
from szilank.formats.input_file import InputFile
from szilank.session.next_fight import Pause


class RequestBody(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


def as_file(data: object) -> InputFile:
    return InputFile("encounter.json", json.dumps(data).encode())


class RestBody(RequestBody):
    """`rest` is in hours."""

    rest: Count = 0
    in_bed: bool = False

    @property
    def pause(self) -> Pause:
        return Pause(self.rest, self.in_bed)


class NextFight(RestBody):
    """`rest` is in hours. `encounter` is the id of a prepared one, whose opponents then come."""

    encounter: str | None = None


class SeatOf(RequestBody):
    """The seat of the character who has this `name`."""

    name: str


class SharedSeat(RequestBody):
    """The seat of the first of `names` is to hold exactly these characters."""

    names: list[str]
