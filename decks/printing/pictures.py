"""A stored picture on its way to paper."""

import io
from base64 import b64encode
from functools import lru_cache

from django.conf import settings
from PIL import Image, ImageOps

from decks import media
from decks.printing.design import Extent

MM_AN_INCH = 25.4
DPI = 400
DAMAGED = (OSError, SyntaxError)  # Pillow's words for it


def pixels_of(name: str) -> tuple[int, int] | None:
    """None where the file is gone or damaged."""
    if not media.is_stored(name):
        return None
    try:
        with Image.open(settings.MEDIA_ROOT / name) as picture:
            size = picture.size
            picture.draft("L", (1, 1))  # a JPEG is checked at an eighth of its size
            picture.load()
    except DAMAGED:
        return None
    return size


class Picture:
    """To be shown within `room`. An emblem fills a round frame; any other is shown whole."""

    def __init__(self, name: str, room: Extent, *, grey: bool, is_emblem: bool = False) -> None:
        self.name, self.room, self.grey, self.is_emblem = name, room, grey, is_emblem

    def dpi(self) -> int | None:
        if not (pixels := pixels_of(self.name)):
            return None
        densities = [count / length for count, length in zip(pixels, self.room, strict=True)]
        return round((min if self.is_emblem else max)(densities) * MM_AN_INCH)

    def as_svg(self) -> str | None:
        """Typst reads no file outside the templates' folder, but it does read this."""
        try:
            is_there = media.is_stored(self.name)
            return _svg(self.name, self.room, self.grey, self.is_emblem) if is_there else None
        except DAMAGED:
            return None


@lru_cache(maxsize=4)  # every preview has the deck's emblem, and a stored file never changes
def _svg(name: str, room: Extent, grey: bool, is_emblem: bool) -> str:
    picture, file = _prepared(name, room, is_emblem), io.BytesIO()
    picture.convert("L" if grey else "RGB").save(file, "JPEG", quality=92, subsampling=0)
    size = f'width="{picture.width}" height="{picture.height}"'
    address = f"data:image/jpeg;base64,{b64encode(file.getvalue()).decode()}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}><image {size} href="{address}"/></svg>'


def _prepared(name: str, room: Extent, is_emblem: bool) -> Image.Image:
    width, height = (round(length / MM_AN_INCH * DPI) for length in room)
    with Image.open(settings.MEDIA_ROOT / name) as stored:
        stored.draft("RGB", (width, height))
        picture = stored.convert("RGBA")
    if is_emblem:
        picture = _squared(picture)
    picture.thumbnail((width, height))
    return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture)


def _squared(picture: Image.Image) -> Image.Image:
    """A photograph gives its middle. A logo, which has clear parts, is kept within the circle."""
    if picture.getchannel("A").getextrema()[0] == 255:
        return ImageOps.fit(picture, (min(picture.size),) * 2)
    side = round((picture.width**2 + picture.height**2) ** 0.5)
    square = Image.new("RGBA", (side, side))
    square.paste(picture, ((side - picture.width) // 2, (side - picture.height) // 2))
    return square
