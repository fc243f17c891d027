"""The two ways input is turned back: refused outright, or questioned."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple


class Refusal(Exception):
    """Input that cannot be accepted. `code` is for programs and `message` for players."""

    def __init__(self, code: str, message: str, **details: Any) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.details = details


class Other(NamedTuple):
    """A second way to go on from a question."""

    code: str
    answer: str


@dataclass(frozen=True)
class Question:
    """A doubt about an entry. It is saved once confirmed, because the table has the last word."""

    code: str
    message: str
    details: Mapping[str, Any] = field(default_factory=dict)
    #: The words of the button that confirms it, where that does more than save what was entered.
    answer: str = ""
    other: Other | None = None

    def as_json(self) -> dict[str, Any]:
        said = {"code": self.code, "message": self.message, **self.details}
        if self.answer:
            said["answer"] = self.answer
        if self.other:
            said["other"] = self.other._asdict()
        return said
