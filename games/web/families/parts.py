from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.template.loader import render_to_string


@dataclass(frozen=True)
class Part:
    """A family's own piece of a page. It is rendered only if the page shows it."""

    template: str
    context: Mapping[str, Any]

    def __str__(self) -> str:
        return render_to_string(self.template, dict(self.context))
