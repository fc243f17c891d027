"""The forms for a game's date, note and ending, and what all of a game's forms share."""

from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _

from games.errors import Conflict
from games.models import Device, Status
from games.rules.text import clean_date, clean_note
from games.selectors.tables import Table
from games.services import games
from games.web.http.dates import question_future_dates
from games.web.http.edits import EditForm
from games.web.http.filters import played
from games.web.http.forms import Text, WholeNumber


class GameForm(EditForm):
    #: Its template in `manage/`.
    page = "manage"

    def __init__(self, data: QueryDict | None, table: Table) -> None:
        super().__init__(data)
        self.table, self.game = table, table.game

    def stored(self) -> dict[str, Any]:
        return self.state()

    def save(self, by: Device) -> None:
        raise NotImplementedError

    def next_page(self) -> str:
        """The address that follows a save."""
        return self.game.get_absolute_url()

    def context(self) -> dict[str, Any]:
        """What its page needs besides the form."""
        return {}

    def state(self) -> dict[str, Any]:
        """In play or not. Most actions make sense only while that is as their page showed it."""
        return {"state": (str(self.game.status), self.game.stopped_after)}

    def refuse_other_state(self) -> None:
        if not self.is_stale("state"):
            return
        messages = {
            Status.PLAYING: _("Nothing is changed: the game has been taken up again meanwhile."),
            Status.FINISHED: _("Nothing is changed: the game has ended meanwhile."),
            Status.ABANDONED: _("Nothing is changed: the game has been abandoned meanwhile."),
        }
        raise Conflict(messages[Status(self.game.status)], code="stale")


class SetDate(GameForm):
    page = "date"
    played_on = Text()
    future_date = Text()

    def stored(self) -> dict[str, Any]:
        return {"played_on": self.game.played_on}

    def wanted(self) -> dict[str, Any]:
        return {"played_on": clean_date(self.values()["played_on"])}

    def label(self, key: str) -> str:
        return _("Date")

    def words(self, key: str, value: Any) -> str:
        return played(value)

    def save(self, by: Device) -> None:
        played_on = self.wanted()["played_on"]
        if played_on != self.game.played_on:
            question_future_dates([played_on], self.values()["future_date"])
        games.set_date(self.game.id, played_on, by=by)


class SetNote(GameForm):
    page = "note"
    note = Text()

    def stored(self) -> dict[str, Any]:
        return {"note": self.game.note}

    def wanted(self) -> dict[str, Any]:
        return {"note": clean_note(self.values()["note"])}

    def label(self, key: str) -> str:
        return _("Note")

    def save(self, by: Device) -> None:
        games.set_note(self.game.id, self.values()["note"], by=by)


class ShowChances(GameForm):
    def save(self, by: Device) -> None:
        games.show_chances(self.game.id, True, by=by)


class HideChances(GameForm):
    def save(self, by: Device) -> None:
        games.show_chances(self.game.id, False, by=by)


class Ending(GameForm):
    page = "end"

    def context(self) -> dict[str, Any]:
        sheet = self.table.sheet
        return {
            "last_whole_round": games.last_whole_round(self.table),
            "half_round": sheet.latest if sheet.latest in sheet.unfinished else 0,
        }


class End(Ending):
    #: The round that the button named. Older pages leave it out.
    after = WholeNumber(default=0)

    def save(self, by: Device) -> None:
        after = self.values()["after"] if self.data.get("after") else None
        games.end_early(self.game.id, by=by, after=after)


class Abandon(Ending):
    def save(self, by: Device) -> None:
        if not self.game.abandoned:
            self.refuse_other_state()
        games.abandon_game(self.game.id, by=by)


class Resume(Ending):
    def save(self, by: Device) -> None:
        if self.game.abandoned or self.game.stopped_after:
            self.refuse_other_state()
        games.resume_game(self.game.id, by=by)
