"""Random numbers that hang only on a key, on their stream, and on their place in it."""

PURPOSE_BITS, STREAM_BITS = 4, 14
# SplitMix64.
GOLDEN, FIRST, SECOND = 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB
_WORD = (1 << 64) - 1


def mix(number: int) -> int:
    """Less two bits, so that adding to the result cannot overflow."""
    z = number * GOLDEN & _WORD
    z = (z ^ z >> 30) * FIRST & _WORD
    z = (z ^ z >> 27) * SECOND & _WORD
    return (z ^ z >> 31) >> 2


def stream_of(owner: int, purpose: int) -> int:
    """Owners count from 1. What belongs to nobody is 0's."""
    return owner << PURPOSE_BITS | purpose


def draw(key: int, stream: int, nth: int, among: int) -> int:
    """From 0 to below `among`. The kernel's `draw` gives the same."""
    bits = mix(key + (nth << STREAM_BITS) + stream) & (1 << 53) - 1
    return int(bits / (1 << 53) * among)
