"""The files that a command writes."""

import os
from pathlib import Path

from szilank.errors import Fault, InputError, Message


def _unwritable(path: Path, reason: object) -> InputError:
    return InputError(
        Fault(Message("The file cannot be written: {reason}.", reason=reason), str(path))
    )


def require_writable(path: Path) -> None:
    """Before the fights, and before the other file is written."""
    if os.path.isdir(path) or not os.path.isdir(path.parent):  # noqa: PTH112 (never raises)
        raise _unwritable(path, Message("this is not a file in a folder that exists"))
    if not os.access(path if os.path.exists(path) else path.parent, os.W_OK):  # noqa: PTH110
        raise _unwritable(path, Message("permission denied"))


def write(path: Path, text: str, encoding: str) -> None:
    try:
        path.write_text(text, encoding, newline="")
    except OSError as error:
        raise _unwritable(path, error.strerror) from None
