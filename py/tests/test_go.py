import numpy
import pytest
from sgfmill import boards

import posname
from posname import go


def random_boards(count, rows=9, columns=9):
    return numpy.random.default_rng(1).choice(3, (count, rows, columns), p=[0.9, 0.05, 0.05])


def test_an_array_is_a_whole_board_unless_told_otherwise():
    array = numpy.zeros((19, 19), int)
    array[16, 16], array[15, 15] = 1, 2
    assert go.Board.from_numpy(array).address.startswith("go/JJ6")
    assert posname.names(array[None]) == [go.Board.from_numpy(array).address]
    assert posname.names(array[None], edges="near") == ["go/441---C-R"]
    assert go.Board.from_numpy(array, edges="near").address == "go/441---C-R"


@pytest.mark.parametrize("dtype", ["int8", "uint8", ">i2", "int64", "uint64"])
def test_bulk_names_match_single_ones_whatever_the_layout(dtype):
    array = random_boards(3000, 7, 9).astype(dtype)
    expected = [go.Board.from_numpy(board).address for board in array]
    assert go.names(array) == go.names(array.transpose(0, 2, 1)[:, ::-1], threads=3) == expected
    assert go.names(array[:0]) == []


def test_other_values_for_the_stones():
    signed = numpy.array([0, 1, -1])[array := random_boards(20)]
    assert go.names(signed, values=(0, 1, -1)) == go.names(array)
    assert (go.Board.from_numpy(array[0]).to_numpy(values=(0, 1, -1)) == signed[0]).all()


def test_a_bad_point_is_named_and_never_wraps_round():
    array = random_boards(60_000)
    array[55_000, 2, 3] = 257
    with pytest.raises(posname.MalformedError, match=r"item 55000: .*\(2, 3\) holds 257") as caught:
        go.names(array)
    assert caught.value.index == 55_000
    addresses = go.names(array, errors="none")
    assert [index for index, address in enumerate(addresses) if not address] == [55_000]


def test_moves_agree_with_sgfmill():
    random, theirs = numpy.random.default_rng(2), boards.Board(5)
    ours = go.Board.from_sgfmill(theirs)
    for ply in range(300):
        row, column = map(int, random.integers(5, size=2))
        if ours[row, column] is None:
            ours = ours.play((row, column), "bw"[ply % 2])
            theirs.play(4 - row, column, "bw"[ply % 2])
            assert go.Board.from_sgfmill(theirs).stones == ours.stones
            assert ours.to_sgfmill().board == theirs.board
            assert ours.to_sgfmill().is_empty() == theirs.is_empty()


def test_a_corner_goes_to_sgfmill_on_a_full_board():
    corner = go.Board("461GA-YZMMI")
    assert go.Board.from_sgfmill(corner.to_sgfmill(), edges="near") == corner


def test_a_capture_can_leave_a_ko():
    board = go.Board.from_rows([".XO.", "XO.O", ".XO."], to_move="b").play((1, 2), "b")
    assert (board.to_move, board.ko) == ("w", (1, 1))


def test_the_map_carries_every_stone_to_the_code():
    for array in random_boards(50):
        board = go.Board.from_numpy(array, edges="near", any_colour=True)
        code, points = board.canonical(), board.point_map
        for point, colour in board.stones.items():
            assert (code[points.to_code(point)] != colour) == points.swaps_colours
            assert points.from_code(points.to_code(point)) == point
