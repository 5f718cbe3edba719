"""How phones find a page: its address, and the same as a QR code."""

from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest

from decks.look import INK, WHITE


@dataclass(frozen=True)
class Invitation:
    origin: str
    path: str

    @property
    def site(self) -> str:
        """What to type. Browsers try https first, so a plain address has to say http."""
        return self.origin.removeprefix("https://")

    @property
    def link(self) -> str:
        return self.origin + self.path

    @property
    def qr(self) -> str:
        code = segno.make(self.link, micro=False)
        return str(code.svg_data_uri(dark=INK, light=WHITE, border=2, omitsize=True))

    @property
    def reaches_phones(self) -> bool:
        return not is_local(self.origin)


def invitation(request: HttpRequest, path: str) -> Invitation:
    """The host's own browser may well say localhost, which leads a phone to itself."""
    origin = settings.SITE_URL or request.build_absolute_uri("/").rstrip("/")
    return Invitation((settings.ROOM_URL or origin) if is_local(origin) else origin, path)


def is_local(origin: str) -> bool:
    host = ""
    try:
        host = urlsplit(origin).hostname or ""
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost"
