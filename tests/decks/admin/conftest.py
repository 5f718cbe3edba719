import pytest

from tests.support.bank import member
from tests.support.forms import client_of


def signed_in(group):
    user = member(group)
    client = client_of(user)
    client.user = user
    return client


@pytest.fixture
def editor(db):
    return signed_in("Editor")


@pytest.fixture
def writer(db):
    return signed_in("Writer")
