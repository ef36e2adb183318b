"""The rule options that a table is most likely to want, and what each means."""

from dataclasses import dataclass
from functools import reduce

from szilank.editions.ruleset import Ruleset
from szilank.errors import Message as M
from szilank.text.translator import Translator


@dataclass(frozen=True, slots=True)
class Option:
    """`choices` are the values worth offering, as YAML; a house rule may give others."""

    id: str
    name: M
    choices: tuple[str, ...]
    meaning: M

    def value(self, rules: Ruleset) -> object:
        return reduce(getattr, self.id.split("."), rules)


_WORDS = {
    "false": M("off"),
    "true": M("on"),
    "side": M("one roll a side"),
    "individual": M("everybody rolls"),
    "once": M("once a fight"),
    "shared-npc": M("one roll for all NPCs"),
}


def setting_name(_: Translator, value: object) -> str:
    """An option's value, or the YAML of one, in words."""
    text = str(value).lower()
    return _.say(_WORDS.get(text) or text.strip("[]()").replace(", ", " / "))


_SWITCH = ("false", "true")
OPTIONS = (
    Option(
        "initiative.roll",
        M("Way of rolling initiative"),
        ("side", "individual", "once", "shared-npc"),
        M("A k20 for each side, for each combatant, once for the fight, or one for all NPCs."),
    ),
    Option(
        "initiative.quick_bonus",
        M("Quick initiative's figures"),
        ("[4, 8, 12]", "[5, 10, 15]", "[3, 6, 9]", "[2, 4, 6]", "[1, 2, 3]"),
        M("The KÉ that each rank of the feat gives."),
    ),
    Option("initiative.bought", M("Bought KÉ"), _SWITCH, M("HM may be spent on KÉ, one for one.")),
    Option(
        "initiative.style_bonus",
        M("KÉ from style"),
        _SWITCH,
        M("The level of the fighting style changes KÉ by −6 to +6."),
    ),
    Option(
        "initiative.chain_step",
        M("Chained attacks"),
        ("0", "3", "6"),
        M("Each further attack comes this much lower in one order. 0 means passes."),
    ),
    Option(
        "initiative.action_points",
        M("Action points"),
        ("0", "10"),
        M("The initiative total buys one action for each this many points. 0 means one Action."),
    ),
    Option(
        "initiative.dual", M("Dual KÉ"), _SWITCH, M("A caster has a fighting and a casting KÉ.")
    ),
    Option("battle", M("Battle rules"), _SWITCH, M("Quicker, rougher rules for large fights.")),
    Option(
        "attack.zero_digit",
        M("A zero on the k100"),
        ("10", "0"),
        M("What a 0 on either die is worth when a miss wears VÉ down."),
    ),
    Option(
        "damage.charge_doubles_table",
        M("A charge doubles the table"),
        _SWITCH,
        M("A charge doubles the VÉ that a hit costs, and not only the wear of a miss."),
    ),
    Option(
        "wounds.faint_disadvantage",
        M("Disadvantage against fainting"),
        ("0", "1", "2"),
        M("Levels of disadvantage on the check against fainting."),
    ),
)
