import pytest

from tests.support.rest import Program, program_of


@pytest.fixture
def editor(db):
    return program_of("Editor")


@pytest.fixture
def writer(db):
    return program_of("Writer")


@pytest.fixture
def host(db):
    return program_of("Host")


@pytest.fixture
def stranger(db):
    return Program()
