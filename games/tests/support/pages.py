"""The address of every page, for tests that must miss none, and the words on one."""

import html

from django.urls import reverse
from django.utils.html import strip_tags

from games.web.urls import urlpatterns
from scoreboard import urls


def page_paths(**arguments):
    """By name, each page whose address takes only arguments that are given."""
    paths = {}
    for pattern in [*urlpatterns, *(each for each in urls.urlpatterns if hasattr(each, "name"))]:
        known = dict(arguments)
        if pattern.name.startswith("shared") and "share_token" in known:
            known["token"] = known["share_token"]
        if set(needed := pattern.pattern.converters) <= set(known):
            paths[pattern.name] = reverse(pattern.name, kwargs={key: known[key] for key in needed})
    return paths


def text_of(response):
    """Its words, with one space wherever there was any, or a tag."""
    return " ".join(html.unescape(strip_tags(response.text.replace("<", " <"))).split())
