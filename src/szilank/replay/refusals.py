"""The two ways in which the recorder gives up. It never gives a wrong answer instead."""

import linecache
import traceback
from pathlib import Path
from types import CodeType

_HERE = str(Path(__file__).parent)


class Full(Exception):
    """The recordings, or what they make, have outgrown their room."""


class Unrecordable(Exception):
    """Code has done something to a stand-in that cannot be recorded."""

    def __init__(self, what: str, fix: str) -> None:
        super().__init__(what, fix)
        self.what, self.fix = what, fix
        self.code: CodeType | None = None  # the function, if it is its result that is refused

    @property
    def line(self) -> str:
        """The last one that ran outside the recorder."""
        frames = traceback.walk_tb((self.__cause__ or self).__traceback__)
        places = [(frame.f_code.co_filename, number) for frame, number in frames]
        places += [(self.code.co_filename, self.code.co_firstlineno)] if self.code else []
        outside = [place for place in places if not place[0].startswith((_HERE, "<"))]
        file, number = outside[-1] if outside else ("", 0)
        return f"{file}:{number}: {linecache.getline(file, number).strip()}"

    def __str__(self) -> str:
        return f"{self.what} cannot be recorded.\n  At {self.line}\n  {self.fix}"
