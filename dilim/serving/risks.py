"""Settings that do no harm on a laptop, but do on the internet."""

import logging
from collections.abc import Iterator

from django.conf import settings
from django.core.checks.security.base import check_secret_key

from dilim import environment

logger = logging.getLogger(__name__)


def warn() -> None:
    """The server starts all the same: one that ran yesterday must run after an upgrade."""
    if settings.HTTPS:
        for risk in _risks():
            logger.warning("%s", risk)


def _risks() -> Iterator[str]:
    if check_secret_key(None):
        yield "DILIM_SECRET_KEY is weak. Use 50 random characters, or unset it to have one made."
    if environment.switch("DILIM_DEBUG", default=False):
        yield "DILIM_DEBUG is ignored, since DILIM_URL is an https address."
    if not settings.RATE_LIMITS:
        yield "DILIM_RATE_LIMITS is off, so passwords can be guessed at any speed."
