"""The JSON Schemas. They use few keywords, so a small validator does for a dependency."""

from functools import cache

import pytest
from formats.files import ENCOUNTER

from support import block, run_json
from szilank.documents import parse_yaml
from szilank.formats.encounter import EXAMPLES

TYPES = {
    "object": dict, "array": list, "string": str, "boolean": bool, "null": type(None),
    "integer": int, "number": int | float,
}  # fmt: skip
KEYWORDS = {
    "$schema", "$defs", "$ref", "title", "description", "default", "type", "enum", "anyOf",
    "properties", "additionalProperties", "propertyNames", "required", "minProperties", "items",
    "prefixItems", "minItems", "maxItems", "minLength", "maxLength", "minimum", "maximum",
}  # fmt: skip


@cache
def schema(kind):
    return run_json("schema", kind)


def parts(node):
    yield node
    below = [*node.get("anyOf", ()), *node.get("prefixItems", ())]
    below += [part for key in ("properties", "$defs") for part in node.get(key, {}).values()]
    below += [node.get(key) for key in ("items", "additionalProperties", "propertyNames")]
    for part in below:
        if isinstance(part, dict):
            yield from parts(part)


def accepts(root, value, node=None):
    node = root if node is None else node
    if isinstance(node, bool):
        return node
    checks = [
        "$ref" not in node or accepts(root, value, root["$defs"][node["$ref"].split("/")[-1]]),
        "anyOf" not in node or any(accepts(root, value, form) for form in node["anyOf"]),
        "type" not in node or isinstance(value, TYPES[node["type"]]),
        value in node.get("enum", [value]),
    ]
    if isinstance(value, dict):
        known, other = node.get("properties", {}), node.get("additionalProperties", True)
        checks += [accepts(root, item, known.get(key, other)) for key, item in value.items()]
        checks += [accepts(root, key, node.get("propertyNames", True)) for key in value]
        checks += [key in value for key in node.get("required", ())]
    elif isinstance(value, list):
        forms = node.get("prefixItems", []) + [node.get("items", True)] * len(value)
        checks += [accepts(root, item, form) for item, form in zip(value, forms, strict=False)]
        checks += [node.get("minItems", 0) <= len(value) <= node.get("maxItems", len(value))]
    elif isinstance(value, int | float):
        checks += [node.get("minimum", value) <= value <= node.get("maximum", value)]
    return all(checks)


def test_without_a_kind_it_prints_both():
    assert run_json("schema") == {kind: schema(kind) for kind in ("encounter", "rules")}


@pytest.mark.parametrize("kind", ["encounter", "rules"])
def test_only_standard_keywords_and_references_that_resolve(kind):
    root = schema(kind)
    assert root["$schema"] == "https://json-schema.org/draft/2020-12/schema"
    assert {key for part in parts(root) for key in part} <= KEYWORDS
    references = {part["$ref"] for part in parts(root) if "$ref" in part}
    assert references <= {f"#/$defs/{name}" for name in root["$defs"]}


@pytest.mark.parametrize("path", sorted(EXAMPLES.rglob("*.yaml")), ids=lambda path: path.name)
def test_the_shipped_examples_are_accepted(path):
    kind = "rules" if path.parent.name == "rules" else "encounter"
    assert accepts(schema(kind), parse_yaml(path.read_text("utf-8"), path.name))


def test_inline_rules_and_short_forms_are_accepted():
    short = block("A", damage="k20+3", armour="10/7/3", situations=["prone"])
    assert accepts(schema("encounter"), parse_yaml(ENCOUNTER, ""))
    assert accepts(schema("encounter"), {"sides": {"A": [short]}})


@pytest.mark.parametrize("wrong", [{"atack": 1}, {"hp": 0}, {"count": 501}, {"level": 0}])
def test_a_wrong_combatant_is_not(wrong):
    assert not accepts(schema("encounter"), {"sides": {"A": [block("A") | wrong]}})


def test_a_wrong_rule_is_not():
    assert not accepts(schema("rules"), {"initiative": {"roll": "twice"}})
