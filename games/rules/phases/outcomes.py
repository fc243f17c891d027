"""Whether a player laid their phase down."""

from dataclasses import dataclass
from typing import Any, Self

from games.rules.errors import Refusal
from games.rules.translation import gettext as _
from games.rules.words import quoted

_STORED = {True: "phase made", False: "phase missed"}


@dataclass(frozen=True)
class PhaseResult:
    made: bool

    @classmethod
    def from_text(cls, text: str) -> Self:
        if text not in _STORED.values():
            message = _("{text} does not say whether the phase was made.")
            raise Refusal("bad_entry", message.format(text=quoted(text)))
        return cls(text == _STORED[True])

    def __str__(self) -> str:
        return _STORED[self.made]

    def as_json(self) -> dict[str, Any]:
        return {"made_phase": self.made}

    def describe(self) -> str:
        return _("made the phase") if self.made else _("missed the phase")
