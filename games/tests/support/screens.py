"""Posting scores as the pad and the plain forms do."""

from html.parser import HTMLParser

from games.models.ids import new_id

JSON = {"headers": {"Accept": "application/json"}}


def send(phone, game, number, name, text="", kind="points", *, revision=None, **fields):
    """The pad's post for one cell, at the latest revision unless told otherwise."""
    revision = game.entry(number, name).revision if revision is None else revision
    fields = {"op": new_id(), "revision": revision, "kind": kind, "text": text, **fields}
    return phone.post(game.cell_url(number, name), fields, **JSON)


def round_fields(game, number, seats, revision=None):
    """`seats` has each player's fields, named without the seat's id."""
    fields = {"op": new_id()}
    for name, own in seats.items():
        seen = game.entry(number, name).revision if revision is None else revision
        fields |= {
            f"{key}-{game.seat(name)}": value for key, value in {"revision": seen, **own}.items()
        }
    return fields


def move_fields(game, number, giver, taker):
    return {
        "op": new_id(),
        "revision": game.entry(number, giver).revision,
        "to": game.seat(taker),
        f"revision-{game.seat(taker)}": game.entry(number, taker).revision,
    }


def asked(reply):
    """The one question that a post met."""
    assert reply.status_code == 422, reply.text
    (question,) = reply.json()["warnings"]
    return question


class _Forms(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.forms, self._button, self._select = [], None, None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            self.forms.append({"action": given.get("action"), "fields": {}, "buttons": []})
        elif tag == "input" and "name" in given:
            if given.get("type") not in ("radio", "checkbox") or "checked" in given:
                self.forms[-1]["fields"][given["name"]] = given.get("value", "")
        elif tag == "select":
            self._select = given["name"]
        elif tag == "option" and (
            "selected" in given or self._select not in self.forms[-1]["fields"]
        ):
            self.forms[-1]["fields"][self._select] = given["value"]
        elif tag == "button" and self.forms:
            self._button = given | {"words": ""}
            self.forms[-1]["buttons"].append(self._button)

    def handle_endtag(self, tag):
        if tag == "button":
            self._button = None

    def handle_data(self, data):
        if self._button is not None:
            self._button["words"] += data


def press(phone, page, words, **typed):
    """Submit the form that has this button, as a browser without scripts would."""
    ((form, button),) = [
        (form, button)
        for form in _Forms(page.text).forms
        for button in form["buttons"]
        if button["words"].strip() == words
    ]
    assert typed.keys() <= form["fields"].keys()
    pressed = {button["name"]: button["value"]} if "name" in button else {}
    return phone.post(form["action"] or page.wsgi_request.path, form["fields"] | typed | pressed)
