"""A page's form, sent as a browser would send it."""

from html.parser import HTMLParser

from django.test import Client

LIST = "/admin/decks/question/"


def client_of(user):
    client = Client()
    client.force_login(user)
    return client


def listed(client, address=LIST, **query):
    return list(client.get(address, query or None).context["cl"].queryset)


class Fields(HTMLParser):
    """What the controls in a page's main part hold."""

    def __init__(self):
        super().__init__()
        self.values, self.select, self.area = {}, None, None

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        name, kind = given.get("name"), given.get("type")
        is_off = kind in ("checkbox", "radio") and "checked" not in given
        if tag == "input" and name and kind not in ("submit", "file") and not is_off:
            self.values.setdefault(name, []).append(given.get("value", "on" * ("checked" in given)))
        elif tag == "select":
            self.select = name
        elif tag == "option" and ("selected" in given or self.select not in self.values):
            self.values[self.select] = [given["value"]]
        elif tag == "textarea":
            self.area, self.values[name] = name, [""]

    def handle_data(self, data):
        if self.area:
            self.values[self.area] = [data.removeprefix("\n").replace("\n", "\r\n")]

    def handle_endtag(self, tag):
        self.area = None


def fields_of(page):
    parser = Fields()
    parser.feed(page.text.partition("<main")[2])
    return parser.values


def edit(client, stored, opened=None, **typed):
    """Type into the question's form, as it was `opened` before or else as it is now, and save."""
    address = f"{LIST}{stored.pk}/change/"
    return client.post(address, fields_of(opened or client.get(address)) | typed, follow=True)
