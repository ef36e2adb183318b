"""The error with which a fast method hands a fight to a slower one."""

from szilank.errors import SzilankError


class Unsupported(SzilankError):
    """A fast method cannot take this fight. The message says what stands in its way."""
