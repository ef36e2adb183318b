"""The ways in which the table itself says no. `code` is stable, for programs."""

from typing import ClassVar

from szilank.errors import DamagedError, IllegalCommand, InputError, StorageError, SzilankError


class Refusal(SzilankError):
    status: ClassVar[int]
    code: ClassVar[str]


class NoSeat(Refusal):
    status, code = 401, "no-seat"


class Forbidden(Refusal):
    status, code = 403, "forbidden"


class Elsewhere(Forbidden):
    """The seat is at another fight, or has moved on to one."""


class Missing(Refusal):
    status, code = 404, "missing"


class Stale(Refusal):
    """The command was meant for another state."""

    status, code = 409, "stale"


class Busy(Refusal):
    """Something else must happen first."""

    status, code = 409, "busy"


def classify(error: SzilankError) -> tuple[int, str]:
    """An error's HTTP status and its code."""
    match error:
        case Refusal():
            return error.status, error.code
        case StorageError():
            return 507, "storage"
        case DamagedError():
            return 409, "damaged"
        case IllegalCommand():
            return 422, "illegal"
    return 422, "input" if isinstance(error, InputError) else "error"
