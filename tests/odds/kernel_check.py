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
    """First while recording, then as machine code, which meets new ways in the later half."""
    expected = by_engine(sampler, range(fights))
    np.testing.assert_array_equal(by_kernel(sampler, range(fights // 2)), expected[: fights // 2])
    monkeypatch.setattr(llvm_text, "LEAST_USES", 1)
    recorded.SHELF.program.compile()
    np.testing.assert_array_equal(by_kernel(sampler, range(fights)), expected)
