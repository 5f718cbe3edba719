"""A picture is drawn anew from its pixels, so that nothing else in the file comes along."""

import io
from contextlib import suppress

from PIL import Image, ImageCms, ImageOps

FORMATS = {".jpg": "JPEG", ".jpeg": "JPEG", ".png": "PNG", ".gif": "GIF", ".webp": "WEBP"}
MEGAPIXELS = 64
LONGEST_SIDE = 2400  # fills a projector, and a card at 600 dpi


class TooManyPixels(Exception):
    pass


def redrawn(content: bytes, most_bytes: int) -> tuple[bytes, str] | None:
    """The new file and its suffix; None for what is no picture."""
    try:
        with Image.open(io.BytesIO(content), formats=sorted(set(FORMATS.values()))) as original:
            if original.width * original.height > MEGAPIXELS * 10**6:
                raise TooManyPixels
            is_drawing = original.format in ("PNG", "GIF") or original.has_transparency_data
            picture = _in_plain_colours(ImageOps.exif_transpose(original))
    except Image.DecompressionBombError:
        raise TooManyPixels from None
    except (OSError, ValueError, SyntaxError, EOFError):  # Pillow's words for a broken file
        return None
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    # As a PNG, a photograph can grow past what would be taken again from a deck file.
    while len(saved := _saved(picture, is_drawing)) > most_bytes:
        picture = picture.reduce(2)
    return saved, ".png" if is_drawing else ".jpg"


def _saved(picture: Image.Image, is_drawing: bool) -> bytes:
    picture.info.clear()
    file = io.BytesIO()
    picture.save(file, "PNG" if is_drawing else "JPEG", quality=88)
    return file.getvalue()


def _in_plain_colours(picture: Image.Image) -> Image.Image:
    """In sRGB, since the colour profile goes with the rest of the metadata."""
    if picture.mode.startswith("I"):  # 16 bits of grey, which `convert` would cut off at 255
        picture = picture.point(lambda grey: grey / 256)
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    if profile := picture.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            mapped = ImageCms.profileToProfile(picture, io.BytesIO(profile), srgb, outputMode=mode)
            picture = mapped or picture
    return picture.convert(mode)
