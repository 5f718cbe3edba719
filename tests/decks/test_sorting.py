from functools import partial

import pytest

from decks.sorting import sort_key


@pytest.mark.parametrize(
    ("language", "ordered"),
    [
        ("tr", "Cuma Çan Dağ Dahi Hz Irmak ışık İbrik inek Oya Ödev Su Şal Uzak Ün Zil"),
        ("en", "“2” 10 Çan Cuma Éclair eggs Irmak Ödev Oya zebra"),
    ],
)
def test_each_language_has_its_own_alphabet(language, ordered):
    words = ordered.split()
    assert sorted(set(words), key=partial(sort_key, language=language)) == words
