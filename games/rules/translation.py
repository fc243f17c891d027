"""gettext for the layers that know nothing of Django. Alone, they speak English."""

from collections.abc import Iterator, Mapping
from gettext import NullTranslations
from typing import Protocol


class Catalogue(Protocol):
    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, singular: str, plural: str, number: int, /) -> str: ...
    def pgettext(self, context: str, message: str, /) -> str: ...


_catalogue: Catalogue = NullTranslations()


def use_catalogue(catalogue: Catalogue) -> None:
    """The site gives Django's, which follows each request's language."""
    global _catalogue
    _catalogue = catalogue


def gettext(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, number: int) -> str:
    return _catalogue.ngettext(singular, plural, number)


def pgettext(context: str, message: str) -> str:
    return _catalogue.pgettext(context, message)


def gettext_noop(message: str) -> str:
    """Marks a constant, which is translated where it is used."""
    return message


class Translated(Mapping[str, str]):
    """Words by key, in the language of whoever looks them up. Mark each with `gettext_noop`."""

    def __init__(self, english: Mapping[str, str]) -> None:
        self.english = english

    def __getitem__(self, key: str) -> str:
        return gettext(self.english[key])

    def __iter__(self) -> Iterator[str]:
        return iter(self.english)

    def __len__(self) -> int:
        return len(self.english)
