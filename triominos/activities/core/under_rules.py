"""An activity that follows the rule set which the reader last chose on this device."""

from dataclasses import dataclass
from typing import Any, ClassVar

from triominos.activities.core.base import Activity, remembered
from triominos.engine.rules import GOLIATH, RULE_SETS


@dataclass
class UnderRules(Activity):
    wants: ClassVar[dict[str, Any]] = {"rules": True}

    rules: str = remembered(GOLIATH.name)

    def on_recall(self, name: str) -> None:
        if name in RULE_SETS:
            self.rules = name

    def choose_rules(self, name: str) -> None:
        """Use this rule set here, and remember it for the other pages."""
        self.rules = self.effects["rules"] = name
