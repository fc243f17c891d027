"""Forms that carry what their page showed, so that a stale one overwrites nothing."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from games.errors import Conflict
from games.models.ids import id_from
from games.web.http.forms import ActionForm, Text


class Difference(NamedTuple):
    """A row of `parts/differences.html`."""

    label: str
    now: str
    yours: str


class EditForm(ActionForm):
    """Load what it edits, call `refuse_if_stale` and save, all in one transaction."""

    #: A digest of each stored value. A page from an earlier release has none, and is believed.
    shown = Text()
    #: Set when the form is refused as stale.
    differences: Sequence[Difference] = ()

    def stored(self) -> dict[str, Any]:
        """What the page shows, as it is now. A key that names a field fills that field."""
        return {}

    def wanted(self) -> dict[str, Any]:
        """Those of `stored` that the form sets, cleaned as they would be stored."""
        return {}

    def label(self, key: str) -> str:
        raise NotImplementedError

    def words(self, key: str, value: Any) -> str:
        return "" if value is None else str(value)

    def compare(self) -> list[Difference]:
        """What saving would change. It is nothing for a form that has been saved already."""
        stored = self.stored()
        return [
            Difference(self.label(key), self.words(key, stored[key]), self.words(key, value))
            for key, value in self.wanted().items()
            if value != stored[key]
        ]

    def is_stale(self, *keys: str) -> bool:
        """In these values, or with none named, in any."""
        stored = self.stored()
        unchanged = (self._was_shown(key, stored[key]) for key in keys or stored)
        return bool(self.data.get("shown")) and not all(unchanged)

    def refuse_if_stale(self) -> None:
        if self.is_stale() and (differences := self.compare()):
            self.differences = differences
            raise Conflict(
                _(
                    "Someone changed this while your page was open, so nothing is saved yet. "
                    "Compare the two, and save again if yours is right."
                ),
                code="stale",
            )

    def marks(self) -> str:
        """For `shown`, on a page that is drawn from what is stored now."""
        return " ".join(id_from(key, value) for key, value in self.stored().items())

    def left_alone(self) -> dict[str, Any]:
        """The stored values of the fields that were posted just as the page showed them."""
        stored, wanted = self.stored(), self.wanted()
        return {key: stored[key] for key in wanted if self._was_shown(key, wanted[key])}

    def typed(self) -> dict[str, Any]:
        """After a conflict, a field that was left alone takes the other person's value."""
        typed = super().typed()
        if self.is_bound and not self.differences:
            return typed
        stored = self.left_alone() if self.is_bound else self.stored()
        filled = {key: "" if value is None else value for key, value in stored.items()}
        return typed | {key: filled[key] for key in filled.keys() & typed} | {"shown": self.marks()}

    def _was_shown(self, key: str, value: Any) -> bool:
        return id_from(key, value) in self.data.get("shown", "").split()
