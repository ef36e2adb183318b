"""JSON Schemas of the encounter and house-rule files, for editors.

They describe the English keys. The readers accept more: other spellings, and figures as text.
"""

from typing import Any

from szilank.editions import loader
from szilank.formats.characters.spec import CombatantSpec
from szilank.formats.encounter import EncounterFile
from szilank.formats.house_rules import Header

DIALECT = "https://json-schema.org/draft/2020-12/schema"
Json = dict[str, Any]
_TEXT, _NUMBER, _LIST = {"type": "string"}, {"type": "number"}, {"type": "array"}
_EDITION = {"enum": [*loader.EDITIONS, *(int(id_) for id_ in loader.EDITIONS if id_.isdigit())]}
_SHORT_FORMS = {
    "weapon": [_TEXT],
    "off_hand": [_TEXT],
    "ranged": [_TEXT],
    "armour": [_TEXT, _NUMBER],
    "damage": [_TEXT],
    "weapons": [_LIST],
    "feats": [{"type": "object"}, _LIST, _TEXT],
    "tactics": [_LIST, _TEXT],
    "situations": [_LIST, _TEXT],
    "statuses": [_LIST, _TEXT],
}


def _widen(schema: Json, key: str, *others: Json) -> None:
    schema["properties"][key] = {"anyOf": [schema["properties"][key], *others]}


def _name_bounds(schema: Json) -> None:
    """Pydantic leaves a bound that is laid over a validator under its Python name."""
    for figure in schema["properties"].values():
        for form in figure.get("anyOf", [figure]):
            for python, keyword in (("ge", "minimum"), ("le", "maximum")):
                if python in form:
                    form[keyword] = form.pop(python)


def house_rule_schema() -> Json:
    """A ruleset in which every key is optional."""
    schema = loader.adapter().json_schema()
    for part in (schema, *schema["$defs"].values()):
        part.pop("required", None)
        for key in {"name", "note"} & part.get("properties", {}).keys():
            _widen(part, key, _TEXT)
    for key in ("types", "secondary", "traits"):
        _widen(schema["$defs"]["Weapon"], key, _TEXT)
    schema["properties"] |= Header.model_json_schema()["properties"] | {"edition": _EDITION}
    return {
        "$schema": DIALECT,
        **schema,
        "title": "House rules",
        "description": "Changes to an edition.",
    }


def encounter_schema() -> Json:
    schema, rules = EncounterFile.model_json_schema(), house_rule_schema()
    combatant = CombatantSpec.model_json_schema()
    parts = combatant.pop("$defs") | schema["$defs"]
    for part in (combatant, *parts.values()):
        _name_bounds(part)
    for key, forms in _SHORT_FORMS.items():
        _widen(combatant, key, *forms)
    for part, key in (
        ("ArmourSpec", "fit"),
        ("ArmourSpec", "coverage"),
        ("RegenerationSpec", "defence"),
    ):
        _widen(parts[part], key, _TEXT)
    del rules["$schema"]
    schema["$defs"] = parts | rules.pop("$defs") | {"Combatant": combatant, "HouseRules": rules}
    members = {"type": "array", "items": {"$ref": "#/$defs/Combatant"}, "minItems": 1}
    schema["properties"] |= {
        "edition": _EDITION,
        "rules": {"anyOf": [_TEXT, _LIST, {"$ref": "#/$defs/HouseRules"}]},
        "sides": {"type": "object", "additionalProperties": members, "minProperties": 1},
    }
    return {"$schema": DIALECT, **schema, "title": "Encounter"}
