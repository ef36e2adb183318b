"""What a caller lays over a file: an edition, house rules and single settings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from szilank.editions.ruleset import Ruleset
from szilank.errors import Fault, InputError, Message, unknown
from szilank.formats import house_rules
from szilank.formats.reading.input_file import Document, InputFile
from szilank.formats.reading.keys import index_for, key_among

SET = "--set"
FIELD_KEYS = ("distance", "crowd", "situations", "goal")  # of an encounter


@dataclass(frozen=True, slots=True)
class Overrides:
    """A key of `settings` names a rule or a combatant."""

    edition: str | None = None
    rule_files: Sequence[InputFile] = ()
    settings: Mapping[str, Any] = field(default_factory=dict)
    fallback_edition: str | None = None  # for a file that does not say
    stored: bool = False  # they are a campaign's, which has accepted them

    @property
    def chosen_edition(self) -> str | None:
        return self.own("edition") or self.edition

    def own(self, key: str) -> Any:
        return next((v for k, v in self.settings.items() if key_among(k, [key])), None)

    def of_combatants(self) -> dict[str, Any]:
        return {
            key: value
            for key, value in self.settings.items()
            if not house_rules.is_rule(key) and not self._field_key(key)
        }

    def _field_key(self, key: str) -> str | None:
        """A side may be called `Crowd`, and `Crowd.attack` is then theirs."""
        return key_among(key, FIELD_KEYS) or key_among(key.partition(".")[0], ["goal"])

    def of_the_field(self, written: Mapping[str, Any]) -> dict[str, Any]:
        """The encounter's own keys, if a setting changes any of them."""
        data = dict(written)
        for key, value in self.settings.items():
            if own := self._field_key(key):
                part = key.partition(".")[2]
                kept = {k: v for k, v in (data["goal"] or {}).items() if not key_among(part, [k])}
                data[own] = kept | {part: value} if part else value
        return data if data != written else {}

    def rules_alone(self) -> Ruleset:
        """The ruleset, where there is no combatant for a setting to name."""
        for key in self.settings:
            if not house_rules.is_rule(key):
                sections = index_for(house_rules.SECTION_NAMES)
                raise InputError(
                    Fault(unknown(Message("key"), key.partition(".")[0], sections), SET)
                )
        return self.ruleset()

    def layers(self, own: Sequence[Document] = ()) -> list[Document]:
        layers = [*own, *(source.document() for source in self.rule_files)]
        for key, value in self.settings.items():
            if house_rules.is_rule(key) and not key_among(key, ["edition"]):
                layers.append(Document(SET, house_rules.nested(key.split("."), value)))
        return layers

    def notices(self, own: Sequence[Document] = ()) -> list[Fault]:
        return house_rules.notices(self.layers(own))

    def ruleset(
        self, written: str | None = None, own: Sequence[Document] = (), fallback: str | None = None
    ) -> Ruleset:
        layers = self.layers(own)
        edition = house_rules.choose_edition(
            self.chosen_edition or written, layers, fallback or self.fallback_edition
        )
        return house_rules.load(edition, layers, stored=self.stored)
