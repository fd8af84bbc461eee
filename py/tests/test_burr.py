import numpy
import pytest

import posname
from posname import burr

L5 = burr.Assembly("55551133140220226630440060666606")


def test_cutlers_example():
    assert (L5.level_type, L5.holes, L5.with_length(8).outcome) == ((5, 0, 0, 0), 7, "locked")
    assert sorted(L5.shortest_ways()) == [
        "3146 1124 316 11246",
        "3146 1124 316 1F13",
        "3146 11245 316 11246",
        "3146 11245 316 1F13",
    ]
    assert all(map(L5.replay, L5.shortest_ways()))
    assert not L5.replay("3146")
    with pytest.raises(posname.Error):
        L5.replay("131")


def test_steps_take_every_piece_out():
    steps = L5.steps()
    assert (steps[0].pieces, steps[0].direction, steps[0].distance) == ((4, 6), 3, 1)
    assert [step.distance for step in steps].index(None) == L5.level - 1
    assert sum(step.distance is None for step in steps) == 5


def test_the_orientation_renumbers_the_pieces():
    standard, orientation = L5.canonical(), L5.orientation
    assert standard.apart_code == "1126 2146 * 112 2F35 *"
    assert orientation.mirrored == (orientation.symmetry >= 12)
    sizes = [(standard.to_numpy() == number).sum() for number in orientation.renumbering]
    assert sizes == [piece.to_numpy().sum() for piece in L5.pieces]


@pytest.mark.parametrize("length", [6, 12])
def test_the_voxels_of_an_assembly_are_its_pieces(length):
    assembly = L5.with_length(length)
    voxels, middle = assembly.to_numpy(), length // 2
    assert voxels.shape == (length,) * 3
    first = voxels[:, middle - 2 : middle, middle - 1 : middle + 1] == 1
    assert burr.Piece.from_numpy(first) == assembly.pieces[0]
    assert numpy.count_nonzero(voxels) == assembly.piece_set.to_numpy().sum()
    assert tuple(map(burr.Piece.from_numpy, L5.piece_set.to_numpy())) == L5.piece_set.pieces


def test_the_published_counts_of_pieces():
    pieces = set()
    for number in range(1, 4097):
        try:
            pieces.add(burr.Piece(number))
        except posname.Error:
            continue
    assert (len(pieces), sum(piece.is_notchable for piece in pieces)) == (837, 59)


def test_shards_add_up_and_their_lines_can_be_summarised():
    shards = [burr.census("notchable", holes=0, shard=f"{n}/2", min_level=1) for n in (1, 2)]
    assert sum(shard.logical for shard in shards) == 588
    (line,) = burr.summary(burr.Assembly(line) for shard in shards for line in shard.af_lines)
    assert (line.code, line.assemblies) == ("", sum(shard.levels[1] for shard in shards))


def test_similar_looks_among_the_given_burrs():
    others = [burr.known()["Hoffmann"], L5.canonical()]
    assert burr.similar(L5.piece_set, others) == {L5: ["1126 2146 112 2F35"]}


def test_search_takes_numbers_text_files_and_burrs(tmp_path):
    l5 = posname.burr.known()["L5 Notchable"]
    path = tmp_path / "box.xmpuzzle"
    path.write_text(l5.xmpuzzle().replace('count="1"', 'min="0" max="2"'))
    for box in [[256, 551, 928, 960, 992, "?"], "256 551 928 960 992x3", path, l5, str(l5)]:
        (best,) = posname.burr.search(box, unique=True, min_level=5, holes=7, limit=1)
        assert (best.pieces, best.dotted_level, best.hardest.level) == (l5, "5", 5)
    assert {abs(it.hardest.holes - 7) for it in posname.burr.search(l5, vary=True)} == {1}
    with pytest.raises(posname.Error, match="this box has 2"):
        posname.burr.search([1, 256])
    with pytest.raises(TypeError):
        posname.burr.search(5)
    with pytest.raises(FileNotFoundError):
        posname.burr.search(tmp_path / "none.xmpuzzle")


def test_instructions_run_both_ways():
    burr = posname.burr.known()["Love's Dozen"].solutions()[0]
    apart, together = burr.take_apart(), burr.put_together()
    assert burr.dotted_level == "12.3"
    assert [str(step) for step in apart.steps] == [str(step) for step in burr.steps()]
    assert len(together.steps) == len(apart.steps)
    assert all(step.words in step.svg and step.words in together.svg for step in together.steps)


def test_a_piece_is_drawn_read_back_and_printed():
    piece = posname.burr.Piece(551)
    assert posname.burr.Piece.from_drawing(piece.draw(8)) == piece
    assert "no. 551" in piece.svg()
    assert "vertex 29.5000" in piece.stl(unit=5, clearance=0.5)
    pieces = posname.burr.known()["L5 Notchable"]
    assert posname.burr.PieceSet(str(pieces)) == pieces
    assert pieces.stl().startswith("solid burr-256-551")
    with pytest.raises(posname.Error, match="one piece"):
        posname.burr.Piece.from_drawing(str(pieces))
    with pytest.raises(posname.Error, match="clearance"):
        pieces.stl(clearance=-1)


def test_shards_resume_and_merge(tmp_path):
    def count(**more):
        return posname.burr.census("notchable", holes=1, complete=True, **more)

    whole = count()
    files = {"resume": tmp_path / "1.resume", "save": tmp_path / "1.af", "min_level": 2}
    first = count(shard="1/2", **files)
    assert count(shard="1/2", **files).json == first.json
    assert len(files["save"].read_text().splitlines()) == sum(first.levels[2:])
    (merged,) = posname.burr.merge_shards([first, count(shard="2/2").json])
    assert merged.json == whole.json
    assert sum(merged.solution_levels) == whole.logical_solutions
    assert tuple(map(sum, merged.holes_by_level)) == whole.levels
    with pytest.raises(posname.Error, match="missing"):
        posname.burr.merge_shards([first])


def test_a_list_that_would_not_fit_is_refused():
    with pytest.raises(posname.LimitError, match="limit=N"):
        posname.burr.search([1024] * 3 + ["?"] * 3)
