import rules


def test_four_on_a_diagonal_win():
    moves = [0, 1, 1, 2, 2, 3, 2, 3, 3, 6, 3]
    assert (rules.winner(moves[:-1]), rules.winner(moves)) == (None, 0)


def test_a_full_column_takes_no_disc():
    assert not rules.allows([0] * 6, 0, 0) and rules.allows([0] * 6, 0, 1)
