import pytest
from hypothesis import settings

from tests.support import postgres
from tests.support.site import Site

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def in_english():
    """A request in Turkish leaves its language active in the tests' thread."""
    from django.utils import translation

    with translation.override("en"):
        yield


@pytest.fixture(scope="session")
def cluster():
    with postgres.cluster() as new_database:
        yield new_database


@pytest.fixture
def site(tmp_path):
    """An empty data folder, and the real `dilim` command on it."""
    with Site(tmp_path) as site:
        yield site


@pytest.fixture(params=["sqlite", "postgresql"])
def site_on_either(request, site):
    if request.param == "postgresql":
        site.environment["DATABASE_URL"] = request.getfixturevalue("cluster")()
    return site


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One running server for the tests that leave it running."""
    with Site(tmp_path_factory.mktemp("server")) as site:
        site.import_capitals()
        yield site.serve()
