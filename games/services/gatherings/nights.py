"""What the family wrote about a night, and how it follows a game whose date is corrected."""

import datetime
from collections.abc import Mapping

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from games.models import CarriedWords, Game, Night, ShareLink
from games.rules.limits import MAX_NOTE
from games.rules.text import clean_name, clean_note
from games.selectors.games import all_games
from games.selectors.gatherings.nights import about_night
from games.services.revisions import mark_changed
from games.services.settle import NIGHT_ENDS

Words = Mapping[str, str]
_BLANK: Words = {"title": "", "place": "", "note": ""}


def tonight() -> datetime.date:
    """In the small hours it is still the evening before."""
    return (timezone.localtime() - NIGHT_ENDS).date()


def tonight_began() -> datetime.datetime:
    midnight = datetime.datetime.combine(tonight(), datetime.time())
    return timezone.make_aware(midnight + NIGHT_ENDS)


@transaction.atomic
def describe_night(date: str, *, title: str, place: str, note: str) -> None:
    Night(
        date=date,
        title=clean_name(title, optional=True),
        place=clean_name(place, optional=True),
        note=clean_note(note),
    ).save()
    mark_changed(Game.objects.filter(night=date))  # The title heads each of its results.


def follow_game(game_id: str, was: str, now: str) -> None:
    """Call when a game has moved from one night to another. Either may be unknown, and empty.

    A night's only game takes its words and links along. They fill what the new night lacks, and
    what that has words of its own for is added to its note. Moving on takes them out again.
    """
    if was == now:
        return
    carried = CarriedWords.objects.filter(game_id=game_id).first()
    if not now:
        # They wait where they are until the game has a day again.
        if not carried and not _has_others(was, game_id):
            _note_carried(game_id, was, was, _words_of(was), _BLANK)
    else:
        was = carried.night if carried else was
        brought = _take_words(game_id, was, now, carried) if was else _BLANK
        CarriedWords.objects.filter(game_id=game_id).delete()
        _bring_words(game_id, carried.origin if carried else was, now, brought)
    _move_links(game_id, was, now)
    # In two calls, since one would raise this game's revision too if a rematch is among them.
    others = Game.objects.filter(night__in={was, now} - {""}).exclude(id=game_id)
    mark_changed(others, history=False)
    mark_changed()


def _has_others(night: str, game_id: str) -> bool:
    return all_games().filter(night=night).exclude(id=game_id).exists()


def _words_of(date: str) -> Words:
    night = about_night(date)
    return {key: getattr(night, key) for key in _BLANK}


def _write(date: str, words: Words) -> None:
    if any(words.values()):
        Night(date=date, **words).save()
    else:
        Night.objects.filter(date=date).delete()


def _take_words(game_id: str, was: str, now: str, carried: CarriedWords | None) -> Words:
    """Out of the night that the game leaves."""
    words, alone = _words_of(was), not _has_others(was, game_id)
    taken, left = dict(_BLANK), dict(words)
    # A night that has grown around the words since they came keeps them, short of an undo.
    if carried and (alone or carried.joined_others or now == carried.origin):
        arrived = _merged(carried.found, carried.brought) or carried.found
        for key in _BLANK:
            if words[key] == arrived[key]:
                taken[key], left[key] = carried.brought[key], carried.found[key]
            elif alone and not carried.found[key]:
                taken[key], left[key] = words[key], ""
            else:
                taken[key] = carried.brought[key]
        if alone and carried.joined_others and not any(taken.values()):
            taken, left = left, taken
    elif alone:
        taken, left = left, taken
    _write(was, left)
    return taken


def _bring_words(game_id: str, origin: str, night: str, brought: Words) -> None:
    found = _words_of(night)
    if merged := _merged(found, brought):
        _write(night, merged)
    elif not any(_words_of(origin).values()):
        _write(origin, brought)
    if origin and (night != origin or not merged):
        _note_carried(game_id, origin, night, brought, found)


def _note_carried(game_id: str, origin: str, night: str, brought: Words, found: Words) -> None:
    CarriedWords.objects.create(
        game_id=game_id,
        origin=origin,
        night=night,
        brought=brought,
        found=found,
        joined_others=_has_others(night, game_id),
    )


def _merged(own: Words, brought: Words) -> Words | None:
    """None if one note cannot hold it all."""
    words = {key: own[key] or brought[key] for key in ("title", "place")}
    displaced = " · ".join(brought[key] for key in words if brought[key] not in ("", words[key]))
    note = "\n".join(dict.fromkeys(filter(None, [own["note"], displaced, brought["note"]])))
    return words | {"note": note} if len(note) <= MAX_NOTE else None


def _move_links(game_id: str, was: str, now: str) -> None:
    """A link never comes to show another night's games: among those it shows this game alone."""
    links = Q(game_id=game_id) & ~Q(night="")
    if was and not _has_others(was, game_id):
        links |= Q(game=None, night=was)
    moving = ShareLink.objects.filter(links)
    if now and not _has_others(now, game_id):
        moving.update(game=None, night=now)
    else:
        moving.update(game=game_id)
        ShareLink.objects.filter(game_id=game_id, night=now).exclude(night="").update(game=None)
