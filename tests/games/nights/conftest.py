import pytest

from games.nights.piles import DICE
from tests.support.bank import deck_of, member
from tests.support.forms import client_of


@pytest.fixture(autouse=True)
def seeded():
    DICE.seed(6)


@pytest.fixture
def host(db):
    return member("Host")


@pytest.fixture
def browser(host):
    return client_of(host)


@pytest.fixture
def deck(db):
    return deck_of(3)
