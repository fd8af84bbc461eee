import copy
import pickle
from xml.etree import ElementTree

import pytest
import xxhash

import posname
from posname import burr, chess, go

VALUES = [
    go.Board("461GA-YZMMI.b.x21.kill.japanese"),
    go.Board("(;AB[qq]AW[pp]PL[W])", to_move=True, any_colour=True),
    go.Board.from_rows(["X.", "..", ".O"], edges="none", to_move="w", ko=(1, 1), rules="aga"),
    go.Board("131W", any_colour=True),
    chess.Position("4k3/8/8/8/8/8/8/R3K3 w Q - 7 30"),
    chess.Game(),
    chess.Game("e4 e5 Nf3"),
    chess.Game("e4 e5 Nf3")[1:],
    burr.Assembly("55551133140220226630440060666606"),
    burr.PieceSet("154-480-495-1024-1024-1024.10"),
]
PARTS = [chess.Game("e4 e5")[1], burr.Piece(256), VALUES[1].point_map]


@pytest.mark.parametrize("value", VALUES + PARTS, ids=repr)
def test_copies_are_equal_and_lie_the_same_way(value):
    for twin in eval(repr(value)), pickle.loads(pickle.dumps(value)), copy.deepcopy(value):
        assert type(twin) is type(value)
        assert (twin, hash(twin), repr(twin), str(twin)) == (
            value,
            hash(value),
            repr(value),
            str(value),
        )


@pytest.mark.parametrize("value", VALUES + PARTS, ids=repr)
def test_is_immutable(value):
    for name in "address", "index", "anything":
        with pytest.raises(AttributeError):
            setattr(value, name, 1)


@pytest.mark.parametrize("value", VALUES, ids=repr)
def test_explains_itself(value):
    assert str(value).count("\n") >= 1
    assert ElementTree.fromstring(value._repr_svg_()).tag.endswith("svg")
    assert posname.parse(value.address) == value
    assert value.key == posname.key(value.address)


def test_pickles_name_no_private_module():
    assert b"._" not in pickle.dumps([*VALUES, *PARTS, posname.MalformedError("why")])


def test_values_sort_by_address():
    assert [value.address for value in sorted(VALUES)] == sorted(v.address for v in VALUES)
    assert VALUES[0] != VALUES[0].address
    with pytest.raises(TypeError):
        assert VALUES[0] < "go/"


def test_keys_are_xxh3():
    assert posname.key("e4 e5") == xxhash.xxh3_64_intdigest(b"chess/8/13")
    assert posname.key("e4 e5", bits=128) == xxhash.xxh3_128_intdigest(b"chess/8/13")
