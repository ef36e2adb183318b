"""Compares the kernel with the ordinary engine, with no falling back."""

import numpy as np

from szilank.odds.runs import recorded
from szilank.odds.runs.bout import Bout
from szilank.odds.runs.engines import RulesSampler
from szilank.odds.runs.run import by_name
from szilank.replay import llvm_text


def by_kernel(sampler, numbers):
    return np.hstack(sampler.by_kernel(1, numbers))


def by_engine(sampler, numbers):
    return np.hstack(sampler.by_engine(1, numbers))


def sampler_of(fight):
    return RulesSampler((Bout(by_name(fight)),), compiled=True)


def assert_alike(sampler, monkeypatch, fights=6):
    assert_all_alike([(sampler, fights)], monkeypatch)


def assert_all_alike(samplers, monkeypatch):
    """First while recording, then as machine code, which meets new ways in the later half."""
    runs = [(sampler, by_engine(sampler, range(fights))) for sampler, fights in samplers]
    for sampler, expected in runs:
        half = -(-len(expected) // 2)
        np.testing.assert_array_equal(by_kernel(sampler, range(half)), expected[:half])
    monkeypatch.setattr(llvm_text, "LEAST_USES", 1)
    recorded.SHELF.program.compile()
    for sampler, expected in runs:
        np.testing.assert_array_equal(by_kernel(sampler, range(len(expected))), expected)
