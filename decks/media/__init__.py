"""A question's picture or sound."""

from decks.media.serving import is_sound, is_stored, media_response
from decks.media.storing import ACCEPTED, MEGABYTES, store

__all__ = ["ACCEPTED", "MEGABYTES", "is_sound", "is_stored", "media_response", "store"]
