"""Taking an uploaded picture or sound into the bank."""

from pathlib import PurePath

from django.conf import settings
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from decks.files import keep_upload
from decks.media import pictures, sounds
from decks.media.serving import is_stored
from decks.refusal import Refusal

MEGABYTES = 10
ACCEPTED = [*pictures.FORMATS, *sounds.CONTAINERS]


def store(file_name: str, given: bytes) -> str:
    """Returns its name in the bank, which tells nothing and cannot be guessed.

    A stored file is never changed or removed: old versions and played games refer to it.
    """
    content, suffix = _cleaned(file_name, given)
    name = _stem(given) + suffix
    keep_upload(file_name, settings.MEDIA_ROOT / name, [content])
    return name


def holds(name: str, content: bytes) -> bool:
    """Is the stored file this one, or made from it?"""
    if not is_stored(name):
        return False
    return name.startswith(_stem(content)) or (settings.MEDIA_ROOT / name).read_bytes() == content


def _stem(content: bytes) -> str:
    return f"questions/{salted_hmac('media', content, algorithm='sha256').hexdigest()[:32]}"


def _cleaned(name: str, content: bytes) -> tuple[bytes, str]:
    suffix = PurePath(name).suffix.lower()
    parts = {"file": name, "megabytes": MEGABYTES, "megapixels": pictures.MEGAPIXELS}
    if len(content) > MEGABYTES * 2**20:
        raise Refusal(_("%(file)s is larger than %(megabytes)s MB.") % parts)
    if suffix in sounds.CONTAINERS:
        if sound := sounds.repacked(content, suffix):
            return sound, suffix
        raise Refusal(_("%(file)s is not the sound that its name says, or it is damaged.") % parts)
    if suffix not in pictures.FORMATS:
        sentence = _("%(file)s is no picture or sound that Dilim takes. Use one of %(kinds)s.")
        raise Refusal(sentence % (parts | {"kinds": " ".join(ACCEPTED)}))
    try:
        if picture := pictures.redrawn(content, MEGABYTES * 2**20):
            return picture
    except pictures.TooManyPixels:
        raise Refusal(_("%(file)s has more than %(megapixels)s megapixels.") % parts) from None
    raise Refusal(_("%(file)s is not the picture that its name says, or it is damaged.") % parts)
