"""The search for the positions that best match some preferences."""

from hypothesis import given
from hypothesis import strategies as st

from game.ai.evaluation.masks import best_match

BITS = 12
masks = st.integers(0, 2**BITS - 1)


@given(st.lists(st.tuples(st.integers(0, 9), masks | masks.map(lambda mask: ~mask)), max_size=8), masks.filter(bool))
def test_it_finds_positions_that_miss_the_least_weight(preferences, positions):
    bits = [1 << at for at in range(BITS) if positions >> at & 1]
    missed = {bit: sum(weight for weight, mask in preferences if not mask & bit) for bit in bits}
    least, best = best_match(preferences, positions)
    assert best and not best & ~positions
    assert {missed[bit] for bit in bits if bit & best} == {least} == {min(missed.values())}
