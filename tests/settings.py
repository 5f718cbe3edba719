"""The real settings, on a data folder of the tests' own."""

import atexit
import os
import shutil
import tempfile

for name in ("DILIM_URL", "DILIM_DEBUG", "DILIM_RATE_LIMITS", "DILIM_SECRET_KEY"):
    os.environ.pop(name, None)
# Host and port are those of the tests' own cluster, once `conftest.py` has started it.
OWN = "postgres://dilim@/dilim" if os.environ.get("DILIM_TEST_POSTGRESQL") else ""
os.environ["DATABASE_URL"] = OWN or os.environ.get("DILIM_TEST_DATABASE_URL", "")
os.environ["DILIM_DATA_DIR"] = tempfile.mkdtemp(prefix="dilim-tests-")
atexit.register(shutil.rmtree, os.environ["DILIM_DATA_DIR"], ignore_errors=True)

from dilim.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
