"""Tells the user when Numba has to compile a kernel, which takes a while."""

import logging
from typing import Any

from numba.core import event

from szilank.errors import Message
from szilank.replay import jit


class _Announcer(event.Listener):
    def on_start(self, event: Any) -> None:
        if event.data["dispatcher"] in jit.ENTRIES:
            logging.getLogger("szilank").warning(
                Message("Compiling the kernel. This is done once.")
            )

    def on_end(self, event: Any) -> None:
        pass


event.register("numba:compile", _Announcer())  # type: ignore[no-untyped-call]
