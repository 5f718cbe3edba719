import gc
import os

import pytest
from filelock import FileLock
from hypothesis import settings

from tests.support import postgres
from tests.support.site import Site

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_configure(config):
    config.option.loadscopereorder = False  # xdist would put the files with most tests first


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """The slow files go first, so that the workers finish together."""
    slow = [
        {item.path for item in items if fixture in item.fixturenames}
        for fixture in ("chromium", "site", "template")
    ]
    items.sort(key=lambda item: [item.path not in paths for paths in slow])
    gc.freeze()  # all that is imported stays, and the collector need not look through it again


@pytest.fixture(autouse=True)
def in_english():
    """A request in Turkish leaves its language active in the tests' thread."""
    from django.utils import translation

    with translation.override("en"):
        yield


@pytest.fixture(autouse=True)
def rested():
    """In process, all tests come from one address."""
    from accounts import signing_in
    from api.base import throttling

    for limit in (signing_in.BY_ADDRESS, signing_in.BY_NAME, throttling.BY_ADDRESS):
        limit._rested_at.clear()
    signing_in.FAMILIAR.clear()


@pytest.fixture(scope="session")
def cluster():
    """Shared by the tests: one that stops it starts it again, or takes one of its own."""
    with postgres.cluster() as cluster:
        yield cluster


@pytest.fixture
def site(tmp_path):
    """An empty data folder, and the real `dilim` command on it."""
    with Site(tmp_path) as site:
        yield site


@pytest.fixture(params=["sqlite", "postgresql"])
def site_on_either(request, site):
    if request.param == "postgresql":
        site.environment["DATABASE_URL"] = request.getfixturevalue("cluster").new_database()
    return site


@pytest.fixture(scope="session")
def template(tmp_path_factory):
    """A folder that was served once: the capitals, the starter decks and `admin`."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "template"
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            with Site(tmp_path_factory.mktemp("first-run")) as site:
                site.import_capitals()
                site.serve()
            site.folder.rename(folder)
    return folder


@pytest.fixture
def stocked(site, template):
    """A site of the test's own that is quick to start, for all that is not about the first run."""
    return site.copy_of(template)


@pytest.fixture(scope="session")
def server(tmp_path_factory, template):
    """One running server for the tests that leave it running."""
    with Site(tmp_path_factory.mktemp("server")).copy_of(template) as site:
        yield site.serve()
