"""Between a character's keys and the flat fields of the editor's form, such as `feats.0.rank`."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from szilank.documents import parse_yaml
from szilank.editions.ruleset import Ruleset
from szilank.errors import Fault, InputError, Message
from szilank.fight.state import ORDER_TARGETING
from szilank.formats.characters import spec
from szilank.formats.characters.spec_fields import index
from szilank.formats.reading.keys import SPELLINGS
from szilank.text.translator import Translator

Json = dict[str, Any]
RANKED = ("skills", "feats", "tactics", "situations", "statuses", "other")
HANDS = ("weapon", "off_hand", "ranged")
_LISTS = (*RANKED, "weapons", "spells", "orders")
NO_TACTIC = "-"  # a blank keeps the standing tactics
USUAL_FACTS = (
    *("hp_left", "current_defence", "round", "distance", "enemies", "friends"),
    *("ally.hp_left", "foe.hp_left", "foe.current_defence"),
)


def weapon_text(_: Translator, id_: str, kind: str = "weapon") -> str:
    """Its name, unless another weapon would be found by that."""
    assert _.rules
    name = _.label(f"weapon.{id_}")
    found = index(_.rules, "melee").find(name) if kind == "weapon" else []
    return name if (found or index(_.rules, kind).find(name)) == [id_] else id_


def word_for(_: Translator, word: str) -> str:
    """A way of choosing a target, as a file may have it in their language. A name stays."""
    return SPELLINGS[word][0] if _.language == "hu" and word in ORDER_TARGETING else word


def to_form(_: Translator, keys: Mapping[str, Any]) -> Json:
    """Nested as the form is. Each mapping of ranks becomes a list of rows."""
    form = dict(keys)

    def weapon(given: str | Json, kind: str = "weapon") -> Json:
        own = {"id": given} if isinstance(given, str) else dict(given)
        own |= {"trained": "yes" if own["trained"] else "no"} if "trained" in own else {}
        return own | ({"id": weapon_text(_, own["id"], kind)} if "id" in own else {})

    for key in RANKED:
        form[key] = [
            {"id": id_, "rank": rank, "weapon": for_ and weapon_text(_, for_)}
            for id_, ranks in keys.get(key, {}).items()
            for for_, rank in (ranks if isinstance(ranks, dict) else {"": ranks}).items()
        ]
    form |= {
        key: weapon(keys[key], "ranged" if key == "ranged" else "weapon")
        for key in HANDS
        if key in keys
    }
    form["weapons"] = [weapon(each) for each in keys.get("weapons", ())]
    form["spells"] = list(keys.get("spells", ()))
    form["orders"] = [_order_row(_, order) for order in keys.get("orders", ())]
    form["target"] = word_for(_, keys.get("target", ""))
    armour = dict(keys.get("armour", {}))
    assert _.rules
    pieces = armour.pop("pieces", [_.rules.roles.cuirass])
    off = not armour.pop("worn", True)
    form["armour"] = armour | {"pieces": dict.fromkeys(pieces, True), "off": off}
    return form | {"npc": "yes" if keys.get("npc") else "no"}


def _order_row(_: Translator, order: Json) -> Json:
    """The first usual condition gets fields of its own. Any others are written as in a file."""
    row, when = dict(order), dict(order.get("when", {}))
    plain = (f for f, test in when.items() if f in USUAL_FACTS and type(test) in (int, float, dict))
    if fact := next(plain, None):
        test = when.pop(fact)
        row |= {"fact": fact} | (test if isinstance(test, dict) else {"at_least": test})
    for key, condition in (("when", when), ("unless", order.get("unless", {}))):
        row[key] = json.dumps(condition, ensure_ascii=False)[1:-1].replace('"', "")
    if act := next((key for key in ("do", "manoeuvre") if key in order), None):
        row["act"] = ".".join(filter(None, (act, row.pop(act), row.pop("variant", None))))
    if "tactics" in order:
        row["tactics"] = (
            ", ".join(f"{_tactic_text(_, id_)} {n}" for id_, n in order["tactics"].items())
            or NO_TACTIC
        )
    if "target" in order:
        row["target"] = word_for(_, order["target"])
    return row


def _tactic_text(_: Translator, id_: str) -> str:
    assert _.rules
    name = _.label(f"tactic.{id_}").replace(",", "")
    return name if index(_.rules, "tactic").find(name) == [id_] else id_


def _order_keys(row: Json) -> Json:
    keys: Json = {key: row[key] for key in ("cast", "tactics", "target") if key in row}
    keys |= {"tactics": {}} if row.get("tactics") == NO_TACTIC else {}
    if "act" in row:
        kind, id_, variant = (*str(row["act"]).split("."), None, None)[:3]
        keys |= {str(kind): id_, "variant": variant}
    for key in ("when", "unless"):
        try:
            keys[key] = parse_yaml(f"{{{row.get(key, '')}}}", "")
        except InputError:
            keys[key] = row[key]  # validation then says at its field what is wrong
    if "fact" in row and isinstance(keys["when"], dict):
        bounds = {key: row[key] for key in ("at_least", "at_most") if key in row}
        keys["when"] = {str(row["fact"]): bounds} | keys["when"]
    return keys


def flatten(node: Any, path: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(node, dict | list):
        for key, part in node.items() if isinstance(node, dict) else enumerate(node):
            yield from flatten(part, f"{path}.{key}" if path else str(key))
    elif node is not None and node is not False and node != "":
        yield (
            path,
            "yes" if node is True else f"{node:.15g}" if isinstance(node, float) else str(node),
        )


def nest(values: Mapping[str, Any]) -> Json:
    """The reverse of `flatten`. A blank field is left out."""
    form: Json = {}
    for name, value in values.items():
        *outer, last = name.split(".")
        node = form
        if isinstance(value, str) and value.strip() and len(outer) < 4:
            for key in outer:
                node = node[key] if isinstance(node.get(key), dict) else _new_part(node, key)
            node[last] = value.strip()
    for key in _LISTS:
        rows = form.get(key)
        form[key] = (
            [_without_marker(row) for row in rows.values() if isinstance(row, dict)]
            if isinstance(rows, dict)
            else []
        )
    return form


def _without_marker(row: Json) -> Json:
    return {key: value for key, value in row.items() if key != "row"}


def _new_part(node: Json, key: str) -> Json:
    part: Json = {}
    node[key] = part
    return part


def to_keys(rules: Ruleset, form: Json) -> Json:
    """What `nest` gave, as the keys of a character file."""
    keys = {
        key: value
        for key, value in form.items()
        if key in spec.CombatantSpec.model_fields or key == "side"
    }
    for key in RANKED:
        ranks: Json = {}
        for row in (row for row in form[key] if "id" in row):
            rank = row.get("rank", "")
            if _is_per_weapon(rules, key, row["id"]):
                ranks.setdefault(row["id"], {})[str(row.get("weapon", ""))] = rank
            else:
                ranks[str(row["id"])] = rank
        keys[key] = ranks
    keys |= {key: [row for row in form[key] if row] for key in ("weapons", "spells")}
    keys["orders"] = [_order_keys(row) for row in form["orders"] if row]
    if isinstance(armour := keys.pop("armour", {}), dict):
        armour = dict(armour)
        pieces, worn = (
            list(armour.pop("pieces", ())),
            {"worn": False} if armour.pop("off", "") else {},
        )
        own_pieces = (
            {"pieces": pieces} if pieces != [rules.roles.cuirass] and (armour or pieces) else {}
        )
        keys["armour"] = armour | own_pieces | worn
    return {key: value for key, value in keys.items() if value not in ({}, [])}


def _is_per_weapon(rules: Ruleset, key: str, id_: object) -> bool:
    feat = rules.feats.get(str(id_)) if key == "feats" else None
    return bool(feat and feat.per_weapon)


def add_row(rules: Ruleset, form: Json, key: str, id_: str) -> int:
    """Returns its place. A skill or a feat that is there already keeps its row and its rank."""
    ids = [row.get("id") for row in form[key]]
    if key in RANKED and id_ in ids and not _is_per_weapon(rules, key, id_):
        return ids.index(id_)
    form[key].append({"id": id_, "rank": "1"} if key in RANKED else {"id": id_})
    return len(ids)


def faults_in(rules: Ruleset, form: Json) -> Iterator[Fault]:
    """What is typed in the form and would not reach the keys."""
    for key in RANKED:
        entries = [(row.get("id"), row.get("weapon")) for row in form[key]]
        for n, (row, entry) in enumerate(zip(form[key], entries, strict=True)):
            if "id" not in row and row.get("rank", "1") != "1":
                yield Fault(Message("This is needed."), path=(key, n, "id"))
            elif "id" in row and entry in entries[:n]:
                yield Fault(Message("One of these is given twice."), path=(key, n, "rank"))
    for n, row in enumerate(form["orders"]):
        if "fact" not in row and row.keys() & {"at_least", "at_most"}:
            yield Fault(Message("Say what this number is about."), path=("orders", n, "fact"))


def at_its_field(fault: Fault, form: Json) -> Fault:
    """A fault's path names an entry by its id, and the form by its row."""
    key, id_, *_ = (*fault.path, None, None)
    rows = [row.get("id") for row in form[key]] if key in RANKED else []
    if key in ("spells", "orders") and len(fault.path) == 2:
        return replace(fault, path=(*fault.path, "name" if key == "spells" else "act"))
    if (
        key == "orders"
        and fault.path[2:3] == ("when",)
        and form[key][id_].get("fact") in fault.path
    ):
        return replace(
            fault, path=(key, int(id_ or 0), "at_most" if "at_most" in fault.path else "at_least")
        )
    if id_ is not None and id_ in rows:
        return replace(
            fault, path=(str(key), rows.index(id_), "weapon" if "[key]" in fault.path else "rank")
        )
    return replace(fault, path=(str(key), "id")) if key in HANDS and id_ is None else fault
