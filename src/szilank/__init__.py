"""An unofficial combat engine for the Szilánk role-playing game.

The names in `__all__` are the public API; docs/library.md describes them. They are imported
on first use, so that a command starts without what it does not need.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "3.0.0"
__all__ = [
    "Advice",
    "Bargain",
    "BestOrders",
    "BlowOdds",
    "Combatant",
    "Command",
    "Comparison",
    "Dice",
    "Die",
    "DieNeeded",
    "Encounter",
    "Event",
    "Fight",
    "Hit",
    "IllegalCommand",
    "InputError",
    "Odds",
    "Plan",
    "Policy",
    "Ruleset",
    "SeededDice",
    "Sheet",
    "StandingOrders",
    "Suggestion",
    "SzilankError",
    "TypedDice",
    "Value",
    "Worth",
    "advise",
    "apply",
    "best_buys",
    "best_orders",
    "blow_odds",
    "commands",
    "compare",
    "distribution",
    "dump_fight",
    "edit",
    "events",
    "example",
    "fight_odds",
    "hit",
    "legal_commands",
    "load_characters",
    "load_encounter",
    "load_rules",
    "measure_worth",
    "narrate",
    "plan",
    "play",
    "read_fight",
    "sheet",
    "simulate",
    "suggest",
    "why_not",
]
# The odds need NumPy, so they have a home of their own.
_ODDS = (
    "Advice",
    "BestOrders",
    "Suggestion",
    "best_orders",
    "suggest",
    "Comparison",
    "Odds",
    "Plan",
    "advise",
    "compare",
    "fight_odds",
    "plan",
    "simulate",
)
_WORTH = ("Bargain", "Worth", "best_buys", "measure_worth")

if TYPE_CHECKING:
    from szilank import commands, events
    from szilank.api import *  # noqa: F403
    from szilank.odds.api import *  # noqa: F403
    from szilank.worth.api import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'szilank' has no attribute {name!r}")
        if name in ("commands", "events"):
            return import_module(f"szilank.{name}")
        home = "odds.api" if name in _ODDS else "worth.api" if name in _WORTH else "api"
        return getattr(import_module(f"szilank.{home}"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
