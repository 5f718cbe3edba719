from hypothesis import given
from hypothesis import strategies as st

from games.rules.quiz.by_seat import BySeat


@given(st.lists(st.tuples(st.integers(0, 200), st.integers(0, 3)), max_size=20))
def test_it_reads_as_a_dictionary_does(changes):
    empty = by_seat = BySeat()
    for seat, value in changes:
        by_seat = by_seat.insert(seat, value)
    held, seats = dict(changes), range(-1, 300)
    assert by_seat == BySeat.of(held)
    assert by_seat.items() == sorted(held.items())
    assert [by_seat.get(seat) for seat in seats] == [held.get(seat) for seat in seats]
    assert [seat for seat in seats if seat in by_seat] == list(by_seat) == sorted(held)
    assert (len(by_seat), len(empty)) == (len(held), 0)
