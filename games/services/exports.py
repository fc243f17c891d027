"""Writing games to a file."""

from typing import BinaryIO

from django.utils import translation

from games.models import Game
from games.selectors.exports import household_lists, scored_games
from games.selectors.games import all_games

FORMATS = {
    "json": "application/json",
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


# A file reads the same whoever saved it, and can be imported again.
@translation.override("en")
def export_archive(file: BinaryIO) -> None:
    from games.formats.archive.write import write_archive

    write_archive(household_lists(), scored_games(Game.objects.all(), with_changes=True), file)


@translation.override("en")
def export_table(ending: str, file: BinaryIO, game_id: str | None = None) -> None:
    """As "csv" or "xlsx": one game, or all that are not deleted."""
    from games.formats.spreadsheet.write import write_csv, write_xlsx

    games = all_games().filter(id=game_id) if game_id else all_games()
    (write_csv if ending == "csv" else write_xlsx)(scored_games(games), file)
