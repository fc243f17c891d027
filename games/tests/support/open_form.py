"""A page left open in a browser without scripts, whose buttons can be pressed later, or twice."""

from html import unescape
from html.parser import HTMLParser

from django.utils.html import strip_tags


def said(reply):
    """A page's words, with single spaces."""
    return " ".join(unescape(strip_tags(reply.text)).split())


class OpenForm(HTMLParser):
    def __init__(self, client, page):
        """`page` is an address, or the reply that drew it."""
        super().__init__()
        self.client = client
        self.reply = client.get(page) if isinstance(page, str) else page
        self._forms, self._buttons, self._open = [], [], {}
        self.feed(self.reply.text)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        self._open[tag] = given = {"words": "", **given}
        if tag == "form":
            self._forms.append(given)
            given["fields"] = {}
        elif tag == "button":
            self._buttons.append((given, self._open.get("form")))
        elif tag == "input" and given.get("type") not in ("checkbox", "radio"):
            self._fill(given, given.get("value", ""))
        elif tag == "input" and "checked" in given:
            self._fill(given, given.get("value", "on"))

    def handle_data(self, data):
        for each in self._open.values():
            each["words"] += data

    def handle_endtag(self, tag):
        given = self._open.pop(tag, {})
        if tag == "option" and (select := self._open.get("select")):
            if "selected" in given or "value" not in select:
                select["value"] = given.get("value", given["words"])
        elif tag in ("select", "textarea"):
            self._fill(given, given.get("value", given["words"]))

    def _fill(self, given, value):
        if "name" in given and "form" in self._open:
            self._open["form"]["fields"].setdefault(given["name"], []).append(value)

    def value(self, name):
        return next(form["fields"][name] for form in self._forms if name in form["fields"])[0]

    def press(self, words, *, follow=False, **typed):
        [(button, form)] = [
            (button, form)
            for button, form in self._buttons
            if words == button.get("aria-label", " ".join(button["words"].split()))
        ]
        form = next((f for f in self._forms if f.get("id", "") == button.get("form")), form)
        pressed = {button["name"]: button["value"]} if "name" in button else {}
        here = self.reply.wsgi_request.get_full_path()
        address = button.get("formaction") or form.get("action") or here
        return self.client.post(address, form["fields"] | pressed | typed, follow=follow)

    def press_twice(self, words, **typed):
        """The second reply, followed. A browser drops the first, with its cookies."""
        cookies = self.client.cookies.copy()
        assert self.press(words, **typed).status_code == 302
        self.client.cookies.clear()
        self.client.cookies.update(cookies)
        reply = self.press(words, follow=True, **typed)
        assert (reply.status_code, len(reply.redirect_chain)) == (200, 1), said(reply)
        return reply
