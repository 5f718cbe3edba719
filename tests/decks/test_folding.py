import pytest
from hypothesis import given
from hypothesis import strategies as st

from decks.folding import fold


@pytest.mark.parametrize("typed", ["İstanbul", "ISTANBUL", "ıstanbul", "İSTANBUL", "i̇stanbul"])
def test_all_four_is_are_one_letter(typed):
    assert fold(typed) == "istanbul"


@given(st.text(st.characters(max_codepoint=0x52F)))
def test_folding_twice_changes_nothing(text):
    assert fold(fold(text)) == fold(text)
