"""Text as the letters that a reader sees, each of which may be several characters."""

import unicodedata

import regex


def graphemes(text: str) -> list[str]:
    """With white space collapsed and control characters dropped."""
    tidy = unicodedata.normalize("NFC", " ".join(text.split()))
    return regex.findall(r"\X", regex.sub(r"[\p{Cc}\p{Cs}]", "", tidy))
